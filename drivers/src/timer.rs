//! A monotonic clock and a one-shot alarm, both from the processor's cycle counter.

pub trait TickRegisters {
    fn count(&self) -> u64;

    fn set_count(&self, count: u64);

    /// Asks for an interrupt at the moment when the counter equals `count`, or for none. Tells the
    /// count just afterwards.
    fn set_compare(&self, count: Option<u64>) -> u64;
}

/// The binary places of `Timer::tick_length`: few enough that no product needs 128 bits.
const FRACTION_BITS: u32 = 26;

/// Later deadlines are brought forward to this one, some 36 years after boot, to fit the counter.
const LAST_DEADLINE: u64 = 1 << 60;

/// How far ahead to aim, at first, when a deadline has already passed.
const LEAD_TICKS: u64 = 64;

pub struct Timer<R> {
    registers: R,
    origin: u64,
    /// In nanoseconds, as a fixed-point number.
    tick_length: u64,
}

impl<R: TickRegisters> Timer<R> {
    pub fn new(registers: R, ticks_per_second: u32) -> Self {
        let tick_length = (1_000_000_000 << FRACTION_BITS) / u64::from(ticks_per_second);
        Self { origin: registers.count(), registers, tick_length }
    }

    /// Nanoseconds since the timer was made.
    #[inline]
    pub fn now(&self) -> u64 {
        let ticks = self.registers.count() - self.origin;
        let (high, low) = (ticks >> FRACTION_BITS, ticks % (1 << FRACTION_BITS));
        high * self.tick_length + ((low * self.tick_length) >> FRACTION_BITS)
    }

    /// Asks for one interrupt as soon as `now` has reached `deadline`, in place of any earlier request.
    pub fn interrupt_at(&self, deadline: Option<u64>) {
        let Some(deadline) = deadline else {
            self.registers.set_compare(None);
            return;
        };
        let mut target = self.first_count_at(deadline.min(LAST_DEADLINE));
        let mut lead = LEAD_TICKS;
        loop {
            let count = self.registers.set_compare(Some(target));
            if count < target {
                return;
            }
            // Only an exact match interrupts, and this one may have slipped by.
            target = count + lead;
            lead *= 2;
        }
    }

    /// Moves the clock forward. An interrupt that was asked for must be asked for again.
    pub fn skip(&self, nanoseconds: u64) {
        self.registers.set_count(self.first_count_at(self.now() + nanoseconds).max(self.registers.count()));
    }

    fn first_count_at(&self, time: u64) -> u64 {
        let (high, rest) = (time / self.tick_length, time % self.tick_length);
        self.origin + (high << FRACTION_BITS) + (rest << FRACTION_BITS).div_ceil(self.tick_length)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[derive(Default)]
    struct Counter {
        count: Cell<u64>,
        compare: Cell<Option<u64>>,
    }

    impl TickRegisters for &Counter {
        fn count(&self) -> u64 {
            self.count.get()
        }

        fn set_count(&self, count: u64) {
            self.count.set(count);
        }

        fn set_compare(&self, count: Option<u64>) -> u64 {
            self.count.set(self.count.get() + 500);
            self.compare.set(count);
            self.count.get()
        }
    }

    #[test]
    fn keeps_time_for_a_year() {
        let counter = Counter { count: Cell::new(77), ..Counter::default() };
        let timer = Timer::new(&counter, 167_000_000);
        let seconds = 365 * 24 * 3600;
        counter.count.set(77 + 167_000_000 * seconds);
        assert!(timer.now().abs_diff(seconds * 1_000_000_000) < 100_000_000);
    }

    #[test]
    fn interrupts_on_the_first_tick_of_the_deadline() {
        for deadline in [10_000, 1_000_003, 987_654_321_987_654] {
            let counter = Counter::default();
            let timer = Timer::new(&counter, 143_000_000);
            timer.interrupt_at(Some(deadline));
            let target = counter.compare.get().unwrap();
            counter.count.set(target - 1);
            assert!(timer.now() < deadline);
            counter.count.set(target);
            assert!(timer.now() >= deadline);
        }
    }

    #[test]
    fn every_deadline_lies_ahead_of_the_counter() {
        let counter = Counter::default();
        let timer = Timer::new(&counter, 100_000_000);
        for deadline in [0, 1, u64::MAX] {
            timer.interrupt_at(Some(deadline));
            assert!((counter.count.get() + 1..1 << 63).contains(&counter.compare.get().unwrap()));
        }
        timer.interrupt_at(None);
        assert_eq!(counter.compare.get(), None);
    }
}
