//! The groups that are open, and the code that each becomes when it closes.

use alloc::vec::Vec;
use core::mem::{replace, take};

use sunbeam_term::{TryVec, fallible, work};

use super::fragment::Fragment;
use super::{Atom, Compiler, Error, Result, Target};
use crate::dialect::is_pcre2;
use crate::flags::{self, Flags};
use crate::program::{Op, ScopeKind, Verb};

/// As deep as PCRE's workspace allows in ERTS.
const MAX_DEPTH: usize = 798;

/// In characters, for a branch whose length varies.
const LONGEST_LOOKBEHIND: u32 = 255;

pub enum GroupKind {
    Plain,
    Capture(u16),
    Atomic,
    Assertion {
        behind: bool,
        negative: bool,
    },
    /// A positive assertion that can be backtracked into.
    NonAtomic {
        behind: bool,
    },
    /// `(?|`: the groups of each branch are numbered from the same start.
    SharedNumbers {
        start: u16,
        highest: u16,
    },
    /// The test's last operation is reached if the condition is false. An assertion that is the test
    /// is filled in when it closes.
    Conditional(Option<Fragment>),
    Definitions,
}

pub struct Group {
    kind: GroupKind,
    /// The flags around it.
    flags: Flags,
    refers_to_itself: bool,
    /// That of `branch` up to its first `(*ACCEPT)`, which is all that counts in a lookbehind.
    accepted_width: Option<u32>,
    pub branches: Vec<Fragment>,
    pub branch: Fragment,
}

