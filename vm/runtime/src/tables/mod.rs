//! State that processes share: ETS, `persistent_term`, `atomics` and `counters`.

use sunbeam_term::{Bif, Term};

use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[];

#[derive(Default)]
pub struct Tables;

impl Vm {
    /// Called when a process that has used tables exits.
    pub fn release_tables(&mut self, _owner: Term) {}
}
