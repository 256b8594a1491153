//! Output that is still queued when its connection is closed. No process holds it, so it has a limit of its own.

use sunbeam_platform::Errno;
use sunbeam_platform::network::Socket;

use crate::Stack;

/// They may hold this part of RAM.
const SHARE_OF_MEMORY: usize = 4;

impl Stack {
    /// Counts the queue of a connection that has just closed. If that is too much, resets the largest others.
    pub(crate) fn adopt_queue(&mut self, newest: Socket, bytes: usize) {
        let limit = self.setup.memory / SHARE_OF_MEMORY;
        self.orphaned_bytes += bytes;
        if self.orphaned_bytes > limit {
            self.orphaned_bytes = self.orphaned_queues().map(|(held, _)| held).sum();
        }
        while self.orphaned_bytes > limit
            && let Some((held, largest)) = self.orphaned_queues().filter(|it| it.1 != newest).max()
        {
            self.orphaned_bytes = self.orphaned_bytes.saturating_sub(held);
            _ = self.sockets.connection(largest).map(|connection| connection.abort(Errno::ConnectionReset));
            self.stir(largest);
        }
    }

    /// The closed connections that still have output queued, each after the memory that this takes.
    fn orphaned_queues(&self) -> impl Iterator<Item = (usize, Socket)> {
        let orphans =
            self.sockets.connections().filter(|(_, it)| it.is_orphan && !it.sender.queue.is_empty());
        orphans.map(|(socket, connection)| (connection.sender.queue.held(), socket))
    }
}
