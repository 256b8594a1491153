//! X25519 and X448 (RFC 7748).

use alloc::boxed::Box;

use sunbeam_term::Context;

use super::{PRIME_448, PRIME_25519, clamp, read_key};
use crate::arithmetic::{Group, Large, Modulus, Residue, Small, Storage};
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::number::{bit_length, reversed};
use crate::public_key::{Answer, compute};
use crate::random;
use crate::secret::{Mask, Secret, bits};

struct Curve {
    prime: &'static [u8],
    /// (A - 2) / 4
    constant: u32,
    base: u8,
    cofactor: u8,
    ladder: fn(&Curve, &Modulus, &[u8], &[u8]) -> Secret,
}

static X25519: Curve =
    Curve { prime: &PRIME_25519, constant: 121_665, base: 9, cofactor: 8, ladder: ladder::<Small> };
static X448: Curve =
    Curve { prime: &PRIME_448, constant: 39_081, base: 5, cofactor: 4, ladder: ladder::<Large> };

impl Curve {
    fn named(name: Argument) -> Outcome<&'static Curve> {
        match name.name() {
            "x25519" => Ok(&X25519),
            "x448" => Ok(&X448),
            _ => Err(name.bad("Bad curve")),
        }
    }

    fn clamped(&self, mut key: Secret) -> Secret {
        clamp(&mut key, bit_length(self.prime), self.cofactor);
        key
    }

    /// All three are little-endian.
    fn multiple(&self, point: &[u8], key: &Secret) -> Outcome<Secret> {
        let mut point = reversed(point);
        if point.len() == self.prime.len() {
            // X25519 ignores the top bit, which its prime lacks.
            point[0] &= self.prime[0];
        }
        let small_order = Failure::error("The peer's key has a small order");
        let prime = Modulus::new(self.prime).ok_or(small_order)?;
        let multiple = (self.ladder)(self, &prime, &point, &reversed(&self.clamped(key.clone())));
        (!Mask::all_zero(&multiple).reveal()).then(|| reversed(&multiple)).ok_or(small_order)
    }
}

fn ladder<S: Storage>(curve: &Curve, prime: &Modulus, point: &[u8], factor: &[u8]) -> Secret {
    let [x, constant] = [point, &curve.constant.to_be_bytes()].map(|number| Residue::<S>::new(prime, number));
    // Two multiples that differ by the point, each as x and a denominator.
    let (mut low, mut high) = ([x.constant(1), x.constant(0)], [x.clone(), x.constant(1)]);
    let mut is_swapped = Mask::NO;
    // The last step only swaps them back.
    for (bit, is_last) in bits(factor).map(|bit| (bit, false)).chain([(Mask::NO, true)]) {
        for (low, high) in low.iter_mut().zip(&mut high) {
            let (old, must_swap) = (low.clone(), Mask(bit.0 ^ is_swapped.0));
            low.replace_if(must_swap, high);
            high.replace_if(must_swap, &old);
        }
        if is_last {
            break;
        }
        is_swapped = bit;
        let (sum, difference) = (low[0].plus(&low[1]), low[0].minus(&low[1]));
        let (first, second) =
            (high[0].minus(&high[1]).times(&sum), high[0].plus(&high[1]).times(&difference));
        high = [first.plus(&second).squared(), first.minus(&second).squared().times(&x)];
        let (sum, difference) = (sum.squared(), difference.squared());
        let gap = sum.minus(&difference);
        low = [sum.times(&difference), gap.times(&constant).plus(&sum).times(&gap)];
    }
    low[0].times(&low[1].inverse()).to_bytes()
}

pub fn generate_key(context: &mut Context, curve: Argument, given: Argument) -> Outcome {
    let curve = Curve::named(curve)?;
    let private = match given.unless_undefined() {
        Some(given) => read_key(given, curve.prime.len())?,
        None => curve.clamped(random::number(&mut random::generator()?, 8 * curve.prime.len())),
    };
    let job = move || {
        Ok(Answer::KeyPair { public: curve.multiple(&[curve.base], &private)?, private: private.clone() })
    };
    compute(context, Box::new(job))
}

pub fn shared_secret(context: &mut Context, [curve, theirs, ours]: [Argument; 3]) -> Outcome {
    let curve = Curve::named(curve)?;
    let (theirs, ours) = (read_key(theirs, curve.prime.len())?, read_key(ours, curve.prime.len())?);
    compute(context, Box::new(move || curve.multiple(&theirs, &ours).map(Answer::Bytes)))
}
