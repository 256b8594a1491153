//! A search for a match: one attempt at each place where a match could begin.

mod anchor;
mod backtrack;
mod scan;
mod step;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::ops::Range;

use sunbeam_term::{Fault, fallible, work};

use crate::flags;
use crate::program::{Program, SLOTS_PER_GROUP, ScopeKind, Start, UNBOUNDED, Verb};
use crate::text::{Text, is_continuation};

const UNSET: usize = usize::MAX;
const STEPS_TO_BEGIN: isize = 3;
const DEFAULT_LIMIT: usize = 10_000_000;

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub offset: usize,
    pub anchored: bool,
    pub not_empty: bool,
    pub not_empty_at_start: bool,
    pub not_line_start: bool,
    pub not_line_end: bool,
    /// The most times that one attempt may backtrack.
    pub match_limit: Option<usize>,
    /// The most frames that it may keep.
    pub depth_limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Match,
    NoMatch,
    MatchLimit,
    DepthLimit,
    OutOfMemory,
    /// Call again to go on.
    OutOfFuel,
}

impl From<Fault> for Stop {
    fn from(_: Fault) -> Stop {
        Stop::OutOfMemory
    }
}

/// The next operation, and the position in the subject.
#[derive(Clone, Copy)]
struct Thread {
    op: usize,
    at: usize,
}

/// What to do when the search comes back here.
#[derive(Clone, Copy)]
enum Frame {
    Resume(Thread),
    Restore {
        slot: usize,
        value: usize,
    },
    /// A greedy run that now ends at `at`, and may shrink to `floor`.
    Shrink {
        op: u32,
        at: usize,
        floor: usize,
    },
    /// A lazy run that may take `left` more characters.
    Grow {
        op: u32,
        at: usize,
        left: u32,
    },
    /// The innermost scope has failed.
    Scope,
    /// The search is back in the call that returned last.
    Returned,
    Verb {
        verb: Verb,
        at: usize,
    },
}

#[derive(Clone, Copy)]
struct Scope {
    kind: ScopeKind,
    /// Where its frame is.
    height: usize,
    /// Where it began, with the operation at which an assertion fails or a call returns.
    origin: Thread,
    /// The innermost call, which may be this scope.
    call: Option<usize>,
}

pub struct Search {
    settings: Settings,
    /// Where this attempt began, and where the next begins unless a verb says otherwise.
    start: usize,
    next_start: Option<usize>,
    /// Set while the search is out of fuel in an attempt.
    suspended: Option<Thread>,
    /// A required byte is known to be at this place.
    required_at: Option<usize>,
    /// The groups' positions, then the registers.
    slots: Vec<usize>,
    stack: Vec<Frame>,
    scopes: Vec<Scope>,
    /// The calls that have returned and may be backtracked into, as they may in PCRE2.
    returned: Vec<Scope>,
    backtracks_left: usize,
    depth_limit: usize,
    pub fuel: isize,
    pub program: Arc<Program>,
}

/// The pattern may lower a limit, but not raise it.
fn limit(given: Option<usize>, in_pattern: Option<usize>) -> usize {
    given.unwrap_or(DEFAULT_LIMIT).min(in_pattern.unwrap_or(usize::MAX))
}

impl Search {
    pub fn new(program: Arc<Program>, mut settings: Settings) -> sunbeam_term::Result<Search> {
        settings.not_empty |= program.flags.has(flags::NOT_EMPTY);
        settings.not_empty_at_start |= program.flags.has(flags::NOT_EMPTY_AT_START);
        Ok(Search {
            settings,
            start: settings.offset,
            next_start: Some(settings.offset),
            suspended: None,
            required_at: None,
            slots: fallible::filled(UNSET, program.entries.len() * SLOTS_PER_GROUP + program.registers)?,
            stack: Vec::new(),
            scopes: Vec::new(),
            returned: Vec::new(),
            backtracks_left: 0,
            depth_limit: limit(settings.depth_limit, program.depth_limit),
            fuel: 0,
            program,
        })
    }

