//! The boot stack must do for every board, though QEMU takes only one way through finding the devices.

use crate::support::checkout;
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};
use std::collections::HashMap;

struct CallGraph<'a> {
    functions: HashMap<u64, &'a [[u8; 4]]>,
    depths: HashMap<u64, u64>,
}

/// The bytes that a function's `save` takes. A large number is built in `%g1` by `sethi` and `xor`.
fn frame(words: &[u32]) -> u64 {
    let immediate = |word: u32| i64::from((word << 19) as i32 >> 19);
    match words.iter().position(|word| word & 0xffff_c000 == 0x9de3_8000) {
        Some(at) if words[at] & 1 << 13 != 0 => immediate(words[at]).unsigned_abs(),
        Some(at) => (i64::from(words[at - 2] << 10) ^ immediate(words[at - 1])).unsigned_abs(),
        None => 0,
    }
}

impl CallGraph<'_> {
    /// By direct calls, and without recursion.
    fn depth(&mut self, address: u64) -> u64 {
        let (None, Some(code)) = (self.depths.get(&address), self.functions.get(&address)) else {
            return self.depths.get(&address).copied().unwrap_or(0);
        };
        let words: Vec<u32> = code.iter().map(|&word| u32::from_be_bytes(word)).collect();
        self.depths.insert(address, 0);
        let calls = words.iter().zip((address..).step_by(4)).filter(|(word, _)| *word >> 30 == 1);
        let deepest =
            calls.map(|(word, pc)| self.depth(pc.wrapping_add_signed(((word << 2) as i32).into()))).max();
        let depth = frame(&words) + deepest.unwrap_or(0);
        self.depths.insert(address, depth);
        depth
    }
}

#[test]
fn a_third_of_it_is_left_on_the_deepest_path() {
    let bytes = std::fs::read(checkout("target/sparc64-sunbeam/release/sunbeam-kernel")).unwrap();
    let kernel = object::read::elf::ElfFile64::<object::BigEndian>::parse(&*bytes).unwrap();
    let text = kernel.section_by_name(".text").unwrap();
    let functions =
        kernel.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text).filter_map(|symbol| {
            Some((symbol.address(), text.data_range(symbol.address(), symbol.size()).ok()??.as_chunks().0))
        });
    let address = |name| kernel.symbol_by_name(name).unwrap().address();
    let depth =
        CallGraph { functions: functions.collect(), depths: HashMap::new() }.depth(address("kernel_main"));
    let size = address("sunbeam_boot_stack_top") - address("sunbeam_boot_stack");
    assert!((8 << 10..size / 3 * 2).contains(&depth), "{depth} of {size} bytes");
}
