//! Message authentication codes, and PBKDF2.

pub mod cbc;
pub mod ghash;
pub mod hmac;
pub mod poly1305;

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use sunbeam_term::{Bif, Context, Heap, Term, work};

use crate::cipher::{self, xor};
use crate::failure::Outcome;
use crate::hash::Hash;
use crate::nif::{Argument, atoms, keep, nifs};
use crate::secret::Secret;
use crate::steps::{self, PIECE, Pieces};
use cbc::CbcMac;
use hmac::Hmac;
use poly1305::Poly1305;

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "mac_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut ["cmac", "hmac", "poly1305"].into_iter()),
    "mac_nif"/4 => |context, [kind, hash, key, data]| {
        let mac = Rc::new(RefCell::new(Mac::new(kind, hash, key)?));
        absorb(context, mac, data, Term::NIL, |heap, mac, _| mac.finish(heap))
    },
    "mac_init_nif"/3 => |context, [kind, hash, key]| keep(&mut context.heap, Mac::new(kind, hash, key)?),
    "mac_update_nif"/2 => |context, [mac, data]| absorb(context, mac.state()?, data, mac.term, |_, _, mac| Ok(mac)),
    "mac_final_nif"/1 => |context, [mac]| work::lock(&*mac.state::<Mac>()?)?.finish(&mut context.heap),
    "pbkdf2_hmac_nif"/5 => pbkdf2,
};

enum Mac {
    Hmac(Hmac),
    Cmac(CbcMac),
    /// The state, and the bytes that do not fill a block yet.
    Poly1305(Box<Poly1305>, Vec<u8>),
}

impl Mac {
    /// `base` names a hash or a cipher.
    fn new(kind: Argument, base: Argument, key: Argument) -> Outcome<Mac> {
        match kind.name() {
            "hmac" => Ok(Mac::Hmac(Hmac::new(
                Hash::find(base).ok_or(base.bad("Bad digest algorithm"))?,
                &key.secret()?,
            ))),
            "cmac" => Ok(Mac::Cmac(CbcMac::new(cipher::for_cmac(base, key)?))),
            "poly1305" => match key.secret()?[..].try_into() {
                Ok(key) => Ok(Mac::Poly1305(Poly1305::new(key).into(), Vec::new())),
                Err(_) => Err(key.bad("Bad key length")),
            },
            _ => Err(kind.bad("Unknown mac algorithm")),
        }
    }

    fn absorb(&mut self, piece: &[u8]) {
        match self {
            Mac::Hmac(hmac) => hmac.absorb(piece),
            Mac::Cmac(chain) => chain.absorb(piece),
            Mac::Poly1305(state, held) => {
                held.extend_from_slice(piece);
                let whole = held.len() & !15;
                state.absorb_padded(&held[..whole]);
                *held = held[whole..].to_vec();
            }
        }
    }

    fn finish(&self, heap: &mut Heap) -> Outcome {
        Ok(match self {
            Mac::Hmac(hmac) => heap.binary(&hmac.tag(&[]))?,
            Mac::Cmac(chain) => heap.binary(&chain.cmac())?,
            Mac::Poly1305(state, held) => heap.binary(&state.tag(held))?,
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
        let count = number.term.as_small().and_then(|count| i32::try_from(count).ok());
        let count = count.ok_or(number.bad("Not integer"))?;
        (count > 0).then_some(count as usize).ok_or(number.bad("Must be > 0"))
    };
    let binary =
        |bytes: Argument| if bytes.term.is_binary() { bytes.secret() } else { Err(bytes.bad("Not binary")) };
    let hash = Hash::named(hash)?;
    let (hmac, salt) = (Hmac::new(hash, &binary(password)?), binary(salt)?);
    let (rounds, length) = (positive(rounds)?, positive(length)?);
    let mut key = Secret::default();
    key.try_reserve_exact(length + hash.size)?;

    // A round hashes two blocks. Each part of the key is the sum of a chain of tags.
    let (mut link, mut links_left) = (Secret::default(), 0);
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
