//! Translating for the running process: out of its turn, and over several turns if the function is large.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::task::Poll;

use sunbeam_code::Handle;
use sunbeam_term::{Result, Term};

use super::draft::{Buffers, Draft, LARGE, translation_work};
use crate::emulator::Threaded;
use crate::machine::Ip;
use crate::shortage::Shortage;
use crate::{Engine, FunctionRef, Moment};

/// About what a reduction of a large program takes in the emulator. Making code is paid for at this rate.
pub const INSTRUCTIONS_PER_REDUCTION: usize = 128;

#[derive(Default)]
pub struct UnderWay {
    /// Shared by all functions that are small enough to be translated in one go.
    buffers: Buffers,
    /// Whoever calls one of their functions goes on with it.
    unfinished: Vec<(Buffers, Draft)>,
    /// The process and function that were last refused memory. The next attempt may end in a later turn.
    refused: Option<(Term, usize, Shortage)>,
}

impl UnderWay {
    /// Drops the unfinished translation of a function that is about to be freed.
    pub fn forget(&mut self, function: FunctionRef) {
        self.unfinished.retain(|(_, draft)| !draft.is_of(function));
    }
}

impl Engine {
    /// Takes the making of code out of the running process's turn, and tells whether that is over. The process is
    /// not charged, so that its reductions are the same under every engine.
    pub(crate) fn pay_for_code(&mut self, instructions: usize) -> bool {
        let left = self.context().reductions.max(0);
        self.shorten_slice(left.min((instructions / INSTRUCTIONS_PER_REDUCTION) as isize));
        self.context().reductions <= 0
    }

    /// Enters a function that is being called in the emulator, or has the process make the call again in its next turn.
    pub(crate) fn emulate(&mut self, function: FunctionRef) -> Ip {
        loop {
            match self.translate_if_large(function).and_then(|done| match done {
                Poll::Ready(()) => self.threaded(function).map(Some),
                Poll::Pending => Ok(None),
            }) {
                Ok(Some(threaded)) => return threaded.entry(),
                Ok(None) => return self.preempt_at(function),
                Err(_) if self.make_room_to_translate(function) => {}
                Err(_) => return self.out_of_memory(),
            }
        }
    }

    #[cold]
    fn make_room_to_translate(&mut self, function: FunctionRef) -> bool {
        let (pid, function) = (self.pid(), function.address());
        let earlier = self.emulator.translator.refused.filter(|it| (it.0, it.1) == (pid, function));
        let mut shortage = earlier.map_or_else(Shortage::default, |it| it.2);
        let has_made_room = self.make_room(&mut shortage, None);
        self.emulator.translator.refused = Some((pid, function, shortage));
        has_made_room
    }

    /// The function's newest threaded code, which is made the first time, with no pause. It must not be a BIF.
    pub(crate) fn threaded(&mut self, function: FunctionRef) -> Result<Handle<Threaded>> {
        loop {
            if let Some(threaded) = function.part(|function| Some(function.engine.threaded.get()?.newest())) {
                return Ok(threaded);
            }
            _ = self.translate_plainly(function)?;
        }
    }

    /// Sees to it that [`Engine::threaded`] will not take long. It is pending if the turn is over first.
    pub(crate) fn translate_if_large(&mut self, function: FunctionRef) -> Result<Poll<()>> {
        if function.engine.threaded.get().is_some() || function.code_bytes() <= LARGE {
            return Ok(Poll::Ready(()));
        }
        self.translate_plainly(function)
    }

    /// Has the function's calls go to code that records. It must not do so yet.
    pub(crate) fn start_recording(&mut self, function: FunctionRef) -> Result<Poll<()>> {
        if self.translate_if_large(function)?.is_pending() {
            return Ok(Poll::Pending);
        }
        let plain = self.threaded(function)?;
        Ok(self.translate(function, true)?.map(|recording| {
            recording.feedback.iter().zip(&plain.feedback).for_each(|(copy, seen)| copy.set(seen.get()));
            plain.entry.set(plain.recording.get_or_init(|| recording).entry());
        }))
    }

    pub(crate) fn is_translating(&self, function: FunctionRef) -> bool {
        self.emulator.translator.unfinished.iter().any(|(_, draft)| draft.is_of(function))
    }

    fn translate_plainly(&mut self, function: FunctionRef) -> Result<Poll<()>> {
        Ok(self.translate(function, false)?.map(|threaded| _ = function.engine.threaded.set(threaded)))
    }

    fn translate(&mut self, function: FunctionRef, records: bool) -> Result<Poll<Box<Threaded>>> {
        let translated = self.during(Moment::Compiling, |vm| {
            if function.code_bytes() > LARGE {
                return vm.translate_large(function, records);
            }
            vm.pay_for_code(translation_work(function));
            vm.emulator.translator.buffers.translate(&vm.code, function, records).map(Poll::Ready)
        })?;
        if let Poll::Ready(threaded) = &translated {
            self.step_through(function, threaded)?;
            self.emulator.note_translation(function, threaded);
        }
        Ok(translated)
    }

    /// Only one translation of a function is wanted at a time: the plain one, and later the one that records.
    fn translate_large(&mut self, function: FunctionRef, records: bool) -> Result<Poll<Box<Threaded>>> {
        let unfinished = &mut self.emulator.translator.unfinished;
        unfinished.try_reserve(1)?;
        let (mut buffers, mut draft) = match unfinished.iter().position(|(_, draft)| draft.is_of(function)) {
            Some(index) => unfinished.swap_remove(index),
            None => (Buffers::default(), Draft::new(function, records)),
        };
        loop {
            let translated = buffers.advance(&self.code, &mut draft)?;
            let is_turn_over = self.pay_for_code(Draft::WORK_OF_A_STEP);
            if translated.is_ready() {
                return Ok(translated);
            } else if is_turn_over {
                self.emulator.translator.unfinished.push((buffers, draft));
                return Ok(Poll::Pending);
            }
        }
    }
}
