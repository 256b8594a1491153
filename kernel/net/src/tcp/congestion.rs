//! Reno's congestion window, counted in segments.

const FIRST_WINDOW: usize = 10;
const LARGEST_WINDOW: usize = 2048;

pub struct Congestion {
    pub window: usize,
    threshold: usize,
    /// Deliveries that have yet to add up to a segment of window.
    credit: usize,
    /// Losses before this place belong to the one that was last answered.
    recovery_end: i64,
}

impl Congestion {
    pub const NEW: Congestion =
        Congestion { window: FIRST_WINDOW, threshold: LARGEST_WINDOW, credit: 0, recovery_end: 0 };

    #[inline]
    pub fn is_recovering(&self, oldest: i64) -> bool {
        oldest < self.recovery_end
    }

    pub fn grow(&mut self, delivered: usize, oldest: i64) {
        if self.window < self.threshold {
            self.window = self.threshold.min(self.window + delivered);
        } else if !self.is_recovering(oldest) {
            self.credit += delivered;
            if self.credit >= self.window {
                (self.window, self.credit) = (LARGEST_WINDOW.min(self.window + 1), 0);
            }
        }
    }

    /// Tells whether the loss is a new one.
    pub fn note_loss(&mut self, oldest: i64, next: i64) -> bool {
        let is_new = !self.is_recovering(oldest);
        if is_new {
            self.threshold = (self.window / 2).max(2);
            (self.window, self.credit, self.recovery_end) = (self.threshold, 0, next);
        }
        is_new
    }

    pub fn note_timeout(&mut self, oldest: i64, next: i64) {
        self.note_loss(oldest, next);
        (self.window, self.recovery_end) = (1, next);
    }
}
