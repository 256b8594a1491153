//! Turning a native frame into emulator frames: at an exit, on a return to retired code, or to catch.

use alloc::vec::Vec;

use sunbeam_compiler::convention::{STACK_MARGIN, argument};
use sunbeam_compiler::{Header, Location, Locations, Point};
use sunbeam_ir::graph::FIRST_FLOAT;
use sunbeam_process::RED_ZONE;
use sunbeam_sparc::Register;
use sunbeam_term::{Heap, Result, Term};

use super::frames::native_address;
use super::program::function_at;
use super::unit::Unit;
use crate::emulator::Threaded;
use crate::interface::Unwound;
use crate::machine::{Ip, bridge};
use crate::{Engine, ExitReason, Moment, Position};

/// The machine's registers as an exit saved them, by [`Register`] number.
pub type Registers = [u64; 64];

/// Reads the values of a point, in order.
struct Reader<'a> {
    locations: Locations<'a>,
    constants: &'a [u64],
    registers: &'a Registers,
    /// The stack pointer as it was on entry.
    frame: *const u64,
}

fn term(word: u64) -> Term {
    // SAFETY: the compiler has said where terms are. Other words are only ever stored.
    unsafe { Term::from_raw(word) }
}

impl Reader<'_> {
    /// Recurses no deeper than a virtual object's weight.
    #[inline]
    fn next(&mut self, heap: &mut Heap, code: Option<&Threaded>) -> Result<u64> {
        let register = |register: Register| self.registers[usize::from(register.0) % 64];
        Ok(match self.locations.next().expect("each value has a location") {
            Location::Register(held) => register(held),
            // SAFETY: the slots of the frame, used or not, are within the stack.
            Location::Slot(slot) => unsafe { *self.frame.sub(usize::from(slot) + 1) },
            Location::Nil => Term::NIL.raw(),
            Location::Constant(index) => self.constants[usize::from(index)],
            unusual => return self.compute(unusual, heap, code),
        })
    }

    #[inline(never)]
    fn compute(&mut self, location: Location, heap: &mut Heap, code: Option<&Threaded>) -> Result<u64> {
        let registers = self.registers;
        Ok(match (location, code) {
            (Location::BeforeAdding(sum), _) => {
                registers[usize::from(sum.0)].wrapping_sub(self.next(heap, code)?)
            }
            (Location::BeforeSubtracting(rest), _) => {
                registers[usize::from(rest.0)].wrapping_add(self.next(heap, code)?)
            }
            (Location::Catch(index), Some(code)) => {
                let handler = self.constants[usize::from(index)] as usize;
                code.at(handler / 2).catch_mark(handler % 2 == 1).raw()
            }
            (Location::Virtual { tag, words }, _) => {
                let object = heap.allocate(words.into())?;
                for index in 0..words.into() {
                    // SAFETY: the words were just allocated, and nothing collects meanwhile.
                    unsafe { object.add(index).write(term(self.next(heap, code)?)) };
                }
                object as u64 + u64::from(tag)
            }
            _ => Term::NIL.raw(),
        })
    }
}

impl Engine {
    /// Goes on in the emulator from an exit of the unit that made the call at `from`. Without the number
    /// of a point, the unit is retired and has been returned to.
    pub(super) fn leave_native_code(&mut self, registers: &Registers, from: u32, index: Option<u32>) -> Ip {
        let returns = &self.native.tables.returns;
        let unit = returns.at(from).0.clone();
        let point = unit
            .points
            .at(index.unwrap_or_else(|| returns.at(registers[usize::from(Register::LINK.0)] as u32).1));
        // A check that failed has left the top past the limit, and a BIF that failed may have left a reason.
        let context = self.context();
        (context.heap.top, context.pending) = (context.heap.top.min(context.heap.limit), None);

        if self.probes.follow_exits {
            self.probe_exit(&unit, &point, index.is_some());
        }
        let (live, need) = (unit.points.x_count, unit.points.heap_need);
        self.x[..live].fill(Term::NIL);
        self.x[0] =
            if point.header.has_result { term(registers[usize::from(argument(0).0)]) } else { Term::NIL };
        let outcome = self.rebuild(&unit, &point, registers, index.is_some()).and_then(|()| {
            if index.is_some() {
                self.learn_from_exit(&unit, &point)?;
            }
            let heap = self.heap();
            if heap.wants_collection || heap.room() < need { self.collect(live, need) } else { Ok(()) }
        });
        if outcome.is_ok() { self.return_address() } else { self.out_of_memory() }
    }

