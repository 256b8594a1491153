//! Stack traces. Most are never looked at, so an exception only captures return addresses, as
//! `{Class, Leading, Arguments, ErrorInfo, Address...}`. `Leading` is a list of finished frames; the next
//! two, unless `none`, belong to the first address's frame.

use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_code::otp;
use sunbeam_process::Process;
use sunbeam_term::{Class, Exception, Heap, Kind, Result, Term, TryVec, atom, fallible, map};

use super::walk::{NATIVE, Walk};
use crate::interface::Executor;
use crate::trampolines::Trampolines;
use crate::yielding::yielded_in;
use crate::{Engine, FunctionRef, Position, paused_bif};

/// `system_flag(backtrace_depth, _)` allows no more.
const MAX_DEPTH: usize = 64;
type Frames = heapless::Vec<Position, MAX_DEPTH>;

const BACKTRACE_DEPTH: usize = 1000;
const REDUCTIONS_PER_FRAME: usize = 100;
const WORDS_PER_STEP: usize = 1024;
const INSTRUCTIONS_PER_WORD: usize = 16;

impl Engine {
    /// An exception always says where it was raised.
    pub(super) fn trace_depth(&self) -> usize {
        self.backtrace_depth.clamp(1, MAX_DEPTH)
    }

    pub(super) fn capture_trace(
        &mut self,
        class: Class,
        exception: Exception,
        bif: Option<FunctionRef>,
    ) -> Result {
        let mut fields = heapless::Vec::<Term, { 4 + MAX_DEPTH }>::new();
        let mut depth = self.trace_depth();
        fields.extend([class.to_atom(), Term::NIL, atom::NONE, atom::NONE]);
        match (exception, bif) {
            (Exception::InBif { cause, .. }, Some(bif)) => {
                let frame = self.bif_frame(bif, cause)?;
                fields[1] = self.heap().list([frame])?;
                depth -= 1;
            }
            (Exception::InBif { .. }, _) => {}
            (Exception::InCaller { arguments, error_info, .. }, _) => {
                (fields[2], fields[3]) = (arguments.unwrap_or(atom::NONE), error_info.unwrap_or(atom::NONE));
            }
            (Exception::Traced { trace, .. }, _) => (fields[1], depth) = (trace, 0),
        }
        let (mut walk, mut end) = (Walk::default(), WORDS_PER_STEP);
        while fields.len() < 4 + depth {
            match walk.next(self, self.process().stack.words(), end) {
                Some(address) => _ = fields.push(address.into()),
                None if end >= self.process().stack.depth() => break,
                None => {
                    self.pay_and_yield(WORDS_PER_STEP * INSTRUCTIONS_PER_WORD)?;
                    end += WORDS_PER_STEP;
                }
            }
        }
        self.heap().tuple(&fields)
    }

    fn bif_frame(&mut self, bif: FunctionRef, cause: Option<Term>) -> Result {
        let arguments = self.argument_list(bif.arity)?;
        let heap = self.heap();
        let location = heap.list_with(otp::explainer(bif.module_name), |heap, explainer| {
            let pairs = &mut [(atom::MODULE, explainer), (atom::CAUSE, cause.unwrap_or(atom::NONE))];
            let info = map::from_pairs(heap, &mut pairs[..1 + usize::from(cause.is_some())])?;
            heap.tuple(&[atom::ERROR_INFO, info])
        })?;
        heap.tuple(&[bif.module_name, bif.name, arguments, location])
    }

    /// The class that a trace was captured with.
    pub(crate) fn captured_class(captured: Term) -> Class {
        captured.as_tuple().and_then(|fields| Class::from_atom(*fields.first()?)).unwrap_or(Class::Error)
    }

    /// The same trace, for another class.
    pub(crate) fn recapture(&mut self, class: Class, captured: Term) -> Result {
        match captured.as_tuple() {
            Some(fields) if Engine::captured_class(captured) != class => {
                self.heap().object_with(Kind::Tuple, fields.len(), |at| {
                    if at == 0 { class.to_atom() } else { fields[at] }
                })
            }
            _ => Ok(captured),
        }
    }

