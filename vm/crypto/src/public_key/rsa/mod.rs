//! RSA (RFC 8017): its options, and the mask that two of its paddings use.

mod encryption;
mod generation;
mod keys;
mod signing;

use alloc::vec::Vec;

pub use encryption::crypt;
pub use generation::generate_key;
pub use signing::{signer, verifier};

use crate::cipher::xor;
use crate::failure::Outcome;
use crate::hash::Hash;
use crate::nif::Argument;

pub const OPTIONS: [&str; 10] = [
    "rsa_pkcs1_padding",
    "rsa_pkcs1_pss_padding",
    "rsa_pkcs1_oaep_padding",
    "rsa_x931_padding",
    "rsa_no_padding",
    "signature_md",
    "rsa_pss_saltlen",
    "rsa_mgf1_md",
    "rsa_oaep_label",
    "rsa_oaep_md",
];

#[derive(Clone, Copy, Default)]
enum Padding {
    #[default]
    Pkcs1,
    Pss,
    Oaep,
    X931,
    None,
}

#[derive(Clone, Copy, Default)]
enum Salt {
    /// As the digest when signing, or as much as fits. Any when verifying.
    #[default]
    Automatic,
    AsTheDigest,
    Bytes(usize),
}

#[derive(Default)]
struct Options {
    padding: Padding,
    salt: Salt,
    label: Vec<u8>,
    mask_hash: Option<&'static Hash>,
    oaep_hash: Option<&'static Hash>,
    signature_hash: Option<&'static Hash>,
}

impl Options {
    fn read(list: Argument) -> Outcome<Options> {
        let mut options = Options::default();
        for option in list.elements()? {
            let [key, value] = option.pair()?;
            match key.name() {
                "rsa_padding" | "rsa_pad" => options.padding = read_padding(value)?,
                "rsa_pss_saltlen" => options.salt = read_salt(value)?,
                "rsa_oaep_label" => options.label = value.bytes()?,
                "rsa_mgf1_md" => options.mask_hash = Some(Hash::named(value)?),
                "rsa_oaep_md" => options.oaep_hash = Some(Hash::named(value)?),
                "signature_md" => options.signature_hash = Some(Hash::named(value)?),
                _ => return Err(option.bad("Unknown option")),
            }
        }
        Ok(options)
    }
}

fn read_padding(name: Argument) -> Outcome<Padding> {
    match name.name() {
        "rsa_pkcs1_padding" => Ok(Padding::Pkcs1),
        "rsa_pkcs1_pss_padding" => Ok(Padding::Pss),
        "rsa_pkcs1_oaep_padding" => Ok(Padding::Oaep),
        "rsa_no_padding" => Ok(Padding::None),
        "rsa_x931_padding" => Ok(Padding::X931),
        _ => Err(name.bad("Bad value in option rsa_padding")),
    }
}

fn read_salt(length: Argument) -> Outcome<Salt> {
    match length.term.as_small() {
        Some(-2) => Ok(Salt::Automatic),
        Some(-1) => Ok(Salt::AsTheDigest),
        _ => length.count().map(Salt::Bytes),
    }
}

/// Adds MGF1's stream for `seed` to `bytes`.
fn mask(hash: &Hash, seed: &[u8], mut bytes: &mut [u8]) {
    for counter in 0u32.. {
        let Some(piece) = bytes.split_off_mut(..hash.size.min(bytes.len())).filter(|it| !it.is_empty())
        else {
            break;
        };
        xor(piece, &hash.digest(&[seed, &counter.to_be_bytes()]));
    }
}
