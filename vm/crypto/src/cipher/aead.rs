//! GCM, CCM and ChaCha20-Poly1305. Each is a keystream, whose start keys or masks a hash of the associated data,
//! the text and their lengths.

use alloc::vec::Vec;

use sunbeam_term::{Context, Term, TryVec, atom, fallible};
use zeroize::Zeroizing;

use super::block::{Block, Keyed};
use super::modes::{self, Transform};
use super::{Cipher, Mode, xor};
use crate::failure::Outcome;
use crate::mac::cbc::CbcMac;
use crate::mac::ghash::Ghash;
use crate::mac::poly1305::Poly1305;
use crate::nif::{Argument, keep};
use crate::secret::{Mask, Secret};
use crate::steps::{self, Pieces};

pub const NONCE_SIZE: usize = 12;
/// OpenSSL's limit.
const LONGEST_GCM_NONCE: usize = 128;

enum Authenticator {
    Ghash(Ghash),
    Chain(CbcMac),
    Poly1305(Poly1305),
}

impl Authenticator {
    /// Fills the last block with zeros.
    fn absorb(&mut self, bytes: &[u8]) {
        match self {
            Authenticator::Ghash(hash) => hash.absorb_padded(bytes),
            Authenticator::Chain(chain) => chain.absorb_padded(bytes),
            Authenticator::Poly1305(hash) => hash.absorb_padded(bytes),
        }
    }

    fn finish(&mut self, sizes: [usize; 2]) -> Block {
        match self {
            Authenticator::Ghash(hash) => hash.finish(sizes),
            Authenticator::Chain(chain) => chain.tag(),
            Authenticator::Poly1305(hash) => {
                hash.absorb_padded(sizes.map(|size| (size as u64).to_le_bytes()).as_flattened());
                hash.tag(&[])
            }
        }
    }
}

struct Scheme {
    keystream: Transform,
    authenticator: Authenticator,
    /// Is added to the hash.
    mask: Zeroizing<Block>,
}

impl Scheme {
    fn masked(mut keystream: Transform, authenticator: Authenticator) -> Scheme {
        let mut mask = Zeroizing::new(Block::default());
        keystream(&mut *mask);
        Scheme { keystream, authenticator, mask }
    }

    fn gcm(cipher: Keyed, nonce: &[u8]) -> Option<Scheme> {
        let (mut hash_key, mut counter) = (Zeroizing::new(Block::default()), Block::default());
        cipher.encrypt(&mut *hash_key);
        let mut hash = Ghash::new(&hash_key);
        match nonce.len() {
            NONCE_SIZE => {
                counter[..NONCE_SIZE].copy_from_slice(nonce);
                counter[15] = 1;
            }
            1..=LONGEST_GCM_NONCE => {
                hash.absorb_padded(nonce);
                counter = hash.finish([0, nonce.len()]);
            }
            _ => return None,
        }
        Some(Scheme::masked(modes::ctr(cipher, counter, u32::MAX.into()), Authenticator::Ghash(hash)))
    }

    /// RFC 3610. The bytes that the nonce leaves of a block hold the text's size, and then the counter.
    fn ccm(cipher: Keyed, nonce: &[u8], [associated, text]: [usize; 2], tag_size: usize) -> Option<Scheme> {
        let room = (7..=13).contains(&nonce.len()).then(|| 15 - nonce.len())?;
        let mut counter = Block::default();
        counter[0] = room as u8 - 1;
        counter[1..=nonce.len()].copy_from_slice(nonce);
        let mut first = (text as u128 >> (8 * room) == 0).then(|| (text as u128).to_be_bytes())?;
        first[0] = u8::from(associated > 0) << 6 | (tag_size as u8 / 2 - 1) << 3;
        xor(&mut first, &counter);
        let mut chain = CbcMac::new(cipher.clone());
        chain.absorb(&first);
        Some(Scheme::masked(modes::ctr(cipher, counter, u128::MAX), Authenticator::Chain(chain)))
    }

    fn chacha20_poly1305(key: &[u8], nonce: &[u8]) -> Option<Scheme> {
        let mut iv = Block::default();
        *iv.last_chunk_mut::<NONCE_SIZE>()? = nonce.try_into().ok()?;
        let (mut keystream, mut first_block) = (modes::chacha20(key, iv)?, Zeroizing::new([0; 64]));
        keystream(&mut *first_block);
        let authenticator = Authenticator::Poly1305(Poly1305::new(first_block.first_chunk()?));
        Some(Scheme { keystream, authenticator, mask: Zeroizing::default() })
    }

    /// CCM hashes the plain text, and the others the ciphertext.
    fn change(&mut self, piece: &mut [u8], encrypts: bool) {
        if encrypts == matches!(self.authenticator, Authenticator::Chain(_)) {
            self.authenticator.absorb(piece);
            (self.keystream)(piece);
        } else {
            (self.keystream)(piece);
            self.authenticator.absorb(piece);
        }
    }

    fn tag(&mut self, sizes: [usize; 2]) -> Block {
        let mut tag = self.authenticator.finish(sizes);
        xor(&mut tag, &*self.mask);
        tag
    }
}

