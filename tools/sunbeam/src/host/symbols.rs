//! The built kernel's functions: their names, their code, and the marks in them.

use super::installation::Installation;
use anyhow::{Context, Result, anyhow};
use object::read::elf::ElfFile64;
use object::{BigEndian, Object, ObjectSection, ObjectSymbol};
use std::collections::BTreeMap;
use std::fs;
use sunbeam_aot::Kernel;
use sunbeam_platform::marks::{Mark, SECTION};

/// A function of the kernel, or one that it generated.
pub struct Symbol {
    pub address: u64,
    /// Unknown for labels in assembly code, which reach to the next symbol.
    pub bytes: Option<u64>,
    pub name: String,
}

fn parse(kernel: &[u8]) -> Result<ElfFile64<'_, BigEndian>> {
    ElfFile64::parse(kernel).map_err(|error| anyhow!("the kernel: {error}"))
}

/// The name of each BIF's entry. Several BIFs may share one.
fn bif_names(kernel: &[u8]) -> Result<BTreeMap<u64, String>> {
    let bifs = Kernel::read(kernel)?.builtins.into_iter().rev();
    Ok(bifs.map(|bif| (bif.entry, format!("{}:{}/{}", bif.module, bif.name, bif.arity))).collect())
}

/// For the plugin: lines of an address and a mark's number.
pub fn kernel_marks(installation: &Installation) -> Result<String> {
    let kernel = fs::read(installation.kernel()?)?;
    let section = parse(&kernel)?.section_by_name(SECTION).and_then(|section| section.data().ok());
    let words = section.context("the kernel has no marks")?.as_chunks().0;
    let marks = words
        .as_chunks()
        .0
        .iter()
        .map(|pair| pair.map(u32::from_be_bytes))
        .map(|[at, kind]| (at.into(), kind));
    let bifs = bif_names(&kernel)?
        .into_iter()
        .map(|(at, name)| (at, if name.starts_with("ets:") { Mark::Ets } else { Mark::Bifs }));
    // Those of `crypto` are in no table that is there before the boot.
    let nifs = kernel_symbols(installation)?.into_iter().filter(|symbol| symbol.name.ends_with("S::entry"));
    let entries =
        bifs.chain(nifs.map(|symbol| (symbol.address, Mark::Bifs))).map(|(at, mark)| (at, mark as u32));
    Ok(marks.chain(entries).map(|(at, kind): (u64, u32)| format!("{at} {kind}\n")).collect())
}

/// The words of one of the kernel's functions.
pub fn kernel_code(kernel: &[u8], symbol: &Symbol) -> Option<Vec<u32>> {
    let (elf, length) = (parse(kernel).ok()?, symbol.bytes?);
    let bytes = elf.sections().find_map(|section| section.data_range(symbol.address, length).ok()?)?;
    Some(bytes.as_chunks().0.iter().copied().map(u32::from_be_bytes).collect())
}

pub fn kernel_symbols(installation: &Installation) -> Result<Vec<Symbol>> {
    let kernel = fs::read(installation.kernel()?)?;
    let (elf, bifs) = (parse(&kernel)?, bif_names(&kernel)?);
    let named = elf.symbols().filter(|symbol| symbol.section_index().is_some()).filter_map(|symbol| {
        let name = symbol.name().ok().filter(|name| !name.is_empty())?;
        let bytes = Some(symbol.size()).filter(|&bytes| bytes > 0);
        let demangled = || format!("{:#}", rustc_demangle::demangle(name));
        Some(Symbol {
            address: symbol.address(),
            bytes,
            name: bifs.get(&symbol.address()).cloned().unwrap_or_else(demangled),
        })
    });
    // Where a label shares its address with a function, the function comes later and wins.
    let mut symbols: Vec<_> = named.collect();
    symbols.sort_by_key(|symbol| (symbol.address, symbol.bytes));
    // The last label must not reach over the heap.
    if let Some(last) = symbols.last_mut() {
        last.bytes.get_or_insert(0);
    }
    Ok(symbols)
}
