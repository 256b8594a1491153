//! Looking at disks, taking one, and changing its boot slots.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use spin::Once;
use sunbeam_block::{Disk, SECTOR};
use sunbeam_volume::slots::{Failure, Slots};
use sunbeam_volume::{Place, Survey, Volume, record, survey, survey_with_slices, take};

use super::answer::{Answer, Value};
use super::settings;
use crate::drives::Drive;
use crate::firmware::FIRMWARE;
use crate::{console, origin, reboot};

const SECTORS_IN_A_MEGABYTE: u32 = (1 << 20) / SECTOR as u32;
const SLOT_NAMES: [&str; 2] = ["a", "b"];
const DONE: Value = Value::Atom("done");

pub enum Request {
    List,
    Take {
        disk: String,
        slice: Option<u8>,
        slot_megabytes: u16,
    },
    Install(String),
    Configure(String, String),
    Status,
    /// An offset in the slot that is not the good one, and what goes there.
    Write(usize, Vec<u8>),
    /// Checks that slot, and has the next reboot give it so many seconds.
    TryOther(u32),
    Keep,
}

type Result<T> = core::result::Result<T, String>;

fn said(reason: impl Display) -> String {
    reason.to_string()
}

impl Request {
    pub fn serve(self, mut drives: Vec<Drive>) -> Answer {
        let drives = &mut drives[..];
        // It must be found before any request has changed its record.
        _ = own_volume(drives);
        if reboot::is_on_trial()
            && matches!(self, Request::Install(_) | Request::Write(..) | Request::TryOther(_))
        {
            return Err("the running image is still on trial".into());
        }
        match self {
            Request::List => Ok(Value::List(drives.iter_mut().map(describe).collect())),
            Request::Take { disk, slice, slot_megabytes } => {
                let drive = named(drives, &disk)?;
                if is_in_use(drive) {
                    return Err(format!("{disk} is in use"));
                }
                let place = slice.map_or(Place::Whole, Place::Slice);
                take(drive, place, u32::from(slot_megabytes) * SECTORS_IN_A_MEGABYTE)
                    .map(|_| DONE)
                    .map_err(said)
            }
            Request::Install(disk) => {
                let image = origin::image()
                    .ok_or("only an image that `sunbeam build` has made can install itself")?;
                let (drive, volume) = ours(drives, &disk)?;
                reboot::try_other_slot(0);
                with_slots(drive, &volume, |slots| slots.install(&image))?;
                let slice = if let Place::Slice(number) = volume.place { number } else { 0 };
                Ok(Value::Text(format!("{}:{}", drive.path(), char::from(b'a' + slice))))
            }
            Request::Configure(disk, text) => {
                if let Some(setting) = text.split_whitespace().find(|setting| !settings::is_sound(setting)) {
                    return Err(format!("{setting} is not a setting that a disk can keep"));
                }
                let (drive, volume) = ours(drives, &disk)?;
                with_slots(drive, &volume, |slots| slots.configure(&text)).map(|()| DONE)
            }
            Request::Status => status(drives),
            Request::Write(offset, bytes) => {
                reboot::try_other_slot(0);
                on_own_disk(drives, |slots| slots.write(offset, &bytes)).map(|()| DONE)
            }
            Request::TryOther(seconds) => {
                let identity = on_own_disk(drives, |slots| slots.stage())?;
                reboot::try_other_slot(seconds);
                if !console::has_host() && !reboot::do_arguments_fit(*FIRMWARE.wait()) {
                    reboot::try_other_slot(0);
                    return Err("the boot arguments leave the firmware no room for those of a trial".into());
                }
                Ok(image_name(identity))
            }
            Request::Keep => {
                if let Some((slot, identity)) = origin::slot().filter(|_| reboot::is_on_trial()) {
                    on_own_disk(
                        drives,
                        |slots| if slots.other() == slot { slots.keep(identity) } else { Ok(()) },
                    )?;
                    reboot::end_trial();
                }
                Ok(DONE)
            }
        }
    }
}

