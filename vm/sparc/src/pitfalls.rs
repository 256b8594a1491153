//! Instructions that QEMU executes, and that an UltraSPARC-I lacks or mishandles.

use core::fmt;

const ARITHMETIC: u32 = 2;
const MEMORY: u32 = 3;
const READ_STATE: u32 = 0x28;
const WRITE_STATE: u32 = 0x30;

const STORE_ALTERNATE: u32 = 0x1e;
const LOAD_ALTERNATE: u32 = 0x1b;
const FLUSH: u32 = 0x3b;
const DONE_OR_RETRY: u32 = 0x3e;

const DATA_MMU: u32 = 0x58;
/// How far a store to the processor's own registers may be from what makes it take effect.
const MOST_UNSETTLED: isize = 16;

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
    UnsettledStore,
    UnpreparedTlbRead,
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
            Pitfall::UnsettledStore => {
                "a store to the MMU or another internal register that is not synchronised in time"
            }
            Pitfall::UnpreparedTlbRead => {
                "a read from a TLB that does not follow a write of the primary context, and can go wrong"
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

/// The address space of an `ldxa` or `stxa`, if it is one of the processor's own registers.
fn internal_space(word: u32, op3: u32) -> Option<u32> {
    let (is_immediate, space) = (word & 1 << 13 == 0, word >> 5 & 0xff);
    (fields(word)[..2] == [MEMORY, op3]
        && is_immediate
        && matches!(space, 0x45..=0x6f | 0x76 | 0x77 | 0x7e | 0x7f))
    .then_some(space)
}

fn is_transfer(word: u32) -> bool {
    matches!(
        (fields(word), word >> 22 & 7),
        ([0, ..], 1..=3 | 5 | 6) | ([1, ..], _) | ([ARITHMETIC, 0x38 | 0x39, ..], _)
    )
}

/// A branch that is always taken and annuls has none.
fn has_delay_slot(word: u32) -> bool {
    is_transfer(word) && word >> 25 != 0x18
}

/// Such a store takes effect at a `flush`, `done` or `retry`, or unless it is to the instruction MMU at a
/// `membar #Sync`. That must come before any ordinary load or store, and by the next delay slot.
fn is_settled(space: u32, neighbour: impl Fn(isize) -> Option<u32>) -> bool {
    const SYNC: u32 = 0x40;
    let settles = |word: u32| {
        matches!(fields(word), [ARITHMETIC, FLUSH | DONE_OR_RETRY, ..])
            || reads(word, BARRIER) && word & SYNC != 0 && !matches!(space, 0x50..DATA_MMU)
    };
    let is_internal =
        |word| internal_space(word, STORE_ALTERNATE).or(internal_space(word, LOAD_ALTERNATE)).is_some();
    let verdict = |distance| match neighbour(distance) {
        None => Some(true),
        Some(word) if settles(word) => Some(true),
        Some(word) if is_transfer(word) => {
            Some(has_delay_slot(word) && neighbour(distance + 1).is_none_or(settles))
        }
        Some(word) => (word >> 30 == MEMORY && !is_internal(word)).then_some(false),
    };
    !neighbour(-1).is_some_and(has_delay_slot) && (1..=MOST_UNSETTLED).find_map(verdict) == Some(true)
}

/// Judges an instruction, given the words around it by their distance. One that is not known is taken to be right.
#[inline]
pub fn judge(word: u32, neighbour: impl Fn(isize) -> Option<u32>) -> Option<Pitfall> {
    let is_ba_pt = |word: u32| word & 0xffc8_0000 == 0x1048_0000;
    let checks_alarm = || {
        neighbour(1).is_none_or(|next| reads(next, TICK_COMPARE))
            && neighbour(2).is_none_or(|next| reads(next, TICK))
    };
    let prepares_tlb_read = || {
        neighbour(-2).is_none_or(|word| internal_space(word, STORE_ALTERNATE) == Some(DATA_MMU))
            && neighbour(-1).is_none_or(|word| fields(word)[..2] == [ARITHMETIC, FLUSH])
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
        _ if internal_space(word, STORE_ALTERNATE).is_some_and(|space| !is_settled(space, &neighbour)) => {
            Pitfall::UnsettledStore
        }
        _ if matches!(internal_space(word, LOAD_ALTERNATE), Some(0x55 | 0x56 | 0x5d | 0x5e))
            && !prepares_tlb_read() =>
        {
            Pitfall::UnpreparedTlbRead
        }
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
    fn stores_to_the_mmu_must_be_synchronised_and_reads_of_a_tlb_prepared() {
        let (to_data, to_instruction, to_device, read_tlb) =
            (0xc2f0_0b80, 0xc2f0_0a80, 0xc2f0_02a0, 0xc2d8_0ba0);
        let (to_context, flush, retry, load) = (0xc0f0_4b00, 0x81d8_4000, 0x83f0_0000, 0xc258_4000);
        let (ba_pt, ba_annulled, brlz_annulled) = (0x1068_0002, 0x3068_0002, 0x26c8_4002);
        for (words, expected) in [
            ([NOP, to_data, retry, NOP], None),
            ([ba_annulled, to_data, to_instruction, flush], None),
            ([NOP, to_data, ba_pt, MEMBAR_SYNC], None),
            ([ba_pt, to_device, load, NOP], None),
            ([to_context, flush, read_tlb, NOP], None),
            ([brlz_annulled, to_data, retry, NOP], Some((1, UnsettledStore))),
            ([NOP, to_data, load, flush], Some((1, UnsettledStore))),
            ([to_data, ba_pt, NOP, flush], Some((0, UnsettledStore))),
            ([to_data, ba_annulled, flush, NOP], Some((0, UnsettledStore))),
            ([NOP, to_instruction, ba_pt, MEMBAR_SYNC], Some((1, UnsettledStore))),
            ([NOP, flush, read_tlb, NOP], Some((2, UnpreparedTlbRead))),
        ] {
            assert_eq!(found(words), expected, "{words:x?}");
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
