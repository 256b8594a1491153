//! What a program tells of the places where a match can begin, so that a search may pass over the others.

use alloc::vec::Vec;
use core::mem::replace;

use sunbeam_term::{Result, TryVec, fallible, work};

use crate::byte_table::ByteTable;
use crate::class::{ByteSet, Class};
use crate::flags;
use crate::program::{Anchor, Op, Program, ScopeKind, Start, UNBOUNDED};

const INSTRUCTIONS_PER_OP: usize = 64;

/// What to do at an operation on a path from the start.
enum Walk {
    GoOn,
    EndPath,
    GiveUp,
}

impl Program {
    /// Shows `visit` all but the jumps on every path from the start. False if it gives up.
    fn walk_from_start(&self, mut visit: impl FnMut(Op) -> Walk) -> Result<bool> {
        let (mut seen, mut pending) = (fallible::filled(false, self.ops.len())?, Vec::new());
        pending.try_push(0_usize)?;
        while let Some(at) = pending.pop() {
            if replace(&mut seen[at], true) {
                continue;
            }
            work::pay(INSTRUCTIONS_PER_OP);
            match self.ops[at] {
                Op::Jump(offset) => pending.try_push(at.wrapping_add_signed(offset as isize))?,
                Op::Fork(offset) | Op::Prefer(offset) => {
                    pending.try_append(&[at + 1, at.wrapping_add_signed(offset as isize)])?
                }
                op => match visit(op) {
                    Walk::GoOn if matches!(op, Op::IfAt(_)) => pending.try_append(&[at + 1, at + 2])?,
                    Walk::GoOn => pending.try_push(at + 1)?,
                    Walk::EndPath => {}
                    Walk::GiveUp => return Ok(false),
                },
            }
        }
        Ok(true)
    }

    fn has(&self, wanted: impl Fn(&Op) -> bool) -> bool {
        work::paying::<8, _>(&self.ops).any(wanted)
    }

    /// Follows every path up to the first thing that it consumes.
    pub fn find_start(&self) -> Result<Start> {
        let (mut first, mut anchored, mut floating) = (ByteSet::default(), false, false);
        let is_known = self.walk_from_start(|op| match op {
            Op::Assert(Anchor::Start | Anchor::Beginning | Anchor::SearchStart) => {
                anchored = true;
                Walk::EndPath
            }
            Op::Byte(byte) => {
                first.insert(byte);
                floating = true;
                Walk::EndPath
            }
            Op::Class(class) | Op::Repeat { class, .. } => {
                first |= self.classes[usize::from(class)].low;
                floating = true;
                if matches!(op, Op::Repeat { min: 0, .. }) { Walk::GoOn } else { Walk::EndPath }
            }
            Op::Assert(_) | Op::Open(_) | Op::Close(_) | Op::SavePosition(_) | Op::SaveHeight(_) => {
                Walk::GoOn
            }
            Op::IfAt(_) | Op::Verb(_) | Op::Enter(ScopeKind::Atomic, _) | Op::Keep => Walk::GoOn,
            _ => Walk::GiveUp,
        })?;
        // A verb shows which places were tried, and PCRE skips ahead only to one letter in either case.
        if self.has(|op| matches!(op, Op::Verb(_))) {
            let mut bytes = (0..=u8::MAX).filter(|&byte| first.contains(byte));
            if bytes.next().is_some_and(|letter| bytes.any(|other| !letter.eq_ignore_ascii_case(&other))) {
                return Ok(Start::Anywhere);
            }
        } else if let Some(start) = self.run_before_byte() {
            return Ok(start);
        }
        if self.flags.has(flags::UTF8) {
            first |= ByteSet::MULTIBYTE_LEADS;
        }
        Ok(match (is_known, anchored, floating) {
            (true, true, false) => Start::Anchored,
            (true, false, true) => match first.sole() {
                Some(byte) if byte.is_ascii() => Start::AtByte(byte),
                _ if self.starts_at_boundary() => Start::AtBoundary(ByteTable::of(first)?),
                _ => Start::At(ByteTable::of(first)?),
            },
            _ => Start::Anywhere,
        })
    }

    /// Its first operations, but for the edges of groups.
    fn first_ops(&self) -> impl Iterator<Item = Op> {
        const FEW: usize = 8;
        self.ops.iter().take(FEW).copied().filter(|op| !matches!(op, Op::Open(_) | Op::Close(_)))
    }

    fn starts_at_boundary(&self) -> bool {
        matches!(self.first_ops().next(), Some(Op::Assert(Anchor::WordBoundary | Anchor::WordStart)))
            && !self.has(|op| matches!(op, Op::Verb(_)))
    }

    /// As in `\w+@`, where the byte is far quicker to find than each word is to try.
    fn run_before_byte(&self) -> Option<Start> {
        let mut ops = self.first_ops();
        let (Op::Repeat { class, .. }, Op::Byte(byte)) = (ops.next()?, ops.next()?) else { return None };
        let is_plain = !self.flags.has(flags::UTF8) && !self.flags.newline().includes_crlf();
        let is_unbounded = matches!(self.first_ops().next(), Some(Op::Repeat { max: UNBOUNDED, .. }));
        (is_plain && is_unbounded && !self.classes[usize::from(class)].low.contains(byte))
            .then_some(Start::BeforeByte(class, byte))
    }

    /// Gives the first classes that are repeated their tables.
    pub fn make_tables(&mut self) -> Result<()> {
        const MOST_TABLES: usize = 16;
        let mut left = if self.flags.has(flags::UTF8) { 0 } else { MOST_TABLES };
        for &op in work::paying::<8, _>(&self.ops) {
            if let Op::Repeat { class, .. } = op
                && let class @ Class { table: None, .. } = &mut self.classes[usize::from(class)]
                && left > 0
            {
                (class.table, left) = (Some(ByteTable::of(class.low)?), left - 1);
            }
        }
        Ok(())
    }

    /// A later attempt can end the run only where an earlier one could, and goes on from there alike, unless
    /// something looks back at where the run began.
    pub fn find_leading_run(&self) -> Result<Option<u16>> {
        let mut run = None;
        let leads = self.walk_from_start(|op| match op {
            Op::Open(_) => Walk::GoOn,
            Op::Repeat { class, max: UNBOUNDED, .. } if *run.get_or_insert(class) == class => Walk::EndPath,
            _ => Walk::GiveUp,
        })?;
        let looks_back = || self.has(|op| matches!(op, Op::Verb(_) | Op::Backreference { .. }));
        Ok(run.filter(|_| leads && !self.flags.has(flags::FIRST_LINE) && !looks_back()))
    }
}
