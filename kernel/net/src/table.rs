//! The sockets, by number.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use sunbeam_platform::Errno;
use sunbeam_platform::network::{Family, Protocol, Socket, Tuning};

use crate::ip::{End, Ip};
use crate::tcp::Connection;
use crate::udp::Inbox;

const MOST_SOCKETS: usize = 16384;

pub struct Entry {
    pub family: Family,
    pub protocol: Protocol,
    pub role: Role,
    pub tuning: Tuning,
    /// None before it is accepted, and after it is closed.
    pub tag: Option<u64>,
    pub is_bound: bool,
    /// Port 0 until one is chosen.
    pub local: End,
    pub peer: Option<End>,
    has_changed: bool,
}

pub enum Role {
    Free,
    Unconnected,
    Listener(Listener),
    /// It will connect once the link has an address.
    AwaitingAddress,
    /// And the address did not come, or was of no use.
    Failed(Errno),
    Connection(Box<Connection>),
    Datagrams(Box<Inbox>),
}

#[derive(Default)]
pub struct Listener {
    pub backlog: usize,
    pub half_open: Vec<Socket>,
    pub established: VecDeque<Socket>,
}

#[derive(Default)]
pub struct Table {
    entries: Vec<Entry>,
    free: Vec<Socket>,
    changed: Vec<Socket>,
}

impl Table {
    pub fn add(&mut self, family: Family, protocol: Protocol, tag: Option<u64>) -> Result<Socket, Errno> {
        let entry = Entry {
            family,
            protocol,
            role: match protocol {
                Protocol::Tcp => Role::Unconnected,
                Protocol::Udp => Role::Datagrams(Box::default()),
            },
            tuning: Tuning::default(),
            tag,
            is_bound: false,
            local: End { ip: if family == Family::Inet { Ip::ANY_V4 } else { Ip::ANY_V6 }, port: 0 },
            peer: None,
            has_changed: false,
        };
        if let Some(socket) = self.free.pop() {
            self[socket] = entry;
            return Ok(socket);
        }
        let count = self.entries.len();
        if count == MOST_SOCKETS {
            return Err(Errno::TooManyOpen);
        }
        self.entries.try_reserve(1).and(self.free.try_reserve(count + 1)).or(Err(Errno::NoBuffers))?;
        self.entries.push(entry);
        Ok(Socket(count as u32))
    }

    pub fn remove(&mut self, socket: Socket) {
        (self[socket].role, self[socket].tag) = (Role::Free, None);
        self.free.push(socket);
    }

    pub fn get(&self, socket: Socket) -> Option<&Entry> {
        self.entries.get(socket.0 as usize)
    }

    pub fn count(&self) -> usize {
        self.entries.len() - self.free.len()
    }

    #[inline]
    pub fn connection(&mut self, socket: Socket) -> Result<&mut Connection, Errno> {
        match &mut self[socket].role {
            Role::Connection(connection) => Ok(connection),
            _ => Err(Errno::NotConnected),
        }
    }
    pub fn numbers(&self) -> impl Iterator<Item = Socket> + use<> {
        (0..self.entries.len() as u32).map(Socket)
    }

    pub fn connections(&self) -> impl Iterator<Item = (Socket, &Connection)> {
        self.entries.iter().zip(0..).filter_map(|(entry, number)| match &entry.role {
            Role::Connection(connection) => Some((Socket(number), &**connection)),
            _ => None,
        })
    }

    /// The two ends of a connection over the loopback.
    #[inline]
    pub fn pair(&mut self, sockets: [Socket; 2]) -> Result<[&mut Connection; 2], Errno> {
        match self
            .entries
            .get_disjoint_mut(sockets.map(|socket| socket.0 as usize))
            .map(|it| it.map(|entry| &mut entry.role))
        {
            Ok([Role::Connection(one), Role::Connection(other)]) => Ok([one, other]),
            _ => Err(Errno::NotConnected),
        }
    }

    pub fn listener(&mut self, socket: Socket) -> Result<&mut Listener, Errno> {
        match &mut self[socket].role {
            Role::Listener(listener) => Ok(listener),
            _ => Err(Errno::Invalid),
        }
    }

    /// Tells whether someone has yet to hear of it.
    pub fn note_change(&mut self, socket: Socket) -> bool {
        let entry = &mut self[socket];
        let is_news = entry.tag.is_some() && !entry.has_changed;
        if is_news {
            entry.has_changed = true;
            self.changed.push(socket);
        }
        is_news
    }

    pub fn take_changes(&mut self, tags: &mut Vec<u64>) {
        for socket in self.changed.drain(..) {
            let entry = &mut self.entries[socket.0 as usize];
            entry.has_changed = false;
            tags.extend(entry.tag);
        }
    }
}

impl Index<Socket> for Table {
    type Output = Entry;

    #[inline]
    fn index(&self, socket: Socket) -> &Entry {
        &self.entries[socket.0 as usize]
    }
}

impl IndexMut<Socket> for Table {
    #[inline]
    fn index_mut(&mut self, socket: Socket) -> &mut Entry {
        &mut self.entries[socket.0 as usize]
    }
}
