//! Keeps compiling in proportion. A burst of work may be over before its code has paid for itself, so
//! at first each compilation is followed by a pause. The longer the demand lasts, the shorter the pauses.
//!
//! No clock is read, so a program is compiled in the same way in every run, and under any probes. Pauses are
//! counted in the program's reductions, and compilations by the compiler's own estimate of its instructions.

use crate::emulator::INSTRUCTIONS_PER_REDUCTION;

/// The first pauses are this many times as long as the compilations before them.
const FIRST_PAUSE: u64 = 12;
/// They have shrunk to nothing after this much compiling.
const PATIENCE: u64 = 32_000_000;
/// A few small functions need not wait for each other.
const CREDIT: u64 = 8_000_000;
/// After this long without a compilation, the next begins a new burst.
const QUIET: u64 = 400_000_000;

/// Lengths are in instructions.
#[derive(Default)]
pub struct Pacing {
    /// In this burst.
    spent: u64,
    pause_ends: u64,
}

impl Pacing {
    pub fn allows(&self, reductions: u64) -> bool {
        reductions * INSTRUCTIONS_PER_REDUCTION as u64 + CREDIT >= self.pause_ends
    }

    pub fn note_compilation(&mut self, reductions: u64, work: usize) {
        let now = reductions * INSTRUCTIONS_PER_REDUCTION as u64;
        if now > self.pause_ends + QUIET {
            self.spent = 0;
        }
        let (length, patience) = ((work as u64).min(PATIENCE), PATIENCE.saturating_sub(self.spent));
        self.pause_ends = self.pause_ends.max(now) + FIRST_PAUSE * length * patience / PATIENCE;
        self.spent += length;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_gets_a_small_share_and_lasting_demand_gets_all() {
        const STEP: u64 = 1000;
        const WORK: usize = STEP as usize * INSTRUCTIONS_PER_REDUCTION;
        let (mut pacing, mut compiling) = (Pacing::default(), [0; 4]);
        for step in 0..4000 {
            if pacing.allows(step * STEP) {
                pacing.note_compilation(step * STEP, WORK);
                compiling[step as usize / 1000] += 1;
            }
        }
        assert!(compiling[0] < 120 && compiling[3] == 1000, "{compiling:?}");
        pacing.note_compilation(8000 * STEP, 10 * WORK);
        assert!(!pacing.allows(8000 * STEP));
    }
}
