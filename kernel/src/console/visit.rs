//! A host that attaches to the line of a machine that is already running. The line is framed while it stays.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sunbeam_platform::{ATTENTION, Input, Visitor};
use sunbeam_wire::{Kind, Link};

use super::line::{INPUT_SIZE, Line};
use super::with_line;

/// So many presses of Enter, outside any frame, show that the host has gone and a person has come.
const ENTERS_TO_END: u8 = 3;

static HAS_ARRIVED: AtomicBool = AtomicBool::new(false);

pub struct Visit {
    /// Tells a new host from one that only repeats itself.
    name: [u8; 8],
    was_framed: bool,
    /// Its input goes to the machine's own shell, and not to its job.
    pub has_console: bool,
    enters: u8,
}

impl Line {
    #[cold]
    pub(super) fn admit(&mut self, name: [u8; 8]) {
        if self.visit.as_ref().is_some_and(|visit| visit.name == name) {
            return;
        }
        self.end_visit();
        self.visit = Some(Visit { name, was_framed: self.is_framed, has_console: false, enters: 0 });
        // A host that attaches may go away without a word.
        (self.is_framed, self.link) = (true, Link::unmetered());
        self.send(Kind::Attach, &name);
        self.grant(INPUT_SIZE);
        HAS_ARRIVED.store(true, Relaxed);
        ATTENTION.store(true, Relaxed);
    }

    pub(super) fn notice_stray(&mut self, byte: u8) {
        if let Some(visit) = &mut self.visit {
            visit.enters = if byte == b'\r' { visit.enters + 1 } else { 0 };
            if visit.enters == ENTERS_TO_END {
                self.end_visit();
            }
        }
    }

    fn end_visit(&mut self) {
        self.is_framed = self.visit.take().map_or(self.is_framed, |visit| visit.was_framed);
        self.input.clear();
        self.input_ended = false;
    }
}

pub struct OnTheLine;

impl Visitor for OnTheLine {
    fn has_arrived(&self) -> bool {
        HAS_ARRIVED.load(Relaxed) && HAS_ARRIVED.swap(false, Relaxed)
    }

    fn read(&self, buffer: &mut [u8]) -> Input {
        // What comes after a new arrival is not for the last one's job.
        let read =
            |line: &mut Line| (line.visit.is_some() && !HAS_ARRIVED.load(Relaxed)).then(|| line.read(buffer));
        with_line(read).unwrap_or(Input::End)
    }

    fn lend_console(&self) {
        with_line(|line| {
            line.visit.iter_mut().for_each(|visit| visit.has_console = true);
            if line.takes_keys {
                line.send(Kind::TakeKeys, &[]);
            }
        });
        ATTENTION.store(true, Relaxed);
    }

    fn dismiss(&self, status: u8) {
        with_line(|line| {
            if line.visit.is_some() && !HAS_ARRIVED.load(Relaxed) {
                line.send(Kind::Exit, &[status]);
                line.end_visit();
            }
        });
    }
}
