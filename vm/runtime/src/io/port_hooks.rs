//! What processes ask of ports, while there are none.

use sunbeam_term::{Result, Term};

use crate::process::Relations;
use crate::vm::Vm;

impl Vm {
    pub fn port_is_open(&self, _port: Term) -> bool {
        false
    }

    pub fn port_signal(&mut self, _port: Term, _message: Term) -> Result<()> {
        Ok(())
    }

    pub fn port_exit_signal(&mut self, _port: Term, _from: Term, _reason: Term, _is_link: bool) {}

    pub fn port_relations(&mut self, _port: Term) -> Option<&mut Relations> {
        None
    }
}
