//! The transceiver, which agrees on speed and duplex with the cable's other end. Its registers are
//! those of IEEE 802.3, clause 22.

use super::registers::{Chip, management};
use crate::Registers;
use crate::ethernet::{HUB, Mode, Stuck};

const CONTROL: u32 = 0;
const STATUS: u32 = 1;
const OFFER: u32 = 4;
const PARTNERS_OFFER: u32 = 5;

/// As a whole word, this also wakes and connects a transceiver that the firmware left asleep or isolated.
const NEGOTIATE_NOW: u16 = 1 << 12 | 1 << 9;

/// After a loss of the link it reads as clear once, even if the link is back.
const LINK_IS_UP: u16 = 1 << 2;
const NEGOTIATED: u16 = 1 << 5;
/// From the abilities in the status to those in an offer.
const ABILITY_SHIFT: u32 = 6;

const ETHERNET: u16 = 1;
/// Each bit of an offer, from the best mode to the worst.
const MODES: [(u16, Mode); 4] = [
    (1 << 8, Mode { megabits: 100, is_full_duplex: true }),
    (1 << 7, Mode { megabits: 100, is_full_duplex: false }),
    (1 << 6, Mode { megabits: 10, is_full_duplex: true }),
    (1 << 5, HUB),
];

pub struct Transceiver<'c, R>(pub &'c Chip<R>);

impl<R: Registers> Transceiver<'_, R> {
    /// Negotiating takes a few seconds, and starts again by itself whenever a cable is plugged in.
    pub fn start_negotiating(&self) -> Result<(), Stuck> {
        self.0.set(management::CONFIG, 0);
        self.0.set(management::MASKED, 0xffff);
        let abilities = self.read(STATUS)? >> ABILITY_SHIFT;
        self.write(OFFER, MODES.iter().fold(ETHERNET, |offer, (bit, _)| offer | abilities & bit))?;
        self.write(CONTROL, NEGOTIATE_NOW)
    }

    /// `None` while there is no link.
    pub fn mode(&self) -> Result<Option<Mode>, Stuck> {
        let is_up = |status| status & (LINK_IS_UP | NEGOTIATED) == LINK_IS_UP | NEGOTIATED;
        if !is_up(self.read(STATUS)?) && !is_up(self.read(STATUS)?) {
            return Ok(None);
        }
        let common = self.read(OFFER)? & self.read(PARTNERS_OFFER)?;
        Ok(Some(MODES.iter().find(|(bit, _)| common & bit != 0).map_or(HUB, |&(_, mode)| mode)))
    }

    fn read(&self, register: u32) -> Result<u16, Stuck> {
        self.exchange(management::READ, register)
    }

    fn write(&self, register: u32, value: u16) -> Result<(), Stuck> {
        self.exchange(management::WRITE | u32::from(value), register).map(drop)
    }

    fn exchange(&self, command: u32, register: u32) -> Result<u16, Stuck> {
        let frame = command | management::ON_BOARD_TRANSCEIVER | register << management::REGISTER_SHIFT;
        self.0.set(management::FRAME, frame);
        Ok(self.0.wait(management::FRAME, management::DONE, management::DONE)? as u16)
    }
}
