//! Instructions that QEMU executes, and that an UltraSPARC-I lacks or mishandles.

use core::fmt;

const ARITHMETIC: u32 = 2;
const MEMORY: u32 = 3;
const READ_STATE: u32 = 0x28;
const WRITE_STATE: u32 = 0x30;

const TICK: u32 = 4;
const BARRIER: u32 = 15;
const TICK_COMPARE: u32 = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitfall {
    PopulationCount,
    SystemTick,
    LaterVis,
    Quad,
    ExposedBarrier,
    UncheckedAlarm,
}

impl fmt::Display for Pitfall {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Pitfall::PopulationCount => "popc, which the chip lacks",
            Pitfall::SystemTick => "a use of STICK, which the chip lacks",
            Pitfall::LaterVis => "an instruction of VIS 2 or later, which the chip lacks",
            Pitfall::Quad => "a quad-precision instruction, which the chip lacks",
            Pitfall::ExposedBarrier => "a membar outside the delay slot of a ba,pt, which can hang the chip",
            Pitfall::UncheckedAlarm => {
                "a write to TICK_CMPR with no look at TICK after it, so a time that has passed would be missed"
            }
        })
    }
}

/// `op`, `op3`, `rd` and `rs1`.
fn fields(word: u32) -> [u32; 4] {
    [word >> 30, word >> 19 & 0x3f, word >> 25 & 31, word >> 14 & 31]
}

fn reads(word: u32, register: u32) -> bool {
    matches!(fields(word), [ARITHMETIC, READ_STATE, _, source] if source == register)
}

/// A `membar` that only orders loads and stores, which says nothing to a machine with one processor.
pub fn is_idle_barrier(word: u32) -> bool {
    const WAITS: u32 = 0x70;
    reads(word, BARRIER) && word & WAITS == 0
}

/// Judges an instruction, given the words around it by their distance. One that is not known is taken to be right.
#[inline]
pub fn judge(word: u32, neighbour: impl Fn(isize) -> Option<u32>) -> Option<Pitfall> {
    let is_ba_pt = |word: u32| word & 0xffc8_0000 == 0x1048_0000;
    let checks_alarm = || {
        neighbour(1).is_none_or(|next| reads(next, TICK_COMPARE))
            && neighbour(2).is_none_or(|next| reads(next, TICK))
    };
    let opf = word >> 5 & 0x1ff;
    Some(match fields(word) {
        [ARITHMETIC, 0x2e, ..] => Pitfall::PopulationCount,
        [ARITHMETIC, READ_STATE, _, 24 | 25] | [ARITHMETIC, WRITE_STATE, 24 | 25, _] => Pitfall::SystemTick,
        [ARITHMETIC, READ_STATE, _, BARRIER] if !neighbour(-1).is_none_or(is_ba_pt) => {
            Pitfall::ExposedBarrier
        }
        [ARITHMETIC, WRITE_STATE, TICK_COMPARE, _] if !checks_alarm() => Pitfall::UncheckedAlarm,
        [ARITHMETIC, 0x36, ..] if opf < 0x20 && opf % 2 == 1 || matches!(opf, 0x16 | 0x4c | 0x81..) => {
            Pitfall::LaterVis
        }
        [ARITHMETIC, 0x37, ..] => Pitfall::LaterVis,
        [ARITHMETIC, 0x34 | 0x35, ..] if opf % 4 == 3 || matches!(opf, 0x6e | 0x8c | 0xcc..=0xce) => {
            Pitfall::Quad
        }
        [MEMORY, 0x22 | 0x26 | 0x32 | 0x36, ..] => Pitfall::Quad,
        _ => return None,
    })
}

/// The first pitfall among big-endian instructions, with its index.
pub fn scan(code: &[[u8; 4]]) -> Option<(usize, Pitfall)> {
    let word_at = |index: Option<usize>| code.get(index?).map(|&bytes| u32::from_be_bytes(bytes));
    code.iter().enumerate().find_map(|(index, &bytes)| {
        let neighbour = |distance| word_at(index.checked_add_signed(distance)).or(Some(0));
        Some((index, judge(u32::from_be_bytes(bytes), neighbour)?))
    })
}

#[cfg(test)]
mod tests {
    use super::{Pitfall::*, *};

    const NOP: u32 = 0x0100_0000;
    const MEMBAR_SYNC: u32 = 0x8143_e040;
    const SET_ALARM: u32 = 0xaf82_2000;

    fn found<const N: usize>(words: [u32; N]) -> Option<(usize, Pitfall)> {
        scan(&words.map(u32::to_be_bytes))
    }

    #[test]
    fn each_planted_mistake_is_found() {
        for (word, pitfall) in [
            (0x9170_0009, PopulationCount),
            (0x9146_0000, SystemTick),
            (0xb382_2000, SystemTick),
            (0x91b2_0329, LaterVis), // bmask
            (0x81b0_0982, LaterVis), // bshuffle
            (0x91b2_02c9, LaterVis), // umulxhi
            (0x81a0_0864, Quad),
            (MEMBAR_SYNC, ExposedBarrier),
            (SET_ALARM, UncheckedAlarm),
        ] {
            assert_eq!(found([NOP, word, NOP, NOP]), Some((1, pitfall)), "{word:#x}");
        }
    }

    #[test]
    fn the_safe_forms_pass() {
        let (ba_pt, ba_pn, faddd, faligndata) = (0x1068_0002, 0x1060_0002, 0x81a0_0842, 0x81b0_0902);
        assert_eq!(found([ba_pt, MEMBAR_SYNC, SET_ALARM, 0x8145_c000, 0x9141_0000, faddd, faligndata]), None);
        assert_eq!(found([ba_pn, MEMBAR_SYNC]), Some((1, ExposedBarrier)));
        assert!(is_idle_barrier(0x8143_e00f) && !is_idle_barrier(MEMBAR_SYNC));
    }
}
