//! The VM as a kernel that has failed finds it.

use core::fmt::{self, Display};
use core::ptr::null_mut;
use core::sync::atomic::AtomicPtr;
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_observe::post_mortem;
use sunbeam_process::Status;

use crate::vm::Vm;

const SHOWN_FRAMES: usize = 12;

/// A panic or a trap has no other way to it.
static VM: AtomicPtr<Vm> = AtomicPtr::new(null_mut());

/// The VM of a kernel that has failed.
pub struct FailedVm(&'static Vm);

impl FailedVm {
    /// `None` if it had not started.
    ///
    /// # Safety
    /// The VM must never run again. It may have stopped halfway through anything, so the caller must be ready
    /// for a fault or a panic in each use.
    pub unsafe fn find() -> Option<FailedVm> {
        // SAFETY: `boot` leaks the VM, and the caller rules out any other use of it.
        unsafe {
            sunbeam_term::reopen_globals();
            VM.load(Relaxed).as_ref().map(FailedVm)
        }
    }

    pub fn running_process(&self) -> impl Display {
        let vm = self.0;
        fmt::from_fn(move |out| {
            let Some(process) = Some(vm.process()).filter(|process| process.status() == Status::Running)
            else {
                return write!(out, "no Erlang process was running");
            };
            write!(out, "in process {}", process.pid())?;
            process.name().map_or(Ok(()), |name| write!(out, " ({name})"))?;
            vm.engine
                .frames(process, SHOWN_FRAMES)
                .iter()
                .flatten()
                .try_for_each(|frame| write!(out, "\n  {frame}"))
        })
    }

    pub fn save_dump(&self, slogan: &dyn Display) {
        post_mortem::save_dump(self.0, slogan);
    }
}

pub fn leave_address(vm: &mut Vm) {
    VM.store(vm, Relaxed);
}
