//! Encryption with either key, and decryption with the other.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crypto_bigint::BoxedUint;
use rsa::hazmat::{rsa_decrypt_and_check, rsa_encrypt};
use rsa::traits::{PaddingScheme, PublicKeyParts};
use rsa::{Oaep, Pkcs1v15Encrypt, Pkcs1v15Sign};
use sha1::Sha1;
use sha2::Sha256;
use sha2::digest::{Digest, FixedOutputReset};
use sunbeam_term::Context;

use super::keys::Numbers;
use super::{Options, Padding};
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::number::widened;
use crate::public_key::{Answer, compute};
use crate::random;

/// From a key and a text to the other text, if it has the right size and padding.
type Operation = Box<dyn Fn(&Numbers, &[u8]) -> Outcome<Option<Vec<u8>>> + Send>;

pub fn crypt(
    context: &mut Context,
    [algorithm, text, key, list, is_private, encrypts]: [Argument; 6],
) -> Outcome {
    if algorithm.name() != "rsa" {
        return Err(algorithm.unsupported("Only RSA is supported"));
    }
    let (text, key, options) = (text.bytes()?, Numbers::read(key)?, Options::read(list)?);
    let (is_private, encrypts) = (is_private.flag()?, encrypts.flag()?);
    let is_for_secrecy = is_private != encrypts;
    let hash = options.oaep_hash.map_or("sha", |hash| hash.name);
    let mask_hash = options.mask_hash.map_or(hash, |hash| hash.name);
    let operation: Operation = match (options.padding, is_for_secrecy, hash, mask_hash) {
        (Padding::None, ..) if is_private => raw_private()?,
        (Padding::None, ..) => Box::new(raw_public),
        (Padding::Pkcs1, false, ..) if is_private => sign()?,
        (Padding::Pkcs1, false, ..) => Box::new(recover),
        (Padding::Pkcs1, true, ..) => padded(|| Pkcs1v15Encrypt, encrypts)?,
        (Padding::Oaep, true, "sha", "sha") => {
            padded(move || oaep::<Sha1, Sha1>(options.label.clone()), encrypts)?
        }
        (Padding::Oaep, true, "sha256", "sha") => {
            padded(move || oaep::<Sha256, Sha1>(options.label.clone()), encrypts)?
        }
        (Padding::Oaep, true, "sha256", "sha256") => {
            padded(move || oaep::<Sha256, Sha256>(options.label.clone()), encrypts)?
        }
        _ => return Err(list.unsupported("Unsupported combination of padding and digests")),
    };
    let failure = Failure::error("Couldn't get the result");
    compute(context, Box::new(move || operation(&key, &text)?.map(Answer::Bytes).ok_or(failure)))
}

fn oaep<D: Digest, Mask: Digest + FixedOutputReset>(label: Option<Vec<u8>>) -> Oaep<D, Mask> {
    Oaep { digest: D::new(), mgf_digest: Mask::new(), label: label.map(Vec::into_boxed_slice) }
}

fn padded<P: PaddingScheme>(padding: impl Fn() -> P + Send + 'static, encrypts: bool) -> Outcome<Operation> {
    let generator = random::for_long_call()?;
    Ok(Box::new(move |key, text| match encrypts {
        true => Ok(key.public()?.encrypt(&mut *generator.borrow_mut(), padding(), text).ok()),
        false => Ok(key.private()?.decrypt_blinded(&mut *generator.borrow_mut(), padding(), text).ok()),
    }))
}

fn sign() -> Outcome<Operation> {
    let generator = random::for_long_call()?;
    Ok(Box::new(move |key, text| {
        Ok(key
            .private()?
            .sign_with_rng(&mut *generator.borrow_mut(), Pkcs1v15Sign::new_unprefixed(), text)
            .ok())
    }))
}

/// What [`sign`] was given. It follows 0, 1, at least eight bytes of ones, and 0.
fn recover(key: &Numbers, signature: &[u8]) -> Outcome<Option<Vec<u8>>> {
    Ok(raw_public(key, signature)?.and_then(|block| {
        let padded = block.strip_prefix(&[0, 1])?.strip_prefix(&[0xff; 8])?;
        let ones = padded.iter().take_while(|&&byte| byte == 0xff).count();
        Some(padded[ones..].strip_prefix(&[0])?.to_vec())
    }))
}

fn raw_public(key: &Numbers, text: &[u8]) -> Outcome<Option<Vec<u8>>> {
    let key = key.public()?;
    Ok(raw(&key, text, |number| rsa_encrypt(&key, number)))
}

fn raw_private() -> Outcome<Operation> {
    let generator = random::for_long_call()?;
    Ok(Box::new(move |key, text| {
        let key = key.private()?;
        Ok(raw(&key, text, |number| rsa_decrypt_and_check(&key, Some(&mut *generator.borrow_mut()), number)))
    }))
}

fn raw(
    key: &impl PublicKeyParts,
    text: &[u8],
    power: impl FnOnce(&BoxedUint) -> rsa::Result<BoxedUint>,
) -> Option<Vec<u8>> {
    let number = BoxedUint::from_be_slice(text, key.n_bits_precision()).ok();
    let number = number.filter(|number| text.len() == key.size() && number < key.n().as_ref())?;
    widened(&power(&number).ok()?.to_be_bytes(), key.size())
}