    /// The list that Erlang code sees.
    pub(crate) fn build_trace(&mut self, captured: Term) -> Result {
        let Some(&[_, leading, arguments, error_info, ref addresses @ ..]) = captured.as_tuple() else {
            return Ok(captured);
        };
        if addresses.is_empty() {
            return Ok(leading);
        }
        let (mut positions, depth) = (Frames::new(), self.trace_depth());
        for address in addresses.iter().filter_map(|address| address.as_usize()) {
            self.locate(address, &mut |position| _ = positions.push(position));
        }
        let mut frames = fallible::collected(leading.heads())?;
        let given = |detail: Term| (detail != atom::NONE).then_some(detail);
        let mut details = (given(arguments), given(error_info));
        for position in positions.into_iter().take(depth.saturating_sub(frames.len())) {
            let (arguments, error_info) = core::mem::take(&mut details);
            frames.try_push(position.to_frame(self.heap(), arguments, error_info)?)?;
        }
        self.heap().list(frames)
    }

    /// Of an address just after the start of an instruction of the emulator's, or of one of JAM's points.
    pub(crate) fn interpreted_position(&self, address: usize) -> Option<Position> {
        self.emulator.position_before(address).or_else(|| self.jam_position(address))
    }

    fn locate(&self, address: usize, visit: &mut dyn FnMut(Position)) {
        if address & NATIVE == 0 {
            self.emulator.positions(address, visit);
            self.jam_position(address).into_iter().for_each(visit);
        } else {
            self.native.positions(address - NATIVE, visit);
        }
    }

    /// Shows a process's frames, newest first, until `is_last` says so. If it is running, it must be in a BIF.
    /// This needs no memory, so that its answer never depends on how much there is.
    pub(crate) fn find_frame(&self, process: &Process, mut is_last: impl FnMut(Position) -> bool) -> bool {
        let words = process.stack.words();
        let innermost = yielded_in(process).or(paused_bif(process)).or(Trampolines::get().reentered(words));
        let (mut is_found, mut walk) =
            (innermost.is_some_and(|function| is_last(Position { function, site: 0 })), Walk::default());
        while !is_found && let Some(address) = walk.next(self, words, words.len()) {
            self.locate(address, &mut |position| is_found = is_found || is_last(position));
        }
        is_found
    }

    pub fn has_frame(&self, process: &Process, is_wanted: impl Fn(FunctionRef) -> bool) -> bool {
        self.find_frame(process, |position| is_wanted(position.function))
    }

    pub fn newest_frame(&self, pid: Term) -> Option<Position> {
        let mut newest = None;
        self.find_frame(self.lookup(pid)?, |position| newest.replace(position).is_none());
        newest
    }

    /// The newest `depth` frames of a process, if it is alive.
    pub fn frames_of(&self, pid: Term, depth: usize) -> Result<Vec<Position>> {
        self.lookup(pid).map_or(Ok(Vec::new()), |process| self.frames(process, depth))
    }

    pub fn frames(&self, process: &Process, depth: usize) -> Result<Vec<Position>> {
        let (mut positions, mut outcome) = (Vec::new(), Ok(()));
        _ = depth > 0
            && self.find_frame(process, |position| {
                outcome = positions.try_push(position);
                outcome.is_err() || positions.len() == depth
            });
        outcome.and(Ok(positions))
    }

    /// The same as terms on `heap`, which the running process pays for.
    pub fn frame_terms(&mut self, heap: &mut Heap, pid: Term, depth: usize) -> Result<Vec<Term>> {
        let frames = self.frames_of(pid, depth)?;
        self.context().spend(frames.len() * REDUCTIONS_PER_FRAME);
        fallible::try_collected(frames.into_iter().map(|frame| frame.to_term(heap)))
    }

    pub fn backtrace_text(&mut self, heap: &mut Heap, pid: Term) -> Result<String> {
        let is_sensitive = self.lookup_mut(pid).is_some_and(|process| process.flags().sensitive);
        let frames = self.frame_terms(heap, pid, if is_sensitive { 0 } else { BACKTRACE_DEPTH })?;
        fallible::text(core::fmt::from_fn(|out| {
            let mut frames = frames.iter().copied().filter_map(Term::as_array);
            frames.try_for_each(|[module, function, arity, location]| {
                writeln!(out, "{module}:{function}/{arity} {location}")
            })
        }))
    }
}
