//! ECDH and ECDSA on P-256 and P-384.

use alloc::boxed::Box;
use alloc::vec::Vec;

use ecdsa::elliptic_curve::point::AffineCoordinates;
use ecdsa::elliptic_curve::sec1::ToSec1Point;
use ecdsa::elliptic_curve::{Generate, Group};
use ecdsa::hazmat::{sign_prehashed, verify_prehashed};
use sunbeam_term::Context;

use super::signature::{Signer, Verifier};
use super::{Answer, compute};
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::number::widened;
use crate::random::{self, Generator};

/// Scalars are big-endian, points are in SEC 1's form, and signatures in DER. `None` means a bad key.
trait Curve: Sync {
    fn random_scalar(&self, generator: &mut Generator) -> Vec<u8>;
    fn key_pair(&self, private: &[u8]) -> Option<Answer>;
    fn shared_secret(&self, private: &[u8], public: &[u8]) -> Option<Vec<u8>>;
    fn sign(&self, private: &[u8], digest: &[u8], generator: &mut Generator) -> Option<Vec<u8>>;
    fn verify(&self, public: &[u8], digest: &[u8], signature: &[u8]) -> Option<bool>;
}

/// A macro, because the bounds of a generic version would be longer than its code.
macro_rules! curves {
    ($($name:ident from $library:ident,)*) => {$(
        struct $name;

        impl $name {
            fn scalar(bytes: &[u8]) -> Option<$library::NonZeroScalar> {
                widened(bytes, size_of::<$library::FieldBytes>())?[..].try_into().ok()
            }

            fn point(bytes: &[u8]) -> Option<$library::ProjectivePoint> {
                Some($library::PublicKey::from_sec1_bytes(bytes).ok()?.to_projective())
            }
        }

        impl Curve for $name {
            fn random_scalar(&self, generator: &mut Generator) -> Vec<u8> {
                $library::NonZeroScalar::generate_from_rng(generator).to_bytes().to_vec()
            }

            fn key_pair(&self, private: &[u8]) -> Option<Answer> {
                let private = Self::scalar(private)?;
                let public = $library::ProjectivePoint::mul_by_generator(&private).to_affine();
                let public = public.to_sec1_point(false).as_bytes().to_vec();
                Some(Answer::KeyPair { public, private: private.to_bytes().to_vec() })
            }

            fn shared_secret(&self, private: &[u8], public: &[u8]) -> Option<Vec<u8>> {
                Some((Self::point(public)? * *Self::scalar(private)?).to_affine().x().to_vec())
            }

            fn sign(&self, private: &[u8], digest: &[u8], generator: &mut Generator) -> Option<Vec<u8>> {
                let nonce = $library::NonZeroScalar::generate_from_rng(generator);
                let (signature, _) = sign_prehashed(&Self::scalar(private)?, &nonce, digest).ok()?;
                Some(signature.to_der().as_bytes().to_vec())
            }

            fn verify(&self, public: &[u8], digest: &[u8], signature: &[u8]) -> Option<bool> {
                let (public, signature) = (Self::point(public)?, $library::ecdsa::Signature::from_der(signature));
                Some(signature.and_then(|signature| verify_prehashed(&public, digest, &signature)).is_ok())
            }
        }
    )*};
}

curves! {
    P256 from p256,
    P384 from p384,
}

/// `crypto` passes a curve's parameters, and its name if it has one.
fn read_curve(curve: Argument) -> Outcome<&'static dyn Curve> {
    let [parameters, name] = curve.pair()?;
    match name.name() {
        "prime256v1" => Ok(&P256),
        "secp384r1" => Ok(&P384),
        _ if parameters.term.is_atom() => Err(curve.bad("Couldn't get Curve definition")),
        _ => Err(curve.unsupported("Unsupported curve")),
    }
}

pub fn generate_key(context: &mut Context, [curve, given]: [Argument; 2]) -> Outcome {
    let (curve, bad_key) = (read_curve(curve)?, given.bad("Couldn't get EC key"));
    let private = match given.unless_undefined() {
        Some(given) => given.bytes()?,
        None => curve.random_scalar(&mut random::generator()?),
    };
    compute(context, Box::new(move || curve.key_pair(&private).ok_or(bad_key)))
}

pub fn shared_secret(context: &mut Context, [theirs, curve, ours]: [Argument; 3]) -> Outcome {
    let (curve, theirs, ours) = (read_curve(curve)?, theirs.bytes()?, ours.bytes()?);
    let bad_key = Failure::error("A key is not on the curve");
    compute(context, Box::new(move || curve.shared_secret(&ours, &theirs).map(Answer::Bytes).ok_or(bad_key)))
}

fn read_signature_key(key: Argument) -> Outcome<(&'static dyn Curve, Vec<u8>, Failure)> {
    let [curve, key] = key.pair()?;
    Ok((read_curve(curve)?, key.bytes()?, key.bad("Couldn't get ECDSA key")))
}

pub fn signer(key: Argument) -> Outcome<Signer> {
    let ((curve, key, bad_key), generator) = (read_signature_key(key)?, random::for_long_call()?);
    Ok(Box::new(move |digest| curve.sign(&key, digest, &mut generator.borrow_mut()).ok_or(bad_key)))
}

pub fn verifier(key: Argument) -> Outcome<Verifier> {
    let (curve, key, bad_key) = read_signature_key(key)?;
    Ok(Box::new(move |digest, signature| curve.verify(&key, digest, signature).ok_or(bad_key)))
}
