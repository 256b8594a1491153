//! The BIFs of processes, time and the node.

use sunbeam_term::Bif;

use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[];
