//! Ports, the console, files and the environment.

mod port_hooks;

use alloc::boxed::Box;

use sunbeam_platform::FileSystem;
use sunbeam_term::Bif;

use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[];

pub struct Io {
    pub files: Box<dyn FileSystem>,
}

impl Io {
    pub fn new(files: Box<dyn FileSystem>, _environment: &[(&str, &str)]) -> Io {
        Io { files }
    }
}

impl Vm {
    /// Called by the scheduler when the platform asks for attention.
    pub fn poll_io(&mut self) {}
}
