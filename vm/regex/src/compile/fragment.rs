//! Pieces of code, and the ways in which they combine.

use alloc::vec::Vec;

use sunbeam_term::{Result, TryVec, fallible, work};

use crate::class::ByteSet;
use crate::program::{Greed, Offset, Op, ScopeKind, UNBOUNDED};

const INSTRUCTIONS_PER_PART: usize = 512;

pub struct Fragment {
    pub ops: Vec<Op>,
    /// The characters in every match, if that is always the same number.
    pub width: Option<u32>,
    /// The most characters in a match, if there is a limit.
    pub longest: Option<u32>,
    pub may_be_empty: bool,
    pub required: Option<Required>,
}

/// Every match has one of these bytes.
#[derive(Clone, Copy)]
pub struct Required {
    pub bytes: ByteSet,
    /// How many they are, but a letter in both cases is as good as one byte.
    breadth: u32,
}

impl Required {
    pub fn any_of(bytes: ByteSet) -> Required {
        Required { bytes, breadth: bytes.count().max(2) }
    }

    pub fn byte(byte: u8) -> Required {
        let mut bytes = ByteSet::default();
        bytes.insert(byte);
        Required { bytes, breadth: 2 }
    }

    /// The narrower is the more often missing, and of two alike the later rules out more attempts.
    fn better(earlier: Option<Required>, later: Option<Required>) -> Option<Required> {
        [later, earlier].into_iter().flatten().min_by_key(|required| required.breadth)
    }

    fn either(mut self, other: Required) -> Required {
        self.bytes |= other.bytes;
        Required::any_of(self.bytes)
    }
}

#[derive(Clone, Copy)]
pub struct Quantifier {
    pub min: u32,
    pub max: u32,
    pub greed: Greed,
}

impl Default for Fragment {
    fn default() -> Fragment {
        Fragment { ops: Vec::new(), width: Some(0), longest: Some(0), may_be_empty: true, required: None }
    }
}

impl Fragment {
    pub fn of(ops: &[Op], width: Option<u32>) -> Result<Fragment> {
        Ok(Fragment {
            ops: fallible::copied(ops)?,
            width,
            longest: width,
            may_be_empty: width.unwrap_or(0) == 0,
            required: None,
        })
    }

    pub fn length(&self) -> Offset {
        self.ops.len() as Offset
    }

    pub fn push_character(&mut self, ops: impl IntoIterator<Item = Op>, required: Required) -> Result<()> {
        self.width = self.width.and_then(|width| width.checked_add(1));
        self.longest = self.longest.and_then(|longest| longest.checked_add(1));
        self.may_be_empty = false;
        self.required = Required::better(self.required, Some(required));
        self.ops.try_extend(ops)
    }

    pub fn append(&mut self, next: &Fragment) -> Result<()> {
        work::pay(INSTRUCTIONS_PER_PART);
        self.width = self.width.zip(next.width).and_then(|(a, b)| a.checked_add(b));
        self.longest = self.longest.zip(next.longest).and_then(|(a, b)| a.checked_add(b));
        self.may_be_empty &= next.may_be_empty;
        self.required = Required::better(self.required, next.required);
        self.ops.try_append(&next.ops)
    }

    pub fn between(self, before: &[Op], after: &[Op]) -> Result<Fragment> {
        let mut ops = fallible::with_capacity(before.len() + self.ops.len() + after.len())?;
        [before, &self.ops, after].into_iter().try_for_each(|part| ops.try_append(part))?;
        Ok(Fragment { ops, ..self })
    }

    /// Code that is jumped over. Its groups can still be called.
    pub fn skipped(self) -> Result<Fragment> {
        let jump = Op::Jump(self.length() + 1);
        Ok(Fragment { ops: self.between(&[jump], &[])?.ops, ..Fragment::default() })
    }

