//! SPARC V9 instructions: one table of encodings, a printer, and an assembler that fills delay slots.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod assembler;
mod decode;
mod delay;
mod instruction;
pub mod pitfalls;
mod schedule;
mod table;

pub use assembler::{Assembly, BATCH, BranchOutOfRange, OnBatch};
pub use instruction::{Condition, Instruction, Label, Operand, Register};
pub use table::{Access, Alu, Comparison, FloatComparison, FloatOp, Sign};
