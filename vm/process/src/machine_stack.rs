//! Setting the machine's stack aside, and taking it up again.
//!
//! The scheduler's loop and the running process share the one stack, below a fixed base. [`suspend`] copies all
//! of that away and starts the loop afresh. [`Saved::resume`] copies it back to the same addresses, over
//! whichever loop is running then. So no frame of the loop may own anything while it chooses a process.
//!
//! On the host there is no such thing, and an operation runs to its end.

use alloc::vec::Vec;

pub struct Saved {
    words: Vec<u64>,
    /// The values of `%sp` and `%o7` to resume with.
    #[cfg_attr(not(target_arch = "sparc64"), expect(dead_code))]
    registers: [usize; 2],
}

impl Saved {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }
}

/// The registers that a frame keeps on the stack.
#[repr(C)]
pub struct Window {
    pub locals: [u64; 8],
    pub ins: [u64; 8],
}

impl Window {
    /// The address of the call that made this frame.
    pub fn call(&mut self) -> &mut u64 {
        &mut self.ins[7]
    }
}

pub use machine::*;

#[cfg(target_arch = "sparc64")]
mod machine {
    use core::arch::{asm, global_asm};
    use core::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

    use super::{Saved, Vec, Window};

    const BIAS: usize = 2047;
    const FRAME: usize = 192;
    /// No stack of the scheduler's is deeper. Those of tasks and coroutines lie further away.
    const DEEPEST: usize = 192 << 10;

    type Loop<'a> = &'a dyn Fn() -> core::convert::Infallible;
    type Keep<'a> = &'a mut dyn FnMut(Saved);

    static BASE: AtomicUsize = AtomicUsize::new(0);
    static LOOP: AtomicPtr<Loop<'static>> = AtomicPtr::new(core::ptr::null_mut());

    #[expect(improper_ctypes, reason = "the code only passes the pointer on")]
    unsafe extern "C" {
        fn sunbeam_stack_restart(base: usize) -> !;
        fn sunbeam_stack_suspend(keep: &mut Keep) -> u64;
        fn sunbeam_stack_resume(pointer: usize, call: usize, words: *const u64, bytes: usize) -> !;
    }

    global_asm!(
        r#"
        .section .text.sunbeam_stack, "ax"
        .global sunbeam_stack_restart, sunbeam_stack_suspend, sunbeam_stack_resume
    sunbeam_stack_restart:
        flushw
        mov     %o0, %sp
        call    {run_loop}
         clr    %fp

    sunbeam_stack_suspend:
        save    %sp, -{frame}, %sp
        flushw
        mov     %i0, %o0
        mov     %fp, %o1
        call    {save_and_restart}
         mov    %i7, %o2
        ret
         restore %g0, 0, %o0

    sunbeam_stack_resume:
        save    %sp, -{frame}, %sp
        flushw
        sub     %i0, {frame}, %sp           ! Interrupts and the copy then stay below what is restored
        add     %i0, {bias}, %o0
        mov     %i2, %o1
        call    memcpy
         mov    %i3, %o2
        mov     %i0, %fp
        jmp     %i1 + 8
         restore %g0, 1, %o0
        .text
        "#,
        frame = const FRAME,
        bias = const BIAS,
        run_loop = sym run_loop,
        save_and_restart = sym save_and_restart,
    );

    #[inline(always)]
    fn stack_pointer() -> usize {
        let pointer;
        // SAFETY: it reads a register.
        unsafe { asm!("mov %sp, {}", out(reg) pointer, options(nomem, nostack, preserves_flags)) };
        pointer
    }

    pub fn run(mut scheduler: Loop) -> ! {
        LOOP.store((&raw mut scheduler).cast(), Relaxed);
        BASE.store(stack_pointer() - FRAME, Relaxed);
        // SAFETY: all that is in use lies above the base.
        unsafe { sunbeam_stack_restart(BASE.load(Relaxed)) }
    }

    extern "C" fn run_loop() -> ! {
        // SAFETY: `run` never returns, and its frame lies above the base.
        match unsafe { (*LOOP.load(Relaxed))() } {}
    }

