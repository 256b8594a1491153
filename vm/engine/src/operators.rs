//! The type tests, comparisons and arithmetic that the emulator and JAM do in line, each as a type to specialise
//! a handler for.

use core::cmp::Ordering;

use sunbeam_term::{Kind, Term, order};

use crate::machine::raw_word;

pub trait Type: 'static {
    fn has(term: Term) -> bool;
}

macro_rules! types {
    ($($name:ident => $test:expr,)*) => {$(
        pub struct $name;

        impl Type for $name {
            #[inline(always)]
            fn has(term: Term) -> bool {
                let test: fn(Term) -> bool = $test;
                test(term)
            }
        }
    )*};
}

types! {
    Atom => Term::is_atom,
    Binary => Term::is_binary,
    Bitstring => |term| term.as_slice().is_some(),
    Boolean => |term| term.as_bool().is_some(),
    Cons => Term::is_cons,
    FloatType => |term| term.is(Kind::Float),
    Fun => |term| term.is(Kind::Fun),
    NativeRecord => |term| term.is(Kind::Record),
    Integer => Term::is_integer,
    List => Term::is_list,
    Map => Term::is_map,
    Nil => Term::is_nil,
    Number => Term::is_number,
    Pid => Term::is_pid,
    Port => Term::is_port,
    Reference => Term::is_reference,
    Tuple => |term| term.is(Kind::Tuple),
}

pub trait Relation: 'static {
    /// The answer, if the words alone give it.
    fn quick(a: Term, b: Term) -> Option<bool>;
    fn holds(a: Term, b: Term) -> bool;
}

macro_rules! relations {
    ($($name:ident => $quick:expr, $holds:expr;)*) => {$(
        pub struct $name;

        impl Relation for $name {
            #[inline(always)]
            fn quick(a: Term, b: Term) -> Option<bool> {
                let quick: fn(Term, Term) -> Option<bool> = $quick;
                quick(a, b)
            }

            #[inline(always)]
            fn holds(a: Term, b: Term) -> bool {
                let holds: fn(Term, Term) -> bool = $holds;
                holds(a, b)
            }
        }
    )*};
}

#[inline(always)]
fn quick_exact_equal(a: Term, b: Term) -> Option<bool> {
    if a == b { Some(true) } else { (a.raw() & b.raw() & Term::POINTER_MASK == 0).then_some(false) }
}

#[inline(always)]
fn quick_equal(a: Term, b: Term) -> Option<bool> {
    if a == b { Some(true) } else { ((a.raw() | b.raw()) & Term::POINTER_MASK == 0).then_some(false) }
}

relations! {
    Less => |a, b| a.both_small(b).then_some((a.raw() as i64) < b.raw() as i64),
        |a, b| order::compare(a, b) == Ordering::Less;
    NotLess => |a, b| a.both_small(b).then_some(a.raw() as i64 >= b.raw() as i64),
        |a, b| order::compare(a, b) != Ordering::Less;
    Equal => quick_equal, order::equal;
    NotEqual => |a, b| quick_equal(a, b).map(|equal| !equal), |a, b| !order::equal(a, b);
    Exact => quick_exact_equal, order::exact_equal;
    NotExact => |a, b| quick_exact_equal(a, b).map(|equal| !equal), |a, b| !order::exact_equal(a, b);
}

pub trait Inline: 'static {
    /// `None` leaves it to the BIF.
    fn apply(a: Term, b: Term) -> Option<Term>;
}

macro_rules! inline_bifs {
    ($($name:ident => |$a:ident, $b:pat_param| $body:expr,)*) => {$(
        pub struct $name;

        impl Inline for $name {
            #[inline(always)]
            fn apply($a: Term, $b: Term) -> Option<Term> {
                $body
            }
        }
    )*};
}

/// `addcc` or `subcc` on two small integers. LLVM would work the overflow out by hand.
macro_rules! with_overflow {
    ($instruction:literal, $portable:ident, $a:ident, $b:ident) => {{
        let mut tags = $a.raw() | $b.raw();
        let result: u64;
        #[cfg(target_arch = "sparc64")]
        // SAFETY: it touches only its operands and the condition codes.
        unsafe {
            core::arch::asm!(
                concat!($instruction, " {a}, {b}, {result}"),
                "movvs %xcc, 1, {tags}",
                a = in(reg) $a.raw(), b = in(reg) $b.raw(), result = lateout(reg) result, tags = inout(reg) tags,
                options(pure, nomem, nostack),
            );
        }
        #[cfg(not(target_arch = "sparc64"))]
        {
            let (value, overflowed) = ($a.raw() as i64).$portable($b.raw() as i64);
            (result, tags) = (value as u64, tags | u64::from(overflowed));
        }
        (tags & Term::IMMEDIATE_MASK == 0).then_some(raw_word(result))
    }};
}

#[inline(always)]
fn on_words(a: Term, b: Term, operation: impl FnOnce(i64, i64) -> Option<i64>) -> Option<Term> {
    a.both_small(b).then(|| operation(a.raw() as i64, b.raw() as i64))?.map(|word| raw_word(word as u64))
}

const TAG_BITS: u32 = Term::SMALL_SHIFT;

inline_bifs! {
    Add => |a, b| with_overflow!("addcc", overflowing_add, a, b),
    Subtract => |a, b| with_overflow!("subcc", overflowing_sub, a, b),
    Multiply => |a, b| on_words(a, b, |a, b| {
        let fits = |word: i64| word.wrapping_add(1 << 33) as u64;
        ((fits(a) | fits(b)) >> 34 == 0).then(|| a.wrapping_mul(b >> TAG_BITS))
    }),
    Quotient => |a, b| on_words(a, b, |a, b| (b > 0).then(|| (a / b) << TAG_BITS)),
    Remainder => |a, b| on_words(a, b, |a, b| (b > 0).then(|| a % b)),
    BitAnd => |a, b| on_words(a, b, |a, b| Some(a & b)),
    BitOr => |a, b| on_words(a, b, |a, b| Some(a | b)),
    BitXor => |a, b| on_words(a, b, |a, b| Some(a ^ b)),
    ShiftLeft => |a, b| on_words(a, b, |a, b| {
        let shift = u32::try_from(b >> TAG_BITS).ok()?;
        a.checked_shl(shift).filter(|shifted| shifted >> shift == a)
    }),
    ShiftRight => |a, b| on_words(a, b, |a, b| {
        Some(a.checked_shr(u32::try_from(b >> TAG_BITS).ok()?)? & !(Term::IMMEDIATE_MASK as i64))
    }),
    Element => |index, tuple| {
        let position = index.raw().rotate_right(TAG_BITS).wrapping_sub(1);
        tuple.as_tuple()?.get(position as usize).copied()
    },
    TupleSize => |tuple, _| tuple.as_tuple().map(|elements| elements.len().into()),
    Head => |list, _| list.as_cons().map(|(head, _)| head),
    And => |a, b| Some((a.as_bool()? & b.as_bool()?).into()),
    Or => |a, b| Some((a.as_bool()? | b.as_bool()?).into()),
    Not => |a, _| Some((!a.as_bool()?).into()),
    Tail => |list, _| list.as_cons().map(|(_, tail)| tail),
}
