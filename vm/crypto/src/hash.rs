//! Hashes. `crypto` itself cuts long data into pieces for them.

use alloc::boxed::Box;
use alloc::vec;

use sha2::digest::Digest;
use sha2::digest::common::BlockSizeUser;
use sha2::digest::const_oid::{AssociatedOid, ObjectIdentifier};
use sha2::digest::typenum::Unsigned;
use shake::{ExtendableOutput, Shake, XofReader};
use sunbeam_term::{Bif, Context, fallible, work};

use crate::failure::{Failure, Outcome};
use crate::nif::{Argument, atoms, keep, nifs, record};
use crate::secret::Secret;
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
    "hash_final_xof_nif"/2 => finish_to_length,
};

/// In bytes. The caller charges for these.
const SHORT: usize = 256;
const INSTRUCTIONS_PER_BYTE: usize = 64;

pub const SHA1: Hash = Hash::of::<sha1::Sha1>("sha", 64);
pub const SHA256: Hash = Hash::of::<sha2::Sha256>("sha256", 672);
pub const SHA512: Hash = Hash::of::<sha2::Sha512>("sha512", 674);
pub const SHAKE256: Hash = Hash::shake::<136>("shake256", 1101);

static HASHES: [Hash; 17] = [
    Hash::of::<md4::Md4>("md4", 257),
    Hash::of::<md5::Md5>("md5", 4),
    Hash::of::<ripemd::Ripemd160>("ripemd160", 117),
    SHA1,
    Hash::of::<sha2::Sha224>("sha224", 675),
    SHA256,
    Hash::of::<sha2::Sha384>("sha384", 673),
    SHA512,
    Hash::of::<sha3::Sha3_224>("sha3_224", 1096),
    Hash::of::<sha3::Sha3_256>("sha3_256", 1097),
    Hash::of::<sha3::Sha3_384>("sha3_384", 1098),
    Hash::of::<sha3::Sha3_512>("sha3_512", 1099),
    Hash::shake::<168>("shake128", 1100),
    SHAKE256,
    Hash::unidentified::<blake2::Blake2b512>("blake2b", 1056),
    Hash::unidentified::<blake2::Blake2s256>("blake2s", 1057),
    // In a signature, OpenSSL names SM3 as "SM3 with RSA".
    Hash {
        identifier: Some(ObjectIdentifier::new_unwrap("1.2.156.10197.1.504")),
        ..Hash::unidentified::<sm3::Sm3>("sm3", 1143)
    },
];

pub struct Hash {
    pub name: &'static str,
    pub size: usize,
    pub block_size: usize,
    /// What names it in an RSA signature.
    pub identifier: Option<ObjectIdentifier>,
    /// OpenSSL's, which `hash_info` tells.
    number: usize,
    new: fn() -> Hasher,
}

impl Hash {
    const fn unidentified<D: Digest + BlockSizeUser + Clone + 'static>(
        name: &'static str,
        number: usize,
    ) -> Hash {
        let (size, block_size) = (D::OutputSize::USIZE, D::BlockSize::USIZE);
        Hash { name, size, block_size, identifier: None, number, new: || Box::new(Fixed(D::new())) }
    }

    const fn of<D>(name: &'static str, number: usize) -> Hash
    where
        D: Digest + BlockSizeUser + AssociatedOid + Clone + 'static,
    {
        Hash { identifier: Some(D::OID), ..Hash::unidentified::<D>(name, number) }
    }

    const fn shake<const RATE: usize>(name: &'static str, number: usize) -> Hash {
        let new = || Box::new(Shake::<RATE>::default()) as Hasher;
        Hash { name, size: shake_size(RATE), block_size: RATE, identifier: None, number, new }
    }

    pub fn find(name: Argument) -> Option<&'static Hash> {
        let text = name.name();
        HASHES.iter().find(|hash| hash.name == text)
    }

    pub fn named(name: Argument) -> Outcome<&'static Hash> {
        Hash::find(name).ok_or(name.bad("Bad digest type"))
    }

    pub fn start(&self) -> Hasher {
        (self.new)()
    }

    pub fn digest(&self, parts: &[&[u8]]) -> Secret {
        let mut hasher = self.start();
        parts.iter().for_each(|part| hasher.absorb(part));
        hasher.finish()
    }
}

/// All that is built on hashes takes them in this form, and so is compiled once.
pub type Hasher = Box<dyn Hashing>;

pub trait Hashing {
    fn update(&mut self, bytes: &[u8]);
    /// The usual size of the digest.
    fn size(&self) -> usize;
    /// Tells whether there is a digest of that size.
    fn fill(&self, digest: &mut [u8]) -> bool;
    fn fork(&self) -> Hasher;
}

impl dyn Hashing {
    pub fn absorb(&mut self, bytes: &[u8]) {
        if bytes.len() <= SHORT {
            return self.update(bytes);
        }
        work::pieces(bytes.len(), INSTRUCTIONS_PER_BYTE).for_each(|piece| self.update(&bytes[piece]));
    }

    pub fn finish(&self) -> Secret {
        let mut digest = Secret::from(vec![0; self.size()]);
        self.fill(&mut digest);
        digest
    }
}

#[derive(Clone)]
struct Fixed<D>(D);

impl<D: Digest + Clone + 'static> Hashing for Fixed<D> {
    fn update(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn size(&self) -> usize {
        D::OutputSize::USIZE
    }

    fn fill(&self, digest: &mut [u8]) -> bool {
        digest.try_into().map(|digest| self.0.clone().finalize_into(digest)).is_ok()
    }

    fn fork(&self) -> Hasher {
        Box::new(self.clone())
    }
}

/// Half of what the sponge keeps to itself.
const fn shake_size(rate: usize) -> usize {
    (200 - rate) / 2
}

impl<const RATE: usize> Hashing for Shake<RATE> {
    fn update(&mut self, bytes: &[u8]) {
        shake::Update::update(self, bytes);
    }

    fn size(&self) -> usize {
        shake_size(RATE)
    }

    fn fill(&self, digest: &mut [u8]) -> bool {
        let mut reader = self.clone().finalize_xof();
        match digest.len() {
            ..=SHORT => reader.read(digest),
            size => {
                work::pieces(size, INSTRUCTIONS_PER_BYTE).for_each(|piece| reader.read(&mut digest[piece]))
            }
        }
        true
    }

    fn fork(&self) -> Hasher {
        Box::new(self.clone())
    }
}

fn finish_to_length(context: &mut Context, [state, bits]: [Argument; 2]) -> Outcome {
    let hasher = state.state::<Hasher>()?.borrow().fork();
    let bits = bits.term.as_usize().filter(|&bits| bits <= u32::MAX as usize).ok_or(bits.bad("Bad len"))?;
    let mut digest = fallible::filled(0, bits / 8)?;
    if !hasher.fill(&mut digest) {
        return Err(Failure::error("The hash has one length only"));
    }
    Ok(context.heap.binary_from_vec(digest)?)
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
