//! A QEMU plugin that counts the guest's instructions, runs the model, and answers the kernel's markers.
//!
//! With no settings it only mends the firmware, and sleeps while the guest idles.
//!
//! | Setting | Does |
//! |---|---|
//! | `counters=MODE` | Counts. See [`Mode`] |
//! | `report=FILE` | Writes the number of instructions when the guest stops |
//! | `profile=all` | Adds executions by address to the report |
//! | `profile=last` | The same, for the time between the guest's last two readings of the count |
//! | `profile=counted` | The same, between its last two writes to PCR |
//! | `marks=FILE` | Has the model [observe](observer) measured calls, and adds the last one to the report |
//! | `readings=FILE` | Writes every event's total at each reading of the count, and when the guest stops |
//! | `strict=on` | Ends QEMU at the first thing that it forgives and the chip does not |
//! | `footprints=FILE` | Does nothing but write the [footprint] of each measured call |
//! | `until=ADDRESS` | Ends a footprint at that instruction |
//! | `guest=process` | Models a Linux process instead of a machine |
#![feature(linkage)]

mod firmware;
mod footprint;
mod host;
mod idle;
mod machine;
mod observer;
mod pic;
mod process;
mod profile;
mod qemu;
mod readings;
mod runs;
mod strict;
mod trace;

use readings::Readings;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::fs::File;
use std::io;
use std::sync::OnceLock;
use sunbeam_wire::marker::Mode;

#[derive(Clone, Copy, PartialEq)]
enum Profile {
    All,
    Last,
    Counted,
}

#[derive(Default)]
struct Settings {
    mode: Option<Mode>,
    report: Option<String>,
    profile: Option<Profile>,
    readings: Option<Readings>,
    marks: Option<observer::Marks>,
    footprints: Option<File>,
    until: Option<u64>,
    is_process: bool,
    is_strict: bool,
}

impl Settings {
    fn take(&mut self, setting: &str) -> io::Result<()> {
        match setting.split_once('=') {
            Some(("counters", name)) if let Some(mode) = Mode::named(name) => self.mode = Some(mode),
            Some(("report", path)) => self.report = Some(path.into()),
            Some(("profile", "all")) => self.profile = Some(Profile::All),
            Some(("profile", "last")) => self.profile = Some(Profile::Last),
            Some(("profile", "counted")) => self.profile = Some(Profile::Counted),
            Some(("readings", path)) => self.readings = Some(Readings::create(path)?),
            Some(("marks", path)) => {
                let marks = observer::Marks::parse(&std::fs::read_to_string(path)?);
                self.marks = Some(marks.ok_or_else(|| io::Error::other("not a list of marks"))?);
            }
            Some(("footprints", path)) => self.footprints = Some(File::create(path)?),
            Some(("until", address)) => self.until = Some(address.parse().map_err(io::Error::other)?),
            Some(("strict", "on")) => self.is_strict = true,
            Some(("guest", "process")) => self.is_process = true,
            _ => return Err(io::Error::other("unknown setting")),
        }
        Ok(())
    }
}

static SETTINGS: OnceLock<Settings> = OnceLock::new();

fn settings() -> &'static Settings {
    SETTINGS.get().expect("the plugin is installed before it is called")
}

/// # Safety
/// `arguments` points to `count` C strings.
#[unsafe(no_mangle)]
unsafe extern "C" fn qemu_plugin_install(
    plugin: u64,
    _: *const c_void,
    count: c_int,
    arguments: *const *const c_char,
) -> c_int {
    let mut settings = Settings::default();
    for index in 0..count as usize {
        // SAFETY: the caller's promise.
        let argument = unsafe { CStr::from_ptr(*arguments.add(index)) }.to_string_lossy();
        if let Err(error) = settings.take(&argument) {
            eprintln!("sunbeam's plugin: {argument}: {error}");
            return -1;
        }
    }
    if SETTINGS.get_or_init(|| settings).is_process {
        qemu::qemu_plugin_register_vcpu_tb_trans_cb(plugin, process::instrument);
        qemu::qemu_plugin_register_vcpu_syscall_cb(plugin, process::system_call);
    } else if self::settings().footprints.is_some() {
        qemu::qemu_plugin_register_vcpu_tb_trans_cb(plugin, footprint::instrument);
    } else {
        qemu::qemu_plugin_register_vcpu_tb_trans_cb(plugin, machine::instrument);
    }
    0
}
