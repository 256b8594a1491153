//! Encryption with either key, and decryption with the other. Padding is removed without a branch.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use chacha20::rand_core::Rng;
use sunbeam_term::Context;

use super::keys::Key;
use super::signing::Frame;
use super::{Options, Padding, mask};
use crate::cipher::xor;
use crate::failure::{Failure, Outcome};
use crate::hash::{Hash, SHA1, SHA256};
use crate::mac::hmac::Hmac;
use crate::nif::Argument;
use crate::number::widened;
use crate::public_key::{Answer, compute};
use crate::random::{self, Generator};
use crate::secret::{Mask, Secret, publish};

/// From a key and a text to the other text, if it has the right size and padding.
type Operation = Box<dyn Fn(&Key, &[u8]) -> Option<Secret> + Send>;

/// 0, 2, at least eight random bytes, and 0.
const PKCS1_OVERHEAD: usize = 11;

pub fn crypt(
    context: &mut Context,
    [algorithm, text, key, list, is_private, encrypts]: [Argument; 6],
) -> Outcome {
    if algorithm.name() != "rsa" {
        return Err(algorithm.unsupported("Only RSA is supported"));
    }
    let (is_private, encrypts) = (is_private.flag()?, encrypts.flag()?);
    let (text, key, options) = (text.secret()?, Key::read(key, is_private)?, Options::read(list)?);
    let operation: Operation = match (is_private, encrypts) {
        (false, true) => encryption(options)?,
        (true, false) => decryption(options)?,
        _ => {
            let frame = Frame::new(options.padding, options.signature_hash)?;
            Box::new(move |key, text| match encrypts {
                true if options.signature_hash.is_some_and(|hash| hash.size != text.len()) => None,
                true => frame.sign(key, text),
                false => frame.recover(key, text),
            })
        }
    };
    let failure = Failure::error("Couldn't get the result");
    compute(context, Box::new(move || operation(&key, &text).map(Answer::Bytes).ok_or(failure)))
}

fn for_signatures_only() -> Failure {
    Failure::error("The padding is for signatures")
}

fn encryption(options: Options) -> Outcome<Operation> {
    let pad: fn(&Options, &[u8], usize, &mut Generator) -> Option<Secret> = match options.padding {
        Padding::None => |_, text, size, _| (text.len() == size).then(|| text.to_vec().into()),
        Padding::Pkcs1 => |_, text, size, generator| pad_pkcs1(text, size, generator),
        Padding::Oaep => pad_oaep,
        Padding::Pss | Padding::X931 => return Err(for_signatures_only()),
    };
    let generator = random::for_long_call()?;
    Ok(Box::new(move |key, text| {
        key.public_power(&pad(&options, text, key.size(), &mut generator.borrow_mut())?)
    }))
}

fn decryption(options: Options) -> Outcome<Operation> {
    Ok(match options.padding {
        Padding::None => Box::new(Key::private_power),
        Padding::Pkcs1 => Box::new(decrypt_pkcs1),
        Padding::Oaep => Box::new(move |key, text| unpad_oaep(&options, key.private_power(text)?)),
        Padding::Pss | Padding::X931 => return Err(for_signatures_only()),
    })
}

fn pad_pkcs1(text: &[u8], size: usize, generator: &mut Generator) -> Option<Secret> {
    let mut block = (text.len() + PKCS1_OVERHEAD <= size).then(|| widened(text, size))??;
    block[1] = 2;
    for byte in &mut block[2..size - text.len() - 1] {
        while *byte == 0 {
            *byte = generator.next_u32() as u8;
        }
    }
    Some(block)
}

/// The place of the first byte that `is_wanted`, or the length.
fn first_place(bytes: &[u8], is_wanted: impl Fn(usize) -> Mask) -> usize {
    bytes
        .iter()
        .enumerate()
        .rev()
        .fold(bytes.len(), |first, (at, &byte)| is_wanted(byte.into()).choose(at, first))
}

