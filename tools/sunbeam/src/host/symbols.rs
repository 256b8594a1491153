//! The names of the built kernel's functions.

use super::installation::Installation;
use anyhow::{Result, anyhow};
use object::read::elf::ElfFile64;
use object::{BigEndian, Object, ObjectSymbol};
use std::fs;

/// A function of the kernel, or one that it generated.
pub struct Symbol {
    pub address: u64,
    /// Unknown for labels in assembly code, which reach to the next symbol.
    pub bytes: Option<u64>,
    pub name: String,
}

pub fn kernel_symbols(installation: &Installation) -> Result<Vec<Symbol>> {
    let kernel = fs::read(installation.kernel()?)?;
    let elf = ElfFile64::<BigEndian>::parse(&*kernel).map_err(|error| anyhow!("the kernel: {error}"))?;
    let named = elf.symbols().filter(|symbol| symbol.section_index().is_some()).filter_map(|symbol| {
        let name = symbol.name().ok().filter(|name| !name.is_empty())?;
        let bytes = Some(symbol.size()).filter(|&bytes| bytes > 0);
        Some(Symbol {
            address: symbol.address(),
            bytes,
            name: format!("{:#}", rustc_demangle::demangle(name)),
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
