//! Stack traces. Most are never looked at, so an exception only captures return addresses, as
//! `{Class, Leading, Arguments, ErrorInfo, Address...}`. `Leading` is a list of finished frames; the next
//! two, unless `none`, belong to the first address's frame.

use alloc::format;
use alloc::vec::Vec;

use sunbeam_term::{Class, Exception, Heap, Kind, Result, Term, TryVec, atom, fallible, map};

use super::walk::{NATIVE, Walk};
use crate::code::{Function, Position};
use crate::emulator::Trampolines;
use crate::process::Process;
use crate::vm::Vm;

/// `system_flag(backtrace_depth, _)` allows no more.
const MAX_DEPTH: usize = 64;
type Frames = heapless::Vec<Position, MAX_DEPTH>;

const WORDS_PER_STEP: usize = 1024;
const INSTRUCTIONS_PER_WORD: usize = 16;

/// The module whose `format_error/2` explains the errors of a module's BIFs. NIFs have none.
fn explainer(module: Term) -> Option<Term> {
    match module.as_atom()? {
        "erlang" | "erts_internal" | "atomics" | "counters" | "persistent_term" => {
            Some(atom::ERL_ERTS_ERRORS)
        }
        "binary" | "ets" | "lists" | "maps" | "math" | "re" | "unicode" => Some(atom::ERL_STDLIB_ERRORS),
        "code" | "erl_ddll" | "os" => Some(atom::ERL_KERNEL_ERRORS),
        _ => None,
    }
}

impl Vm {
    /// An exception always says where it was raised.
    pub(super) fn trace_depth(&self) -> usize {
        self.engine.backtrace_depth.clamp(1, MAX_DEPTH)
    }

    pub(super) fn capture_trace(
        &mut self,
        class: Class,
        exception: Exception,
        bif: Option<&Function>,
    ) -> Result {
        let mut fields = [atom::NONE; 4 + MAX_DEPTH];
        let mut depth = self.trace_depth();
        (fields[0], fields[1]) = (class.to_atom(), Term::NIL);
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
        let (mut count, mut walk, mut end) = (4, Walk::default(), WORDS_PER_STEP);
        while count < 4 + depth {
            match walk.next(&self.native, self.process.stack.words(), end) {
                Some(address) => (fields[count], count) = (address.into(), count + 1),
                None if end >= self.process.stack.depth() => break,
                None => {
                    self.pay_and_yield(WORDS_PER_STEP * INSTRUCTIONS_PER_WORD)?;
                    end += WORDS_PER_STEP;
                }
            }
        }
        self.heap().tuple(&fields[..count])
    }

    fn bif_frame(&mut self, bif: &Function, cause: Option<Term>) -> Result {
        let arguments = self.argument_list(bif.arity)?;
        let heap = self.heap();
        let location = heap.list_with(explainer(bif.module_name), |heap, explainer| {
            let pairs = &mut [(atom::MODULE, explainer), (atom::CAUSE, cause.unwrap_or(atom::NONE))];
            let info = map::from_pairs(heap, &mut pairs[..1 + usize::from(cause.is_some())])?;
            heap.tuple(&[atom::ERROR_INFO, info])
        })?;
        heap.tuple(&[bif.module_name, bif.name, arguments, location])
    }

    /// The class that a trace was captured with.
    pub fn captured_class(captured: Term) -> Class {
        captured.as_tuple().and_then(|fields| Class::from_atom(*fields.first()?)).unwrap_or(Class::Error)
    }

    /// The same trace, for another class.
    pub fn recapture(&mut self, class: Class, captured: Term) -> Result {
        match captured.as_tuple() {
            Some(fields) if Vm::captured_class(captured) != class => {
                self.heap().object_with(Kind::Tuple, fields.len(), |at| {
                    if at == 0 { class.to_atom() } else { fields[at] }
                })
            }
            _ => Ok(captured),
        }
    }

    /// The list that Erlang code sees.
    pub fn build_trace(&mut self, captured: Term) -> Result {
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

    fn locate(&self, address: usize, visit: &mut dyn FnMut(Position)) {
        if address & NATIVE == 0 {
            self.code.position_before(address).into_iter().for_each(visit);
        } else {
            self.native.positions(address - NATIVE, visit);
        }
    }

    /// Shows a process's frames, newest first, until `is_last` says so. If it is running, it must be in a BIF.
    /// This needs no memory, so that its answer never depends on how much there is.
    pub fn find_frame(&self, process: &Process, mut is_last: impl FnMut(Position) -> bool) -> bool {
        let (paused, words) = (process.paused.as_ref().map(|paused| paused.function), process.stack.words());
        let innermost = process.yielded_in().or(paused).or(Trampolines::get().reentered(words));
        let (mut is_found, mut walk) =
            (innermost.is_some_and(|function| is_last(Position { function, site: 0 })), Walk::default());
        while !is_found && let Some(address) = walk.next(&self.native, words, words.len()) {
            self.locate(address, &mut |position| is_found = is_found || is_last(position));
        }
        is_found
    }

    pub fn has_frame(&self, process: &Process, is_wanted: impl Fn(&Function) -> bool) -> bool {
        self.find_frame(process, |position| is_wanted(position.function))
    }

    pub fn newest_frame(&self, pid: Term) -> Option<Position> {
        let mut newest = None;
        self.find_frame(self.scheduler.table.get(pid)?, |position| newest.replace(position).is_none());
        newest
    }

    /// The newest `depth` frames of a process, if it is alive.
    pub fn frames_of(&self, pid: Term, depth: usize) -> Result<Vec<Position>> {
        self.scheduler.table.get(pid).map_or(Ok(Vec::new()), |process| self.frames(process, depth))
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
}

impl core::fmt::Display for Position {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(out, "{}", self.function)?;
        let place = self.function.module.and_then(|module| module.location(self.function, self.site));
        place.map_or(Ok(()), |place| write!(out, ", line {}", place.line))
    }
}

impl Position {
    /// `{Module, Function, Arity, Location}`.
    pub fn to_term(self, heap: &mut Heap) -> Result {
        self.to_frame(heap, None, None)
    }

    fn to_frame(self, heap: &mut Heap, arguments: Option<Term>, error_info: Option<Term>) -> Result {
        let function = self.function;
        let mut location = Vec::new();
        if let Some(module) = function.module
            && let Some(place) = module.location(function, self.site)
        {
            let file = match place.file {
                Some(file) => heap.string(file)?,
                None => heap.string(&format!("{}.erl", module.atom_text(1)))?,
            };
            location.try_append(&[[atom::FILE, file], [atom::LINE, Term::small(place.line.into())]])?;
        }
        location.try_extend(error_info.map(|info| [atom::ERROR_INFO, info]))?;
        let location = heap.list_with(location, |heap, pair| heap.tuple(&pair))?;
        heap.tuple(&[
            function.module_name,
            function.name,
            arguments.unwrap_or(usize::from(function.arity).into()),
            location,
        ])
    }
}
