//! Guessing where control goes: two bits for each pair of instructions in the I-cache, and a stack of returns.

use crate::caches::InstructionCache;
use crate::timing::{I_CACHE_LINE, RETURN_STACK};

const PAIRS_IN_LINE: usize = I_CACHE_LINE / 8;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum History {
    NotTaken,
    LikelyNotTaken,
    LikelyTaken,
    Taken,
}

pub struct Predictor {
    /// `None` until a branch there has run since its line was fetched.
    histories: [[Option<History>; PAIRS_IN_LINE]; InstructionCache::LINES],
    /// A ring, with the newest first.
    returns: [u64; RETURN_STACK],
}

impl Predictor {
    pub fn new() -> Self {
        Predictor { histories: [[None; _]; _], returns: [0; _] }
    }

    pub fn forget(&mut self, line: usize) {
        self.histories[line] = [None; _];
    }

    /// Learns which way a branch went, and tells whether that was the guess. `likely` is its own hint.
    #[inline]
    pub fn foresaw(&mut self, line: usize, address: u64, likely: bool, taken: bool) -> bool {
        use History::*;
        let entry = &mut self.histories[line][address as usize / 8 % PAIRS_IN_LINE];
        let history = entry.unwrap_or(if likely { LikelyTaken } else { LikelyNotTaken });
        *entry = Some(match (history, taken) {
            (NotTaken, true) => LikelyNotTaken,
            (_, true) => Taken,
            (Taken, false) => LikelyTaken,
            (_, false) => NotTaken,
        });
        (history >= LikelyTaken) == taken
    }

    #[inline]
    pub fn push_return(&mut self, address: u64) {
        self.returns =
            std::array::from_fn(|depth| if depth == 0 { address } else { self.returns[depth - 1] });
    }

    /// Every indirect jump is guessed to be a return, but only a return pops the stack.
    #[inline]
    pub fn guess_target(&mut self, returns: bool) -> u64 {
        let guess = self.returns[0];
        if returns {
            self.returns = std::array::from_fn(|depth| self.returns[(depth + 1) % RETURN_STACK]);
        }
        guess
    }
}
