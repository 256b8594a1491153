//! What waits for DHCP, or for a router, to give the link an address.

use alloc::vec::Vec;

use sunbeam_platform::Errno;
use sunbeam_platform::network::{Marks, Socket};

use crate::Stack;
use crate::flows::Flow;
use crate::table::Role;

const MOST_DATAGRAMS: usize = 64;

pub enum Awaiting {
    Connection(Socket),
    Datagram(Flow, Marks, Vec<u8>),
}

impl Stack {
    pub(crate) fn await_address(&mut self, awaiting: Awaiting) -> Result<(), Errno> {
        let is_datagram = |it: &&Awaiting| matches!(it, Awaiting::Datagram(..));
        if is_datagram(&&awaiting) && self.awaiting.iter().filter(is_datagram).count() == MOST_DATAGRAMS {
            return Err(Errno::NoBuffers);
        }
        self.awaiting.try_reserve(1).or(Err(Errno::NoBuffers))?;
        self.awaiting.push(awaiting);
        Ok(())
    }

    /// What still has reason to wait does so again.
    pub(crate) fn retry_awaiting(&mut self) {
        for awaiting in core::mem::take(&mut self.awaiting) {
            match awaiting {
                Awaiting::Connection(socket) => {
                    if let (Role::AwaitingAddress, Some(peer)) =
                        (&self.sockets[socket].role, self.sockets[socket].peer)
                        && let Err(errno) = self.start_connecting(socket, peer)
                    {
                        self.sockets[socket].role = Role::Failed(errno);
                        self.tell_owner(socket);
                    }
                }
                Awaiting::Datagram(mut flow, marks, bytes) => {
                    _ = match self.route_to(flow.peer.ip, false) {
                        Ok(source) => {
                            flow.local.ip = source;
                            self.send_through_link(&flow, marks, &bytes)
                        }
                        Err(Errno::Again) => self.await_address(Awaiting::Datagram(flow, marks, bytes)),
                        Err(errno) => Err(errno),
                    }
                }
            }
        }
    }
}
