//! SPARC V9 instructions: one table of encodings, a printer, and an assembler that fills delay slots
//! and gives relocatable code.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod assembler;
mod decode;
mod delay;
mod disassembly;
mod instruction;
pub mod pitfalls;
mod relocation;
mod schedule;
mod table;

pub use assembler::{Assembly, BATCH, BranchOutOfRange, Object, OnBatch};
pub use disassembly::Disassembled;
pub use instruction::{Condition, Instruction, Label, Operand, Register};
pub use relocation::{Relocation, RelocationKind, RelocationTarget, SymbolIndex};
pub use table::{Access, Alu, Comparison, FloatComparison, FloatOp, Sign};
