//! Modular powers, and Diffie-Hellman.

use alloc::boxed::Box;

use crypto_bigint::{BoxedUint, Resize};
use sunbeam_term::{Context, OrBadarg};

use super::{Answer, compute, read_numbers, trimmed};
use crate::arithmetic::{Modulus, Residue};
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::number::{bit_length, from_integer, is_less, read_number, to_integer};
use crate::random;
use crate::secret::{Secret, bits};

/// Montgomery's form needs an odd modulus. No cipher has an even one, so this may take its time from the numbers.
fn power_by_division(base: &[u8], exponent: &[u8], modulus: &[u8]) -> Option<Secret> {
    let modulus = to_integer(modulus).into_nz().into_option()?;
    let base = to_integer(base).rem(&modulus);
    let one = BoxedUint::one().resize(modulus.bits_precision()).rem(&modulus);
    let power = bits(exponent).fold(one, |power, bit| {
        let square = power.mul_mod(&power, &modulus);
        if bit.reveal() { square.mul_mod(&base, &modulus) } else { square }
    });
    Some(from_integer(&power).into())
}

pub fn mod_pow(context: &mut Context, [numbers @ .., _]: [Argument; 4]) -> Outcome {
    let [base, exponent, modulus] = read_numbers(numbers).map_err(Failure::unexplained)?;
    let job = move || match Modulus::new(&modulus) {
        Some(modulus) => Ok(Answer::number(&modulus.residue(&base).power(&exponent).to_bytes())),
        None => Ok(Answer::Bytes(power_by_division(&base, &exponent, &modulus).or_badarg()?)),
    };
    compute(context, Box::new(job))
}

struct Group {
    prime: Secret,
    generator: Secret,
}

impl Group {
    /// OpenSSL refuses a smaller modulus too.
    const MIN_BITS: usize = 512;

    fn read(parameters: Argument) -> Outcome<Group> {
        let [prime, generator] = read_numbers(parameters.first()?)?;
        let is_large = bit_length(&prime) >= Group::MIN_BITS;
        is_large.then_some(Group { prime, generator }).ok_or(Failure::error("Bad value of 'p'"))
    }

    /// 0, 1 and -1 would give a secret that anyone can guess.
    fn power(&self, base: &[u8], exponent: &[u8]) -> Outcome<Secret> {
        let prime = Modulus::new(&self.prime).ok_or(Failure::error("Bad value of 'p'"))?;
        let is_sound =
            |element: &Residue| !element.is_zero() && !element.squared().equals(&element.constant(1));
        let power =
            Some(prime.residue(base)).filter(is_sound).map(|base| base.power(exponent)).filter(is_sound);
        power.map(|power| power.to_bytes()).ok_or(Failure::error("A key is outside the group"))
    }
}

pub fn generate_key(context: &mut Context, [given, group, _, length]: [Argument; 4]) -> Outcome {
    let group = Group::read(group)?;
    let private = match given.unless_undefined() {
        Some(given) => read_number(given)?,
        None => {
            // Twice the strength of the largest group. A shorter exponent would be the weaker part.
            const SHORTEST: usize = 400;
            let longest = bit_length(&group.prime) - 1;
            let bits = Some(length.count()?)
                .filter(|&bits| bits > 0)
                .map_or(longest, |bits| bits.clamp(SHORTEST, longest));
            random::number(&mut random::generator()?, bits)
        }
    };
    let job = move || {
        let public = trimmed(&group.power(&group.generator, &private)?);
        Ok(Answer::KeyPair { public, private: trimmed(&private) })
    };
    compute(context, Box::new(job))
}

pub fn shared_secret(context: &mut Context, [theirs, ours, group]: [Argument; 3]) -> Outcome {
    let (group, [theirs, ours]) = (Group::read(group)?, read_numbers([theirs, ours])?);
    if !is_less(&theirs, &group.prime) {
        return Err(Failure::error("A key is outside the group"));
    }
    compute(context, Box::new(move || Ok(Answer::number(&group.power(&theirs, &ours)?))))
}
