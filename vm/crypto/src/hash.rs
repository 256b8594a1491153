//! Hashes. `crypto` itself cuts long data into pieces for them.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sha2::digest::Digest;
use sha2::digest::common::BlockSizeUser;
use sha2::digest::const_oid::{AssociatedOid, ObjectIdentifier};
use sha2::digest::typenum::Unsigned;
use sunbeam_term::{Bif, Context, work};

use crate::failure::{Failure, Outcome};
use crate::nif::{Argument, atoms, keep, nifs, record};
use crate::steps;

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "hash_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut HASHES.iter().map(|hash| hash.name)),
    "hash_info_nif"/1 => info,
    "hash_nif"/2 => |context, [name, data]| {
        let hasher = absorb(context, Hash::named(name)?.start(), data)?;
        Ok(context.heap.binary(&hasher.finish())?)
    },
    "hash_init_nif"/1 => |context, [name]| keep(&mut context.heap, Hash::named(name)?.start()),
    "hash_update_nif"/2 => |context, [state, data]| {
        let hasher = state.state::<Hasher>()?.borrow().fork();
        let hasher = absorb(context, hasher, data)?;
        keep(&mut context.heap, hasher)
    },
    "hash_final_nif"/1 => |context, [state]| Ok(context.heap.binary(&state.state::<Hasher>()?.borrow().finish())?),
    "hash_final_xof_nif"/2 => |_, [state, _]| Err(state.unsupported("Unsupported digest type")),
};

/// In bytes. The caller charges for these.
const SHORT: usize = 256;
const INSTRUCTIONS_PER_BYTE: usize = 64;

pub const SHA256: Hash = Hash::of::<sha2::Sha256>("sha256", 672);

static HASHES: [Hash; 10] = [
    Hash::of::<md5::Md5>("md5", 4),
    Hash::of::<sha1::Sha1>("sha", 64),
    Hash::of::<sha2::Sha224>("sha224", 675),
    SHA256,
    Hash::of::<sha2::Sha384>("sha384", 673),
    Hash::of::<sha2::Sha512>("sha512", 674),
    Hash::of::<sha3::Sha3_224>("sha3_224", 1096),
    Hash::of::<sha3::Sha3_256>("sha3_256", 1097),
    Hash::of::<sha3::Sha3_384>("sha3_384", 1098),
    Hash::of::<sha3::Sha3_512>("sha3_512", 1099),
];

/// OTP knows these too.
const UNSUPPORTED: [&str; 7] = ["blake2b", "blake2s", "md4", "ripemd160", "shake128", "shake256", "sm3"];

pub struct Hash {
    pub name: &'static str,
    pub size: usize,
    pub block_size: usize,
    pub identifier: ObjectIdentifier,
    /// OpenSSL's, which `hash_info` tells.
    number: usize,
    new: fn() -> Hasher,
}

impl Hash {
    const fn of<D>(name: &'static str, number: usize) -> Hash
    where
        D: Digest + BlockSizeUser + AssociatedOid + Clone + 'static,
    {
        let (size, block_size) = (D::OutputSize::USIZE, D::BlockSize::USIZE);
        Hash { name, size, block_size, identifier: D::OID, number, new: || Box::new(D::new()) }
    }

    pub fn named(name: Argument) -> Outcome<&'static Hash> {
        let text = name.name();
        HASHES.iter().find(|hash| hash.name == text).ok_or_else(|| match UNSUPPORTED.contains(&text) {
            true => name.unsupported("Unsupported digest type"),
            false => name.bad("Bad digest type"),
        })
    }

    pub fn start(&self) -> Hasher {
        (self.new)()
    }

    pub fn digest(&self, parts: &[&[u8]]) -> Vec<u8> {
        let mut hasher = self.start();
        parts.iter().for_each(|part| hasher.absorb(part));
        hasher.finish()
    }
}

/// All that is built on hashes takes them in this form, and so is compiled once.
pub type Hasher = Box<dyn Hashing>;

pub trait Hashing {
    fn absorb(&mut self, bytes: &[u8]);
    fn finish(&self) -> Vec<u8>;
    fn fork(&self) -> Hasher;
}

impl<D: Digest + Clone + 'static> Hashing for D {
    fn absorb(&mut self, bytes: &[u8]) {
        if bytes.len() <= SHORT {
            return self.update(bytes);
        }
        work::pieces(bytes.len(), INSTRUCTIONS_PER_BYTE).for_each(|piece| self.update(&bytes[piece]));
    }

    fn finish(&self) -> Vec<u8> {
        self.clone().finalize().to_vec()
    }

    fn fork(&self) -> Hasher {
        Box::new(self.clone())
    }
}

fn absorb(context: &mut Context, mut hasher: Hasher, data: Argument) -> Outcome<Hasher> {
    let bytes = data.term.to_bytes()?;
    hasher.absorb(&bytes);
    steps::charge(context, bytes.len().min(SHORT));
    Ok(hasher)
}

fn info(context: &mut Context, [name]: [Argument; 1]) -> Outcome {
    let hash = Hash::named(name).map_err(Failure::unexplained)?;
    let fields = [("type", hash.number), ("size", hash.size), ("block_size", hash.block_size)];
    Ok(record(&mut context.heap, &fields.map(|(key, value)| (key, value.into())))?)
}
