//! The performance counters: PCR selects two events, and PIC holds their counts in 32 bits each.
//!
//! A counter wraps without an interrupt. The driver keeps 64-bit totals as of its last look at PIC, and
//! needs another look before 2³² more events.

use core::hint::black_box;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sunbeam_platform::counters::Pair;

pub trait CounterRegisters {
    /// PIC0 is the low half.
    fn read_pic(&self) -> u64;
    fn write_pic(&self, value: u64);
    fn write_pcr(&self, value: u64);
}

/// The fields of PCR.
pub mod pcr {
    pub const COUNT_PRIVILEGED: u64 = 1 << 1;
    pub const COUNT_USER: u64 = 1 << 2;
    /// Where the four bits of each counter's event start.
    pub const EVENT_SHIFTS: [u32; 2] = [4, 11];
}

/// Whose events they were.
#[derive(Clone, Copy)]
pub enum Account {
    Program,
    Interrupts,
}

/// Only `read` may be called while an interrupt handler could use the driver.
pub struct Totals<R> {
    registers: R,
    /// PIC, when the totals were last brought up to date.
    settled: AtomicU64,
    totals: [[AtomicU64; 2]; 2],
}

#[inline]
fn elapsed(from: u64, to: u64) -> [u32; 2] {
    [0, 32].map(|shift| ((to >> shift) as u32).wrapping_sub((from >> shift) as u32))
}

impl<R: CounterRegisters> Totals<R> {
    pub const fn new(registers: R) -> Self {
        let totals = [const { [const { AtomicU64::new(0) }; 2] }; 2];
        Totals { registers, settled: AtomicU64::new(0), totals }
    }

    /// Counts `pair` from now on, or nothing.
    pub fn select(&self, pair: Option<Pair>) {
        self.registers.write_pcr(0);
        self.settle(Account::Program);
        self.registers.write_pic(0);
        // A write to PIC can be lost, so only a reading is trusted.
        self.settled.store(self.registers.read_pic(), Relaxed);
        if let Some(pair) = pair {
            let fields = pair.codes().into_iter().zip(pcr::EVENT_SHIFTS);
            let events: u64 = fields.map(|(code, shift)| u64::from(code) << shift).sum();
            self.registers.write_pcr(events | pcr::COUNT_PRIVILEGED | pcr::COUNT_USER);
        }
    }

    /// Charges to `account` what has been counted since the last time.
    #[inline]
    pub fn settle(&self, account: Account) {
        let pic = self.registers.read_pic();
        for (total, count) in
            self.totals[account as usize].iter().zip(elapsed(self.settled.load(Relaxed), pic))
        {
            total.store(total.load(Relaxed) + u64::from(count), Relaxed);
        }
        self.settled.store(pic, Relaxed);
    }

    pub fn settled(&self, account: Account) -> [u64; 2] {
        self.totals[account as usize].each_ref().map(|total| total.load(Relaxed))
    }

    /// The program's totals at this moment.
    #[inline]
    pub fn read(&self) -> [u64; 2] {
        loop {
            let settled = self.settled.load(Relaxed);
            let [first, second] = elapsed(settled, self.registers.read_pic());
            let totals = self.settled(Account::Program);
            // Keeps the loads in order. A fence would be a `membar`, which can hang UltraSPARC-I.
            black_box(());
            if (first | second) > i32::MAX as u32 {
                // Only with interrupts held back does so much mount up.
                self.settle(Account::Program);
            } else if self.settled.load(Relaxed) == settled {
                return [totals[0] + u64::from(first), totals[1] + u64::from(second)];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use sunbeam_platform::counters::Event;

    use super::*;

    #[derive(Default)]
    struct Processor {
        pcr: Cell<u64>,
        pic: Cell<[u32; 2]>,
        loses_writes: bool,
    }

    impl Processor {
        fn count(&self, events: [u32; 2]) {
            let pic = self.pic.get();
            self.pic.set([0, 1].map(|counter| pic[counter].wrapping_add(events[counter])));
        }
    }

    impl CounterRegisters for &Processor {
        fn read_pic(&self) -> u64 {
            let [low, high] = self.pic.get().map(u64::from);
            high << 32 | low
        }

        fn write_pic(&self, value: u64) {
            if !self.loses_writes {
                self.pic.set([value as u32, (value >> 32) as u32]);
            }
        }

        fn write_pcr(&self, value: u64) {
            self.pcr.set(value);
        }
    }

    #[test]
    fn events_go_to_their_fields_of_pcr() {
        let processor = Processor::default();
        let totals = Totals::new(&processor);
        totals.select(Pair::new(Event::DcReads, Event::EcIcHits));
        assert_eq!(processor.pcr.get(), 0xf << 11 | 0x9 << 4 | 0b110);
        totals.select(None);
        assert_eq!(processor.pcr.get(), 0);
    }

    #[test]
    fn each_counter_wraps_on_its_own_even_if_writes_are_lost() {
        let processor = Processor { loses_writes: true, ..Processor::default() };
        processor.count([u32::MAX - 5, 77]);
        let totals = Totals::new(&processor);
        totals.select(Pair::new(Event::Cycles, Event::Instructions));
        let start = totals.read();
        for _ in 0..10 {
            processor.count([1_500_000_000, 3]);
            totals.read();
        }
        assert_eq!(totals.read(), [start[0] + 15_000_000_000, start[1] + 30]);
    }

    #[test]
    fn interrupts_have_their_own_account() {
        let processor = Processor::default();
        let totals = Totals::new(&processor);
        processor.count([10, 1]);
        totals.settle(Account::Program);
        processor.count([500, 50]);
        totals.settle(Account::Interrupts);
        processor.count([10, 1]);
        assert_eq!((totals.read(), totals.settled(Account::Interrupts)), ([20, 2], [500, 50]));
    }
}
