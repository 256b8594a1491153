//! The arithmetic of the Secure Remote Password protocol (RFC 5054). `crypto` does its hashing.

use alloc::boxed::Box;

use sunbeam_term::Context;

use super::{Answer, compute, read_numbers};
use crate::arithmetic::{Modulus, Residue};
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::secret::Secret;

type Formula<const N: usize> = for<'m> fn(&'m Modulus, &[Secret; N]) -> Option<Residue<'m>>;

fn evaluate<const N: usize>(
    context: &mut Context,
    prime: Argument,
    numbers: [Argument; N],
    formula: Formula<N>,
) -> Outcome {
    let [prime] = read_numbers([prime]).map_err(Failure::unexplained)?;
    let numbers = read_numbers(numbers).map_err(Failure::unexplained)?;
    let job = move || {
        let result = Modulus::new(&prime).and_then(|prime| Some(formula(&prime, &numbers)?.to_bytes()));
        Ok(result.map_or(Answer::Refusal, |result| Answer::number(&result)))
    };
    compute(context, Box::new(job))
}

/// A public key of zero would let anyone in.
fn nonzero(key: Residue) -> Option<Residue> {
    (!key.is_zero()).then_some(key)
}

pub fn host_key(context: &mut Context, [numbers @ .., prime]: [Argument; 5]) -> Outcome {
    evaluate(context, prime, numbers, |prime, [multiplier, verifier, generator, private]| {
        let mask = prime.residue(multiplier).times(&prime.residue(verifier));
        nonzero(prime.residue(generator).power(private).plus(&mask))
    })
}

pub fn user_secret(context: &mut Context, [numbers @ .., prime]: [Argument; 7]) -> Outcome {
    evaluate(
        context,
        prime,
        numbers,
        |prime, [private, scrambler, theirs, multiplier, generator, password]| {
            let mask = prime.residue(generator).power(password).times(&prime.residue(multiplier));
            let base = nonzero(prime.residue(theirs))?.minus(&mask);
            Some(base.power(private).times(&base.power(scrambler).power(password)))
        },
    )
}

pub fn host_secret(context: &mut Context, [numbers @ .., prime]: [Argument; 5]) -> Outcome {
    evaluate(context, prime, numbers, |prime, [verifier, private, scrambler, theirs]| {
        Some(nonzero(prime.residue(theirs))?.times(&prime.residue(verifier).power(scrambler)).power(private))
    })
}
