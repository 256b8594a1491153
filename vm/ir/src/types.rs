//! What is known about a term: the kinds it may have, its range if small, its size if a tuple.

use sunbeam_beam::Type as Hint;
use sunbeam_term::{Kind, Term, atom};

pub type Kinds = u32;

pub const SMALL: Kinds = 1 << 0;
pub const BIG: Kinds = 1 << 1;
pub const FLOAT: Kinds = 1 << 2;
pub const TRUE: Kinds = 1 << 3;
pub const FALSE: Kinds = 1 << 4;
pub const OTHER_ATOM: Kinds = 1 << 5;
pub const NIL: Kinds = 1 << 6;
pub const CONS: Kinds = 1 << 7;
pub const TUPLE: Kinds = 1 << 8;
pub const FUN: Kinds = 1 << 9;
pub const MAP: Kinds = 1 << 10;
pub const BITS: Kinds = 1 << 11;
pub const MATCHER: Kinds = 1 << 12;
pub const REFERENCE: Kinds = 1 << 13;
/// Pids and ports of this node, and of others.
pub const LOCAL: Kinds = 1 << 14;
pub const EXTERNAL: Kinds = 1 << 15;
pub const RECORD: Kinds = 1 << 16;

pub const INTEGER: Kinds = SMALL | BIG;
pub const NUMBER: Kinds = INTEGER | FLOAT;
pub const BOOLEAN: Kinds = TRUE | FALSE;
pub const ATOM: Kinds = BOOLEAN | OTHER_ATOM;
pub const IMMEDIATE: Kinds = SMALL | ATOM | NIL | LOCAL;
const ALL: Kinds = 2 * RECORD - 1;
pub const BOXED: Kinds = ALL & !(IMMEDIATE | CONS);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub kinds: Kinds,
    pub arity: Option<u32>,
    /// Without [`SMALL`], the range is empty.
    pub low: i64,
    pub high: i64,
}

impl Type {
    pub const ANY: Type = Type::of(ALL);
    /// Of code that cannot be reached, and of values that are not terms.
    pub const NONE: Type = Type::of(0);

    pub const fn of(kinds: Kinds) -> Type {
        let (low, high) = if kinds & SMALL != 0 {
            (Term::SMALL_MIN, Term::SMALL_MAX)
        } else {
            (Term::SMALL_MAX, Term::SMALL_MIN)
        };
        Type { kinds: kinds & ALL, arity: None, low, high }
    }

    /// The small integers from `low` to `high`.
    pub fn range(low: i64, high: i64) -> Type {
        Type::of(SMALL).within(low, high)
    }

    pub fn tuple(arity: usize) -> Type {
        Type { arity: Some(arity as u32), ..Type::of(TUPLE) }
    }

    #[inline]
    pub fn of_term(term: Term) -> Type {
        if let Some(value) = term.as_small() {
            return Type { kinds: SMALL, arity: None, low: value, high: value };
        }
        Type::of(match term.header() {
            None if term == atom::TRUE => TRUE,
            None if term == atom::FALSE => FALSE,
            None if term.is_atom() => OTHER_ATOM,
            None if term.is_nil() => NIL,
            None if term.is_cons() => CONS,
            None => LOCAL,
            Some(header) => match header.kind() {
                Kind::Tuple => return Type::tuple(header.size()),
                Kind::Fun => FUN,
                Kind::Record => RECORD,
                Kind::FlatMap | Kind::HashMap => MAP,
                Kind::Slice | Kind::HeapBits => BITS,
                Kind::PositiveBig | Kind::NegativeBig => BIG,
                Kind::Float => FLOAT,
                _ => REFERENCE | EXTERNAL,
            },
        })
    }

    pub fn of_hint(hint: Hint) -> Type {
        const KINDS: [Kinds; 13] = [
            ATOM,
            BITS | MATCHER,
            CONS,
            FLOAT,
            FUN,
            INTEGER,
            MAP,
            NIL,
            LOCAL | EXTERNAL,
            LOCAL | EXTERNAL,
            REFERENCE,
            TUPLE,
            RECORD,
        ];
        let mut kinds = KINDS
            .iter()
            .enumerate()
            .fold(0, |all, (bit, kinds)| all | (kinds * Kinds::from(hint.kinds >> bit & 1)));
        let (low, high) = (hint.min.unwrap_or(i64::MIN), hint.max.unwrap_or(i64::MAX));
        if Type::is_small_range(low, high) {
            kinds &= !BIG;
        }
        Type::of(kinds).within(low, high)
    }

    pub fn is_small_range(low: i64, high: i64) -> bool {
        Term::SMALL_MIN <= low && high <= Term::SMALL_MAX
    }

    #[inline]
    pub fn is(&self, kinds: Kinds) -> bool {
        self.kinds & !kinds == 0
    }

    #[inline]
    pub fn may_be(&self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    /// Narrows the small integers, and leaves the other kinds.
    pub fn within(self, low: i64, high: i64) -> Type {
        let (low, high) = (self.low.max(low), self.high.min(high));
        if low <= high {
            Type { low, high, ..self }
        } else {
            Type { arity: self.arity, ..Type::of(self.kinds & !SMALL) }
        }
    }

    pub fn meet(self, other: Type) -> Type {
        let differ = self.arity.zip(other.arity).is_some_and(|(a, b)| a != b);
        let kinds = self.kinds & other.kinds & if differ { !TUPLE } else { !0 };
        let arity = self.arity.or(other.arity).filter(|_| kinds & TUPLE != 0);
        Type { kinds, arity, ..self }.within(other.low, other.high)
    }

    pub fn join(self, other: Type) -> Type {
        let arity = match (self.may_be(TUPLE), other.may_be(TUPLE)) {
            (true, true) => self.arity.filter(|_| self.arity == other.arity),
            _ => self.arity.or(other.arity),
        };
        Type {
            kinds: self.kinds | other.kinds,
            arity,
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// Forgets the range, so that a loop's types settle at once.
    pub fn widened(self) -> Type {
        Type { arity: self.arity, ..Type::of(self.kinds) }
    }

    /// How many bits its small integers need, with the sign.
    pub fn width(&self) -> u32 {
        65 - (self.high.max(!self.low).max(0)).leading_zeros()
    }
}
