//! A compiled pattern.

use alloc::vec::Vec;
use core::ops::Range;

use sunbeam_term::{Footprint, work};

use crate::byte_table::ByteTable;
use crate::class::Class;
use crate::flags::Flags;

/// The distance from an operation to another, so that code can be moved and copied.
pub type Offset = i32;

pub const UNBOUNDED: u32 = u32::MAX;

/// A search keeps three positions for each group: its start, its end, and a start that awaits its end.
pub const SLOTS_PER_GROUP: usize = 3;

pub const MAX_NAME: usize = 32;
const INSTRUCTIONS_PER_NAME: usize = 512;

/// A group's name, padded with zeros.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name([u8; MAX_NAME]);

impl Name {
    pub fn new(text: &[u8]) -> Option<Name> {
        let mut padded = [0; MAX_NAME];
        padded.get_mut(..text.len())?.copy_from_slice(text);
        (!text.contains(&0)).then_some(Name(padded))
    }

    fn text(&self) -> &[u8] {
        self.0.split(|&byte| byte == 0).next().unwrap_or_default()
    }
}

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
    RestorePosition(u16),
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
    /// The groups that each reference may mean, as a part of `groups`.
    pub references: Vec<Range<usize>>,
    /// The group that has each of `names`, and then those that are referred to by number.
    pub groups: Vec<u16>,
    /// Where each group's code starts. The whole pattern is group 0.
    pub entries: Vec<usize>,
    /// Sorted. The groups that share a name are in the pattern's order.
    pub names: Vec<Name>,
    pub registers: usize,
    pub match_limit: Option<usize>,
    pub depth_limit: Option<usize>,
    /// If not, no attempt starts in the middle of a CRLF newline.
    pub mentions_newline: bool,
    pub start: Start,
    /// Every match has one of these bytes.
    pub required: Option<ByteTable>,
    /// Every match starts with a run of this class, of any length. So where one attempt has failed, those from
    /// later in the same run would too.
    pub leading_run: Option<u16>,
}

/// Where a match can begin.
#[derive(Default)]
pub enum Start {
    #[default]
    Anywhere,
    Anchored,
    At(ByteTable),
    /// The same, at the edge of a word.
    AtBoundary(ByteTable),
    AtByte(u8),
    /// With the run of this class that comes before this byte, which is not in it.
    BeforeByte(u16, u8),
}

impl Program {
    /// The part of `names` and `groups` that has this name.
    pub fn find_name(&self, name: &[u8]) -> Range<usize> {
        let Some(name) = Name::new(name) else { return 0..0 };
        self.names.partition_point(|other| *other < name)..self.names.partition_point(|other| *other <= name)
    }

    pub fn groups_named(&self, name: &[u8]) -> &[u16] {
        work::pay(INSTRUCTIONS_PER_NAME);
        &self.groups[self.find_name(name)]
    }

    pub fn referred_to(&self, reference: u16) -> &[u16] {
        &self.groups[self.references[usize::from(reference)].clone()]
    }

    pub fn distinct_names(&self) -> impl Iterator<Item = &[u8]> {
        self.names.chunk_by(Name::eq).map(|same| same[0].text())
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Program>()
            + ByteTable::BYTES * (2 + self.classes.iter().filter(|class| class.table.is_some()).count())
            + self.classes.iter().map(Class::bytes).sum::<usize>()
            + self.classes.footprint()
            + self.ops.footprint()
            + self.references.footprint()
            + self.groups.footprint()
            + self.entries.footprint()
            + self.names.footprint()
    }
}
