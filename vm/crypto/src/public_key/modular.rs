//! Modular powers, and Diffie-Hellman.

use alloc::boxed::Box;

use crypto_bigint::modular::{BoxedMontyForm, BoxedMontyParams};
use crypto_bigint::{BoxedUint, NonZero, RandomBits, Resize};
use sunbeam_term::{Context, OrBadarg};

use super::{Answer, compute};
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::number::{digits, read_number};
use crate::random;

fn power(base: &BoxedUint, exponent: &BoxedUint, modulus: &NonZero<BoxedUint>) -> BoxedUint {
    let base = base.rem(modulus);
    if let Some(odd) = modulus.to_odd().into_option() {
        return BoxedMontyForm::new(base, &BoxedMontyParams::new_vartime(odd)).pow(exponent).retrieve();
    }
    // Montgomery's form needs an odd modulus. No cipher has an even one, so this may branch on the exponent.
    let one = BoxedUint::one().resize(modulus.bits_precision());
    (0..exponent.bits_precision()).rev().fold(one, |power, bit| {
        let square = power.mul_mod(&power, modulus);
        if exponent.bit_vartime(bit) { square.mul_mod(&base, modulus) } else { square }
    })
}

pub fn mod_pow(context: &mut Context, [base, exponent, modulus, _]: [Argument; 4]) -> Outcome {
    let read = |number| read_number(number).map_err(Failure::unexplained);
    let (base, exponent) = (read(base)?, read(exponent)?);
    let modulus = read(modulus)?.into_nz().into_option().or_badarg()?;
    compute(context, Box::new(move || Ok(Answer::Bytes(digits(&power(&base, &exponent, &modulus))))))
}

struct Group {
    prime: NonZero<BoxedUint>,
    generator: BoxedUint,
}

impl Group {
    /// OpenSSL refuses a smaller modulus too.
    const MIN_BITS: u32 = 512;

    fn read(parameters: Argument) -> Outcome<Group> {
        let [prime, generator] = parameters.first()?;
        let prime = read_number(prime)?.into_nz().into_option();
        let prime = prime.filter(|prime| prime.bit_width() >= Group::MIN_BITS && prime.bit_vartime(0));
        Ok(Group {
            prime: prime.ok_or(Failure::error("Bad value of 'p'"))?,
            generator: read_number(generator)?,
        })
    }

    /// 0, 1 and -1 would give a secret that anyone can guess.
    fn check(&self, element: BoxedUint) -> Outcome<BoxedUint> {
        let is_sound = element > BoxedUint::one() && element < self.prime.wrapping_sub(BoxedUint::one());
        is_sound.then_some(element).ok_or(Failure::error("A key is outside the group"))
    }
}

pub fn generate_key(context: &mut Context, [given, group, _, length]: [Argument; 4]) -> Outcome {
    let group = Group::read(group)?;
    let private = match given.unless_undefined() {
        Some(given) => read_number(given)?,
        None => {
            // Twice the strength of the largest group. A shorter exponent would be the weaker part.
            const SHORTEST: usize = 400;
            let longest = group.prime.bit_width() as usize - 1;
            let bits = Some(length.count()?)
                .filter(|&bits| bits > 0)
                .map_or(longest, |bits| bits.clamp(SHORTEST, longest));
            BoxedUint::random_bits(&mut random::generator()?, bits as u32)
        }
    };
    let job = move || {
        let public = group.check(power(&group.generator, &private, &group.prime))?;
        Ok(Answer::KeyPair { public: digits(&public), private: digits(&private) })
    };
    compute(context, Box::new(job))
}

pub fn shared_secret(context: &mut Context, [theirs, ours, group]: [Argument; 3]) -> Outcome {
    let group = Group::read(group)?;
    let (theirs, ours) = (group.check(read_number(theirs)?)?, read_number(ours)?);
    let job = move || Ok(Answer::Bytes(digits(&group.check(power(&theirs, &ours, &group.prime))?)));
    compute(context, Box::new(job))
}