    /// False in a task.
    pub fn is_current() -> bool {
        BASE.load(Relaxed).wrapping_sub(stack_pointer()) < DEEPEST
    }

    /// The bytes in use, if it is the current one.
    pub fn depth() -> usize {
        let here = 0_u8;
        BASE.load(Relaxed).saturating_sub((&raw const here).addr())
    }

    /// Gives `keep` a copy of the stack. Returns true when that is resumed, or false at once if there is no
    /// memory for it. What `keep` changes on the stack is lost.
    ///
    /// # Safety
    /// The stack must be [current](is_current), and the copy be resumed once, since its frames own things.
    pub unsafe fn suspend(mut keep: Keep) -> bool {
        let (heap_limit, stack_limit): (u64, u64);
        // SAFETY: native code keeps these two across calls of Rust, which never uses them.
        unsafe {
            asm!("mov %g6, {}", "mov %g7, {}", out(reg) heap_limit, out(reg) stack_limit, options(nostack));
            let is_resumed = sunbeam_stack_suspend(&mut keep) != 0;
            asm!("mov {}, %g6", "mov {}, %g7", in(reg) heap_limit, in(reg) stack_limit, options(nostack));
            is_resumed
        }
    }

    extern "C" fn save_and_restart(keep: &mut Keep, pointer: usize, call: usize) {
        let (mut words, base) = (Vec::<u64>::new(), BASE.load(Relaxed));
        let count = (base - pointer) / size_of::<u64>();
        if words.try_reserve_exact(count).is_ok() {
            // SAFETY: every window above this one has been flushed to the stack, which the copy now stands for.
            unsafe {
                words.as_mut_ptr().copy_from_nonoverlapping((pointer + BIAS) as *const u64, count);
                words.set_len(count);
                keep(Saved { words, registers: [pointer, call] });
                sunbeam_stack_restart(base)
            }
        }
    }

    impl Saved {
        /// # Safety
        /// This must lie outside the stack, and nothing on the stack may be needed again.
        pub unsafe fn resume(&self) -> ! {
            // SAFETY: as the caller promises.
            unsafe {
                sunbeam_stack_resume(self.registers[0], self.registers[1], self.words.as_ptr(), self.bytes())
            }
        }
    }

    /// Each frame above the caller's, with the frame that called it and the size of that one.
    ///
    /// # Safety
    /// The stack must be [current](is_current). A window is good until its frame is returned to.
    #[inline(never)]
    pub unsafe fn calls() -> impl Iterator<Item = (*mut Window, *mut Window, usize)> {
        let base = BASE.load(Relaxed);
        let first: usize;
        // SAFETY: this puts every window but the present one on the stack.
        unsafe { asm!("flushw", "mov %fp, {}", out(reg) first, options(nostack)) };
        let window = |pointer: usize| (pointer + BIAS) as *mut Window;
        let next = move |&pointer: &usize| {
            // SAFETY: each frame below the base holds a window, which leads to the next frame.
            Some(unsafe { (*window(pointer)).ins[6] } as usize).filter(|&next| next < base)
        };
        let frames = core::iter::successors(next(&first), next);
        frames.filter_map(move |callee| {
            let caller = next(&callee)?;
            Some((window(callee), window(caller), next(&caller).unwrap_or(base) - caller))
        })
    }
}

#[cfg(not(target_arch = "sparc64"))]
#[expect(clippy::missing_safety_doc, reason = "as on SPARC")]
mod machine {
    use super::{Saved, Window};

    pub fn run(scheduler: &dyn Fn() -> core::convert::Infallible) -> ! {
        match scheduler() {}
    }

    pub fn is_current() -> bool {
        true
    }

    /// The host's stack has no known base.
    pub fn depth() -> usize {
        0
    }

    pub unsafe fn suspend(_: &mut dyn FnMut(Saved)) -> bool {
        false
    }

    impl Saved {
        pub unsafe fn resume(&self) -> ! {
            unreachable!("nothing is ever saved")
        }
    }

    pub unsafe fn calls() -> impl Iterator<Item = (*mut Window, *mut Window, usize)> {
        core::iter::empty()
    }
}
