//! QEMU's LANCE is ready at once. A real one must be left alone for 20 ms after its channel has been set.

use std::cell::Cell;

use sunbeam_drivers::Registers;
use sunbeam_drivers::ethernet::Card;
use sunbeam_drivers::lance::{Chip, Lance};

use crate::station::{Place, Station};
use crate::{ADDRESS, LANCE, LEDMA};

struct Timed<'s> {
    place: Place<'s>,
    /// The nanoseconds since the channel was last written.
    rest: &'s Cell<u64>,
}

/// The chip's ports have 16 bits, and the channel's registers 32.
impl Registers for Timed<'_> {
    fn read16(&self, offset: u64) -> u16 {
        assert!(self.rest.get() >= 20_000_000);
        self.place.read16(offset)
    }

    fn write16(&self, offset: u64, value: u16) {
        assert!(self.rest.get() >= 20_000_000);
        self.place.write16(offset, value);
    }

    fn read32(&self, offset: u64) -> u32 {
        self.place.read32(offset)
    }

    fn write32(&self, offset: u64, value: u32) {
        self.rest.set(0);
        self.place.write32(offset, value);
    }

    fn read8(&self, _: u64) -> u8 {
        unreachable!("no register is a byte")
    }

    fn write8(&self, _: u64, _: u8) {
        unreachable!("no register is a byte")
    }
}

#[test]
fn the_lance_is_left_alone_after_each_reset() {
    let (station, rest) = (Station::start(), &Cell::new(1 << 40));
    let [ports, channel] = [LANCE, LEDMA].map(|address| Timed { place: station.at(address), rest });
    let wait = |nanoseconds| rest.set(rest.get() + nanoseconds);
    Lance::new(Chip { ports, channel }, station.shared_memory(), ADDRESS, wait).unwrap().restart().unwrap();
}
