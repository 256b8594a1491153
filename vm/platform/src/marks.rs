//! Marks tell QEMU's plugin what the kernel's code is doing, and cost no instruction. Each is an address in a section
//! of the kernel's file that is not loaded.

/// Has two 32-bit words for each: the address, and the kind.
pub const SECTION: &str = ".sunbeam_marks";

/// Up to `Idle`, each starts a phase. That lasts until another starts, or until the function returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Mark {
    Emulator,
    Native,
    Bifs,
    Ets,
    Gc,
    Scheduler,
    Compiler,
    /// It lasts until [`Mark::InterruptEnd`].
    Interrupts,
    Idle,
    InterruptEnd,
    /// A process is given the processor.
    Turn,
    /// The model is to see nothing between these two.
    ProbeStart,
    ProbeEnd,
    /// A measured fun is entered, and has returned.
    Entry,
    Return,
}

impl Mark {
    pub const ALL: [Mark; 15] = {
        use Mark::*;
        [
            Emulator,
            Native,
            Bifs,
            Ets,
            Gc,
            Scheduler,
            Compiler,
            Interrupts,
            Idle,
            InterruptEnd,
            Turn,
            ProbeStart,
            ProbeEnd,
            Entry,
            Return,
        ]
    };
}

/// Marks the next instruction, so no other path may lead there. LLVM gives a function that has one a register window.
#[macro_export]
macro_rules! mark {
    ($kind:ident) => {
        $crate::marks::here::<{ $crate::marks::Mark::$kind as u8 }>()
    };
}

#[inline(always)]
#[allow(unsafe_code)]
pub fn here<const KIND: u8>() {
    // SAFETY: it is no code.
    #[cfg(target_arch = "sparc64")]
    unsafe {
        core::arch::asm!(
            "2: .pushsection .sunbeam_marks; .word 2b, {kind}; .popsection",
            kind = const KIND,
            options(nomem, nostack, preserves_flags)
        );
    }
}

/// Runs `action` in a phase, such as `Mark::Gc as u8`.
#[inline(never)]
pub fn in_phase<const KIND: u8, R>(action: impl FnOnce() -> R) -> R {
    here::<KIND>();
    action()
}
