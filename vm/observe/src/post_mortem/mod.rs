//! What the VM can tell of itself when it is stopped: a crash dump, and the break menu.

mod dump;
mod menu;

pub use menu::show_break_menu;

use core::fmt::{self, Display};

use sunbeam_platform::Stream;

use crate::Host;

pub fn save_dump(vm: &impl Host, slogan: &dyn Display) {
    vm.platform.send_crash_dump(&fmt::from_fn(|out| dump::whole(vm, slogan, out)));
}

/// Ends the node as ERTS does when it cannot go on.
pub fn halt_with_dump(vm: &impl Host, slogan: &str) -> ! {
    [slogan, "\n"].iter().for_each(|text| vm.platform.write(Stream::Error, text.as_bytes()));
    save_dump(vm, &slogan);
    vm.platform.exit(1)
}
