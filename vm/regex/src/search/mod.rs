//! A search for a match: one attempt at each place where a match could begin.

mod anchor;
mod backtrack;
mod step;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

use crate::flags;
use crate::program::{Program, SLOTS_PER_GROUP, ScopeKind, Start, Verb};
use crate::text::Text;

const UNSET: usize = usize::MAX;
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
    /// The required byte is known to be at or after this place.
    required_at: Option<usize>,
    /// The groups' positions, then the registers.
    slots: Vec<usize>,
    stack: Vec<Frame>,
    scopes: Vec<Scope>,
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
    pub fn new(program: Arc<Program>, settings: Settings) -> Search {
        Search {
            settings,
            start: settings.offset,
            next_start: Some(settings.offset),
            suspended: None,
            required_at: None,
            slots: alloc::vec![UNSET; program.entries.len() * SLOTS_PER_GROUP + program.registers],
            stack: Vec::new(),
            scopes: Vec::new(),
            backtracks_left: 0,
            depth_limit: limit(settings.depth_limit, program.depth_limit),
            fuel: 0,
            program,
        }
    }

    /// Where a group matched.
    pub fn group(&self, group: usize) -> Option<Range<usize>> {
        let slots = self.slots[..self.program.entries.len() * SLOTS_PER_GROUP].as_chunks().0;
        slots.get(group).and_then(|&[start, end, _]| (end != UNSET).then_some(start..end))
    }

    /// The subject must be the same in every call, and no shorter than the offset.
    pub fn run(&mut self, subject: &[u8]) -> Stop {
        let program = &*self.program.clone();
        let text = Text { bytes: subject, utf8: program.flags.has(flags::UTF8) };
        loop {
            let Some(thread) = self.suspended.take().or_else(|| self.begin_attempt(program, text)) else {
                return Stop::NoMatch;
            };
            if let Err(stop) = self.attempt(program, text, thread) {
                return stop;
            }
        }
    }

    fn begin_attempt(&mut self, program: &Program, text: Text) -> Option<Thread> {
        let mut start = self.next_start.take()?;
        let newline = program.flags.newline();
        let anchored = self.settings.anchored
            || program.flags.has(flags::ANCHORED)
            || matches!(program.start, Start::Anchored);
        let first_line = program.flags.has(flags::FIRST_LINE);
        if !anchored
            && !first_line
            && let Start::At(first) = &program.start
        {
            let begins =
                |&byte: &u8| first.contains(byte) && !(text.utf8 && crate::text::is_continuation(byte));
            let skipped = text.bytes[start..].iter().position(begins)?;
            self.fuel -= skipped as isize / 4;
            start += skipped;
        }
        // One anchored attempt is cheaper than looking through a long subject.
        if let Some(required) = program.required.filter(|_| !anchored || text.bytes.len() - start < 256)
            && self.required_at < Some(start)
        {
            self.required_at = Some(start + text.bytes[start..].iter().position(|&byte| byte == required)?);
        }

        let is_last = anchored || first_line && text.newline_end(start, newline).is_some();
        self.next_start = match text.bytes[start..] {
            _ if is_last => None,
            [b'\r', b'\n', ..] if newline.includes_crlf() && !program.mentions_newline => Some(start + 2),
            _ => text.character(start).map(|(_, end)| end),
        };
        (self.start, self.slots[0]) = (start, start);
        self.backtracks_left = limit(self.settings.match_limit, program.match_limit);
        Some(Thread { op: 0, at: start })
    }
}

impl sunbeam_term::Footprint for Search {
    fn footprint(&self) -> usize {
        self.slots.footprint() + self.stack.footprint() + self.scopes.footprint()
    }
}
