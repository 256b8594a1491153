//! The stack of choices and changes, and going back through it.

use sunbeam_term::{TryVec, work};

use super::scan::take;
use super::step::Step;
use super::{Frame, Scope, Search, Stop, Thread};
use crate::program::{Op, Program, ScopeKind, Verb};
use crate::text::Text;

const INSTRUCTIONS_PER_FRAME: usize = 48;

impl Search {
    #[inline(always)]
    pub(super) fn push(&mut self, frame: Frame) -> Result<(), Stop> {
        if self.stack.len() >= self.depth_limit {
            return Err(Stop::DepthLimit);
        }
        Ok(self.stack.try_push(frame)?)
    }

    /// Changes a slot until the search backtracks past this point.
    #[inline(always)]
    pub(super) fn set(&mut self, slot: usize, value: usize) -> Result<(), Stop> {
        let value = core::mem::replace(&mut self.slots[slot], value);
        self.push(Frame::Restore { slot, value })
    }

    /// Ends the innermost scope, and forgets the choices in it.
    pub(super) fn keep(&mut self) -> Option<Scope> {
        let scope = self.scopes.pop()?;
        let mut height = scope.height;
        for index in work::paying::<INSTRUCTIONS_PER_FRAME, _>(scope.height..self.stack.len()) {
            match self.stack[index] {
                change @ Frame::Restore { .. } => {
                    self.stack[height] = change;
                    height += 1;
                }
                Frame::Returned => _ = self.returned.pop(),
                _ => {}
            }
        }
        self.stack.truncate(height);
        Some(scope)
    }

    /// Ends the innermost scope, and undoes all that happened in it.
    pub(super) fn discard(&mut self) -> Option<Scope> {
        let scope = *self.scopes.last()?;
        self.unwind(scope.height);
        Some(scope)
    }

    fn unwind(&mut self, height: usize) {
        let frames = self.stack.drain(height.min(self.stack.len())..).rev();
        for frame in work::paying::<INSTRUCTIONS_PER_FRAME, _>(frames) {
            match frame {
                Frame::Restore { slot, value } => self.slots[slot] = value,
                Frame::Scope => _ = self.scopes.pop(),
                // It has had room for that before.
                Frame::Returned => _ = self.scopes.try_extend(self.returned.pop()),
                _ => {}
            }
        }
    }

    /// The latest choice that is left, if any.
    #[inline(always)]
    pub(super) fn backtrack(&mut self, program: &Program, text: Text) -> Step {
        let mut meter = work::Meter::<INSTRUCTIONS_PER_FRAME>::default();
        while let Some(frame) = self.stack.pop() {
            meter.step()?;
            let thread = match frame {
                Frame::Resume(thread) => thread,
                Frame::Restore { slot, value } => {
                    self.slots[slot] = value;
                    continue;
                }
                Frame::Shrink { op, at: end, floor } => {
                    let next = op as usize + 1;
                    let shorter = match program.ops[next] {
                        Op::Byte(wanted) => self.find_last(text, floor..end, |byte| byte == wanted)?,
                        Op::Class(class) | Op::Repeat { class, min: 1.., .. } if !text.utf8 => {
                            let wanted = &program.classes[usize::from(class)].low;
                            self.find_last(text, floor..end, |byte| wanted.contains(byte))?
                        }
                        _ => text.previous(end),
                    };
                    let Some(at) = shorter else { continue };
                    if at > floor {
                        self.push(Frame::Shrink { op, at, floor })?;
                    }
                    Thread { op: next, at }
                }
                Frame::Grow { op, at, left } => {
                    let Op::Repeat { class, .. } = program.ops[op as usize] else { continue };
                    let Some(at) = take(&program.classes[usize::from(class)], text, at) else { continue };
                    if left > 1 {
                        self.push(Frame::Grow { op, at, left: left - 1 })?;
                    }
                    Thread { op: op as usize + 1, at }
                }
                Frame::Scope => match self.scopes.pop() {
                    Some(Scope { kind: ScopeKind::Test, origin, .. }) => origin,
                    _ => continue,
                },
                Frame::Returned => {
                    self.scopes.try_extend(self.returned.pop())?;
                    continue;
                }
                Frame::Verb { verb, at } => {
                    self.obey(verb, at);
                    continue;
                }
            };
            self.backtracks_left = self.backtracks_left.checked_sub(1).ok_or(Stop::MatchLimit)?;
            return Ok(Some(thread));
        }
        Ok(None)
    }

    /// Drops the choices that a verb rules out. Its effect ends at the nearest call or test.
    #[inline(never)]
    fn obey(&mut self, verb: Verb, mut at: usize) {
        let confining = work::paying::<16, _>(self.scopes.iter().rev())
            .find(|scope| matches!(scope.kind, ScopeKind::Call(_) | ScopeKind::Test));
        let floor = confining.map_or(0, |scope| scope.height + 1);
        match verb {
            Verb::Mark(_) => return,
            Verb::Then(Some(_)) if at <= self.stack.len() => return self.unwind(at.max(floor)),
            Verb::SkipTo(name) => {
                let mark = work::paying::<16, _>(self.stack.iter().rev()).find_map(|frame| match *frame {
                    Frame::Verb { verb, at } if verb == Verb::Mark(name) => Some(at),
                    _ => None,
                });
                let Some(mark) = mark else { return };
                at = mark;
            }
            _ => {}
        }
        match verb {
            _ if floor > 0 => {}
            Verb::Commit => self.next_start = None,
            Verb::Skip | Verb::SkipTo(_) if at > self.start => {
                self.next_start = self.next_start.and(Some(at))
            }
            _ => {}
        }
        self.unwind(floor);
    }
}
