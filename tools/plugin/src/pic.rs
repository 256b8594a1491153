//! PCR and PIC: two 32-bit windows onto the totals of all events.

use sunbeam_drivers::counters::pcr;
use sunbeam_platform::counters::Event;

pub struct Registers {
    /// What each counter counts, if anything.
    events: [Option<Event>; 2],
    /// Each counter, less the total of its event.
    offsets: [u32; 2],
}

impl Registers {
    pub const fn new() -> Self {
        Registers { events: [None; 2], offsets: [0; 2] }
    }

    fn totals(&self, total: impl Fn(Event) -> u64) -> [u32; 2] {
        self.events.map(|event| event.map_or(0, &total) as u32)
    }

    pub fn read_pic(&self, total: impl Fn(Event) -> u64) -> u64 {
        let totals = self.totals(total);
        let [low, high] =
            [0, 1].map(|counter| u64::from(totals[counter].wrapping_add(self.offsets[counter])));
        high << 32 | low
    }

    pub fn write_pic(&mut self, value: u64, total: impl Fn(Event) -> u64) {
        let [low, high] = self.totals(total);
        self.offsets = [(value as u32).wrapping_sub(low), ((value >> 32) as u32).wrapping_sub(high)];
    }

    /// The kernel is all that runs, and it is privileged.
    pub fn write_pcr(&mut self, value: u64, total: impl Fn(Event) -> u64) {
        let pic = self.read_pic(&total);
        self.events = [0, 1].map(|counter| {
            let code = Some((value >> pcr::EVENT_SHIFTS[counter] & 0xF) as u8);
            let event = Event::ALL.into_iter().find(|event| event.codes()[counter] == code);
            event.filter(|_| value & pcr::COUNT_PRIVILEGED != 0)
        });
        self.write_pic(pic, total);
    }
}
