//! Finding the disk that is ours, and mounting its files.

pub mod release;
mod store;
pub mod thread;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use spin::Once;
use sunbeam_drivers::machine::Machine;
use sunbeam_ramfs::store::Saved;
use sunbeam_ramfs::{RamFs, SetAside};
use sunbeam_store::{Area, DiskStore};
use sunbeam_volume::{Survey, record, survey};
use sunbeam_wire::DiskUse;

use crate::drives::{self, Drive};
use crate::{console, halt, origin, reboot};
use thread::Job;

/// The boot argument that does what `mount -o sync` does.
const SYNC_ARGUMENT: &str = "sync";

/// The name of the drive that has the files.
pub static MOUNTED: Once<String> = Once::new();

/// The calls of these must be made in a [`Job`], and so must this.
pub fn drives() -> Vec<Drive> {
    drives::find(thread::wait_until)
}

/// It writes to no disk.
pub fn mount(files: &mut RamFs, machine: &Machine) {
    if machine.has_argument(DiskUse::None.argument()) {
        return;
    }
    files.syncs_every_write = machine.has_argument(SYNC_ARGUMENT);
    let found = Job::start(open_ours).finish();
    let trouble = match found
        .unwrap_or_else(|_| Err("the disk's files cannot be mounted in this much RAM".into()))
    {
        Ok(Some((store, saved))) => {
            for SetAside { path, new_name } in files.mount(saved, Box::new(store::Threaded::from(store))) {
                let [path, new_name] = [&path, &new_name].map(|name| String::from_utf8_lossy(name));
                console::log(format_args!(
                    "sunbeam: the image brings a new {path}, so the disk's is now {new_name}"
                ));
            }
            return;
        }
        Ok(None) => String::from("there is no disk of Sunbeam's"),
        Err(trouble) => trouble,
    };
    // An image on trial that cannot see the files must not be kept.
    if reboot::is_on_trial()
        || [DiskUse::Given, DiskUse::Usual].iter().any(|it| machine.has_argument(it.argument()))
    {
        halt::fail(trouble);
    }
    console::log(format_args!("sunbeam: {trouble}: files are in RAM, and end with the machine"));
}

/// The one that was booted, or else the first that is ours. If none is, the trouble with one that may be.
fn open_ours() -> Result<Option<(DiskStore, Saved)>, String> {
    let mut trouble = None;
    for mut drive in drives() {
        let name = drive.name();
        match survey(&mut drive) {
            Ok(Survey::Ours(volume))
                if origin::record().is_some_and(|own| !record::has_copy(&mut drive, &volume, own)) => {}
            Ok(Survey::Ours(volume)) => {
                let opened = DiskStore::open(Area::new(Box::new(drive), volume.files, thread::pause));
                let opened = opened.map_err(|error| format!("{name}: {error}"))?;
                MOUNTED.call_once(|| name);
                return Ok(Some(opened));
            }
            Ok(Survey::Blank | Survey::Foreign(_)) => {}
            Ok(unusable) => trouble = Some(format!("{name} holds {unusable}")),
            Err(error) => trouble = Some(format!("{name}: {}", sunbeam_store::Error::from(error))),
        }
    }
    trouble.map_or(Ok(None), Err)
}
