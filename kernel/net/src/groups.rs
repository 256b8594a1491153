//! Which sockets are in which multicast groups.

use sunbeam_platform::Errno;
use sunbeam_platform::network::{ETHERNET_INDEX, LOOPBACK_INDEX, Socket};

use crate::Stack;
use crate::ip::Ip;

const MOST_FOR_A_SOCKET: usize = 64;
const MOST_GROUPS: usize = 1024;

/// A group, and the index of an interface.
pub type Membership = (Ip, u32);

impl Stack {
    /// As on Linux, any socket on the port hears a group that some socket has joined.
    pub(crate) fn is_member(&self, membership @ (group, _): Membership) -> bool {
        group == Ip::ALL_HOSTS_V4 || group == Ip::ALL_HOSTS_V6 || self.groups.contains_key(&membership)
    }

    pub(crate) fn change_membership(
        &mut self,
        socket: Socket,
        (group, index): Membership,
        joins: bool,
    ) -> Result<(), Errno> {
        if !group.is_multicast() {
            return Err(Errno::Invalid);
        } else if index != LOOPBACK_INDEX {
            self.start_ethernet();
        }
        let membership = match (index, self.ethernet.is_some()) {
            (0 | ETHERNET_INDEX, true) => (group, ETHERNET_INDEX),
            (0 | LOOPBACK_INDEX, _) => (group, LOOPBACK_INDEX),
            _ => return Err(Errno::NoDevice),
        };
        let is_full = self.groups.len() >= MOST_GROUPS;
        let own = &mut self.inbox(socket)?.memberships;
        match (own.iter().position(|&it| it == membership), joins) {
            (Some(_), true) => return Err(Errno::AddressInUse),
            (None, false) => return Err(Errno::AddressNotAvailable),
            (None, true) if is_full || own.len() == MOST_FOR_A_SOCKET => return Err(Errno::NoBuffers),
            (None, true) => own.push(membership),
            (Some(place), false) => _ = own.swap_remove(place),
        }
        self.count_member(membership, joins);
        Ok(())
    }

    pub(crate) fn count_member(&mut self, membership @ (group, index): Membership, joins: bool) {
        let count = self.groups.entry(membership).or_default();
        *count = if joins { *count + 1 } else { *count - 1 };
        let is_news = *count == usize::from(joins);
        if *count == 0 {
            self.groups.remove(&membership);
        }
        if let Some(ethernet) = self.ethernet.as_mut().filter(|_| is_news && index == ETHERNET_INDEX) {
            ethernet.announce_membership(group, joins, self.now);
            self.heed_link();
        }
    }
}
