//! AES-GCM and ChaCha20-Poly1305. Each is a keystream, whose start keys or masks a polynomial hash of the
//! associated data, the encrypted text and their lengths.

use aes::Block;
use ctutils::CtEq;
use ghash::GHash;
use poly1305::Poly1305;
use poly1305::universal_hash::{KeyInit, UniversalHash};
use sunbeam_term::{Context, Term, atom};

use super::modes::{self, Transform};
use super::{Cipher, Mode, xor};
use crate::failure::Outcome;
use crate::nif::Argument;
use crate::steps::{self, Pieces};

const NONCE_SIZE: usize = 12;
/// OpenSSL's limit.
const LONGEST_GCM_NONCE: usize = 128;

#[allow(clippy::large_enum_variant, reason = "Poly1305 is large only on the host, with AVX2")]
enum Authenticator {
    Ghash { hash: GHash, mask: Block },
    Poly1305(Poly1305),
}

impl Authenticator {
    /// Fills the last block with zeros.
    fn absorb(&mut self, bytes: &[u8]) {
        match self {
            Authenticator::Ghash { hash, .. } => hash.update_padded(bytes),
            Authenticator::Poly1305(hash) => hash.update_padded(bytes),
        }
    }

    fn tag(&mut self, sizes: [usize; 2]) -> Block {
        match self {
            Authenticator::Ghash { hash, mask } => {
                let mut tag = finish_ghash(hash.clone(), sizes);
                xor(&mut tag, mask);
                tag
            }
            Authenticator::Poly1305(hash) => {
                hash.update_padded(sizes.map(|size| (size as u64).to_le_bytes()).as_flattened());
                hash.clone().finalize()
            }
        }
    }
}

fn finish_ghash(mut hash: GHash, sizes: [usize; 2]) -> Block {
    hash.update_padded(sizes.map(|size| (8 * size as u64).to_be_bytes()).as_flattened());
    hash.finalize()
}

fn gcm(key: &[u8], nonce: &[u8]) -> Option<(Transform, Authenticator)> {
    let aes = modes::aes(key)?;
    let [mut hash_key, mut counter, mut mask] = [Block::default(); 3];
    aes.encrypt(core::slice::from_mut(&mut hash_key));
    let hash = GHash::new(&hash_key);
    match nonce.len() {
        NONCE_SIZE => {
            counter[..NONCE_SIZE].copy_from_slice(nonce);
            counter[15] = 1;
        }
        1..=LONGEST_GCM_NONCE => {
            let mut hash = hash.clone();
            hash.update_padded(nonce);
            counter = finish_ghash(hash, [0, nonce.len()]);
        }
        _ => return None,
    }
    let mut keystream = modes::ctr(aes, counter, u32::MAX.into());
    keystream(&mut mask);
    Some((keystream, Authenticator::Ghash { hash, mask }))
}

fn chacha20_poly1305(key: &[u8], nonce: &[u8]) -> Option<(Transform, Authenticator)> {
    let mut iv = Block::default();
    *iv.last_chunk_mut::<NONCE_SIZE>()? = nonce.try_into().ok()?;
    let (mut keystream, mut first_block) = (modes::chacha20(key, iv)?, [0; 64]);
    keystream(&mut first_block);
    let hash = Poly1305::new_from_slice(&first_block[..poly1305::KEY_SIZE]).ok()?;
    Some((keystream, Authenticator::Poly1305(hash)))
}

/// `tag` is its length when encrypting.
pub fn run(
    context: &mut Context,
    [name, key, nonce, text, associated, tag, encrypts]: [Argument; 7],
) -> Outcome {
    let cipher = Cipher::named(name)?;
    let start = match cipher.mode {
        Mode::Gcm => gcm,
        Mode::ChaCha20Poly1305 => chacha20_poly1305,
        _ => return Err(name.bad("Not aead cipher")),
    };
    let (mut keystream, mut authenticator) =
        start(&cipher.key(key)?, &nonce.bytes()?).ok_or(nonce.bad("Bad IV length"))?;
    let expected = if encrypts.flag()? { None } else { Some(tag.bytes()?) };
    let tag_size = expected.as_ref().map_or_else(|| tag.count(), |expected| Ok(expected.len()))?;
    if !(1..=size_of::<Block>()).contains(&tag_size) {
        return if expected.is_some() { Ok(atom::ERROR) } else { Err(tag.bad("Bad Tag length")) };
    }

    let inputs = [associated.bytes()?, text.bytes()?];
    let sizes = inputs.each_ref().map(|input| input.len());
    let [mut associated, mut text] = inputs.map(Pieces::new);
    steps::repeat(context, Term::NIL, associated.bytes() + text.bytes(), move |context, _| {
        let is_done = associated.advance(context, &mut |piece| authenticator.absorb(piece))
            && text.advance(context, &mut |piece| {
                if expected.is_some() {
                    authenticator.absorb(piece);
                    keystream(piece);
                } else {
                    keystream(piece);
                    authenticator.absorb(piece);
                }
            });
        if !is_done {
            return Ok(None);
        }
        let (heap, tag) = (&mut context.heap, &authenticator.tag(sizes)[..tag_size]);
        Ok(Some(match &expected {
            Some(expected) if tag.ct_eq(&expected[..]).to_bool() => heap.binary_from_vec(text.take())?,
            Some(_) => atom::ERROR,
            None => {
                let sealed = [heap.binary_from_vec(text.take())?, heap.binary(tag)?];
                heap.tuple(&sealed)?
            }
        }))
    })
}
