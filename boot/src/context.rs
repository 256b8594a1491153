//! Switching between stacks.

use core::arch::global_asm;

use crate::cpu::STACK_BIAS;

/// The smallest frame: a window, and room for a callee to store six arguments.
const FRAME: usize = 176;

/// A suspended call to [`Context::exchange`]. Everything else about it is on its stack.
#[repr(C)]
pub struct Context {
    stack_pointer: usize,
    /// As in `%o7`: execution goes on 8 bytes further.
    call_address: usize,
}

impl Context {
    /// A context that will call `start` on the stack that ends at `stack_top`.
    pub fn new(stack_top: usize, start: extern "C" fn() -> !) -> Self {
        Self { stack_pointer: stack_top - FRAME - STACK_BIAS, call_address: start as usize - 8 }
    }

    /// Where its newest frame starts.
    pub fn lowest_address(&self) -> usize {
        self.stack_pointer + STACK_BIAS
    }

    /// Resumes the context at `context`, and leaves the caller's in its place.
    ///
    /// # Safety
    /// The pointer must be valid, the context's stack mapped, and interrupts off.
    pub unsafe fn exchange(context: *mut Self) {
        unsafe extern "C" {
            fn sunbeam_exchange(context: *mut Context);
        }
        // SAFETY: the same contract.
        unsafe { sunbeam_exchange(context) }
    }
}

global_asm!(
    r#"
    .section .text.exchange, "ax"
    .global sunbeam_exchange
sunbeam_exchange:
    save    %sp, -{frame}, %sp
    flushw
    ldx     [%i0], %l0
    ldx     [%i0 + 8], %l1
    stx     %fp, [%i0]
    stx     %i7, [%i0 + 8]
    mov     %l0, %fp
    jmp     %l1 + 8
     restore                            ! fills the window from the other stack
    "#,
    frame = const FRAME,
);
