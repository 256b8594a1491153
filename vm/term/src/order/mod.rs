//! Erlang's two equalities and two orders.

mod compare;
mod equal;
mod leaf;
mod shallow;
mod sort;
mod trie;

use core::cmp::Ordering;

pub use sort::sort_by;

use crate::{Header, Kind, Term, work};

/// The shortcuts that pay nothing look at no more fields or cells than this.
const SHORT_RUN: usize = 63;
/// How deep, and into how wide a tuple, they may recurse.
const FEW_LEVELS: usize = 3;
const FEW_FIELDS: u64 = 7;
const INSTRUCTIONS_PER_FIELD: usize = 8;

/// Pays for the turns of a walk.
type Meter = work::Meter<32>;

/// `=:=`
#[inline(always)]
pub fn exact_equal(a: Term, b: Term) -> bool {
    a == b || (a.raw() & b.raw() & Term::POINTER_MASK != 0 && shallow::equal(a, b))
}

/// `==`
#[inline(always)]
pub fn equal(a: Term, b: Term) -> bool {
    a == b || !plainly_differ(a, b) && shallow::compare(a, b, false).is_eq()
}

/// Whether two terms that are not the same word show at a glance that they are not `==`. It calls nothing.
#[inline(always)]
pub fn plainly_differ(a: Term, b: Term) -> bool {
    // Only a float equals an immediate other than itself.
    let differ = |a: Term, b: Term| match (a.header(), b.header()) {
        (Some(left), Some(right)) => left.is(Kind::Tuple) && left != right,
        (Some(_), None) => !b.is_small(),
        (None, Some(_)) => !a.is_small(),
        (None, None) => !(a.is_cons() && b.is_cons()),
    };
    match (a.as_cons(), b.as_cons()) {
        (Some((left, _)), Some((right, _))) => left != right && differ(left, right),
        _ => differ(a, b),
    }
}

/// The order of `<`.
#[inline(always)]
pub fn compare(a: Term, b: Term) -> Ordering {
    if a.both_small(b) { compare_words(a, b) } else { shallow::compare(a, b, false) }
}

/// A number with the sign of [`compare`]. Its caller needs no register window.
#[inline(always)]
pub fn quick_sign(a: Term, b: Term) -> Option<i64> {
    shallow::deciding(a, b).map(|(a, b)| if a < b { -1 } else { (a != b).into() })
}

/// The same where [`quick_sign`] has no answer.
#[inline(always)]
pub fn walked_sign(a: Term, b: Term) -> i64 {
    compare::deeply(a, b, false) as i64
}

/// The order of map keys, in which only exactly equal terms tie: all integers come before all floats.
#[inline(always)]
pub fn compare_keys(a: Term, b: Term) -> Ordering {
    if a.both_small(b) { compare_words(a, b) } else { shallow::compare(a, b, true) }
}

/// Where a key is among sorted keys, or else where it would go.
#[inline]
pub fn search_keys(keys: &[Term], key: Term) -> Result<usize, usize> {
    let found = if key.is_small() { search_small(keys, key) } else { search_numbered(keys, key) };
    if found < 0 { Err(!found as usize) } else { Ok(found as usize) }
}

#[inline(never)]
fn search_small(keys: &[Term], key: Term) -> isize {
    let numbers = |known: Term| known.is_small().then_some((known.raw() as i64, key.raw() as i64));
    match bisect(keys, numbers) {
        Some(found) => found,
        None => become search_any(keys, key),
    }
}

/// A search among keys that are all like `{register, 3}`.
#[inline(never)]
fn search_numbered(keys: &[Term], key: Term) -> isize {
    if let Some([tag, number]) = key.as_array()
        && number.is_small()
        && let Some(found) = bisect(keys, |known| {
            let [known_tag, known] = known.as_array()?;
            (known_tag == tag && known.is_small()).then_some((known.raw() as i64, number.raw() as i64))
        })
    {
        return found;
    }
    become search_any(keys, key)
}

