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

/// Whether the newest handler is near the top of the stack, and is that of a `catch`.
pub fn catch_is_near(vm: &Engine, mut words: &[Term]) -> bool {
    const MOST_STEPS: usize = 32;
    let mut is_in_native_run = false;
    for _ in 0..MOST_STEPS {
        if words.is_empty() {
            break;
        }
        let (handler, (frame, size)) = match is_in_native_run {
            true => (vm.native.handler(words), vm.native.frame(words)),
            false => (vm.emulator.handler(words), vm.emulator.frame(words)),
        };
        if let Some(is_catch) = handler {
            return is_catch;
        }
        is_in_native_run ^= matches!(frame, Frame::RunEnds);
        words = &words[size..];
    }
    false
}
