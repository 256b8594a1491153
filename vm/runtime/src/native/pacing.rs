//! Keeps compiling in proportion. A burst of work may be over before its code has paid for itself, so
//! at first each compilation is followed by a pause. The longer the demand lasts, the shorter the pauses.

const MILLISECOND: u64 = 1_000_000;

/// The first pauses are this many times as long as the compilations before them.
const FIRST_PAUSE: u64 = 12;
/// They have shrunk to nothing after this much compiling.
const PATIENCE: u64 = 250 * MILLISECOND;
/// A few small functions need not wait for each other.
const CREDIT: u64 = 60 * MILLISECOND;
/// After this long without a compilation, the next begins a new burst.
const QUIET: u64 = 3000 * MILLISECOND;

/// Times are nanoseconds.
#[derive(Default)]
pub struct Pacing {
    /// In this burst.
    spent: u64,
    pause_ends: u64,
}

impl Pacing {
    pub fn allows(&self, now: u64) -> bool {
        now + CREDIT >= self.pause_ends
    }

    pub fn note_compilation(&mut self, start: u64, end: u64) {
        if start > self.pause_ends + QUIET {
            self.spent = 0;
        }
        let (length, patience) = ((end - start).min(PATIENCE), PATIENCE.saturating_sub(self.spent));
        self.pause_ends = self.pause_ends.max(start) + length + FIRST_PAUSE * length * patience / PATIENCE;
        self.spent += length;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_gets_a_small_share_and_lasting_demand_gets_all() {
        let (mut pacing, mut compiling) = (Pacing::default(), [0; 4]);
        for millisecond in 0..4000 {
            let now = millisecond * MILLISECOND;
            if pacing.allows(now) {
                pacing.note_compilation(now, now + MILLISECOND);
                compiling[millisecond as usize / 1000] += 1;
            }
        }
        assert!(compiling[0] < 120 && compiling[3] == 1000, "{compiling:?}");
        pacing.note_compilation(8000 * MILLISECOND, 8010 * MILLISECOND);
        assert!(!pacing.allows(8010 * MILLISECOND));
    }
}
