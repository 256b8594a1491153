//! Between integer terms and Rust's integers, floats and bytes.

use alloc::vec::Vec;
use core::cmp::Ordering;

use num_bigint::{BigInt, Sign};

use super::magnitude::{self, funnel_left};
use super::{Draft, MAX_WORDS};
use crate::{Fault, Heap, Kind, Result, Term, fallible, work};

/// An integer. The magnitude has its least significant word first, and no leading zero.
#[derive(Clone, Copy, Debug)]
pub struct Big<'heap> {
    pub negative: bool,
    pub magnitude: &'heap [u64],
}

/// Any integer as a [`Big`]. The magnitude of a small one is kept in `word`.
#[inline(always)]
pub fn view(term: Term, word: &mut u64) -> Option<Big<'_>> {
    let Some(value) = term.as_small() else { return term.as_big() };
    *word = value.unsigned_abs();
    Some(Big { negative: value < 0, magnitude: &core::slice::from_ref(word)[..usize::from(value != 0)] })
}

/// The nearest float to a number, unless it is out of range.
#[inline(always)]
pub fn to_float(term: Term) -> Option<f64> {
    match term.as_small() {
        Some(value) => Some(value as f64),
        None => term.as_float().or_else(|| term.as_big()?.to_float()),
    }
}

/// The integer part of a finite float.
#[inline]
pub fn from_whole_float(heap: &mut Heap, value: f64) -> Result {
    if value.abs() < Term::SMALL_MAX as f64 {
        return Ok(Term::small(value as i64));
    }
    heap.big(whole_part(value, &mut [0; FLOAT_WORDS]))
}

const FLOAT_WORDS: usize = 17;
const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const EXPONENT_BIAS: u64 = 1023;

/// The words of a float that is too large to have a fraction.
fn whole_part(value: f64, words: &mut [u64; FLOAT_WORDS]) -> Big<'_> {
    let bits = value.abs().to_bits();
    let mantissa = bits & ((1 << FRACTION_BITS) - 1) | 1 << FRACTION_BITS;
    let shift = ((bits >> FRACTION_BITS) - EXPONENT_BIAS) as u32 - FRACTION_BITS;
    let place = shift as usize / 64;
    words[place] = mantissa << (shift % 64);
    words[place + 1] = funnel_left(0, mantissa, shift % 64);
    Big { negative: value < 0.0, magnitude: &words[..=place + usize::from(words[place + 1] != 0)] }
}

impl Big<'_> {
    /// Zero beyond the last.
    #[inline(always)]
    pub fn word(self, index: usize) -> u64 {
        self.magnitude.get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn compare(self, other: Big) -> Ordering {
        match (self.negative, other.negative) {
            (false, false) => magnitude::compare(self.magnitude, other.magnitude),
            (true, true) => magnitude::compare(other.magnitude, self.magnitude),
            (left, right) => right.cmp(&left),
        }
    }

    pub(super) fn compare_with_float(self, value: f64) -> Ordering {
        if value.abs() >= (1u64 << f64::MANTISSA_DIGITS) as f64 {
            return self.compare(whole_part(value, &mut [0; FLOAT_WORDS]));
        }
        // Beside so small a float, all large magnitudes are alike.
        let size = if self.magnitude.len() > 1 { i64::MAX } else { self.word(0).min(i64::MAX as u64) as i64 };
        (if self.negative { -size } else { size } as f64).partial_cmp(&value).unwrap_or(Ordering::Equal)
    }

    /// Rounds at each word, as ERTS does.
    fn to_float(self) -> Option<f64> {
        const WORD: f64 = (1u128 << 64) as f64;
        if self.magnitude.len() > FLOAT_WORDS {
            return None;
        }
        let value = self.magnitude.iter().rfold(0.0, |value, &word| value * WORD + word as f64);
        value.is_finite().then_some(if self.negative { -value } else { value })
    }

    pub fn to_owned(self) -> Result<OwnedBig> {
        Ok(OwnedBig { negative: self.negative, magnitude: fallible::copied(self.magnitude)? })
    }
}

/// An integer that a long call may hold.
pub struct OwnedBig {
    negative: bool,
    magnitude: Vec<u64>,
}

impl OwnedBig {
    /// num-bigint cannot report a lack of memory, so for a long integer this belongs in a long call.
    #[expect(clippy::disallowed_methods)]
    pub fn to_library(&self) -> BigInt {
        let halves = self.magnitude.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect();
        BigInt::new(if self.negative { Sign::Minus } else { Sign::Plus }, halves)
    }
}

impl Term {
    #[inline(always)]
    pub fn as_big<'heap>(self) -> Option<Big<'heap>> {
        let header = self.header().filter(|header| header.is_either(Kind::PositiveBig))?;
        // SAFETY: a header is followed by as many words as it says.
        let magnitude =
            unsafe { core::slice::from_raw_parts(self.boxed_address().add(1).cast(), header.size()) };
        Some(Big { negative: header.is(Kind::NegativeBig), magnitude })
    }

    #[inline]
    pub fn as_i64(self) -> Option<i64> {
        self.as_small().or_else(|| match self.as_big()? {
            Big { negative: false, magnitude: &[word] } => word.try_into().ok(),
            Big { negative: true, magnitude: &[word] } => 0i64.checked_sub_unsigned(word),
            _ => None,
        })
    }

    #[inline]
    pub fn as_u64(self) -> Option<u64> {
        match self.words(Kind::PositiveBig) {
            Some(&[word]) => Some(word),
            _ => self.as_small()?.try_into().ok(),
        }
    }
}

impl Heap {
    #[inline(always)]
    pub fn integer(&mut self, value: impl Into<i128>) -> Result {
        let value = value.into();
        match i64::try_from(value).ok().and_then(Term::checked_small) {
            Some(small) => Ok(small),
            None => self.wide_integer(value),
        }
    }

    fn wide_integer(&mut self, value: i128) -> Result {
        let size = value.unsigned_abs();
        self.big(Big { negative: value < 0, magnitude: &[size as u64, (size >> 64) as u64] })
    }

    #[inline(always)]
    pub(super) fn signed_word(&mut self, negative: bool, word: u64) -> Result {
        self.big(Big { negative, magnitude: &[word] })
    }

    /// The magnitude may have leading zeros, and may be that of a small integer.
    #[inline(always)]
    pub fn big(&mut self, integer: Big) -> Result {
        self.integer_from_words(integer.negative, integer.magnitude.iter().copied())
    }

    pub fn integer_from_le_bytes(&mut self, negative: bool, magnitude: &[u8]) -> Result {
        let zeros = work::paying::<8, _>(magnitude.iter().rev()).take_while(|&&byte| byte == 0).count();
        let magnitude = &magnitude[..magnitude.len() - zeros];
        let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        let mut meter = work::Meter::<64>::default();
        self.integer_from_words(negative, magnitude.chunks(8).map(word).inspect(|_| meter.pay()))
    }

    pub fn integer_from_library(&mut self, value: &BigInt) -> Result {
        self.integer_from_words(value.sign() == Sign::Minus, value.iter_u64_digits())
    }

    #[inline(always)]
    fn integer_from_words(&mut self, negative: bool, words: impl ExactSizeIterator<Item = u64>) -> Result {
        if words.len() > MAX_WORDS {
            return Err(Fault::SystemLimit);
        }
        let mut draft = Draft::new(self, words.len())?;
        draft.extend(words);
        draft.finish(self, negative)
    }
}
