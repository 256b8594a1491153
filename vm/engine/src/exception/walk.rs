//! The return addresses on a stack, of both engines.

use sunbeam_term::Term;

use crate::Engine;
use crate::interface::{Executor, Frame};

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
    pub fn next(&mut self, vm: &Engine, words: &[Term], end: usize) -> Option<usize> {
        while self.position < end.min(words.len()) {
            let rest = &words[self.position..];
            let (frame, size) =
                if self.is_in_native_run { vm.native.frame(rest) } else { vm.emulator.frame(rest) };
            self.position += size;
            match frame {
                Frame::Other => {}
                Frame::RunEnds => self.is_in_native_run = !self.is_in_native_run,
                Frame::ReturnsTo(address) => {
                    let address = address + NATIVE * usize::from(self.is_in_native_run);
                    if core::mem::replace(&mut self.previous, address) != address {
                        return Some(address);
                    }
                }
            }
        }
        None
    }
}
