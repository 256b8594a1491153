//! X25519 and Ed25519.

use alloc::boxed::Box;

use chacha20::rand_core::Rng;
use curve25519_dalek::MontgomeryPoint;
use curve25519_dalek::traits::IsIdentity;
use ed25519_dalek::{Signature, Signer as _, SigningKey, Verifier as _, VerifyingKey};
use sunbeam_term::Context;

use super::signature::{Signer, Verifier};
use super::{Answer, compute};
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::random;

type Key = [u8; 32];

fn read_key(key: Argument) -> Outcome<Key> {
    key.bytes()?.try_into().map_err(|_| key.bad("Bad key length"))
}

fn other_curve(curve: Argument) -> Failure {
    match curve.name() {
        "x448" | "ed448" => curve.unsupported("Unsupported curve"),
        _ => curve.bad("Bad curve"),
    }
}

pub fn generate_key(context: &mut Context, [curve, given]: [Argument; 2]) -> Outcome {
    let public_of: fn(Key) -> Key = match curve.name() {
        "x25519" => |private| MontgomeryPoint::mul_base_clamped(private).0,
        "ed25519" => |private| SigningKey::from_bytes(&private).verifying_key().to_bytes(),
        _ => return Err(other_curve(curve)),
    };
    let mut private = Key::default();
    match given.unless_undefined() {
        Some(given) => private = read_key(given)?,
        None => random::generator()?.fill_bytes(&mut private),
    }
    let job = move || Ok(Answer::KeyPair { public: public_of(private).into(), private: private.into() });
    compute(context, Box::new(job))
}

pub fn shared_secret(context: &mut Context, [curve, theirs, ours]: [Argument; 3]) -> Outcome {
    if curve.name() != "x25519" {
        return Err(other_curve(curve));
    }
    let (theirs, ours) = (read_key(theirs)?, read_key(ours)?);
    let job = move || match MontgomeryPoint(theirs).mul_clamped(ours) {
        secret if secret.is_identity() => Err(Failure::error("The peer's key has a small order")),
        secret => Ok(Answer::Bytes(secret.0.into())),
    };
    compute(context, Box::new(job))
}

fn read_signature_key(key: Argument) -> Outcome<Key> {
    let [key, curve] = key.first()?;
    if curve.name() == "ed25519" { read_key(key) } else { Err(other_curve(curve)) }
}

pub fn signer(key: Argument) -> Outcome<Signer> {
    let key = read_signature_key(key)?;
    Ok(Box::new(move |message| Ok(SigningKey::from_bytes(&key).sign(message).to_bytes().into())))
}

pub fn verifier(key: Argument) -> Outcome<Verifier> {
    let key = read_signature_key(key)?;
    Ok(Box::new(move |message, signature| {
        let verify = || VerifyingKey::from_bytes(&key)?.verify(message, &Signature::from_slice(signature)?);
        Ok(verify().is_ok())
    }))
}