    /// Where a group matched.
    pub fn group(&self, group: usize) -> Option<Range<usize>> {
        let slots = self.slots[..self.program.entries.len() * SLOTS_PER_GROUP].as_chunks().0;
        slots.get(group).and_then(|&[start, end, _]| (end != UNSET).then_some(start..end))
    }

    /// Where the first of these groups that has matched did.
    pub fn first_set(&self, groups: &[u16]) -> Option<Range<usize>> {
        work::paying::<32, _>(groups).find_map(|&group| self.group(group.into()))
    }

    /// The subject must be the same in every call, and no shorter than the offset.
    pub fn run(&mut self, subject: &[u8]) -> Stop {
        let program = &*self.program.clone();
        let text = Text { bytes: subject, utf8: program.flags.has(flags::UTF8) };
        let Err(stop) = self.make_attempts(program, text);
        stop
    }

    #[inline(always)]
    fn make_attempts(&mut self, program: &Program, text: Text) -> Result<Infallible, Stop> {
        loop {
            let thread = self.suspended.take().map_or_else(|| self.begin_attempt(program, text), Ok)?;
            self.attempt(program, text, thread)?;
            if let (Some(class), Some(next)) = (program.leading_run, self.next_start) {
                let (end, _) =
                    self.take_run(&program.classes[usize::from(class)], text, self.start, UNBOUNDED)?;
                // Trying the run's last character keeps to the rule for CRLF.
                let after =
                    if program.flags.newline().includes_crlf() { text.previous(end) } else { Some(end) };
                self.next_start = after.max(Some(next));
            }
        }
    }

    fn begin_attempt(&mut self, program: &Program, text: Text) -> Result<Thread, Stop> {
        let mut start = self.next_start.take().ok_or(Stop::NoMatch)?;
        self.fuel -= STEPS_TO_BEGIN;
        let newline = program.flags.newline();
        let anchored = self.settings.anchored
            || program.flags.has(flags::ANCHORED)
            || matches!(program.start, Start::Anchored);
        let first_line = program.flags.has(flags::FIRST_LINE);
        let is_inside_character = |at: usize| text.utf8 && is_continuation(text.bytes[at]);
        let found = match &program.start {
            _ if anchored || first_line => Some(start),
            &Start::AtByte(byte) => self.find_byte(text, start, byte)?,
            Start::At(first) => self.find_unless(text, start, first, is_inside_character)?,
            Start::AtBoundary(first) => {
                let is_letter = |at| text.bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
                self.find_unless(text, start, first, |at| {
                    is_letter(at) && is_letter(at.wrapping_sub(1)) || is_inside_character(at)
                })?
            }
            &Start::BeforeByte(class, byte) => {
                let (end, run) = (
                    self.find_byte(text, start, byte)?.ok_or(Stop::NoMatch)?,
                    &program.classes[usize::from(class)].low,
                );
                Some(
                    self.find_last(text, start..end, |byte| !run.contains(byte))?
                        .map_or(start, |before| before + 1),
                )
            }
            Start::Anywhere | Start::Anchored => Some(start),
        };
        start = found.ok_or(Stop::NoMatch)?;
        // One anchored attempt is cheaper than looking through a long subject.
        if let Some(required) =
            program.required.as_ref().filter(|_| !anchored || text.bytes.len() - start < 256)
            && self.required_at < Some(start)
        {
            self.required_at = Some(self.find(text, start, required)?.ok_or(Stop::NoMatch)?);
        }

        let is_last = anchored || first_line && text.newline_end(start, newline).is_some();
        self.next_start = match text.bytes[start..] {
            _ if is_last => None,
            [b'\r', b'\n', ..] if newline.includes_crlf() && !program.mentions_newline => Some(start + 2),
            _ => text.character(start).map(|(_, end)| end),
        };
        (self.start, self.slots[0]) = (start, start);
        self.backtracks_left = limit(self.settings.match_limit, program.match_limit);
        Ok(Thread { op: 0, at: start })
    }
}

impl sunbeam_term::Footprint for Search {
    fn footprint(&self) -> usize {
        self.slots.footprint() + self.stack.footprint() + self.scopes.footprint()
    }
}
