//! What one compilation may spend: the time of the process that waits for it, and memory that is not short.

use core::cell::Cell;

use sunbeam_compiler::{TooLarge, cost};
use sunbeam_platform::memory;

use super::job::Turns;
use crate::emulator::has_room;

/// A function that takes more stays emulated.
const MOST_WORK: usize = 1_000_000_000;

pub struct Budget<'a> {
    pub turns: &'a Turns,
    /// The size of the function's BEAM code.
    code_bytes: usize,
    spent: Cell<usize>,
    paid: Cell<usize>,
    is_short_of_memory: Cell<bool>,
}

/// The compiler's own allocations cannot fail, so before each step this makes sure that there is room for them.
pub fn has_room_for_step(code_bytes: usize, spent: usize) -> bool {
    let bytes = cost::memory_for_step(code_bytes, spent);
    memory::can_spare(bytes) && has_room(bytes)
}

impl Budget<'_> {
    /// There must be room for the first step.
    pub fn new(turns: &Turns, code_bytes: usize) -> Budget<'_> {
        Budget {
            turns,
            code_bytes,
            spent: Cell::new(0),
            paid: Cell::new(0),
            is_short_of_memory: Cell::new(false),
        }
    }

    pub fn spend(&self, work: usize) -> Result<(), TooLarge> {
        self.spent.update(|spent| spent + work);
        if self.spent.get() - self.paid.get() >= cost::STEP && !self.is_stopped() {
            self.turns.pay(self.take_unpaid());
            self.is_short_of_memory.set(!has_room_for_step(self.code_bytes, self.spent.get()));
        }
        if self.is_stopped() || self.spent.get() > MOST_WORK { Err(TooLarge) } else { Ok(()) }
    }

    /// Whether it must end for a reason that may pass.
    pub fn is_stopped(&self) -> bool {
        self.is_short_of_memory.get() || self.turns.is_abandoned()
    }

    pub fn note_refusal(&self) {
        self.is_short_of_memory.set(true);
    }

    pub fn spent(&self) -> usize {
        self.spent.get()
    }

    pub fn take_unpaid(&self) -> usize {
        self.spent.get() - self.paid.replace(self.spent.get())
    }
}