fn is_in_use(drive: &mut Drive) -> bool {
    crate::storage::MOUNTED.get() == Some(&drive.name()) || own_volume(core::slice::from_mut(drive)).is_ok()
}

fn named<'a>(drives: &'a mut [Drive], name: &str) -> Result<&'a mut Drive> {
    drives
        .iter_mut()
        .find(|drive| drive.name() == name)
        .ok_or_else(|| format!("there is no disk called {name}"))
}

fn ours<'a>(drives: &'a mut [Drive], name: &str) -> Result<(&'a mut Drive, Volume)> {
    let drive = named(drives, name)?;
    match survey(drive).map_err(|error| said(Failure::Disk(error)))? {
        Survey::Ours(volume) => Ok((drive, volume)),
        other => Err(format!("{name} has not been taken, and holds {other}")),
    }
}

fn with_slots<T>(
    drive: &mut Drive,
    volume: &Volume,
    action: impl FnOnce(&mut Slots) -> core::result::Result<T, Failure>,
) -> Result<T> {
    Slots::open(drive, volume).and_then(|mut slots| action(&mut slots)).map_err(said)
}

/// The volume that this kernel was booted from. The firmware's paths have many forms, so it is known by its record.
fn own_volume(drives: &mut [Drive]) -> Result<(&mut Drive, &'static Volume)> {
    static OWN: Once<(String, Volume)> = Once::new();
    let booted = origin::record()
        .ok_or("this image was not booted from a disk's slot: install it, and boot the disk")?;
    let (name, volume) = OWN.try_call_once(|| {
        let found = drives.iter_mut().find_map(|drive| {
            let Ok(Survey::Ours(volume)) = survey(drive) else { return None };
            record::has_copy(drive, &volume, booted).then(|| (drive.name(), volume))
        });
        found.ok_or("the disk that this image was booted from cannot be found")
    })?;
    Ok((named(drives, name)?, volume))
}

fn on_own_disk<T>(
    drives: &mut [Drive],
    action: impl FnOnce(&mut Slots) -> core::result::Result<T, Failure>,
) -> Result<T> {
    own_volume(drives).and_then(|(drive, volume)| with_slots(drive, volume, action))
}

fn image_name(identity: u64) -> Value {
    Value::Text(format!("{identity:016x}"))
}

fn truth(is_so: bool) -> Value {
    Value::Atom(if is_so { "true" } else { "false" })
}

fn status(drives: &mut [Drive]) -> Answer {
    let record = on_own_disk(drives, |slots| Ok(slots.record().clone()))?;
    let slots = record.images.iter().enumerate().map(|(slot, image)| {
        let state = match image {
            _ if origin::slot().is_some_and(|(own, _)| own == slot) && reboot::is_on_trial() => "on_trial",
            None => "empty",
            Some(_) if slot == record.good => "good",
            Some(_) if record.other_was_good => "previous",
            Some(_) => "not_kept",
        };
        let image = image.map(|identity| ("image", image_name(identity)));
        (SLOT_NAMES[slot], Value::Map([("state", Value::Atom(state))].into_iter().chain(image).collect()))
    });
    let running = origin::slot().map(|(slot, _)| ("running", Value::Atom(SLOT_NAMES[slot])));
    let disk = ("disk", Value::Text(own_volume(drives)?.0.name()));
    Ok(Value::Map(slots.chain(running).chain([disk]).collect()))
}

fn describe(drive: &mut Drive) -> Value {
    let holds =
        survey_with_slices(drive).map_or_else(|error| format!("what cannot be read: {error:?}"), said);
    let mut facts = vec![
        ("name", Value::Text(drive.name())),
        ("model", Value::Text(drive.model().into())),
        ("bytes", Value::Number(drive.sectors().saturating_mul(SECTOR as u64))),
        ("holds", Value::Text(holds)),
        ("in_use", truth(is_in_use(drive))),
    ];
    if let Ok(Survey::Ours(volume)) = survey(drive)
        && let Ok(settings) = with_slots(drive, &volume, |slots| Ok(slots.record().settings.clone()))
    {
        facts.push(("settings", Value::Text(settings)));
    }
    Value::Map(facts)
}
