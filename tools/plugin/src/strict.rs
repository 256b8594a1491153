//! Strict mode: ends the run at the first thing that QEMU forgives and the chip does not.
//!
//! QEMU translates code anew after any store to it, so judging an instruction when it is translated is enough.

use crate::qemu::{self, Instruction, PAGE, Processor};
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64, Ordering::Relaxed};
use sunbeam_platform::LITERAL_ALIAS;
use sunbeam_sparc::pitfalls;
use sunbeam_wire::marker;

/// What lies above is the firmware's business.
const FIRMWARE: u64 = 0xF000_0000;
const PAGES: usize = (FIRMWARE / PAGE) as usize;
/// `flush` works on doublewords.
const DOUBLEWORDS: usize = LITERAL_ALIAS / 8;

const MEMORY: u32 = 3;
const ALTERNATE_SPACE: u32 = 0x10 << 19;
/// `ldub [r], %g0` and `flush r`, without their register. The load shows the address.
const LOAD_BEFORE_FLUSH: [u32; 2] = [0xc008_0000, 0x81d8_0000];
const ADDRESS_REGISTER: u32 = 31 << 14;
/// `stxa` to the data MMU's demap space, without its registers.
const DEMAP: u32 = 0xc0f0_0be0;
const REGISTERS: u32 = 31 << 25 | ADDRESS_REGISTER | 31;

static STARTED: AtomicBool = AtomicBool::new(false);
/// A bit for each doubleword that was stored to since it was last flushed.
static UNFLUSHED: [AtomicU64; DOUBLEWORDS / 64] = [const { AtomicU64::new(0) }; _];
/// For each physical page that has been used: one more than bit 13 of its virtual address.
static COLOURS: [AtomicU8; PAGES] = [const { AtomicU8::new(0) }; _];
/// Goes up with each demap. A virtual page is looked into once for each value.
static MAPPING: AtomicU32 = AtomicU32::new(1);
static CHECKED_UNDER: [AtomicU32; PAGES] = [const { AtomicU32::new(0) }; _];

pub fn watch(instruction: Instruction) {
    let (word, pc) = (instruction.word(), instruction.address());
    if pc >= FIRMWARE {
        return;
    }
    if let Some(pitfall) = pitfalls::judge(word, |distance| instruction.neighbour(distance)) {
        fail(pc, pitfall);
    }
    let (bits, bit) = flush_state(pc);
    if bits.load(Relaxed) & bit != 0 {
        fail(pc, "code that was written and not flushed");
    }

    let register = word & ADDRESS_REGISTER;
    let [load, flush] = LOAD_BEFORE_FLUSH.map(|word| word | register);
    if word == marker::START {
        instruction.call_before(start, &());
    } else if word == load && instruction.neighbour(1).is_none_or(|next| next == flush) {
        instruction.call_after_access(flushed, 0);
    } else if word & !REGISTERS == DEMAP {
        instruction.call_before(demapped, &());
    } else if word >> 30 == MEMORY && word & ALTERNATE_SPACE == 0 {
        instruction.call_after_access(accessed, pc as usize);
    }
}

fn fail(pc: u64, mistake: impl Display) -> ! {
    eprintln!("sunbeam: strict: at {pc:#x}, {mistake}");
    // QEMU's own way out would wait for this callback to return.
    // SAFETY: the call has no argument that could be wrong.
    unsafe { libc::_exit(1) }
}

fn flush_state(address: u64) -> (&'static AtomicU64, u64) {
    let doubleword = address as usize / 8 % DOUBLEWORDS;
    (&UNFLUSHED[doubleword / 64], 1 << (doubleword % 64))
}

extern "C" fn start(_: Processor, _: &()) {
    STARTED.store(true, Relaxed);
}

extern "C" fn demapped(_: Processor, _: &()) {
    MAPPING.fetch_add(1, Relaxed);
}

extern "C" fn flushed(_: Processor, _access: u32, address: u64, _: usize) {
    let (bits, bit) = flush_state(address);
    bits.store(bits.load(Relaxed) & !bit, Relaxed);
}

extern "C" fn accessed(_: Processor, access: u32, address: u64, pc: usize) {
    let Some(checked) = CHECKED_UNDER.get((address / PAGE) as usize).filter(|_| STARTED.load(Relaxed)) else {
        return;
    };
    if qemu::is_store(access) {
        let (bits, bit) = flush_state(address);
        bits.store(bits.load(Relaxed) | bit, Relaxed);
    }
    if checked.load(Relaxed) != MAPPING.load(Relaxed) {
        checked.store(MAPPING.load(Relaxed), Relaxed);
        check_colour(access, address, pc as u64);
    }
}

/// The data cache is indexed by virtual address, and is two pages long.
fn check_colour(access: u32, address: u64, pc: u64) {
    let colour = 1 + (address / PAGE % 2) as u8;
    if let Some(physical) = qemu::physical_address(access, address)
        && let Some(known) = COLOURS.get((physical / PAGE) as usize)
        && ![0, colour].contains(&known.swap(colour, Relaxed))
    {
        fail(
            pc,
            format_args!("a cache alias: {address:#x} and another address of its page differ in bit 13"),
        );
    }
}
