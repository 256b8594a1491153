//! Tells GDB the names of generated code, through its interface for compilers that run in a program.
//!
//! Each piece of code is described by a small ELF file in a list. GDB keeps a breakpoint on one function, and
//! reads the list when that is called.

use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;
use core::hint::black_box;
use core::ops::Range;
use core::sync::atomic::{AtomicU32, AtomicUsize, Ordering::SeqCst};

use spin::Mutex;

const REGISTER: u32 = 1;
const UNREGISTER: u32 = 2;

#[repr(C)]
struct Descriptor {
    version: u32,
    action: AtomicU32,
    concerned: AtomicUsize,
    first: AtomicUsize,
}

/// GDB reads the first four fields.
#[repr(C)]
struct Entry {
    next: AtomicUsize,
    previous: AtomicUsize,
    file_address: usize,
    file_length: usize,
    file: Vec<u8>,
    code: Range<usize>,
}

#[unsafe(export_name = "__jit_debug_descriptor")]
static DESCRIPTOR: Descriptor = Descriptor {
    version: 1,
    action: AtomicU32::new(0),
    concerned: AtomicUsize::new(0),
    first: AtomicUsize::new(0),
};

#[unsafe(export_name = "__jit_debug_register_code")]
#[inline(never)]
extern "C" fn breakpoint() {
    black_box(&DESCRIPTOR);
}

#[expect(clippy::vec_box, reason = "GDB knows an entry by its address")]
static ENTRIES: Mutex<Vec<Box<Entry>>> = Mutex::new(Vec::new());

fn address(entry: &Entry) -> usize {
    (&raw const *entry).expose_provenance()
}

/// It replaces whatever code was there.
pub fn name(code: Range<usize>, name: &dyn Display) {
    let mut entries = ENTRIES.lock();
    let overlaps = |entry: &mut Box<Entry>| entry.code.start < code.end && code.start < entry.code.end;
    let replaced = Vec::from_iter(entries.extract_if(.., overlaps));
    let file = describe(code.clone(), &name.to_string());
    let (next, previous) = Default::default();
    let (file_address, file_length) = (file.as_ptr().expose_provenance(), file.len());
    entries.push(Box::new(Entry { next, previous, file_address, file_length, file, code }));

    let at = |index: usize| entries.get(index).map_or(0, |entry| address(entry));
    for (index, entry) in entries.iter().enumerate() {
        entry.next.store(at(index + 1), SeqCst);
        entry.previous.store(at(index.wrapping_sub(1)), SeqCst);
    }
    DESCRIPTOR.first.store(at(0), SeqCst);
    replaced.iter().for_each(|entry| announce(UNREGISTER, address(entry)));
    announce(REGISTER, at(entries.len() - 1));
}

fn announce(action: u32, entry: usize) {
    DESCRIPTOR.action.store(action, SeqCst);
    DESCRIPTOR.concerned.store(entry, SeqCst);
    // A direct call would have its delay slot filled, and skip the breakpoint.
    black_box(breakpoint as extern "C" fn())();
}

/// An ELF file with a section that stands for the code, one symbol, and the strings of both.
fn describe(code: Range<usize>, name: &str) -> Vec<u8> {
    const SECTIONS: usize = 64;
    const SYMBOLS: usize = SECTIONS + 4 * 64;
    const STRINGS: usize = SYMBOLS + 2 * 24;
    let strings = [b"\0.text\0.symtab\0.strtab\0", name.as_bytes(), b"\0"].concat();
    let (text, symtab, strtab, symbol) = (1, 7, 15, 23);
    // Each field of a structure, with its width.
    let pack = |widths: &[usize], values: &[usize]| -> Vec<u8> {
        widths
            .iter()
            .zip(values)
            .flat_map(|(width, value)| value.to_be_bytes().into_iter().skip(8 - width))
            .collect()
    };
    // The name, type, flags, address, offset, size, link, info, alignment and size of an entry.
    let section = |values: [usize; 10]| pack(&[4, 4, 8, 8, 8, 8, 4, 4, 8, 8], &values);
    let (executable, sparc_v9, global_function) = (2, 43, 0x12);
    [
        b"\x7fELF\x02\x02\x01\0\0\0\0\0\0\0\0\0".to_vec(),
        pack(
            &[2, 2, 4, 8, 8, 8, 4, 2, 2, 2, 2, 2, 2],
            &[executable, sparc_v9, 1, 0, 0, SECTIONS, 0, 64, 0, 0, 64, 4, 3],
        ),
        section([0; 10]),
        section([text, 8, 6, code.start, 0, code.len(), 0, 0, 4, 0]),
        section([symtab, 2, 0, 0, SYMBOLS, STRINGS - SYMBOLS, 3, 1, 8, 24]),
        section([strtab, 3, 0, 0, STRINGS, strings.len(), 0, 0, 1, 0]),
        alloc::vec![0; 24],
        pack(&[4, 1, 1, 2, 8, 8], &[symbol, global_function, 0, 1, code.start, code.len()]),
        strings,
    ]
    .concat()
}
