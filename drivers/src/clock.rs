//! The M48T59's battery-backed calendar, and the machine's identity beside it.

use crate::Registers;

const CONTROL: u64 = 0x1ff8;
const FREEZE_FOR_READING: u8 = 0x40;

/// A format, a machine type, the Ethernet address and more. The last byte makes their XOR zero.
const IDENTITY: u64 = 0x1fd8;

/// The bits that hold the second, minute, hour, weekday, day, month and year, which follow `CONTROL`.
const FIELD_MASKS: [u8; 7] = [0x7f, 0x7f, 0x3f, 0x07, 0x3f, 0x1f, 0xff];

/// Sun counts years from a leap year, so that the chip's rule of every fourth year holds.
const FIRST_YEAR: i64 = 1968;
const DAYS_BEFORE_1970: i64 = 366 + 365;
const DAYS_BEFORE_MONTH: [i64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

/// Seconds since 1970, or `None` if the chip holds no date, as when its battery is dead.
pub fn unix_time(chip: &impl Registers) -> Option<i64> {
    let control = chip.read8(CONTROL);
    chip.write8(CONTROL, control | FREEZE_FOR_READING);
    let [second, minute, hour, _, day, month, years] = core::array::from_fn(|field| {
        let digits = chip.read8(CONTROL + 1 + field as u64) & FIELD_MASKS[field];
        i64::from(digits >> 4) * 10 + i64::from(digits & 0xf)
    });
    chip.write8(CONTROL, control & !FREEZE_FOR_READING);

    let days_before_month = DAYS_BEFORE_MONTH.get(usize::try_from(month - 1).ok()?)?;
    let leap_days = (years + 3) / 4 + i64::from((FIRST_YEAR + years) % 4 == 0 && month > 2);
    let days = years * 365 + leap_days + days_before_month + day - 1 - DAYS_BEFORE_1970;
    Some(((days * 24 + hour) * 60 + minute) * 60 + second)
}

/// `None` if the chip has forgotten it.
pub fn ethernet_address(chip: &impl Registers) -> Option<[u8; 6]> {
    let identity: [u8; 16] = core::array::from_fn(|index| chip.read8(IDENTITY + index as u64));
    let is_sound = identity[0] == 1 && identity.iter().fold(0, |sum, byte| sum ^ byte) == 0;
    identity[2..].first_chunk().copied().filter(|_| is_sound)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    fn read(fields: [u8; 7]) -> Option<i64> {
        let chip = RefCell::new([&[0; CONTROL as usize + 1][..], &fields].concat());
        let time = unix_time(&&chip);
        assert_eq!(chip.borrow()[CONTROL as usize], 0, "the clock must run on");
        time
    }

    #[test]
    fn converts_dates() {
        assert_eq!(read([0, 0, 0, 4, 1, 1, 0x02]), Some(0));
        assert_eq!(read([0x59, 0x59, 0x23, 2, 0x29, 2, 0x32]), Some(951_868_799));
        assert_eq!(read([0, 0, 0, 3, 1, 3, 0x32]), Some(951_868_800));
        assert_eq!(read([0x08, 0x14, 0x03, 2, 0x19, 1, 0x70]), Some(1 << 31));
    }

    #[test]
    fn the_address_needs_a_sound_identity() {
        let read = |identity: u128| {
            ethernet_address(&&RefCell::new([&[0; IDENTITY as usize][..], &identity.to_be_bytes()].concat()))
        };
        let sound = 0x0180_0800_2012_3456_0000_0000_1234_56a9;
        assert_eq!(read(sound), Some([8, 0, 0x20, 0x12, 0x34, 0x56]));
        assert_eq!([sound + 1, 0, !0].map(read), [None; 3]);
    }

    #[test]
    fn a_dead_battery_gives_no_time() {
        assert_eq!(read([0; 7]), None);
        assert_eq!(read([0xff; 7]), None);
    }
}
