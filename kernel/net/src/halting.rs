//! A machine that stops still delivers what it has accepted, as an operating system would after the program's end.

use alloc::vec::Vec;

use crate::Stack;
use crate::time::SECOND;

/// How long it waits while no peer takes anything, and how long in all.
const PATIENCE: u64 = 2 * SECOND;
const LONGEST_WAIT: u64 = 30 * SECOND;

pub struct Halting {
    undelivered: usize,
    gives_up_at: u64,
    ends_by: u64,
}

impl Stack {
    pub(crate) fn deliver_the_rest(&mut self) -> Option<u64> {
        self.ethernet.as_ref()?;
        self.read_clock();
        if self.halting.is_none() {
            self.halting =
                Some(Halting { undelivered: usize::MAX, gives_up_at: 0, ends_by: self.now + LONGEST_WAIT });
            self.sockets.numbers().for_each(|socket| {
                if self.sockets[socket].tag.is_some() {
                    self.close_socket(socket, self.sockets[socket].tuning.resets_on_close);
                }
            });
            self.settle();
        }
        let due = self.run(&mut Vec::new());
        let remote = self.sockets.connections().filter(|(_, it)| it.is_attached && !it.is_local);
        let undelivered = remote.map(|(_, connection)| connection.sender.undelivered()).sum::<usize>()
            + self.ethernet.as_ref()?.frames_waiting()
            + self.awaiting.len();
        let halting = self.halting.as_mut().filter(|_| undelivered > 0)?;
        if undelivered < halting.undelivered {
            (halting.undelivered, halting.gives_up_at) =
                (undelivered, halting.ends_by.min(self.now + PATIENCE));
        }
        (self.now < halting.gives_up_at)
            .then(|| due.map_or(halting.gives_up_at, |due| due.min(halting.gives_up_at)))
    }
}
