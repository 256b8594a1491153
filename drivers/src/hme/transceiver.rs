//! The transceiver, which agrees on speed and duplex with the cable's other end. Its registers are
//! those of IEEE 802.3, clause 22.

use super::registers::{Chip, management};
use crate::Registers;
use crate::ethernet::{HUB, Mode, Stuck};

const CONTROL: u32 = 0;
const STATUS: u32 = 1;
const IDENTITY: [u32; 2] = [2, 3];
const OFFER: u32 = 4;
const PARTNERS_OFFER: u32 = 5;

const RESET: u16 = 1 << 15;
const ISOLATED: u16 = 1 << 10;
/// As a whole word, this also wakes and connects a transceiver that is asleep or isolated.
const NEGOTIATE: u16 = 1 << 12;
const NEGOTIATE_NOW: u16 = NEGOTIATE | 1 << 9;
/// Reads of the control register, of some 30 µs each.
const PATIENCE: usize = 1000;

/// National's DP83840 has a register of its own, with a bit that keeps it from disconnecting by itself.
mod dp83840 {
    /// Without the four bits of the revision.
    pub const IDENTITY: [u16; 2] = [0x2000, 0x5c0];
    pub const CONFIG: u32 = 0x17;
    pub const BYPASS_DISCONNECT: u16 = 1 << 5;
}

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
    /// Leaves it awake and connected.
    pub fn reset(&self) -> Result<(), Stuck> {
        self.0.set(management::CONFIG, 0);
        self.0.set(management::MASKED, 0xffff);
        self.command(RESET, RESET)?;
        self.command(NEGOTIATE, ISOLATED)?;
        if [self.read(IDENTITY[0])?, self.read(IDENTITY[1])? >> 4] == dp83840::IDENTITY {
            self.write(dp83840::CONFIG, self.read(dp83840::CONFIG)? | dp83840::BYPASS_DISCONNECT)?;
        }
        Ok(())
    }

    /// Writes the control register, and waits until the bit `busy` is clear.
    fn command(&self, control: u16, busy: u16) -> Result<(), Stuck> {
        self.write(CONTROL, control)?;
        for _ in 0..PATIENCE {
            if self.read(CONTROL)? & busy == 0 {
                return Ok(());
            }
        }
        Err(Stuck)
    }

    /// Negotiating takes a few seconds, and starts again by itself whenever a cable is plugged in.
    pub fn start_negotiating(&self) -> Result<(), Stuck> {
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
