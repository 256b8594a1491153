//! Going forward through a program.

use sunbeam_term::{TryVec, work};

use super::scan::take;
use super::{Frame, Scope, Search, Stop, Thread};
use crate::class::Class;
use crate::dialect::is_pcre2;
use crate::flags;
use crate::program::{Greed, Offset, Op, Program, SLOTS_PER_GROUP, ScopeKind, Verb};
use crate::text::{Newline, Text};

/// Where to go on. `None` means backtracking, and an error ends the search.
pub type Step = Result<Option<Thread>, Stop>;

impl Thread {
    #[inline(always)]
    fn jump(self, offset: Offset) -> Thread {
        Thread { op: self.op.wrapping_add_signed(offset as isize), ..self }
    }
}

/// Whether an operation could match at a character of the class. If not, a shorter run is no use to it.
#[inline(always)]
fn may_follow_part_of(class: &Class, next: Op, text: Text) -> bool {
    !matches!(next, Op::Byte(byte) if (byte.is_ascii() || !text.utf8) && !class.low.contains(byte))
}

impl Search {
    /// Returns normally if the attempt fails.
    pub(super) fn attempt(&mut self, program: &Program, text: Text, mut thread: Thread) -> Result<(), Stop> {
        loop {
            if self.fuel <= 0 {
                self.suspended = Some(thread);
                return Err(Stop::OutOfFuel);
            }
            self.fuel -= 1;
            thread = match self.step(program, text, thread)? {
                Some(next) => next,
                None => match self.backtrack(program, text)? {
                    Some(other) => other,
                    None => return Ok(()),
                },
            };
        }
    }

    #[inline(always)]
    fn step(&mut self, program: &Program, text: Text, thread: Thread) -> Step {
        let (at, next) = (thread.at, thread.jump(1));
        let up_to = |end: Option<usize>| Ok(end.map(|at| Thread { at, ..next }));
        let skip_if = |holds: bool| Ok(Some(next.jump(holds.into())));
        let register = |number: u16| program.entries.len() * SLOTS_PER_GROUP + usize::from(number);
        let groups = |reference: u16| program.referred_to(reference);
        match program.ops[thread.op] {
            Op::Byte(byte) => return up_to((text.bytes.get(at) == Some(&byte)).then_some(at + 1)),
            Op::AnyByte => return up_to((at < text.bytes.len()).then_some(at + 1)),
            Op::Class(class) => return up_to(take(&program.classes[usize::from(class)], text, at)),
            Op::Repeat { class, greed, min, max } => {
                let class = &program.classes[usize::from(class)];
                let (floor, 0) = self.take_run(class, text, at, min)? else { return Ok(None) };
                let (op, left) = (thread.op as u32, max - min);
                let end =
                    if greed == Greed::Lazy { floor } else { self.take_run(class, text, floor, left)?.0 };
                match greed {
                    Greed::Greedy if end > floor && may_follow_part_of(class, program.ops[next.op], text) => {
                        self.push(Frame::Shrink { op, at: end, floor })?
                    }
                    Greed::Lazy if left > 0 => self.push(Frame::Grow { op, at: end, left })?,
                    _ => {}
                }
                return up_to(Some(end));
            }
            Op::Linebreak => {
                let narrow = program.flags.has(flags::BSR_ANY_CRLF);
                return up_to(text.newline_end(at, if narrow { Newline::AnyCrLf } else { Newline::Any }));
            }
            Op::Grapheme => return up_to(text.grapheme_end(at)),
            Op::Backreference { reference, caseless } => {
                let earlier = self.first_set(groups(reference));
                return up_to(earlier.and_then(|earlier| self.take_again(text, earlier, caseless, at)));
            }
            Op::Assert(anchor) => return Ok(self.is_at(anchor, text, at, program.flags).then_some(next)),
            Op::Back(count) => return up_to(self.step_back(text, at, count)),

            Op::Jump(offset) => return Ok(Some(thread.jump(offset))),
            Op::Fork(offset) => self.push(Frame::Resume(thread.jump(offset)))?,
            Op::Prefer(offset) => return self.push(Frame::Resume(next)).map(|()| Some(thread.jump(offset))),
            Op::Fail => return Ok(None),
            Op::Match | Op::Accept => return self.accept(at),

            Op::Open(group) => self.set(usize::from(group) * SLOTS_PER_GROUP + 2, at)?,
            Op::Close(group) if self.called_group() == Some(group) => return self.accept(at),
            Op::Close(group) => {
                let slot = usize::from(group) * SLOTS_PER_GROUP;
                self.set(slot, self.slots[slot + 2].min(at))?;
                self.set(slot + 1, at)?;
            }
            Op::ResetStart => self.set(0, at)?,
            Op::SavePosition(number) => self.set(register(number), at)?,
            Op::RestorePosition(number) => {
                return up_to(Some(self.slots[register(number)]).filter(|&it| it <= text.bytes.len()));
            }
            Op::SaveHeight(number) => self.set(register(number), self.stack.len())?,

            Op::IfAt(number) => return skip_if(self.slots[register(number)] == at),
            Op::IfSet(reference) => {
                return skip_if(self.first_set(groups(reference)).is_some());
            }
            Op::IfCalled(reference) => {
                let is_meant = |group| {
                    reference.is_none_or(|reference| {
                        work::paying::<8, _>(groups(reference)).any(|&it| it == group)
                    })
                };
                return skip_if(self.called_group().is_some_and(is_meant));
            }

            Op::Enter(kind, offset) => self.enter(kind, thread.jump(offset))?,
            Op::Keep => {
                return up_to(
                    self.keep()
                        .map(|scope| if scope.kind == ScopeKind::Atomic { at } else { scope.origin.at }),
                );
            }
            Op::Discard => return up_to(self.discard().map(|scope| scope.origin.at)),
            Op::Call(reference) => return self.call(groups(reference)[0], next),
            Op::Verb(verb @ Verb::Then(Some(number))) => {
                self.push(Frame::Verb { verb, at: self.slots[register(number)] })?
            }
            Op::Verb(verb) => self.push(Frame::Verb { verb, at })?,
        }
        Ok(Some(next))
    }

