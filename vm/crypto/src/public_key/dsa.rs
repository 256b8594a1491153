//! DSA, whose equations serve ECDSA too, with a curve for the group.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_term::Context;

use super::signature::{Signer, Verifier};
use super::{Answer, compute, read_numbers};
use crate::arithmetic::{Modulus, Residue, sum_of_public_multiples};
use crate::failure::Outcome;
use crate::nif::Argument;
use crate::number::{is_less, shifted_right, significant};
use crate::random::{self, Generator};
use crate::secret::{Secret, publish};

const INTEGER: u8 = 0x02;
const SEQUENCE: u8 = 0x30;
/// A sound group needs one nonce. In a made-up one, none may do.
const ATTEMPTS: usize = 32;

/// The digest's leftmost bits, as many as the order has.
fn challenge<'m>(order: &'m Modulus, digest: &[u8]) -> Residue<'m> {
    order.residue(&shifted_right(digest, (8 * digest.len()).saturating_sub(order.bits())))
}

/// `commit` gives the number of the group's element for a nonce.
pub fn sign(
    order: &Modulus,
    private: &[u8],
    digest: &[u8],
    generator: &mut Generator,
    commit: &dyn Fn(&[u8]) -> Option<Secret>,
) -> Option<Secret> {
    (0..ATTEMPTS).find_map(|_| {
        let nonce = random::residue(generator, order);
        let r = order.residue(&commit(&nonce.to_bytes())?);
        let s = r.times(&order.residue(private)).plus(&challenge(order, digest)).times(&nonce.inverse());
        let (is_sound, r, s) = (!r.is_zero() && !s.is_zero(), r.to_bytes(), s.to_bytes());
        is_sound.then(|| encode(publish(&r), &s).into())
    })
}

/// `combine` gives the number of the element that two factors make of the generator and the public key.
pub fn verify(
    order: &Modulus,
    digest: &[u8],
    signature: &[u8],
    combine: &dyn Fn([&[u8]; 2]) -> Option<Secret>,
) -> bool {
    let is_in_range = |number: &&[u8]| is_less(&[], number) && is_less(number, order.bytes());
    decode(signature).filter(|numbers| numbers.iter().all(is_in_range)).is_some_and(|numbers| {
        let [r, s] = numbers.map(|number| order.residue(number));
        let inverse = s.inverse();
        let [first, second] = [&challenge(order, digest), &r].map(|factor| factor.times(&inverse).to_bytes());
        combine([&first, &second]).is_some_and(|element| order.residue(&element).equals(&r))
    })
}

fn tagged(tag: u8, content: &[u8]) -> Vec<u8> {
    match content.len() {
        length @ ..0x80 => [&[tag, length as u8], content].concat(),
        length => {
            let length = length.to_be_bytes();
            let length = significant(&length);
            [&[tag, 0x80 | length.len() as u8], length, content].concat()
        }
    }
}

fn encode(r: &[u8], s: &[u8]) -> Vec<u8> {
    let integers = [r, s].map(significant).map(|number| {
        let sign: &[u8] = if number.first().is_none_or(|top| *top >= 0x80) { &[0] } else { &[] };
        tagged(INTEGER, &[sign, number].concat())
    });
    tagged(SEQUENCE, &integers.concat())
}

/// The content of the first value, and what follows it.
fn untagged(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    match *bytes {
        [_, length @ ..=0x7f, ref rest @ ..] | [_, 0x81, length, ref rest @ ..] => {
            rest.split_at_checked(length.into())
        }
        [_, 0x82, high, low, ref rest @ ..] => rest.split_at_checked(u16::from_be_bytes([high, low]).into()),
        _ => None,
    }
}

/// Only DER will do, so that no second encoding of a signature verifies.
fn decode(signature: &[u8]) -> Option<[&[u8]; 2]> {
    let (r, rest) = untagged(untagged(signature)?.0)?;
    let (s, _) = untagged(rest)?;
    (encode(r, s) == signature).then(|| [r, s].map(significant))
}

pub fn signer(key: Argument) -> Outcome<Signer> {
    let [prime, order, base, private] = read_numbers(key.first()?)?;
    let (generator, bad_key) = (random::for_long_call()?, key.bad("Couldn't get DSA private key"));
    Ok(Box::new(move |digest| {
        let (prime, order) = Modulus::new(&prime).zip(Modulus::new(&order)).ok_or(bad_key)?;
        let commit = |nonce: &[u8]| Some(prime.residue(&base).power(nonce).to_bytes());
        sign(&order, &private, digest, &mut generator.borrow_mut(), &commit).ok_or(bad_key)
    }))
}

pub fn verifier(key: Argument) -> Outcome<Verifier> {
    let [prime, order, base, public] = read_numbers(key.first()?)?;
    Ok(Box::new(move |digest, signature| {
        Ok(Modulus::new(&prime).zip(Modulus::new(&order)).is_some_and(|(prime, order)| {
            verify(&order, digest, signature, &|[first, second]| {
                let terms = [(&prime.residue(&base), first), (&prime.residue(&public), second)];
                Some(sum_of_public_multiples(&prime.residue(&[1]), terms).to_bytes())
            })
        }))
    }))
}

pub fn public_part(context: &mut Context, key: Argument) -> Outcome {
    let ([prime, order, base, private], bad_key) = (read_numbers(key.first()?)?, key.bad("Bad DSA key"));
    let job = move || {
        let public = Modulus::new(&prime).ok_or(bad_key)?.residue(&base).power(&private).to_bytes();
        Ok(Answer::List([prime.clone(), order.clone(), base.clone(), public].into()))
    };
    compute(context, Box::new(job))
}
