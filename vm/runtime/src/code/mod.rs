//! Loaded modules.

use sunbeam_term::Term;

use crate::vm::Vm;

#[derive(Default)]
pub struct Code;

impl Code {
    /// The memory that loaded code takes.
    pub fn bytes(&self) -> usize {
        0
    }

    /// Any BIF, by name.
    pub fn builtin(&self, _module: Term, _function: Term, _arity: u8) -> Option<crate::builtins::Builtin> {
        None
    }
}

impl Vm {
    pub fn preload(&mut self) -> Result<(), alloc::string::String> {
        Ok(())
    }
}
