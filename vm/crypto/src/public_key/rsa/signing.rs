//! Signatures, padded as in PKCS #1 v1.5, by PSS, as in X9.31, or not at all.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use chacha20::rand_core::Rng;

use super::keys::Key;
use super::{Options, Padding, Salt, mask};
use crate::failure::{Failure, Outcome};
use crate::hash::{Hash, SHA1};
use crate::nif::Argument;
use crate::number::{from_integer, is_less, to_integer, widened};
use crate::public_key::signature::{Signer, Verifier};
use crate::random;
use crate::secret::{Secret, publish};

const PSS_TRAILER: u8 = 0xbc;
const X931_TRAILER: u8 = 0xcc;

/// A padding without a salt, from which the digest can be had back.
pub struct Frame {
    padding: Padding,
    /// What stands before and after the digest, to name its hash.
    before: Vec<u8>,
    after: Vec<u8>,
}

impl Frame {
    pub fn new(padding: Padding, hash: Option<&Hash>) -> Outcome<Frame> {
        let unsuitable = Failure::error("The padding cannot be used with that digest");
        let (before, after) = match (padding, hash) {
            (Padding::Pkcs1 | Padding::None, None) => (vec![], vec![]),
            (Padding::Pkcs1, Some(hash)) => (digest_info(hash).ok_or(unsuitable)?, vec![]),
            (Padding::X931, None) => (vec![], vec![X931_TRAILER]),
            (Padding::X931, Some(hash)) => {
                let known = [("sha", 0x33), ("sha256", 0x34), ("sha512", 0x35), ("sha384", 0x36)];
                let (_, number) = known.into_iter().find(|(name, _)| *name == hash.name).ok_or(unsuitable)?;
                (vec![], vec![number, X931_TRAILER])
            }
            _ => return Err(unsuitable),
        };
        Ok(Frame { padding, before, after })
    }

    fn block(&self, digest: &[u8], size: usize) -> Option<Vec<u8>> {
        let room = size.checked_sub(self.before.len() + digest.len() + self.after.len())?;
        let filling = match (self.padding, room) {
            (Padding::Pkcs1, 11..) => [&[0, 1], &vec![0xff; room - 3][..], &[0]].concat(),
            (Padding::X931, 1) => vec![0x6a],
            (Padding::X931, 2..) => [&[0x6b], &vec![0xbb; room - 2][..], &[0xba]].concat(),
            (Padding::None, 0) => vec![],
            _ => return None,
        };
        Some([&filling, &self.before, digest, &self.after].concat())
    }

    pub fn sign(&self, key: &Key, digest: &[u8]) -> Option<Secret> {
        let signature = key.private_power(&self.block(digest, key.size())?)?;
        match self.padding {
            // X9.31 takes the lesser of the signature and its negative.
            Padding::X931 => {
                negated(key, publish(&signature)).filter(|it| is_less(it, &signature)).or(Some(signature))
            }
            _ => Some(signature),
        }
    }

    /// What [`sign`](Self::sign) was given.
    pub fn recover(&self, key: &Key, signature: &[u8]) -> Option<Secret> {
        let mut block = key.public_power(signature)?;
        let start = match self.padding {
            Padding::Pkcs1 => block.iter().skip(1).position(|&byte| byte == 0)? + 2,
            Padding::X931 => {
                if block.last() != Some(&X931_TRAILER) {
                    block = negated(key, &block)?;
                }
                block.iter().position(|byte| [0x6a, 0xba].contains(byte))? + 1
            }
            _ => 0,
        };
        let digest = block[start..].strip_prefix(&self.before[..])?.strip_suffix(&self.after[..])?;
        (self.block(digest, key.size())? == *block).then(|| digest.to_vec().into())
    }
}

/// The DER that comes before a digest.
fn digest_info(hash: &Hash) -> Option<Vec<u8>> {
    let name = hash.identifier.as_ref()?.as_bytes();
    let (name_size, size) = (name.len() as u8, hash.size as u8);
    Some([&[0x30, name_size + size + 8, 0x30, name_size + 4, 6, name_size], name, &[5, 0, 4, size]].concat())
}

fn negated(key: &Key, number: &[u8]) -> Option<Secret> {
    widened(&from_integer(&to_integer(key.modulus()).wrapping_sub(to_integer(number))), key.size())
}