#[inline(never)]
fn search_any(keys: &[Term], key: Term) -> isize {
    let numbers =
        |known| shallow::deciding(known, key).or_else(|| Some((compare::deeply(known, key, true) as i64, 0)));
    bisect(keys, numbers).unwrap_or_default()
}

/// `numbers` gives two that are in the order of a known key and the sought one, or gives up. The result is
/// the key's place, complemented if it is not there.
#[inline(always)]
fn bisect(keys: &[Term], numbers: impl Fn(Term) -> Option<(i64, i64)>) -> Option<isize> {
    let (mut low, mut high) = (0, keys.len());
    while low != high {
        let middle = (low + high) / 2;
        // SAFETY: `middle` is below `high`, which only falls.
        let (known, key) = numbers(unsafe { *keys.get_unchecked(middle) })?;
        if known < key {
            low = middle + 1;
        } else if known > key {
            high = middle;
        } else {
            return Some(middle as isize);
        }
    }
    Some(!(low as isize))
}

#[inline(always)]
fn compare_words(a: Term, b: Term) -> Ordering {
    (a.raw() as i64).cmp(&(b.raw() as i64))
}

/// Two equally long runs of terms that a walk has yet to visit.
#[derive(Clone, Copy)]
struct Runs {
    left: *const Term,
    right: *const Term,
    count: usize,
}

impl Runs {
    #[inline(always)]
    fn new(left: &[Term], right: &[Term]) -> Runs {
        Runs { left: left.as_ptr(), right: right.as_ptr(), count: left.len().min(right.len()) }
    }

    /// The fields of two objects that both have this header, and hold terms.
    #[inline(always)]
    fn fields(a: Term, b: Term, header: Header) -> Runs {
        debug_assert!(a.header() == Some(header) && b.header() == Some(header) && header.holds_terms());
        let [left, right] = [a, b].map(|term| term.boxed_address().wrapping_add(1).cast_const());
        Runs { left, right, count: header.size() }
    }

    /// `None` unless both are tuples of one size, and short.
    #[inline(always)]
    fn few_fields(a: Term, b: Term) -> Option<Runs> {
        let header = a.header().filter(|&header| Some(header) == b.header())?;
        let is_short =
            header.raw() & !(FEW_FIELDS << Header::SIZE_SHIFT) == Header::new(crate::Kind::Tuple, 0).raw();
        is_short.then(|| Runs::fields(a, b, header))
    }

    /// The tails of two cons cells.
    #[inline(always)]
    fn tails(a: Term, b: Term) -> Runs {
        debug_assert!(a.is_cons() && b.is_cons());
        Runs { left: a.cons_address().wrapping_add(1), right: b.cons_address().wrapping_add(1), count: 1 }
    }

    /// Like [`Runs::next_distinct`], for runs of any length.
    #[inline(always)]
    fn next_distinct_paying(&mut self) -> Option<(Term, Term)> {
        if self.count > SHORT_RUN {
            *self = self.past_identical();
        }
        self.next_distinct()
    }

    #[cold]
    #[inline(never)]
    fn past_identical(mut self) -> Runs {
        let mut meter = work::Meter::<INSTRUCTIONS_PER_FIELD>::default();
        // SAFETY: as in `next_distinct`.
        while self.count != 0 && unsafe { *self.left == *self.right } {
            self.advance();
            meter.pay();
        }
        self
    }

    #[inline(always)]
    fn advance(&mut self) {
        *self = Runs {
            left: self.left.wrapping_add(1),
            right: self.right.wrapping_add(1),
            count: self.count - 1,
        };
    }

    /// The next two terms that are not the same word.
    #[inline(always)]
    fn next_distinct(&mut self) -> Option<(Term, Term)> {
        while self.count != 0 {
            // SAFETY: both point at `count` terms, which stay in place during a walk.
            let (a, b) = unsafe { (*self.left, *self.right) };
            self.advance();
            if a != b {
                return Some((a, b));
            }
        }
        None
    }
}
