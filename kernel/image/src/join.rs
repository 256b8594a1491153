//! Joining a kernel and its payload into one ELF file with one segment.

use crate::Archive;
use alloc::vec::Vec;
use core::fmt;
use object::elf::{FileHeader64, PF_R, PF_W, PF_X, PT_LOAD, ProgramHeader64};
use object::read::elf::{ElfFile64, ProgramHeader};
use object::{BigEndian as BE, Object, ObjectSymbol, SymbolKind, U16, U32, U64, bytes_of};

/// Where the linker script leaves room for the payload: page-aligned, after all that the kernel occupies.
const PAYLOAD_SYMBOL: &str = "__payload";
/// Where the part of the kernel starts that only these modules use. Without them, the payload takes its place.
const CRYPTO_SYMBOL: &str = "__crypto";
const CRYPTO_MODULES: [&str; 2] = ["/crypto.beam", "/asn1rt_nif.beam"];
const PAGE: usize = 8 * 1024;
/// The firmware may leave the last pages of an image unmapped.
const PADDING: usize = 2 * PAGE;
/// Of the functions that the Rust compiler made. Hand-written assembly is left as it is.
const RUST_PREFIXES: [&str; 4] = ["_ZN", "_R", "mem", "bcmp"];

#[derive(Debug)]
pub struct JoinError(&'static str);

impl fmt::Display for JoinError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the kernel {}", self.0)
    }
}

impl core::error::Error for JoinError {}

fn uses_crypto(payload: &[u8]) -> bool {
    let entries = Archive::parse(payload).map(|archive| archive.entries).unwrap_or_default();
    entries.iter().any(|entry| CRYPTO_MODULES.iter().any(|module| entry.path.ends_with(module)))
}

pub fn join(kernel: &[u8], payload: &[u8]) -> Result<Vec<u8>, JoinError> {
    let elf = ElfFile64::<BE>::parse(kernel).map_err(|_| JoinError("is not a big-endian 64-bit ELF file"))?;
    let place = |name| {
        elf.symbol_by_name(name).map(|symbol| symbol.address()).ok_or(JoinError("has no place for a payload"))
    };
    let payload_address = place(PAYLOAD_SYMBOL)?;
    let segments = elf.elf_program_headers().iter().filter(|s| s.p_type(BE) == PT_LOAD && s.p_memsz(BE) > 0);
    let first = segments.clone().min_by_key(|s| s.p_vaddr(BE)).ok_or(JoinError("has nothing to load"))?;
    let offset_of = |address: u64| PAGE + (address - first.p_vaddr(BE)) as usize;
    if segments.clone().any(|s| s.p_vaddr(BE) + s.p_memsz(BE).max(s.p_filesz(BE)) > payload_address) {
        return Err(JoinError("overlaps its payload"));
    }

    let mut image = alloc::vec![0; offset_of(payload_address)];
    for segment in segments {
        let bytes = segment.data(BE, kernel).map_err(|()| JoinError("is cut short"))?;
        image[offset_of(segment.p_vaddr(BE))..][..bytes.len()].copy_from_slice(bytes);
    }
    let compiled = elf.symbols().filter(|symbol| {
        symbol.kind() == SymbolKind::Text
            && symbol.name().is_ok_and(|name| RUST_PREFIXES.iter().any(|p| name.starts_with(p)))
    });
    let functions = Vec::from_iter(
        compiled
            .map(|symbol| offset_of(symbol.address()) / 4..offset_of(symbol.address() + symbol.size()) / 4),
    );
    let code = image.as_chunks_mut().0;
    if functions.iter().any(|words| crate::tail_calls::loses_its_return_address(&code[words.clone()])) {
        return Err(JoinError("has a miscompiled tail call: see kernel/image/src/tail_calls.rs"));
    }
    crate::delay_slots::fill(code, functions.into_iter());
    if !uses_crypto(payload) {
        image.truncate(offset_of(place(CRYPTO_SYMBOL)?));
    }
    image.extend(payload);
    image.resize(image.len() + PADDING, 0);

    let length = U64::new(BE, (image.len() - PAGE) as u64);
    let file_header = FileHeader64 {
        e_phoff: U64::new(BE, size_of::<FileHeader64<BE>>() as u64),
        e_phnum: U16::new(BE, 1),
        e_shoff: U64::default(),
        e_shnum: U16::default(),
        e_shstrndx: U16::default(),
        ..*elf.elf_header()
    };
    let segment = ProgramHeader64 {
        p_flags: U32::new(BE, PF_R | PF_W | PF_X),
        p_offset: U64::new(BE, PAGE as u64),
        p_filesz: length,
        p_memsz: length,
        p_align: U64::new(BE, PAGE as u64),
        ..*first
    };
    let headers = [bytes_of(&file_header), bytes_of(&segment)].concat();
    image[..headers.len()].copy_from_slice(&headers);
    Ok(image)
}