/// An error would tell whether the padding was right, which is all that Bleichenbacher's attack needs. So a wrong
/// one gives a text that follows from the key and the ciphertext, as in OpenSSL 3.2 and the CFRG's guidance on RSA.
fn decrypt_pkcs1(key: &Key, ciphertext: &[u8]) -> Option<Secret> {
    let (size, longest) = (key.size(), key.size().checked_sub(PKCS1_OVERHEAD)?);
    let mut block = key.private_power(ciphertext)?;
    let seed = SHA256.digest(&[&widened(key.private_exponent()?, size)?]);
    let stream = Hmac::new(&SHA256, &Hmac::new(&SHA256, &seed).tag(&[&widened(ciphertext, size)?]));
    let draw = |label: &[u8], count: usize| {
        let mut bytes = Secret::from(vec![0; count]);
        for (part, number) in bytes.chunks_mut(SHA256.size).zip(0u16..) {
            xor(part, &stream.tag(&[&number.to_be_bytes(), label, &(8 * count as u16).to_be_bytes()]));
        }
        bytes
    };
    let length_bits = (1 << crate::number::bit_length(&(longest + 1).to_be_bytes())) - 1;
    let other_length = draw(b"length", 256).as_chunks().0.iter().fold(0, |chosen, &pair| {
        let length = usize::from(u16::from_be_bytes(pair)) & length_bits;
        Mask::less(longest, length).choose(chosen, length)
    });

    let start = first_place(&block[2..], |byte| Mask::equal(byte, 0)) + 3;
    let has_header = Mask::equal(u16::from_be_bytes([block[0], block[1]]).into(), 2);
    let is_sound = has_header & !Mask::less(start, PKCS1_OVERHEAD) & !Mask::less(size, start);
    for (byte, &other) in block.iter_mut().zip(&*draw(b"message", size)) {
        *byte = is_sound.choose((*byte).into(), other.into()) as u8;
    }
    let start = is_sound.choose(start, size - other_length);
    Some(publish(&block)[start..].to_vec().into())
}

impl Options {
    /// That of the label, and that of the mask.
    fn oaep_hashes(&self) -> [&'static Hash; 2] {
        let hash = self.oaep_hash.unwrap_or(&SHA1);
        [hash, self.mask_hash.unwrap_or(hash)]
    }
}

fn pad_oaep(options: &Options, text: &[u8], size: usize, generator: &mut Generator) -> Option<Secret> {
    let [hash, mask_hash] = options.oaep_hashes();
    let start = size.checked_sub(text.len()).filter(|&start| start >= 2 * hash.size + 2)?;
    let mut block = widened(text, size)?;
    block[start - 1] = 1;
    let (seed, body) = block[1..].split_at_mut(hash.size);
    generator.fill_bytes(seed);
    xor(body, &hash.digest(&[&options.label]));
    mask(mask_hash, seed, body);
    mask(mask_hash, body, seed);
    Some(block)
}

fn unpad_oaep(options: &Options, mut block: Secret) -> Option<Secret> {
    let [hash, mask_hash] = options.oaep_hashes();
    let (head, body) = (block.len() >= 2 * hash.size + 2).then(|| block.split_at_mut(1 + hash.size))?;
    mask(mask_hash, body, &mut head[1..]);
    mask(mask_hash, &head[1..], body);
    xor(body, &hash.digest(&[&options.label]));
    let (label, padded) = body.split_at(hash.size);
    let one = first_place(padded, |byte| Mask::equal(byte, 1));
    let has_marker =
        Mask::equal(one, first_place(padded, |byte| !Mask::equal(byte, 0))) & Mask::less(one, padded.len());
    let is_sound = Mask::all_zero(&head[..1]) & Mask::all_zero(label) & has_marker;
    let padded = publish(padded);
    is_sound.reveal().then(|| Vec::from(&padded[one + 1..]).into())
}
