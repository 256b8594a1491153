//! Keys, which `crypto` passes as `[E, N]`, `[E, N, D]` or `[E, N, D, P, Q, ...]`.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;
use core::ops::RangeInclusive;

use crypto_bigint::modular::BoxedMontyForm;
use crypto_bigint::{BoxedUint, CheckedSub, ConcatenatingMul, Gcd, Resize};
use rsa::traits::{PrivateKeyParts, PublicKeyParts};
use rsa::{PrivateKey, PublicKey};
use sunbeam_term::Context;

use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::number::{MAX_BITS, digits, read_number};
use crate::public_key::{Answer, compute};
use crate::random;

const BITS: RangeInclusive<usize> = 512..=MAX_BITS;

/// Checking the numbers is slow, and so is left to the long call.
pub struct Numbers {
    exponent: BoxedUint,
    modulus: BoxedUint,
    /// The private exponent, and then the primes.
    secrets: Vec<BoxedUint>,
    bad_key: Failure,
}

impl Numbers {
    pub fn read(key: Argument) -> Outcome<Numbers> {
        let [exponent, modulus] = key.first()?;
        Ok(Numbers {
            exponent: read_number(exponent)?,
            modulus: read_number(modulus)?,
            secrets: key.elements()?.skip(2).take(3).map(read_number).collect::<Outcome<_>>()?,
            bad_key: key.bad("Couldn't get RSA key"),
        })
    }

    pub fn public(&self) -> Outcome<PublicKey> {
        PublicKey::new_with_size_limits(self.modulus.clone(), self.exponent.clone(), BITS)
            .map_err(|_| self.bad_key)
    }

    pub fn private(&self) -> Outcome<PrivateKey> {
        let public = self.public()?;
        let (secret, primes) = match &self.secrets[..] {
            [secret] => (secret, factors(&public, secret).ok_or(self.bad_key)?),
            [secret, primes @ ..] => (secret, primes.to_vec()),
            [] => return Err(self.bad_key),
        };
        PrivateKey::from_components(self.modulus.clone(), self.exponent.clone(), secret.clone(), primes)
            .map_err(|_| self.bad_key)
    }
}

/// Any number to the power `ed - 1` is 1. For half of them, a square root on the way there is neither 1 nor -1,
/// and gives a factor. The library has a quicker way, but that panics on a wrong `d`.
fn factors(key: &PublicKey, secret: &BoxedUint) -> Option<Vec<BoxedUint>> {
    let order = secret.concatenating_mul(key.e()).checked_sub(&BoxedUint::one()).into_option()?;
    let twos = order.trailing_zeros();
    let element = |number: u8| {
        BoxedMontyForm::new(BoxedUint::from(number).resize(key.n_bits_precision()), key.n_params())
    };
    let one = element(1);
    for base in 2..128 {
        let powers = successors(Some(element(base).pow(&order.shr(twos))), |power| Some(power.square()));
        let root = powers.take(twos as usize).find(|power| power.square() == one)?;
        if root != one && root != -&one {
            let prime = key.n().as_ref().gcd(&(root - &one).retrieve()).into_nz().into_option()?;
            return Some(vec![key.n().as_ref() / &prime, prime.get()]);
        }
    }
    None
}

pub fn generate_key(context: &mut Context, [size, exponent]: [Argument; 2]) -> Outcome {
    let bits = size.term.as_usize().filter(|bits| BITS.contains(bits)).ok_or(size.bad("Bad modulus size"))?;
    // With an even exponent the search would never end.
    let is_usable =
        |exponent: &BoxedUint| exponent.bit_vartime(0) && (2..=33).contains(&exponent.bit_width());
    let exponent =
        Some(read_number(exponent)?).filter(is_usable).ok_or(exponent.bad("Bad public exponent"))?;
    let generator = random::for_long_call()?;
    let job = move || {
        let key =
            PrivateKey::new_with_exp_unchecked(&mut *generator.borrow_mut(), bits, exponent.clone()).ok();
        key.as_ref().and_then(list).map(Answer::List).ok_or(Failure::error("Can't generate RSA key"))
    };
    compute(context, Box::new(job))
}

fn list(key: &PrivateKey) -> Option<Vec<Vec<u8>>> {
    let [p, q] = key.primes() else { return None };
    Some([key.e(), key.n(), key.d(), p, q, key.dp()?, key.dq()?, &key.qinv()?.retrieve()].map(digits).into())
}
