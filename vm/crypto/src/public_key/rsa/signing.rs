//! Signatures, padded as in PKCS #1 v1.5 or by PSS.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rsa::traits::PublicKeyParts;
use rsa::{Pkcs1v15Sign, PrivateKey, Pss, PublicKey};
use sha2::digest::{Digest, FixedOutputReset};

use super::keys::Numbers;
use super::{Options, Padding, Salt};
use crate::failure::{Failure, Outcome};
use crate::hash::Hash;
use crate::nif::Argument;
use crate::public_key::signature::{Signer, Verifier};
use crate::random::{self, Generator};

trait Scheme: Send {
    fn sign(&self, key: &PrivateKey, digest: &[u8], generator: &mut Generator) -> Option<Vec<u8>>;
    fn verify(&self, key: &PublicKey, digest: &[u8], signature: &[u8]) -> bool;
}

impl Scheme for Pkcs1v15Sign {
    fn sign(&self, key: &PrivateKey, digest: &[u8], generator: &mut Generator) -> Option<Vec<u8>> {
        key.sign_with_rng(generator, self.clone(), digest).ok()
    }

    fn verify(&self, key: &PublicKey, digest: &[u8], signature: &[u8]) -> bool {
        key.verify(self.clone(), digest, signature).is_ok()
    }
}

/// The digest is preceded by the DER that names its hash.
fn pkcs1(hash: &Hash) -> Pkcs1v15Sign {
    let name = hash.identifier.as_bytes();
    let (name_size, size) = (name.len() as u8, hash.size as u8);
    let prefix = [&[0x30, name_size + size + 8, 0x30, name_size + 4, 6, name_size], name, &[5, 0, 4, size]];
    Pkcs1v15Sign { hash_len: Some(hash.size), prefix: prefix.concat().into() }
}

struct Salted<D>(D, Salt);

impl<D: Digest + FixedOutputReset + Clone + Send> Salted<D> {
    fn pss(&self, automatic: Option<usize>) -> Pss<D> {
        let salt_len = match self.1 {
            Salt::Automatic => automatic,
            Salt::AsTheDigest => Some(<D as Digest>::output_size()),
            Salt::Bytes(count) => Some(count),
        };
        Pss { blinded: true, digest: self.0.clone(), salt_len }
    }
}

impl<D: Digest + FixedOutputReset + Clone + Send> Scheme for Salted<D> {
    fn sign(&self, key: &PrivateKey, digest: &[u8], generator: &mut Generator) -> Option<Vec<u8>> {
        let longest = (key.n().bit_width() as usize - 1).div_ceil(8).checked_sub(digest.len() + 2)?;
        // The library makes the salt before it looks at its length.
        let pss = Some(self.pss(Some(longest))).filter(|pss| pss.salt_len <= Some(longest))?;
        key.sign_with_rng(generator, pss, digest).ok()
    }

    fn verify(&self, key: &PublicKey, digest: &[u8], signature: &[u8]) -> bool {
        key.verify(self.pss(None), digest, signature).is_ok()
    }
}

fn read_scheme(hash: Option<&'static Hash>, list: Argument) -> Outcome<Box<dyn Scheme>> {
    let Options { padding, salt, mask_hash, .. } = Options::read(list)?;
    let name = hash.map(|hash| hash.name).filter(|&name| mask_hash.is_none_or(|mask| mask.name == name));
    Ok(match (padding, name) {
        (Padding::Pkcs1, _) => Box::new(hash.map_or_else(Pkcs1v15Sign::new_unprefixed, pkcs1)),
        (Padding::Pss, Some("sha")) => Box::new(Salted(sha1::Sha1::new(), salt)),
        (Padding::Pss, Some("sha256")) => Box::new(Salted(sha2::Sha256::new(), salt)),
        (Padding::Pss, Some("sha384")) => Box::new(Salted(sha2::Sha384::new(), salt)),
        (Padding::Pss, Some("sha512")) => Box::new(Salted(sha2::Sha512::new(), salt)),
        _ => return Err(list.unsupported("Unsupported combination of padding and digests")),
    })
}

pub fn signer(key: Argument, hash: Option<&'static Hash>, options: Argument) -> Outcome<Signer> {
    let (key, scheme, generator) =
        (Numbers::read(key)?, read_scheme(hash, options)?, random::for_long_call()?);
    Ok(Box::new(move |digest| {
        scheme
            .sign(&key.private()?, digest, &mut generator.borrow_mut())
            .ok_or(Failure::error("The key is too short"))
    }))
}

pub fn verifier(key: Argument, hash: Option<&'static Hash>, options: Argument) -> Outcome<Verifier> {
    let (key, scheme) = (Numbers::read(key)?, read_scheme(hash, options)?);
    Ok(Box::new(move |digest, signature| Ok(scheme.verify(&key.public()?, digest, signature))))
}
