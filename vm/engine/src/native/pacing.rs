//! Keeps compiling in proportion, by a pause after each compilation. A function that is merely hot may never pay for
//! its code, so such functions get a small share of the time. One that has already lost in the emulator about what
//! its code would cost gets up to half.
//!
//! No clock is read, so a program is compiled in the same way in every run, and under any probes. Pauses are
//! counted in the program's reductions, and compilations by the compiler's own estimate of its instructions.

use crate::emulator::INSTRUCTIONS_PER_REDUCTION;

/// How many times as long as a compilation the long pause after it is. The short one is as long as it.
const LONG_PAUSE: u64 = 16;
/// Work beyond this much makes no pause longer.
const LONGEST_WORK: u64 = 32_000_000;
/// A few small functions need not wait for each other.
const CREDIT: u64 = 4_000_000;

#[derive(Clone, Copy)]
pub enum Need {
    MayPay,
    WouldHavePaid,
}

/// Times are in instructions.
#[derive(Default)]
pub struct Pacing {
    long_pause_ends: u64,
    short_pause_ends: u64,
}

impl Pacing {
    pub fn allows(&self, need: Need, reductions: u64) -> bool {
        let pause_ends = match need {
            Need::MayPay => self.long_pause_ends,
            Need::WouldHavePaid => self.short_pause_ends,
        };
        reductions * INSTRUCTIONS_PER_REDUCTION as u64 + CREDIT >= pause_ends
    }

    pub fn note_compilation(&mut self, reductions: u64, work: usize) {
        let (now, work) = (reductions * INSTRUCTIONS_PER_REDUCTION as u64, (work as u64).min(LONGEST_WORK));
        self.long_pause_ends =
            (self.long_pause_ends.max(now) + LONG_PAUSE * work).min(now + LONG_PAUSE * LONGEST_WORK);
        self.short_pause_ends = self.short_pause_ends.max(now) + work;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_need_gets_its_share() {
        const STEP: u64 = 10_000;
        const WORK: usize = STEP as usize * INSTRUCTIONS_PER_REDUCTION;
        let compilations = |need| {
            let mut pacing = Pacing::default();
            let steps = (0..1600).map(|step| step * STEP);
            steps
                .filter(|&now| {
                    pacing.allows(need, now).then(|| pacing.note_compilation(now, 2 * WORK)).is_some()
                })
                .count()
        };
        assert_eq!([Need::MayPay, Need::WouldHavePaid].map(compilations), [51, 802]);
    }
}
