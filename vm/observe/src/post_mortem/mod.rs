//! What the VM can tell of itself when it is stopped: a crash dump, and the break menu.

mod dump;
mod menu;

pub use menu::show_break_menu;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use sunbeam_platform::{Reserved, Stream};
use sunbeam_term::{Result, fallible};

use crate::Host;

pub fn save_dump(vm: &impl Host, slogan: &dyn Display) {
    vm.platform.send_crash_dump(&fmt::from_fn(|out| dump::whole(vm, slogan, out)));
}

/// What `system_info/1` gives for `info`, `procs`, `loaded` or `dist`.
pub fn dump_section(vm: &impl Host, item: &str) -> Result<String> {
    fallible::text(fmt::from_fn(|out| match item {
        "procs" => dump::processes(vm, out),
        "loaded" => dump::modules(vm, out),
        "dist" => dump::nodes(vm, out),
        _ => dump::memory(vm, out),
    }))
}

/// Ends the node as ERTS does when it cannot go on.
pub fn halt_with_dump(vm: &mut impl Host, slogan: &str) -> ! {
    [slogan, "\n"].iter().for_each(|text| vm.platform.write(Stream::Error, text.as_bytes()));
    save_dump(vm, &slogan);
    if vm.platform.keeps_crash_dump() {
        let mut dump = Truncating(Vec::new());
        _ = write!(dump, "{}", fmt::from_fn(|out| dump::whole(vm, &slogan, out)));
        _ = sunbeam_io::save_crash_dump(vm, &dump.0);
    }
    halt(vm, 1)
}

/// Puts what has been written on the disk, and stops the machine. A loss does not pass for success.
pub fn halt(vm: &mut impl Host, status: u8) -> ! {
    let Err(errno) = vm.io_mut().files.settle() else { vm.platform.exit(status) };
    let words = ["sunbeam: the last changes did not reach the disk: ", errno.name(), "\n"];
    words.iter().for_each(|text| vm.platform.write(Stream::Error, text.as_bytes()));
    vm.platform.exit(status.max(1))
}

/// Takes text for as long as there is memory.
struct Truncating(Vec<u8>);

impl Write for Truncating {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.try_reserve(text.len()).or(Err(fmt::Error))?;
        self.0.append_reserved(text.as_bytes());
        Ok(())
    }
}
