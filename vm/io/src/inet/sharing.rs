//! `{fd, N}`: more ports on a socket that is open. The network knows only the first, by its tag.

use sunbeam_platform::Errno;
use sunbeam_platform::network::Socket;

use super::Inet;
use super::endpoint::Endpoint;
use super::protocol::{INVALID, Operands, Outcome, family};

impl Inet {
    /// The family 0 stands for whichever the socket has.
    pub(super) fn share(&mut self, endpoint: &mut Endpoint, operands: &mut Operands) -> Outcome {
        let (family, _kind, socket) = (operands.byte()?, operands.byte()?, Socket(operands.word()?));
        let open = self.network.describe(socket).ok_or(Errno::BadDescriptor)?;
        let is_of_family = family == 0 || family == family::INET + open.family as u8;
        if endpoint.socket.is_some() || open.protocol != endpoint.protocol || !is_of_family {
            return Err(INVALID);
        }
        if self.sharer_before(open.tag, u64::MAX).is_none() {
            self.sharers.insert((open.tag, open.tag));
        }
        self.sharers.insert((open.tag, endpoint.number));
        (endpoint.family, endpoint.socket) = (open.family, Some(socket));
        Ok(())
    }

    /// The newest port, before that number, of those that share the socket with this tag.
    pub(super) fn sharer_before(&self, tag: u64, number: u64) -> Option<u64> {
        self.sharers.range((tag, 0)..(tag, number)).next_back().map(|it| it.1)
    }

    /// The socket closes with the last of its ports.
    pub(super) fn let_go(&mut self, socket: Socket, number: u64) {
        if !self.sharers.is_empty()
            && let Some(open) = self.network.describe(socket)
            && self.sharers.remove(&(open.tag, number))
            && self.sharer_before(open.tag, u64::MAX).is_some()
        {
            return;
        }
        self.network.close(socket);
    }
}