struct Pss {
    hash: &'static Hash,
    mask_hash: &'static Hash,
    salt: Salt,
}

impl Pss {
    /// The block has one bit less than the modulus. This is its size, and the bits that its first byte may have.
    fn shape(key: &Key) -> Option<(usize, u8)> {
        let bits = key.bits().checked_sub(1)?;
        Some((bits.div_ceil(8), 0xff >> (bits.wrapping_neg() % 8)))
    }

    fn salt_size(&self) -> Option<usize> {
        match self.salt {
            Salt::Automatic => None,
            Salt::AsTheDigest => Some(self.hash.size),
            Salt::Bytes(count) => Some(count),
        }
    }

    fn block(&self, key: &Key, digest: &[u8], salt: &[u8]) -> Option<Secret> {
        let (size, top_bits) = Pss::shape(key).filter(|_| digest.len() == self.hash.size)?;
        let seed = self.hash.digest(&[&[0; 8], digest, salt]);
        let mut masked = widened(&[&[1], salt].concat(), size.checked_sub(seed.len() + 1)?)?;
        mask(self.mask_hash, &seed, &mut masked);
        masked[0] &= top_bits;
        Some([&masked[..], &seed, &[PSS_TRAILER]].concat().into())
    }

    fn sign(&self, key: &Key, digest: &[u8], generator: &mut random::Generator) -> Option<Secret> {
        let longest = Pss::shape(key)?.0.checked_sub(self.hash.size + 2)?;
        let size =
            Some(self.salt_size().unwrap_or(longest.min(self.hash.size))).filter(|&size| size <= longest)?;
        let mut salt = vec![0; size];
        generator.fill_bytes(&mut salt);
        key.private_power(&self.block(key, digest, &salt)?)
    }

    /// Finds the salt, and makes the block again.
    fn verify(&self, key: &Key, digest: &[u8], signature: &[u8]) -> Option<bool> {
        let (size, top_bits) = Pss::shape(key)?;
        let block = widened(&key.public_power(signature)?, size)?;
        let (masked, rest) = block.split_at(size.checked_sub(self.hash.size + 1)?);
        let mut padded = masked.to_vec();
        mask(self.mask_hash, &rest[..self.hash.size], &mut padded);
        *padded.first_mut()? &= top_bits;
        let salt = crate::number::significant(&padded).strip_prefix(&[1])?;
        Some(
            self.salt_size().is_none_or(|size| size == salt.len())
                && *self.block(key, digest, salt)? == *block,
        )
    }
}

enum Scheme {
    Frame(Frame),
    Pss(Pss),
}

fn read_scheme(hash: Option<&'static Hash>, list: Argument) -> Outcome<Scheme> {
    let Options { padding, salt, mask_hash, .. } = Options::read(list)?;
    if !matches!(padding, Padding::Pss) {
        return Frame::new(padding, hash).map(Scheme::Frame);
    }
    let hash = hash.unwrap_or(&SHA1);
    Ok(Scheme::Pss(Pss { hash, mask_hash: mask_hash.unwrap_or(hash), salt }))
}

pub fn signer(key: Argument, hash: Option<&'static Hash>, options: Argument) -> Outcome<Signer> {
    let (scheme, key) = (read_scheme(hash, options)?, Key::read(key, true)?);
    let failure = Failure::error("The key is unsound, or too short for the digest");
    Ok(match scheme {
        Scheme::Frame(frame) => Box::new(move |digest| frame.sign(&key, digest).ok_or(failure)),
        Scheme::Pss(pss) => {
            let generator = random::for_long_call()?;
            Box::new(move |digest| pss.sign(&key, digest, &mut generator.borrow_mut()).ok_or(failure))
        }
    })
}

pub fn verifier(key: Argument, hash: Option<&'static Hash>, options: Argument) -> Outcome<Verifier> {
    let (scheme, key) = (read_scheme(hash, options)?, Key::read(key, false)?);
    Ok(Box::new(move |digest, signature| {
        Ok(match &scheme {
            Scheme::Frame(frame) => {
                signature.len() == key.size()
                    && frame.recover(&key, signature).is_some_and(|it| *it == digest)
            }
            Scheme::Pss(pss) => pss.verify(&key, digest, signature) == Some(true),
        })
    }))
}
