//! The M48T59's battery-backed calendar, and the machine's identity beside it.

use chrono::NaiveDate;

use crate::Registers;

const CONTROL: u64 = 0x1ff8;
const FREEZE_FOR_READING: u8 = 0x40;

/// A format, a machine type, the Ethernet address and more. The last byte makes their XOR zero.
const IDENTITY: u64 = 0x1fd8;

/// Set among the seconds while the oscillator is off.
const STOPPED: u8 = 0x80;
/// The bits that hold the second, minute, hour, weekday, day, month and year, which follow `CONTROL`.
const FIELD_MASKS: [u8; 7] = [0x7f | STOPPED, 0x7f, 0x3f, 0x07, 0x3f, 0x1f, 0xff];

/// Sun counts years from a leap year, so that the chip's rule of every fourth year holds.
const FIRST_YEAR: i64 = 1968;

/// Seconds since 1970, or `None` if the chip has stopped or holds no date, as when its battery is dead.
pub fn unix_time(chip: &impl Registers) -> Option<i64> {
    let control = chip.read8(CONTROL);
    chip.write8(CONTROL, control | FREEZE_FOR_READING);
    let [second, minute, hour, _, day, month, years] = core::array::from_fn(|field| {
        let digits = chip.read8(CONTROL + 1 + field as u64) & FIELD_MASKS[field];
        i64::from(digits >> 4) * 10 + i64::from(digits & 0xf)
    });
    chip.write8(CONTROL, control & !FREEZE_FOR_READING);
    seconds_since_1970([FIRST_YEAR + years, month, day, hour, minute, second])
}

/// Reads a time in UTC, such as `2026-03-01T14:30:00`. The seconds, or the whole time of day, may be left out.
pub fn parse_time(text: &str) -> Option<i64> {
    let (mut fields, mut parts) = ([0; 6], text.strip_suffix('Z').unwrap_or(text).split(['-', 'T', ':']));
    for (field, part) in fields.iter_mut().zip(&mut parts) {
        *field = part.parse::<u16>().ok()?.into();
    }
    seconds_since_1970(fields).filter(|_| parts.next().is_none())
}

fn seconds_since_1970(fields: [i64; 6]) -> Option<i64> {
    let [year, month, day, hour, minute, second] = fields.map(|field| field as u32);
    let date = NaiveDate::from_ymd_opt(year as i32, month, day).filter(|_| (1970..2100).contains(&year))?;
    Some(date.and_hms_opt(hour, minute, second)?.and_utc().timestamp())
}

/// `None` if the chip has forgotten it.
pub fn ethernet_address(chip: &impl Registers) -> Option<[u8; 6]> {
    let identity: [u8; 16] = core::array::from_fn(|index| chip.read8(IDENTITY + index as u64));
    let is_sound = identity[0] == 1 && identity.iter().fold(0, |sum, byte| sum ^ byte) == 0;
    identity[2..].first_chunk().copied().filter(|address| is_sound && is_of_one_machine(address))
}

/// Reads an address such as `8:0:20:12:34:56`.
pub fn parse_ethernet_address(text: &str) -> Option<[u8; 6]> {
    let (mut address, mut parts) = ([0; 6], text.split(':'));
    for byte in &mut address {
        *byte = u8::from_str_radix(parts.next()?, 16).ok()?;
    }
    (parts.next().is_none() && is_of_one_machine(&address)).then_some(address)
}

fn is_of_one_machine(address: &[u8; 6]) -> bool {
    address[0] & 1 == 0 && *address != [0; 6]
}

/// Goes to the chip and back, and changes nothing.
pub fn touch(chip: &impl Registers) {
    chip.read8(CONTROL + 1);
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
        assert_eq!(read([STOPPED, 0, 0, 3, 1, 3, 0x32]), None);
        assert_eq!(read([0, 0, 0, 3, 0x30, 2, 0x32]), None);
    }

    #[test]
    fn reads_what_an_owner_types() {
        assert_eq!(parse_time("2000-02-29T23:59:59Z"), Some(951_868_799));
        assert_eq!(["2000-03-01", "2000-3-1T00:00"].map(parse_time), [Some(951_868_800); 2]);
        let wrong =
            ["", "2000", "2001-02-29", "2000-13-01", "2000-01-01T24:00", "2000-1-1T0:0:0:0", "1969-12-31"];
        assert_eq!(wrong.map(parse_time), [None; 7]);

        assert_eq!(parse_ethernet_address("8:0:20:12:AB:cd"), Some([8, 0, 0x20, 0x12, 0xab, 0xcd]));
        let wrong =
            ["", "8:0:20:1:2", "8:0:20:1:2:3:4", "8:0:20:1:2:100", "ff:ff:ff:ff:ff:ff", "0:0:0:0:0:0"];
        assert_eq!(wrong.map(parse_ethernet_address), [None; 6]);
    }
}
