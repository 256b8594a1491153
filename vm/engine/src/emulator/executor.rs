//! The emulator, as the rest of the crate sees an engine.
//!
//! Each word of its frames is a term, a catch mark or a continuation, and a bridge ends a run of them.

use sunbeam_process::{Cover, Site};
use sunbeam_term::{Collector, Result, Term};

use super::Emulator;
use crate::interface::{Executor, Frame, Unwound};
use crate::machine::{Ip, bridge, is_continuation};
use crate::trampolines::Trampolines;
use crate::{Engine, FunctionRef, ModuleRef, Position};

impl Executor for Emulator {
    #[inline]
    fn enter(vm: &mut Engine, function: FunctionRef) -> Ip {
        vm.emulate(function)
    }

    #[inline(always)]
    fn frame(&self, words: &[Term]) -> (Frame, usize) {
        let frame = match words[0] {
            word if !is_continuation(word) => Frame::Other,
            word if word == bridge() => Frame::RunEnds,
            word if Trampolines::get().contains(Ip::from_continuation(word)) => Frame::Other,
            word => Frame::ReturnsTo(Ip::from_continuation(word).address()),
        };
        (frame, 1)
    }

    #[inline(always)]
    fn handler(&self, words: &[Term]) -> Option<bool> {
        Ip::from_catch_mark(words[0]).map(|(_, is_catch)| is_catch)
    }

    fn positions(&self, return_address: usize, visit: &mut dyn FnMut(Position)) {
        self.position_before(return_address).into_iter().for_each(visit);
    }

    #[inline(always)]
    fn show_roots(&self, words: &mut [Term], shown: &mut Collector) -> usize {
        // A copy whose address has not escaped can live in registers.
        let (mut collector, all, mut rest) = (*shown, words.len(), words);
        while let Some(word) = rest.split_off_first_mut() {
            if word.is_immediate() {
            } else if !is_continuation(*word) {
                collector.root(word);
            } else if *word == bridge() {
                break;
            }
        }
        *shown = collector;
        all - rest.len()
    }

    #[inline(always)]
    fn unwind(vm: &mut Engine) -> Result<Unwound> {
        let stack = &mut vm.process_mut().stack;
        let is_mark = |word: Term| is_continuation(word) || Ip::from_catch_mark(word).is_some();
        let Some((index, word)) = stack.words().iter().copied().enumerate().find(|&(_, word)| is_mark(word))
        else {
            return Ok(Unwound::StackEnded);
        };
        if let Some((handler, is_catch)) = Ip::from_catch_mark(word) {
            return Ok(Unwound::Caught(handler, is_catch));
        }
        stack.discard(index + 1);
        Ok(if word == bridge() { Unwound::RunEnded } else { Unwound::Partly })
    }

    fn place_of_operation(vm: &Engine) -> Option<(Option<FunctionRef>, Cover)> {
        let (site, top) = (vm.site(), vm.process().stack.pointer());
        let after = Ip::of(site.0 as *const u64).offset(size_of::<u64>() as isize);
        // SAFETY: a site is as `Within` has made it, and the slow half of an operation has stored the stack's pointer.
        unsafe {
            Some(match site {
                Site::NONE => return None,
                Site::RUNTIME => (None, Cover::new(top, &[])),
                Site(address) if address.is_multiple_of(2) => {
                    (None, Cover::new(top, &[after.continuation()]))
                }
                Site(address) => (Some(FunctionRef::from_address(address - 1)), Cover::new(top, &[])),
            })
        }
    }

    /// Threaded code looks up each external call's entry as it makes the call.
    fn unbind(_: &mut Engine, _: ModuleRef) {}

    fn forget(vm: &mut Engine, module: ModuleRef) -> bool {
        let emulator = &mut vm.emulator;
        for function in module.functions() {
            emulator.translator.forget(function);
            for code in function.engine.threaded.get().into_iter().flat_map(|threaded| threaded.versions()) {
                emulator.translated.remove(&code.start().address());
                emulator.bytes -= code.bytes();
            }
        }
        true
    }
}
