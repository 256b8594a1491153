//! How long an answer takes, as RFC 6298 estimates it.

use crate::time::{MILLISECOND, NEVER, SECOND};

/// Linux's. The RFC's whole second would make a lossy link crawl.
const SHORTEST_TIMEOUT: u64 = 200 * MILLISECOND;
const FIRST_TIMEOUT: u64 = SECOND;
const LONGEST_TIMEOUT: u64 = 30 * SECOND;

pub struct RoundTrip {
    pub smoothed: u64,
    variation: u64,
    /// [`NEVER`] before the first sample.
    pub least: u64,
}

impl RoundTrip {
    pub fn new(is_local: bool) -> RoundTrip {
        RoundTrip { smoothed: if is_local { 0 } else { FIRST_TIMEOUT }, variation: 0, least: NEVER }
    }

    #[inline]
    pub fn sample(&mut self, time: u64) {
        if self.least == NEVER {
            (self.smoothed, self.variation) = (time, time / 2);
        } else {
            self.variation = self.variation - self.variation / 4 + self.smoothed.abs_diff(time) / 4;
            self.smoothed = self.smoothed - self.smoothed / 8 + time / 8;
        }
        self.least = self.least.min(time);
    }

    /// After that many in a row.
    #[inline]
    pub fn timeout(&self, timeouts: u8) -> u64 {
        ((self.smoothed + 4 * self.variation).clamp(SHORTEST_TIMEOUT, LONGEST_TIMEOUT) << timeouts.min(8))
            .min(LONGEST_TIMEOUT)
    }
}
