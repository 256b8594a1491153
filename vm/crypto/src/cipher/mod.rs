//! The table of ciphers.

mod aead;
mod modes;
mod session;

use alloc::vec::Vec;

use sunbeam_term::{Bif, Context, atom};

use crate::failure::{Failure, Outcome};
use crate::nif::{Argument, atoms, nifs, record};

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "cipher_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut CIPHERS.iter().map(|cipher| cipher.name)),
    "cipher_info_nif"/1 => info,
    "ng_crypto_init_nif"/4 => session::start,
    "ng_crypto_update_nif"/2 => session::update,
    "ng_crypto_final_nif"/1 => session::finish,
    "ng_crypto_get_data_nif"/1 => session::describe,
    "ng_crypto_one_time_nif"/5 => session::whole,
    "aead_cipher_nif"/7 => aead::run,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Ecb,
    Cbc,
    Ctr,
    Gcm,
    ChaCha20,
    ChaCha20Poly1305,
}

struct Cipher {
    name: &'static str,
    mode: Mode,
    key_size: usize,
    /// OpenSSL's, which `cipher_info` tells.
    number: Option<usize>,
}

static CIPHERS: [Cipher; 14] = [
    Cipher::new("aes_128_ecb", Mode::Ecb, 16, Some(418)),
    Cipher::new("aes_192_ecb", Mode::Ecb, 24, Some(422)),
    Cipher::new("aes_256_ecb", Mode::Ecb, 32, Some(426)),
    Cipher::new("aes_128_cbc", Mode::Cbc, 16, Some(419)),
    Cipher::new("aes_192_cbc", Mode::Cbc, 24, Some(423)),
    Cipher::new("aes_256_cbc", Mode::Cbc, 32, Some(427)),
    Cipher::new("aes_128_ctr", Mode::Ctr, 16, None),
    Cipher::new("aes_192_ctr", Mode::Ctr, 24, None),
    Cipher::new("aes_256_ctr", Mode::Ctr, 32, None),
    Cipher::new("aes_128_gcm", Mode::Gcm, 16, Some(895)),
    Cipher::new("aes_192_gcm", Mode::Gcm, 24, Some(898)),
    Cipher::new("aes_256_gcm", Mode::Gcm, 32, Some(901)),
    Cipher::new("chacha20", Mode::ChaCha20, 32, None),
    Cipher::new("chacha20_poly1305", Mode::ChaCha20Poly1305, 32, None),
];

/// How the names of the other ciphers that OTP knows begin.
const UNSUPPORTED: [&str; 8] =
    ["aes_128_", "aes_192_", "aes_256_", "blowfish_", "des_", "rc2_", "rc4", "sm4_"];

impl Cipher {
    const fn new(name: &'static str, mode: Mode, key_size: usize, number: Option<usize>) -> Cipher {
        Cipher { name, mode, key_size, number }
    }

    fn named(name: Argument) -> Outcome<&'static Cipher> {
        let text = name.name();
        CIPHERS.iter().find(|cipher| cipher.name == text).ok_or_else(|| {
            match UNSUPPORTED.iter().any(|family| text.starts_with(family)) {
                true => name.unsupported("Unsupported cipher"),
                false => name.bad("Unknown cipher"),
            }
        })
    }

    fn key(&self, key: Argument) -> Outcome<Vec<u8>> {
        Some(key.bytes()?).filter(|bytes| bytes.len() == self.key_size).ok_or(key.bad("Bad key size"))
    }
}

impl Mode {
    fn block_size(self) -> usize {
        if matches!(self, Mode::Ecb | Mode::Cbc) { 16 } else { 1 }
    }
}

pub fn xor(bytes: &mut [u8], other: &[u8]) {
    bytes.iter_mut().zip(other).for_each(|(byte, other)| *byte ^= other);
}

fn info(context: &mut Context, [name]: [Argument; 1]) -> Outcome {
    let cipher = Cipher::named(name).map_err(Failure::unexplained)?;
    let (mode, iv_size, is_aead): (_, usize, _) = match cipher.mode {
        Mode::Ecb => ("ecb_mode", 0, false),
        Mode::Cbc => ("cbc_mode", 16, false),
        Mode::Ctr => ("ctr_mode", 16, false),
        Mode::Gcm => ("gcm_mode", 12, true),
        Mode::ChaCha20 => ("stream_cipher", 16, false),
        Mode::ChaCha20Poly1305 => ("stream_cipher", 12, true),
    };
    let fields = [
        ("type", cipher.number.map_or(atom::UNDEFINED, Into::into)),
        ("mode", atom::intern(mode)?),
        ("key_length", cipher.key_size.into()),
        ("iv_length", iv_size.into()),
        ("block_size", cipher.mode.block_size().into()),
        ("prop_aead", is_aead.into()),
    ];
    Ok(record(&mut context.heap, &fields)?)
}