impl Group {
    pub fn new(kind: GroupKind, flags: Flags) -> Group {
        Group {
            kind,
            flags,
            refers_to_itself: false,
            accepted_width: None,
            branches: Vec::new(),
            branch: Fragment::default(),
        }
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn open_group(&mut self, kind: GroupKind) -> Result<Option<Atom>> {
        const OVERHEAD: usize = 6;
        if self.outer.len() == MAX_DEPTH {
            return self.fail("regular expression is too complicated");
        }
        self.grow(OVERHEAD)?;
        self.outer.try_push(replace(&mut self.group, Group::new(kind, self.flags)))?;
        Ok(None)
    }

    pub(super) fn open_capture(&mut self, name: Option<&'a [u8]>) -> Result<Option<Atom>> {
        self.last_group += 1;
        let number = self.last_group;
        self.widths.try_pad(usize::from(number) + 1, None)?;
        if let Some(name) = name {
            let clash = match self.names.of_group(number) {
                Some(same) if same == name => return self.open_group(GroupKind::Capture(number)),
                Some(_) => Some("different names for subpatterns of the same number are not allowed"),
                None if self.flags.has(flags::DUPLICATE_NAMES) => None,
                None => self.names.first_group(name).map(|_| "two named subpatterns have the same name"),
            };
            if let Some(message) = clash {
                return self.fail_at(self.at - 1, message);
            }
            self.names.add(name, number)?;
        }
        self.open_group(GroupKind::Capture(number))
    }

    /// In PCRE 8, a group with a back reference to itself is atomic.
    pub(super) fn make_atomic_if_open(&mut self, target: Target) {
        for group in work::paying::<32, _>(self.outer.iter_mut().chain([&mut self.group])) {
            group.refers_to_itself |=
                matches!(group.kind, GroupKind::Capture(open) if self.names.means(target, open));
        }
    }

    pub(super) fn end_branch(&mut self) -> Result {
        let mut branch = take(&mut self.group.branch);
        branch.width = self.group.accepted_width.take().or(branch.width);
        match &mut self.group.kind {
            GroupKind::Assertion { behind: true, .. } | GroupKind::NonAtomic { behind: true } => match branch
                .width
            {
                Some(width) => branch = branch.between(&[Op::Back(width)], &[])?,
                None if let Some(longest) = branch.longest.filter(|_| is_pcre2()) => {
                    if longest > LONGEST_LOOKBEHIND {
                        return self.fail("branch too long in variable-length lookbehind assertion");
                    }
                    self.grow(3 * (longest as usize + 2))?;
                    branch = branch.behind(longest, self.new_register())?;
                }
                None => {
                    let error =
                        Error { message: "lookbehind assertion is not fixed length", offset: self.at - 1 };
                    if !self.calls_ahead {
                        return Err(error);
                    }
                    self.doubt.get_or_insert(error);
                }
            },
            GroupKind::SharedNumbers { start, highest } => {
                *highest = replace(&mut self.last_group, *start).max(*highest);
            }
            _ => {}
        }
        Ok(self.group.branches.try_push(branch)?)
    }

    pub(super) fn next_branch(&mut self) -> Result {
        self.grow(3)?;
        self.end_branch()
    }

    /// A choice between branches, to which the `(*THEN)` verbs in them come to belong.
    pub(super) fn alternation(&mut self, mut branches: Vec<Fragment>) -> Result<Fragment> {
        if branches.len() > 1 {
            branches.iter_mut().try_for_each(|branch| self.claim_verbs(branch))?;
        }
        Ok(Fragment::choice(branches, Op::Fork)?)
    }

    fn claim_verbs(&mut self, branch: &mut Fragment) -> Result {
        work::pay(64 + 8 * branch.ops.len());
        let mut register = None;
        for op in &mut branch.ops {
            if let Op::Verb(Verb::Then(owner @ None)) = op {
                *owner = Some(*register.get_or_insert_with(|| self.new_register()));
            }
        }
        if let Some(register) = register {
            *branch = take(branch).between(&[Op::SaveHeight(register)], &[])?;
        }
        Ok(())
    }

    pub(super) fn close_group(&mut self) -> Result<Option<Atom>> {
        let Some(parent) = self.outer.pop() else {
            return self.fail_at(self.at - 1, "unmatched parentheses");
        };
        self.end_branch()?;
        let Group { kind, flags, refers_to_itself, mut branches, .. } = replace(&mut self.group, parent);
        self.flags = flags;
        Ok(Some(Atom::Code(match kind {
            GroupKind::Plain => self.alternation(branches)?,
            GroupKind::Atomic => self.alternation(branches)?.in_scope(ScopeKind::Atomic)?,
            GroupKind::Capture(number) => {
                let code = self.alternation(branches)?;
                let width = &mut self.widths[usize::from(number)];
                *width = width.or(code.width);
                let code = code.between(&[Op::Open(number)], &[Op::Close(number)])?;
                if refers_to_itself { code.in_scope(ScopeKind::Atomic)? } else { code }
            }
            GroupKind::SharedNumbers { highest, .. } => {
                self.last_group = highest;
                self.alternation(branches)?
            }
            GroupKind::Assertion { negative, .. } => return self.assertion(branches, negative),
            GroupKind::NonAtomic { .. } => {
                let (body, register) = (self.alternation(branches)?, self.new_register());
                let ops = body.between(&[Op::SavePosition(register)], &[Op::RestorePosition(register)])?.ops;
                return Ok(Some(Atom::Assertion(Fragment { ops, ..Fragment::default() })));
            }
            GroupKind::Conditional(test) => self.conditional(test.unwrap_or_default(), branches)?,
            GroupKind::Definitions => match &mut branches[..] {
                [only] => take(only).skipped()?,
                _ => return self.fail_at(self.at - 1, "DEFINE group contains more than one branch"),
            },
        })))
    }

    fn assertion(&mut self, mut branches: Vec<Fragment>, negative: bool) -> Result<Option<Atom>> {
        branches.iter_mut().try_for_each(|branch| self.claim_verbs(branch))?;
        let body = Fragment::choice(branches, Op::Fork)?;
        match &mut self.group.kind {
            GroupKind::Conditional(test @ None) => *test = Some(body.assertion(negative, ScopeKind::Test)?),
            _ => return Ok(Some(Atom::Assertion(body.assertion(negative, ScopeKind::Assertion)?))),
        }
        Ok(None)
    }

    fn conditional(&mut self, mut test: Fragment, mut branches: Vec<Fragment>) -> Result<Fragment> {
        if branches.len() > 2 {
            return self.fail_at(self.at - 1, "conditional group contains more than two branches");
        }
        branches.try_extend((branches.len()..2).map(|_| Fragment::default()))?;
        test.ops.pop();
        // PCRE2 gives the second branch what a negative assertion has captured.
        if let Some(end @ Op::Discard) = test.ops.last_mut().filter(|_| is_pcre2()) {
            *end = Op::Keep;
        }
        Ok(Fragment::choice(branches, Op::Jump)?.between(&test.ops, &[])?)
    }

    pub(super) fn is_in_assertion(&self) -> bool {
        let mut groups = work::paying::<16, _>(self.outer.iter().chain([&self.group]));
        groups.any(|group| matches!(group.kind, GroupKind::Assertion { .. } | GroupKind::NonAtomic { .. }))
    }

    /// `(*ACCEPT)` closes the groups that it is in, as far as the nearest assertion.
    pub(super) fn accept(&mut self) -> Result<Option<Atom>> {
        let kinds = self.outer.iter().chain([&self.group]).rev().map(|group| &group.kind);
        work::pay(16 * self.outer.len());
        let closes =
            kinds.take_while(|kind| !matches!(kind, GroupKind::Assertion { .. })).filter_map(|kind| {
                if let GroupKind::Capture(number) = *kind { Some(Op::Close(number)) } else { None }
            });
        let closes = fallible::collected(closes)?;
        self.grow(closes.len())?;
        // PCRE2 lets a quantifier follow.
        if is_pcre2() && matches!(self.peek(), b'?' | b'*' | b'+' | b'{') {
            self.accepts_early = true;
            return Ok(Some(Atom::Code(Fragment::of(&closes, Some(0))?.between(&[], &[Op::Accept])?)));
        }
        self.group.branch.ops.try_append(&closes)?;
        self.group.accepted_width = self.group.accepted_width.or(self.group.branch.width);
        self.accepts_early = true;
        self.emit(Op::Accept)
    }
}