    /// `branches` are tried in order. `choose` gives the operation that leads past each but the last.
    pub fn choice(mut branches: Vec<Fragment>, choose: fn(Offset) -> Op) -> Result<Fragment> {
        let mut last = branches.pop().unwrap_or_default();
        if branches.is_empty() {
            return Ok(last);
        }
        let length = branches.iter().map(|branch| branch.ops.len() + 2).sum::<usize>() + last.ops.len();
        let mut ops = fallible::with_capacity(length)?;
        for branch in branches {
            work::pay(INSTRUCTIONS_PER_PART);
            ops.try_push(choose(branch.length() + 2))?;
            ops.try_append(&branch.ops)?;
            ops.try_push(Op::Jump((length - ops.len()) as Offset))?;
            last.width = last.width.filter(|_| last.width == branch.width);
            last.longest = last.longest.zip(branch.longest).map(|(a, b)| a.max(b));
            last.required = last.required.zip(branch.required).map(|(one, other)| one.either(other));
            last.may_be_empty |= branch.may_be_empty;
        }
        ops.try_append(&last.ops)?;
        Ok(Fragment { ops, ..last })
    }

    /// Its last operation is the `Fail` that is reached when the body does not match.
    pub fn in_scope(self, kind: ScopeKind) -> Result<Fragment> {
        let enter = Op::Enter(kind, self.length() + 3);
        self.between(&[enter], &[Op::Keep, Op::Jump(2), Op::Fail])
    }

    /// Its last operation is the `Fail` that is reached when the assertion does not hold.
    pub fn assertion(self, negative: bool, kind: ScopeKind) -> Result<Fragment> {
        let enter = Op::Enter(ScopeKind::Test, self.length() + 3);
        let code =
            if negative { self.between(&[enter], &[Op::Discard, Op::Fail]) } else { self.in_scope(kind) };
        Ok(Fragment { ops: code?.ops, ..Fragment::default() })
    }

    /// Matches from each place up to `longest` characters back, the furthest first, and must end where it began.
    pub fn behind(self, longest: u32, register: u16) -> Result<Fragment> {
        let starts =
            fallible::try_collected((0..=longest).rev().map(|count| Fragment::of(&[Op::Back(count)], None)))?;
        let start = Fragment::choice(starts, Op::Fork)?.between(&[Op::SavePosition(register)], &[])?;
        self.between(&start.ops, &[Op::IfAt(register), Op::Fail])
    }

    /// Counted repetitions are written out. An endless one stops after a round that matched nothing,
    /// which it tells from the position in `register`.
    pub fn repeated(self, Quantifier { min, max, greed }: Quantifier, register: u16) -> Result<Fragment> {
        if max == 0 {
            return self.skipped();
        }
        let [leave, stay] =
            if greed == Greed::Lazy { [Op::Prefer, Op::Fork] } else { [Op::Fork, Op::Prefer] };
        let mut all = Fragment::default();
        let longest =
            self.longest.and_then(|once| once.checked_mul(max)).filter(|&it| max != UNBOUNDED || it == 0);
        if max == UNBOUNDED {
            (1..min).try_for_each(|_| all.append(&self))?;
            let round = match self.may_be_empty {
                true => self.between(&[Op::SavePosition(register)], &[Op::IfAt(register)])?,
                false => self,
            };
            all.ops.try_extend((min == 0).then(|| leave(round.length() + 2)))?;
            all.append(&round)?;
            all.ops.try_push(stay(-round.length()))?;
        } else {
            (0..min).try_for_each(|_| all.append(&self))?;
            for rounds_left in work::paying::<INSTRUCTIONS_PER_PART, _>((1..=max - min).rev()) {
                all.ops.try_push(leave(rounds_left as Offset * (self.length() + 1)))?;
                all.ops.try_append(&self.ops)?;
            }
        }
        if min == 0 {
            (all.may_be_empty, all.required) = (true, None);
        }
        (all.width, all.longest) = (all.width.filter(|_| min == max), longest);
        if greed == Greed::Possessive { all.in_scope(ScopeKind::Atomic) } else { Ok(all) }
    }
}
