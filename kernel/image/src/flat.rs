//! A linked program as it lies in memory, made fit for the real chip and with its delay slots filled.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile64, ProgramHeader};
use object::{BigEndian as BE, Object, ObjectSection, ObjectSymbol, SymbolKind};
use sunbeam_sparc::pitfalls;

/// Of the functions that the Rust compiler made. Hand-written assembly is left as it is.
const RUST_PREFIXES: [&str; 5] = ["_ZN", "_R", "kernel_main", "mem", "bcmp"];

/// A part, and what is wrong with it.
#[derive(Debug)]
pub struct JoinError(pub(crate) &'static str, pub(crate) String);

impl fmt::Display for JoinError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} {}", self.0, self.1)
    }
}

impl core::error::Error for JoinError {}

pub struct Flat {
    pub start: u64,
    pub bytes: Vec<u8>,
    pub mark: usize,
}

/// Gives the program up to the symbol `end`, with the offset in it of the symbol `mark`.
pub fn flatten(name: &'static str, file: &[u8], mark: &str, end: &str) -> Result<Flat, JoinError> {
    let error = |fault: &str| JoinError(name, fault.into());
    let elf = ElfFile64::<BE>::parse(file).map_err(|_| error("is not a big-endian 64-bit ELF file"))?;
    let place = |name| elf.symbol_by_name(name).map(|symbol| symbol.address()).ok_or(error("lacks a symbol"));
    let end = place(end)?;
    let segments = elf.elf_program_headers().iter().filter(|s| s.p_type(BE) == PT_LOAD && s.p_memsz(BE) > 0);
    let start = segments.clone().map(|s| s.p_vaddr(BE)).min().ok_or(error("has nothing to load"))?;
    let offset_of = |address: u64| (address - start) as usize;
    if segments.clone().any(|s| s.p_vaddr(BE) + s.p_memsz(BE).max(s.p_filesz(BE)) > end) {
        return Err(error("overlaps what follows it"));
    }

    let mut memory = alloc::vec![0; offset_of(end)];
    for segment in segments {
        let bytes = segment.data(BE, file).map_err(|()| error("is cut short"))?;
        memory[offset_of(segment.p_vaddr(BE))..][..bytes.len()].copy_from_slice(bytes);
    }
    let compiled = elf.symbols().filter(|symbol| {
        symbol.kind() == SymbolKind::Text
            && symbol.name().is_ok_and(|name| RUST_PREFIXES.iter().any(|p| name.starts_with(p)))
    });
    let functions = Vec::from_iter(
        compiled
            .map(|symbol| offset_of(symbol.address()) / 4..offset_of(symbol.address() + symbol.size()) / 4),
    );
    let code = memory.as_chunks_mut().0;
    if functions.iter().any(|words| crate::tail_calls::loses_its_return_address(&code[words.clone()])) {
        return Err(error("has a miscompiled tail call: see kernel/image/src/tail_calls.rs"));
    }
    functions.iter().for_each(|words| drop_idle_barriers(&mut code[words.clone()]));
    // Where constants have a section of their own, hand-written code can be told from them too.
    let text = elf.section_by_name(".rodata").and(elf.section_by_name(".text"));
    let text = text.map(|text| offset_of(text.address()) / 4..offset_of(text.address() + text.size()) / 4);
    for words in functions.iter().chain(&text) {
        if let Some((index, pitfall)) = pitfalls::scan(&code[words.clone()]) {
            return Err(error(&format!(
                "has, at {:#x}, {pitfall}",
                start as usize + 4 * (words.start + index)
            )));
        }
    }
    crate::delay_slots::fill(code, functions.into_iter());
    Ok(Flat { start, bytes: memory, mark: offset_of(place(mark)?) })
}

/// LLVM surrounds atomics with barriers, wherever they fall, and one after a mispredicted branch can hang the chip.
fn drop_idle_barriers(code: &mut [[u8; 4]]) {
    for word in code.iter_mut().filter(|word| pitfalls::is_idle_barrier(u32::from_be_bytes(**word))) {
        *word = crate::delay_slots::NOP.to_be_bytes();
    }
}
