//! HMAC, Poly1305, and PBKDF2 on the first.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use poly1305::universal_hash::{KeyInit, UniversalHash};
use poly1305::{Block, Poly1305};
use sunbeam_term::{Bif, Context, Heap, Term, work};

use crate::cipher::xor;
use crate::failure::Outcome;
use crate::hash::{Hash, Hasher};
use crate::nif::{Argument, atoms, keep, nifs};
use crate::steps::{self, PIECE, Pieces};

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "mac_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut ["hmac", "poly1305"].into_iter()),
    "mac_nif"/4 => |context, [kind, hash, key, data]| {
        let mac = Rc::new(RefCell::new(Mac::new(kind, hash, key)?));
        absorb(context, mac, data, Term::NIL, |heap, mac, _| mac.finish(heap))
    },
    "mac_init_nif"/3 => |context, [kind, hash, key]| keep(&mut context.heap, Mac::new(kind, hash, key)?),
    "mac_update_nif"/2 => |context, [mac, data]| absorb(context, mac.state()?, data, mac.term, |_, _, mac| Ok(mac)),
    "mac_final_nif"/1 => |context, [mac]| work::lock(&*mac.state::<Mac>()?)?.finish(&mut context.heap),
    "pbkdf2_hmac_nif"/5 => pbkdf2,
};

/// Both hashers have absorbed the key.
struct Hmac {
    inner: Hasher,
    outer: Hasher,
}

impl Hmac {
    fn new(hash: &Hash, mut key: Vec<u8>) -> Hmac {
        if key.len() > hash.block_size {
            key = hash.digest(&[&key]);
        }
        key.resize(hash.block_size, 0);
        let keyed = |pad: u8| {
            let mut hasher = hash.start();
            hasher.absorb(&key.iter().map(|byte| byte ^ pad).collect::<Vec<_>>());
            hasher
        };
        Hmac { inner: keyed(0x36), outer: keyed(0x5c) }
    }

    /// The tag of what has been absorbed, followed by `more`.
    fn tag(&self, more: &[&[u8]]) -> Vec<u8> {
        let (mut inner, mut outer) = (self.inner.fork(), self.outer.fork());
        more.iter().for_each(|part| inner.absorb(part));
        outer.absorb(&inner.finish());
        outer.finish()
    }
}

enum Mac {
    Hmac(Hmac),
    /// The state, and the bytes that do not fill a block yet.
    Poly1305(Box<Poly1305>, Vec<u8>),
}

impl Mac {
    fn new(kind: Argument, hash: Argument, key: Argument) -> Outcome<Mac> {
        match kind.name() {
            "hmac" => Ok(Mac::Hmac(Hmac::new(Hash::named(hash)?, key.bytes()?))),
            "poly1305" => Poly1305::new_from_slice(&key.bytes()?)
                .map(|state| Mac::Poly1305(state.into(), Vec::new()))
                .map_err(|_| key.bad("Bad key length")),
            "cmac" => Err(kind.unsupported("Unsupported mac algorithm")),
            _ => Err(kind.bad("Unknown mac algorithm")),
        }
    }

    fn absorb(&mut self, piece: &[u8]) {
        match self {
            Mac::Hmac(hmac) => hmac.inner.absorb(piece),
            Mac::Poly1305(state, held) => {
                held.extend_from_slice(piece);
                let (blocks, rest) = Block::slice_as_chunks(held);
                state.update(blocks);
                *held = rest.to_vec();
            }
        }
    }

    fn finish(&self, heap: &mut Heap) -> Outcome {
        Ok(match self {
            Mac::Hmac(hmac) => heap.binary(&hmac.tag(&[]))?,
            Mac::Poly1305(state, held) => heap.binary(&state.clone().compute_unpadded(held))?,
        })
    }
}

fn absorb(
    context: &mut Context,
    mac: Rc<RefCell<Mac>>,
    data: Argument,
    root: Term,
    then: fn(&mut Heap, &Mac, Term) -> Outcome,
) -> Outcome {
    let mut data = Pieces::new(data.bytes()?);
    steps::repeat(context, root, data.bytes(), move |context, root| {
        let mut mac = work::lock(&mac)?;
        let is_done = data.advance(context, &mut |piece| mac.absorb(piece));
        is_done.then(|| then(&mut context.heap, &mac, root)).transpose()
    })
}

fn pbkdf2(context: &mut Context, [hash, password, salt, rounds, length]: [Argument; 5]) -> Outcome {
    let positive = |number: Argument| {
        let count = number.term.as_usize().filter(|count| (1..=i32::MAX as usize).contains(count));
        count.ok_or(number.bad("Must be > 0"))
    };
    let hash = Hash::named(hash)?;
    let (hmac, salt) = (Hmac::new(hash, password.bytes()?), salt.bytes()?);
    let (rounds, length) = (positive(rounds)?, positive(length)?);
    let mut key = Vec::new();
    key.try_reserve_exact(length + hash.size)?;

    // A round hashes two blocks. Each part of the key is the sum of a chain of tags.
    let (mut link, mut links_left) = (Vec::new(), 0);
    steps::repeat(context, Term::NIL, key.capacity() + salt.capacity(), move |context, _| {
        for _ in 0..PIECE / (2 * hash.block_size) {
            steps::charge(context, 2 * hash.block_size);
            if links_left > 0 {
                (link, links_left) = (hmac.tag(&[&link]), links_left - 1);
                let start = key.len() - hash.size;
                xor(&mut key[start..], &link);
            } else if key.len() < length {
                let part = (key.len() / hash.size + 1) as u32;
                (link, links_left) = (hmac.tag(&[&salt, &part.to_be_bytes()]), rounds - 1);
                key.extend_from_slice(&link);
            } else {
                return Ok(Some(context.heap.binary(&key[..length])?));
            }
        }
        Ok(None)
    })
}
