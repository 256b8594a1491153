//! The return addresses on a stack, of both engines.

use sunbeam_term::Term;

use crate::emulator::{Ip, Trampolines, is_continuation};
use crate::native::{Native, native_address};

/// Added to a native return address, which is a multiple of 4.
pub const NATIVE: usize = 1;

/// Goes from the newest frame to the oldest. It can stop and go on, as long as the stack stays the same.
#[derive(Default)]
pub struct Walk {
    position: usize,
    is_in_native_run: bool,
    previous: usize,
}

impl Walk {
    /// The next address before the word at `end`. A recursion's repeats count as one.
    #[inline(always)]
    pub fn next(&mut self, native: &Native, words: &[Term], end: usize) -> Option<usize> {
        while self.position < end {
            let word = *words.get(self.position)?;
            self.position += 1;
            let address = if self.is_in_native_run {
                let Some(address) = native_address(word) else {
                    self.is_in_native_run = false;
                    continue;
                };
                self.position += native.frame_size(address) - 1;
                address as usize + NATIVE
            } else if !is_continuation(word) {
                continue;
            } else if word == native.bridge() || Trampolines::get().contains(Ip::from_continuation(word)) {
                self.is_in_native_run = word == native.bridge();
                continue;
            } else {
                Ip::from_continuation(word).address()
            };
            if core::mem::replace(&mut self.previous, address) != address {
                return Some(address);
            }
        }
        None
    }
}