    #[inline(always)]
    fn called_group(&self) -> Option<u16> {
        match self.scopes[self.scopes.last()?.call?].kind {
            ScopeKind::Call(group) => Some(group),
            _ => None,
        }
    }

    fn enter(&mut self, kind: ScopeKind, origin: Thread) -> Result<(), Stop> {
        let call = match kind {
            ScopeKind::Call(_) => Some(self.scopes.len()),
            _ => self.scopes.last().and_then(|outer| outer.call),
        };
        self.scopes.try_push(Scope { kind, height: self.stack.len(), origin, call })?;
        self.push(Frame::Scope)
    }

    /// A call that repeats an open one at the same place would never end, and ends the search.
    fn call(&mut self, group: u16, origin: Thread) -> Step {
        let kind = ScopeKind::Call(group);
        if work::paying::<16, _>(self.scopes.iter().rev())
            .take_while(|scope| scope.origin.at == origin.at)
            .any(|scope| scope.kind == kind)
        {
            return Err(Stop::NoMatch);
        }
        self.enter(kind, origin)?;
        // These frames keep what the caller had, for `return_without_commitment`.
        for slot in work::paying::<32, _>(1..if is_pcre2() { self.slots.len() } else { 0 }) {
            self.set(slot, self.slots[slot])?;
        }
        Ok(Some(Thread { op: self.program.entries[usize::from(group)], ..origin }))
    }

    /// Gives the caller its captures back, and leaves the choices in the call open.
    #[inline(never)]
    fn return_without_commitment(&mut self, call: Scope, at: usize) -> Step {
        for index in work::paying::<32, _>(call.height + 1..call.height + self.slots.len()) {
            match self.stack.get(index) {
                Some(&Frame::Restore { slot, value }) if self.slots[slot] != value => {
                    self.set(slot, value)?
                }
                _ => {}
            }
        }
        self.returned.try_extend(self.scopes.pop())?;
        self.push(Frame::Returned).map(|()| Some(Thread { at, ..call.origin }))
    }

    /// Ends the innermost assertion or call, or else the whole pattern.
    fn accept(&mut self, at: usize) -> Step {
        while self.scopes.last().is_some_and(|scope| scope.kind == ScopeKind::Atomic) {
            self.fuel -= 1;
            self.keep();
        }
        let match_start = self.slots[0];
        match self.scopes.last() {
            Some(&call @ Scope { kind: ScopeKind::Call(_), .. }) if is_pcre2() => {
                self.return_without_commitment(call, at)
            }
            Some(&Scope { kind: ScopeKind::Call(_), origin, .. }) => {
                self.discard();
                if self.slots[0] != match_start {
                    self.set(0, match_start)?;
                }
                Ok(Some(Thread { at, ..origin }))
            }
            Some(assertion) => Ok(Some(Thread { at, ..assertion.origin.jump(-2) })),
            None => {
                let settings = &self.settings;
                if at == match_start
                    && (settings.not_empty || settings.not_empty_at_start && at == settings.offset)
                {
                    return Ok(None);
                }
                self.slots[1] = at;
                Err(Stop::Match)
            }
        }
    }
}
