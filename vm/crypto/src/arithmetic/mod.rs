//! Modular arithmetic whose time does not depend on the numbers.
//!
//! The UltraSPARC's `mulx` stops the processor for 5 to 35 cycles, by the size of an operand. Its floating-point unit
//! starts a product and a sum in every cycle, whatever they are. So numbers are kept in doubles, as limbs so small that
//! every result is exact. No library can be given such a multiplication, since each has its own form of numbers.

pub mod binary;
mod group;
pub mod limbs;
mod modulus;
mod montgomery;
mod residue;
#[cfg(test)]
mod tests;

pub use group::{Group, multiple, sum_of_public_multiples};
pub use modulus::Modulus;
pub use montgomery::note_emulation;
pub use residue::{Large, Residue, Small, Storage};
