//! Pieces of code, and the ways in which they combine.

use alloc::vec::Vec;

use crate::program::{Greed, Offset, Op, ScopeKind, UNBOUNDED};

#[derive(Clone)]
pub struct Fragment {
    pub ops: Vec<Op>,
    /// The characters in every match, if that is always the same number.
    pub width: Option<u32>,
    pub may_be_empty: bool,
    pub required: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Quantifier {
    pub min: u32,
    pub max: u32,
    pub greed: Greed,
}

impl Default for Fragment {
    fn default() -> Fragment {
        Fragment::of(&[], Some(0))
    }
}

impl Fragment {
    pub fn of(ops: &[Op], width: Option<u32>) -> Fragment {
        Fragment { ops: ops.into(), width, may_be_empty: width.unwrap_or(0) == 0, required: None }
    }

    pub fn length(&self) -> Offset {
        self.ops.len() as Offset
    }

    pub fn push_character(&mut self, ops: impl IntoIterator<Item = Op>) {
        self.ops.extend(ops);
        self.width = self.width.and_then(|width| width.checked_add(1));
        self.may_be_empty = false;
        if let Some(&Op::Byte(byte)) = self.ops.last() {
            self.required = Some(byte);
        }
    }

    pub fn append(&mut self, next: &Fragment) {
        self.ops.extend(&next.ops);
        self.width = self.width.zip(next.width).and_then(|(a, b)| a.checked_add(b));
        self.may_be_empty &= next.may_be_empty;
        self.required = next.required.or(self.required);
    }

    pub fn between(mut self, before: &[Op], after: &[Op]) -> Fragment {
        self.ops = [before, &self.ops, after].concat();
        self
    }

    /// `branches` are tried in order. `choose` gives the operation that leads past each but the last.
    pub fn choice(mut branches: Vec<Fragment>, choose: fn(Offset) -> Op) -> Fragment {
        let mut last = branches.pop().unwrap_or_default();
        if branches.is_empty() {
            return last;
        }
        let length = branches.iter().map(|branch| branch.ops.len() + 2).sum::<usize>() + last.ops.len();
        let mut ops = Vec::with_capacity(length);
        for branch in branches {
            ops.push(choose(branch.length() + 2));
            ops.extend(branch.ops);
            ops.push(Op::Jump((length - ops.len()) as Offset));
            last.width = last.width.filter(|_| last.width == branch.width);
            last.required = last.required.filter(|_| last.required == branch.required);
            last.may_be_empty |= branch.may_be_empty;
        }
        ops.append(&mut last.ops);
        Fragment { ops, ..last }
    }

    /// Its last operation is the `Fail` that is reached when the body does not match.
    pub fn in_scope(self, kind: ScopeKind) -> Fragment {
        let enter = Op::Enter(kind, self.length() + 3);
        self.between(&[enter], &[Op::Keep, Op::Jump(2), Op::Fail])
    }

    /// Its last operation is the `Fail` that is reached when the assertion does not hold.
    pub fn assertion(self, negative: bool, kind: ScopeKind) -> Fragment {
        let enter = Op::Enter(ScopeKind::Test, self.length() + 3);
        let code =
            if negative { self.between(&[enter], &[Op::Discard, Op::Fail]) } else { self.in_scope(kind) };
        Fragment { ops: code.ops, ..Fragment::default() }
    }

    /// Counted repetitions are written out. An endless one stops after a round that matched nothing,
    /// which it tells from the position in `register`.
    pub fn repeated(self, Quantifier { min, max, greed }: Quantifier, register: u16) -> Fragment {
        if max == 0 {
            // Its groups can still be called.
            return Fragment::of(&[&[Op::Jump(self.length() + 1)], &self.ops[..]].concat(), Some(0));
        }
        let [leave, stay] =
            if greed == Greed::Lazy { [Op::Prefer, Op::Fork] } else { [Op::Fork, Op::Prefer] };
        let mut all = Fragment::default();
        if max == UNBOUNDED {
            (1..min).for_each(|_| all.append(&self));
            let round = match self.may_be_empty {
                true => self.between(&[Op::SavePosition(register)], &[Op::IfAt(register)]),
                false => self,
            };
            all.ops.extend((min == 0).then(|| leave(round.length() + 2)));
            all.append(&round);
            all.ops.push(stay(-round.length()));
        } else {
            (0..min).for_each(|_| all.append(&self));
            for rounds_left in (1..=max - min).rev() {
                all.ops.push(leave(rounds_left as Offset * (self.length() + 1)));
                all.ops.extend(&self.ops);
            }
        }
        if min == 0 {
            (all.may_be_empty, all.required) = (true, None);
        }
        all.width = all.width.filter(|_| min == max);
        if greed == Greed::Possessive { all.in_scope(ScopeKind::Atomic) } else { all }
    }
}