    #[cold]
    #[inline(never)]
    fn probe_exit(&mut self, unit: &Unit, point: &Point, is_exit: bool) {
        sunbeam_platform::mark!(ProbeStart);
        let frame = point.frames().next().expect("a point has a frame");
        let (Header { feedback, feedback_site, .. }, context) = (point.header, self.context());
        let reason = match feedback {
            _ if !is_exit => ExitReason::Retired,
            sunbeam_compiler::feedback::UNRECORDED => ExitReason::UnrecordedPath,
            1.. => ExitReason::WrongGuess,
            0 if context.reductions <= 0 => ExitReason::Preemption,
            0 if context.heap.wants_collection || context.heap.room() == 0 => ExitReason::Collection,
            0 => ExitReason::RareCase,
        };
        let site = if feedback == 0 { frame.site } else { feedback_site } as usize;
        let function = function_at(unit.points.functions[usize::from(frame.function)]);
        self.probes.exit = Some((Position { function, site }, reason));
        self.probe(Moment::Exit);
    }

    /// An exception has popped a bridge. Pops the native frames that do not catch it. One that does is returned to if
    /// its call lands, and otherwise turned into emulator frames. After `most` frames, the rest get a bridge again.
    pub(crate) fn unwind_native_frames(&mut self, most: usize) -> Result<Unwound> {
        let (returns, stack) = (&self.native.tables.returns, &mut self.scheduler.process_mut().stack);
        for _ in 0..most {
            let Some(address) = native_address(stack.words()[0]) else {
                stack.pop();
                return Ok(Unwound::RunEnded);
            };
            let shape = returns.shape(address);
            let Some(handler) = shape.handler else {
                stack.discard(shape.depth.into());
                continue;
            };
            stack.push(bridge());
            if handler.lands && !returns.at(address).0.is_retired.get() {
                return Ok(Unwound::Lands(handler.is_catch));
            }
            return self.emulate_newest_frame().and(Ok(Unwound::RunEnded));
        }
        stack.push(bridge());
        Ok(Unwound::RunEnded)
    }

    /// Turns the native frame under the bridge on top of the stack into emulator frames.
    pub(crate) fn emulate_newest_frame(&mut self) -> Result<()> {
        let stack = &mut self.scheduler.process_mut().stack;
        stack.discard(1);
        let (unit, point) = self.native.tables.returns.at(stack.pop().raw() as u32).clone();
        self.rebuild(&unit, &unit.points.at(point), &[0; _], false)
    }

    /// Replaces the native frame on top of the stack with emulator frames, and leaves on top of those the
    /// continuation at which to go on. At an exit, it sets the live registers too.
    fn rebuild(&mut self, unit: &Unit, point: &Point, registers: &Registers, is_exit: bool) -> Result<()> {
        let points = &unit.points;
        let mut frame = self.process().stack.pointer().wrapping_add(point.header.depth.into());
        let (locations, constants) = (point.locations(), &points.constants[..]);
        let mut reader = Reader { locations, constants, registers, frame: frame.cast() };
        let mut return_address = term(reader.next(self.heap(), None)?);
        if is_exit {
            self.set_live_registers(point, &mut reader)?;
        }

        // Newest first, as on the stack.
        let mut words = core::mem::take(&mut self.native.tables.rebuilt);
        words.clear();
        for frame in point.frames().filter(|frame| !frame.is_finished) {
            let code = self.threaded(function_at(points.functions[usize::from(frame.function)]))?;
            words.push(code.at(frame.site as usize).continuation());
            let first_y = words.len();
            for _ in 0..frame.y_count {
                words.push(term(reader.next(self.heap(), Some(&code))?));
            }
            words[first_y..].reverse();
        }
        match unit.agreed_calls.iter().find(|call| u64::from(call.0) == return_address.raw()) {
            Some(&(_, Some(repair))) => return_address = term(repair.into()),
            // A loop that leaves and enters again must not pile up frames that only box the result.
            // SAFETY: such a frame is one word, its return address.
            Some((_, None)) => (return_address, frame) = unsafe { (*frame, frame.add(1)) },
            None => {}
        }
        if native_address(return_address).is_some() {
            words.extend([bridge(), return_address]);
        }
        self.replace_frame(frame, words, points.slot_count)
    }

    fn set_live_registers(&mut self, point: &Point, reader: &mut Reader) -> Result<()> {
        let (mut live, mut index) = (point.header.mask, 0);
        while live != 0 {
            if live & 1 != 0 {
                let word = reader.next(self.heap(), None)?;
                match usize::checked_sub(index, FIRST_FLOAT) {
                    Some(float) => self.floats[float] = f64::from_bits(word),
                    None => self.x[index] = term(word),
                }
            }
            (live, index) = (live >> 1, index + 1);
        }
        Ok(())
    }

    /// Leaves enough stack for the checks that may have caused the exit to pass next time.
    fn replace_frame(&mut self, frame: *mut Term, words: Vec<Term>, slot_count: usize) -> Result<()> {
        let stack = &mut self.scheduler.process_mut().stack;
        // SAFETY: it is the start of the native frame, above which are its caller's.
        unsafe { stack.set_pointer(frame) };
        // The room for the words alone is nearly always there, and then the stack can be walked.
        stack.reserve(words.len().saturating_sub(RED_ZONE / 2))?;
        words.iter().rev().for_each(|&word| stack.push(word));
        self.native.tables.rebuilt = words;
        self.reserve_stack(slot_count + STACK_MARGIN - RED_ZONE)
    }
}
