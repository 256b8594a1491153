//! A compiled pattern.

use alloc::vec;
use alloc::vec::Vec;

use crate::class::{ByteSet, Class};
use crate::flags::Flags;

/// The distance from an operation to another, so that code can be moved and copied.
pub type Offset = i32;

pub const UNBOUNDED: u32 = u32::MAX;

/// A search keeps three positions for each group: its start, its end, and a start that awaits its end.
pub const SLOTS_PER_GROUP: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Greed {
    Greedy,
    Lazy,
    Possessive,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    /// `\A`
    Start,
    /// `^`
    Beginning,
    LineStart,
    /// `\G`
    SearchStart,
    /// `\z`
    End,
    /// `\Z`
    LastLineEnd,
    /// `$`
    Ending,
    LineEnd,
    WordBoundary,
    NotWordBoundary,
    WordStart,
    WordEnd,
    NotNewline,
}

/// A stretch of a match that is never entered again by backtracking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScopeKind {
    Atomic,
    Assertion,
    /// A negative assertion or a condition, which backtracking verbs do not leave.
    Test,
    Call(u16),
}

/// What happens when a search backtracks into a verb. Names are indices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Commit,
    Prune,
    Skip,
    SkipTo(u16),
    Mark(u16),
    /// The register holds the height of the stack at the start of the alternative.
    Then(Option<u16>),
}

/// A condition skips the next operation if it holds.
#[derive(Clone, Copy)]
pub enum Op {
    Byte(u8),
    AnyByte,
    Class(u16),
    Repeat {
        class: u16,
        greed: Greed,
        min: u32,
        max: u32,
    },
    Linebreak,
    Grapheme,
    Backreference {
        reference: u16,
        caseless: bool,
    },
    Assert(Anchor),
    /// Steps back this many characters.
    Back(u32),

    Jump(Offset),
    /// Goes on, and to the offset if that fails.
    Fork(Offset),
    /// Goes to the offset, and on if that fails.
    Prefer(Offset),
    Fail,
    Match,

    Open(u16),
    Close(u16),
    /// `\K`
    ResetStart,
    SavePosition(u16),
    SaveHeight(u16),

    IfAt(u16),
    IfSet(u16),
    IfCalled(Option<u16>),

    /// The offset is where to go if the scope fails. The operation that ends it is two before that.
    Enter(ScopeKind, Offset),
    /// Ends a scope, keeping its captures. An assertion goes back to where it began.
    Keep,
    /// Ends a scope as if it had never been entered.
    Discard,
    Call(u16),
    Accept,
    Verb(Verb),
}

#[derive(Default)]
pub struct Program {
    pub flags: Flags,
    pub ops: Vec<Op>,
    pub classes: Vec<Class>,
    /// The groups that each reference may mean, in order.
    pub references: Vec<Vec<u16>>,
    /// Where each group's code starts. The whole pattern is group 0.
    pub entries: Vec<usize>,
    /// Sorted by name.
    pub names: Vec<(Vec<u8>, u16)>,
    pub registers: usize,
    pub match_limit: Option<usize>,
    pub depth_limit: Option<usize>,
    /// If not, no attempt starts in the middle of a CRLF newline.
    pub mentions_newline: bool,
    pub start: Start,
    /// A byte that is in every match.
    pub required: Option<u8>,
}

/// Where a match can begin.
#[derive(Default)]
pub enum Start {
    #[default]
    Anywhere,
    Anchored,
    At(ByteSet),
}

impl Program {
    pub fn groups_named(&self, name: &[u8]) -> impl Iterator<Item = u16> {
        self.names.iter().filter(move |(other, _)| other == name).map(|&(_, group)| group)
    }

    pub fn distinct_names(&self) -> impl Iterator<Item = &[u8]> {
        self.names.chunk_by(|a, b| a.0 == b.0).map(|same| &same[0].0[..])
    }

    /// Follows every path up to the first thing that it consumes.
    pub fn find_start(&self) -> Start {
        const MULTIBYTE_LEADS: ByteSet = ByteSet::of(b"\xc0\xff");
        let (mut first, mut anchored, mut floating) = (ByteSet::default(), false, false);
        let mut seen = vec![false; self.ops.len()];
        let mut pending = vec![0];
        while let Some(at) = pending.pop() {
            if core::mem::replace(&mut seen[at], true) {
                continue;
            }
            let target = |offset: Offset| at.wrapping_add_signed(offset as isize);
            match self.ops[at] {
                Op::Assert(Anchor::Start | Anchor::Beginning | Anchor::SearchStart) => anchored = true,
                Op::Byte(byte) => {
                    first.insert(byte);
                    floating = true;
                }
                op @ (Op::Class(class) | Op::Repeat { class, .. }) => {
                    first |= self.classes[usize::from(class)].low;
                    floating = true;
                    pending.extend(matches!(op, Op::Repeat { min: 0, .. }).then_some(at + 1));
                }
                Op::Jump(offset) => pending.push(target(offset)),
                Op::Fork(offset) | Op::Prefer(offset) => pending.extend([at + 1, target(offset)]),
                Op::IfAt(_) => pending.extend([at + 1, at + 2]),
                Op::Assert(_) | Op::Open(_) | Op::Close(_) | Op::SavePosition(_) | Op::SaveHeight(_) => {
                    pending.push(at + 1)
                }
                Op::Verb(_) | Op::Enter(ScopeKind::Atomic, _) | Op::Keep => pending.push(at + 1),
                _ => return Start::Anywhere,
            }
        }
        // A verb shows which places were tried, and PCRE skips ahead only to one letter in either case.
        if self.ops.iter().any(|op| matches!(op, Op::Verb(_))) {
            let mut bytes = (0..=u8::MAX).filter(|&byte| first.contains(byte));
            if bytes.next().is_some_and(|letter| bytes.any(|other| !letter.eq_ignore_ascii_case(&other))) {
                return Start::Anywhere;
            }
        }
        if self.flags.has(crate::flags::UTF8) {
            first |= MULTIBYTE_LEADS;
        }
        match (anchored, floating) {
            (true, false) => Start::Anchored,
            (false, true) => Start::At(first),
            _ => Start::Anywhere,
        }
    }
}
