//! The headers of an ELF file with one segment, which is entered at its first byte.

use alloc::vec::Vec;
use object::elf::*;
use object::{BigEndian as BE, U16, U32, U64, bytes_of};

pub const HEADERS_LENGTH: usize = 128;

/// OpenBoot moves the segment to its virtual address, and QEMU to its physical one.
pub fn headers(virtual_address: u64, physical_address: u64, length: usize) -> Vec<u8> {
    let half = |number: usize| U16::new(BE, number as u16);
    let long = |number: usize| U64::new(BE, number as u64);
    let file = FileHeader64 {
        e_ident: Ident {
            magic: ELFMAG,
            class: ELFCLASS64,
            data: ELFDATA2MSB,
            version: EV_CURRENT,
            os_abi: ELFOSABI_NONE,
            abi_version: 0,
            padding: [0; 7],
        },
        e_type: U16::new(BE, ET_EXEC),
        e_machine: U16::new(BE, EM_SPARCV9),
        e_version: U32::new(BE, EV_CURRENT.into()),
        e_entry: U64::new(BE, virtual_address),
        e_phoff: long(size_of::<FileHeader64<BE>>()),
        e_shoff: long(0),
        e_flags: U32::default(),
        e_ehsize: half(size_of::<FileHeader64<BE>>()),
        e_phentsize: half(size_of::<ProgramHeader64<BE>>()),
        e_phnum: half(1),
        e_shentsize: half(size_of::<SectionHeader64<BE>>()),
        e_shnum: half(0),
        e_shstrndx: half(0),
    };
    let segment = ProgramHeader64 {
        p_type: U32::new(BE, PT_LOAD),
        p_flags: U32::new(BE, PF_R | PF_W | PF_X),
        p_offset: long(HEADERS_LENGTH),
        p_vaddr: U64::new(BE, virtual_address),
        p_paddr: U64::new(BE, physical_address),
        p_filesz: long(length),
        p_memsz: long(length),
        p_align: long(HEADERS_LENGTH),
    };
    let mut bytes = [bytes_of(&file), bytes_of(&segment)].concat();
    bytes.resize(HEADERS_LENGTH, 0);
    bytes
}
