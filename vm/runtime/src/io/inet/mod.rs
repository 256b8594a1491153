//! The network.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_platform::network::Network;

use crate::vm::Vm;

pub struct Inet {
    network: Box<dyn Network>,
}

impl Inet {
    pub fn new(network: Box<dyn Network>) -> Inet {
        Inet { network }
    }
}

impl Vm {
    pub(super) fn poll_network(&mut self) {
        if let Some(due) = self.io.inet.network.poll(&mut Vec::new()) {
            self.poll_io_by(due);
        }
    }
}