/// CCM's associated data starts with its size.
fn with_size(associated: &[u8]) -> Outcome<Vec<u8>> {
    let size = (associated.len() as u64).to_be_bytes();
    let header: [&[u8]; 2] = match associated.len() {
        0 => [&[], &[]],
        1..0xff00 => [&[], &size[6..]],
        0xff00..=0xffff_ffff => [&[0xff, 0xfe], &size[4..]],
        _ => [&[0xff, 0xff], &size],
    };
    let mut joined = fallible::with_capacity(associated.len() + 10)?;
    header.into_iter().chain([associated]).try_for_each(|part| joined.try_append(part))?;
    Ok(joined)
}

/// What `crypto_one_time_aead_init/4` was given.
struct Prepared {
    name: &'static str,
    key: Secret,
    tag_size: usize,
    encrypts: bool,
}

pub fn prepare(context: &mut Context, [name, key, tag_size, encrypts]: [Argument; 4]) -> Outcome {
    let cipher = Cipher::named(name)?;
    if !matches!(cipher.mode, Mode::Gcm(_) | Mode::Ccm(_) | Mode::ChaCha20Poly1305) {
        return Err(name.bad("Not aead cipher"));
    }
    let prepared = Prepared {
        name: name.name(),
        key: cipher.key(key)?,
        tag_size: tag_size.count()?,
        encrypts: encrypts.flag()?,
    };
    keep(&mut context.heap, prepared)
}

/// Here the tag follows the ciphertext.
pub fn run_prepared(context: &mut Context, [state, nonce, text, associated]: [Argument; 4]) -> Outcome {
    let prepared = state.state::<Prepared>()?;
    let Prepared { name, ref key, tag_size, encrypts } = *prepared.borrow();
    let mut bytes = text.bytes()?;
    let tag = match bytes.len().checked_sub(tag_size) {
        _ if encrypts => tag_size.into(),
        Some(size) => {
            let tag = context.heap.binary(&bytes[size..])?;
            bytes.truncate(size);
            tag
        }
        None => return Ok(atom::ERROR),
    };
    let [name, key, tag, encrypts] =
        [atom::intern(name)?, context.heap.binary(key)?, tag, encrypts.into()].map(|it| state.with(it));
    transform(context, [name, key, nonce, associated, tag, encrypts], bytes, true)
}

/// `tag` is its length when encrypting.
pub fn run(
    context: &mut Context,
    [name, key, nonce, text, associated, tag, encrypts]: [Argument; 7],
) -> Outcome {
    transform(context, [name, key, nonce, associated, tag, encrypts], text.bytes()?, false)
}

fn transform(
    context: &mut Context,
    [name, key, nonce, associated, tag, encrypts]: [Argument; 6],
    text: Vec<u8>,
    appends_tag: bool,
) -> Outcome {
    let cipher = Cipher::named(name)?;
    let expected = if encrypts.flag()? { None } else { Some(tag.bytes()?) };
    let tag_size = expected.as_ref().map_or_else(|| tag.count(), |expected| Ok(expected.len()))?;
    let mut associated = associated.bytes()?;
    let sizes = [associated.len(), text.len()];
    let scheme = match cipher.mode {
        Mode::Gcm(family) => Scheme::gcm(cipher.keyed(family, key)?, &nonce.bytes()?),
        Mode::Ccm(_) if !matches!(tag_size, 4..=16) || tag_size % 2 == 1 => {
            return Err(tag.bad("Can't set tag"));
        }
        Mode::Ccm(family) => {
            associated = with_size(&associated)?;
            Scheme::ccm(cipher.keyed(family, key)?, &nonce.bytes()?, sizes, tag_size)
        }
        Mode::ChaCha20Poly1305 => Scheme::chacha20_poly1305(&cipher.key(key)?, &nonce.bytes()?),
        _ => return Err(name.bad("Not aead cipher")),
    };
    let mut scheme = scheme.ok_or(nonce.bad("Bad IV length"))?;
    if !(1..=size_of::<Block>()).contains(&tag_size) {
        return if expected.is_some() { Ok(atom::ERROR) } else { Err(tag.bad("Bad Tag length")) };
    }

    let [mut associated, mut text] = [associated, text].map(Pieces::new);
    steps::repeat(context, Term::NIL, associated.bytes() + text.bytes(), move |context, _| {
        let is_done = associated.advance(context, &mut |piece| scheme.authenticator.absorb(piece))
            && text.advance(context, &mut |piece| scheme.change(piece, expected.is_none()));
        if !is_done {
            return Ok(None);
        }
        let (heap, tag) = (&mut context.heap, &scheme.tag(sizes)[..tag_size]);
        Ok(Some(match &expected {
            Some(expected) if Mask::same(tag, expected).reveal() => heap.binary_from_vec(text.take())?,
            Some(_) => atom::ERROR,
            None if appends_tag => {
                let mut sealed = text.take();
                sealed.try_append(tag)?;
                heap.binary_from_vec(sealed)?
            }
            None => {
                let sealed = [heap.binary_from_vec(text.take())?, heap.binary(tag)?];
                heap.tuple(&sealed)?
            }
        }))
    })
}
