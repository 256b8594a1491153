//! Catches a fault of LLVM's. A function without a register window makes a tail call by `call`, and puts
//! its return address back in the delay slot. Where two such calls begin alike, LLVM hoists that away.

const RESTORE_LINK: u32 = 0x9e10_0001;

pub fn loses_its_return_address(function: &[[u8; 4]]) -> bool {
    let words = || function.iter().map(|&bytes| u32::from_be_bytes(bytes));
    let is_save = |word: u32| word >> 30 == 2 && word >> 19 & 0x3f == 0x3c;
    !words().any(is_save)
        && words().zip(words().skip(1)).any(|(word, slot)| word >> 30 == 1 && slot != RESTORE_LINK)
}

#[test]
fn a_call_needs_a_window_or_its_link_back() {
    let (save, call, nop) = (0x9de3_bf80, 0x4000_0010, 0x0100_0000);
    let is_caught = |words: [u32; 3]| loses_its_return_address(&words.map(u32::to_be_bytes));
    assert!(is_caught([RESTORE_LINK, call, nop]));
    assert!(!is_caught([nop, call, RESTORE_LINK]) && !is_caught([save, call, nop]));
}
