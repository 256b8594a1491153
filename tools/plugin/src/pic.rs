//! PCR and PIC: two 32-bit windows onto the totals of all events.

use sunbeam_drivers::counters::pcr;
use sunbeam_model::Counts;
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

    fn totals(&self, counts: &Counts) -> [u32; 2] {
        self.events.map(|event| event.map_or(0, |event| counts[event]) as u32)
    }

    pub fn read_pic(&self, counts: &Counts) -> u64 {
        let totals = self.totals(counts);
        let [low, high] =
            [0, 1].map(|counter| u64::from(totals[counter].wrapping_add(self.offsets[counter])));
        high << 32 | low
    }

    pub fn write_pic(&mut self, value: u64, counts: &Counts) {
        let [low, high] = self.totals(counts);
        self.offsets = [(value as u32).wrapping_sub(low), ((value >> 32) as u32).wrapping_sub(high)];
    }

    /// The kernel is all that runs, and it is privileged.
    pub fn write_pcr(&mut self, value: u64, counts: &Counts) {
        let pic = self.read_pic(counts);
        self.events = [0, 1].map(|counter| {
            let code = Some((value >> pcr::EVENT_SHIFTS[counter] & 0xF) as u8);
            let event = Event::ALL.into_iter().find(|event| event.codes()[counter] == code);
            event.filter(|_| value & pcr::COUNT_PRIVILEGED != 0)
        });
        self.write_pic(pic, counts);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counters_wrap_apart_and_stand_still_unless_privileged_code_is_counted() {
        let at =
            |cycles: u64| Counts::from_fn(|event| if event == Event::Cycles { cycles } else { cycles / 2 });
        let cycles_and_instructions = 1 << pcr::EVENT_SHIFTS[1];
        let mut registers = Registers::new();
        registers.write_pic(0xFFFF_FFFE, &at(100));
        registers.write_pcr(cycles_and_instructions | pcr::COUNT_PRIVILEGED, &at(200));
        assert_eq!(registers.read_pic(&at(210)), 5 << 32 | 8);
        registers.write_pcr(cycles_and_instructions | pcr::COUNT_USER, &at(210));
        assert_eq!(registers.read_pic(&at(999)), 5 << 32 | 8);
    }
}
