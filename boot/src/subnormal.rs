//! The handler for floating-point operations that the processor leaves unfinished.

use core::arch::{asm, global_asm};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sunbeam_floats::Registers;
use sunbeam_floats::trial::Operation;

/// FSR's bits that make an underflow or an inexact result trap.
const EAGER_TRAPS: u64 = 1 << 25 | 1 << 23;

static FINISHED: AtomicUsize = AtomicUsize::new(0);

fn set_status(fsr: u64) {
    // SAFETY: this only chooses which operations trap, and the handler finishes them all.
    unsafe { asm!("ldx [{}], %fsr", in(reg) &raw const fsr, options(nostack, readonly)) }
}

/// The trap's return puts the registers back, and FSR too.
pub(crate) extern "C" fn on_trap(instruction: &u32, registers: &mut Registers) {
    set_status(0);
    FINISHED.store(FINISHED.load(Relaxed) + 1, Relaxed);
    if sunbeam_floats::finish(*instruction, registers).is_none() {
        panic!("the floating-point instruction {instruction:#x} at {instruction:p} trapped");
    }
}

/// How many operations the handler has finished.
pub fn finished() -> usize {
    FINISHED.load(Relaxed)
}

/// Computes on the FPU, but has the handler finish whatever is inexact. So even QEMU, which has no trouble with
/// subnormals, takes the trap.
pub fn compute_with_traps(operation: Operation, a: f64, b: f64) -> f64 {
    unsafe extern "C" {
        safe fn sunbeam_add(_: f64, a: f64, b: f64) -> f64;
        safe fn sunbeam_subtract(_: f64, a: f64, b: f64) -> f64;
        safe fn sunbeam_multiply(_: f64, a: f64, b: f64) -> f64;
        safe fn sunbeam_divide(_: f64, a: f64, b: f64) -> f64;
        safe fn sunbeam_square_root(_: f64, a: f64, b: f64) -> f64;
    }
    let compute = match operation {
        Operation::Add => sunbeam_add,
        Operation::Subtract => sunbeam_subtract,
        Operation::Multiply => sunbeam_multiply,
        Operation::Divide => sunbeam_divide,
        Operation::SquareRoot => sunbeam_square_root,
    };
    set_status(EAGER_TRAPS);
    let result = compute(0.0, a, b);
    set_status(0);
    result
}

// Each is in a delay slot, where going on after the trap is hardest to get right. QEMU writes the result
// even when it traps, so that has a register to itself.
global_asm!(
    r#"
    .macro  operation name, instruction:vararg
    .global \name
\name:
    retl
     \instruction
    .endm

    .section .text.float_operations, "ax"
    operation sunbeam_add, faddd %f2, %f4, %f0
    operation sunbeam_subtract, fsubd %f2, %f4, %f0
    operation sunbeam_multiply, fmuld %f2, %f4, %f0
    operation sunbeam_divide, fdivd %f2, %f4, %f0
    operation sunbeam_square_root, fsqrtd %f4, %f0
    "#
);
