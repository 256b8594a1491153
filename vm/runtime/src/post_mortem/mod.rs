//! What the VM can tell of itself when it is stopped: a crash dump, and the break menu.

mod dump;
mod menu;

use core::fmt::{self, Display};
use core::ptr::null_mut;
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use sunbeam_platform::Stream;

use crate::vm::Vm;

const SHOWN_FRAMES: usize = 12;

static VM: AtomicPtr<Vm> = AtomicPtr::new(null_mut());

/// The VM of a kernel that has failed.
pub struct Remains(&'static Vm);

impl Remains {
    /// `None` if it had not started.
    ///
    /// # Safety
    /// The VM must never run again. It may have stopped halfway through anything, so the caller must be ready
    /// for a fault or a panic in each use.
    pub unsafe fn find() -> Option<Remains> {
        // SAFETY: `boot` leaks the VM, and the caller rules out any other use of it.
        unsafe { VM.load(Relaxed).as_ref().map(Remains) }
    }

    pub fn running_process(&self) -> impl Display {
        let vm = self.0;
        fmt::from_fn(move |out| {
            let Some(process) = vm.running_process() else {
                return write!(out, "no Erlang process was running");
            };
            write!(out, "in process {}", process.pid())?;
            process.name().map_or(Ok(()), |name| write!(out, " ({name})"))?;
            vm.frames(process, SHOWN_FRAMES).iter().flatten().try_for_each(|frame| write!(out, "\n  {frame}"))
        })
    }

    pub fn save_dump(&self, slogan: &dyn Display) {
        self.0.save_dump(slogan);
    }
}

impl Vm {
    pub fn leave_address(&mut self) {
        VM.store(self, Relaxed);
    }

    fn save_dump(&self, slogan: &dyn Display) {
        self.platform.send_crash_dump(&fmt::from_fn(|out| dump::whole(self, slogan, out)));
    }

    /// Ends the node as ERTS does when it cannot go on.
    pub fn halt_with_dump(&self, slogan: &str) -> ! {
        [slogan, "\n"].iter().for_each(|text| self.platform.write(Stream::Error, text.as_bytes()));
        self.save_dump(&slogan);
        self.platform.exit(1)
    }
}
