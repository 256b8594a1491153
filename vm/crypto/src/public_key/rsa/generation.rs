//! Making a key. The search, and the divisions that follow it, take their time from the primes.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::repeat_with;

use crypto_bigint::{BoxedUint, ConcatenatingMul, Gcd, Limb, NonZero, Resize};
use sunbeam_term::Context;
use zeroize::Zeroizing;

use crate::arithmetic::Modulus;
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::number::{MAX_BITS, bit_length, from_integer, read_number, to_integer};
use crate::public_key::{Answer, compute};
use crate::random::{self, Generator};
use crate::secret::Secret;

const MIN_BITS: usize = 512;
const MAX_EXPONENT_BITS: usize = 256;
/// Trial division goes up to here.
const SMALL_FACTORS: u32 = 4096;

type Number = Zeroizing<BoxedUint>;

pub fn generate_key(context: &mut Context, [size, exponent]: [Argument; 2]) -> Outcome {
    let bits = size.term.as_usize().filter(|bits| (MIN_BITS..=MAX_BITS).contains(bits));
    let (bits, exponent) = (bits.ok_or(size.bad("Bad modulus size"))?, read_number(exponent)?);
    let failure = Failure::error("Can't generate RSA key");
    // With an even exponent the search would never end.
    if exponent.last().is_none_or(|byte| byte & 1 == 0)
        || !(2..=MAX_EXPONENT_BITS).contains(&bit_length(&exponent))
    {
        return Err(failure);
    }
    let generator = random::for_long_call()?;
    let job = move || {
        key(&mut generator.borrow_mut(), bits, &to_integer(&exponent)).map(Answer::List).ok_or(failure)
    };
    compute(context, Box::new(job))
}

fn key(generator: &mut Generator, bits: usize, exponent: &BoxedUint) -> Option<Vec<Secret>> {
    let [p, q] = [bits.div_ceil(2), bits / 2].map(|bits| prime(generator, bits, exponent));
    let (p, q) = (p?, q?);
    let [below_p, below_q] = [&p, &q].map(|prime| Number::new(prime.wrapping_sub(BoxedUint::one())));
    let order =
        Number::new(below_p.concatenating_mul(&*below_q) / below_p.gcd(&*below_q).to_nz().into_option()?);
    let inverse = |number: &BoxedUint, modulus: &BoxedUint| {
        let modulus = Zeroizing::new(modulus.to_nz().into_option()?);
        Number::new(number.rem(&modulus).resize(modulus.bits_precision()))
            .invert_mod(&modulus)
            .into_option()
            .map(Number::new)
    };
    let numbers = [
        exponent,
        &p.concatenating_mul(&*q),
        &*inverse(exponent, &order)?,
        &p,
        &q,
        &*inverse(exponent, &below_p)?,
        &*inverse(exponent, &below_q)?,
        &*inverse(&q, &p)?,
    ];
    Some(numbers.map(|number| from_integer(number).into()).into())
}

/// Its two highest bits are set, so that a product of two has their full length.
fn prime(generator: &mut Generator, bits: usize, exponent: &BoxedUint) -> Option<Number> {
    let divisors = small_primes();
    loop {
        let mut bytes = random::number(generator, bits);
        let last = bytes.len() - 1;
        [0, bits - 2, bits - 1].into_iter().for_each(|bit| bytes[last - bit / 8] |= 1 << (bit % 8));
        let candidate = Number::new(to_integer(&bytes));
        if divisors.iter().all(|&divisor| candidate.rem_limb(divisor) != Limb::ZERO)
            && is_probably_prime(generator, &Modulus::new(&bytes)?)
            && Number::new(candidate.wrapping_sub(BoxedUint::one())).gcd(exponent) == BoxedUint::one()
        {
            return Some(candidate);
        }
    }
}

fn small_primes() -> Vec<NonZero<Limb>> {
    let is_prime = |&number: &u32| (3..=number.isqrt()).step_by(2).all(|divisor| number % divisor != 0);
    (3..SMALL_FACTORS)
        .step_by(2)
        .filter(is_prime)
        .filter_map(|prime| Limb::from(prime).to_nz().into_option())
        .collect()
}

/// Miller and Rabin's test. With so many rounds, a random composite passes less than once in 2¹⁰⁰ times.
fn is_probably_prime(generator: &mut Generator, candidate: &Modulus) -> bool {
    let rounds = if candidate.bits() >= 1024 { 5 } else { 20 };
    let one = candidate.residue(&[1]);
    repeat_with(|| random::residue(generator, candidate)).take(rounds).all(|witness| {
        let mut powers = witness.squares_of_odd_power().enumerate();
        powers.any(|(at, power)| power.plus(&one).is_zero() || at == 0 && power.equals(&one))
    })
}
