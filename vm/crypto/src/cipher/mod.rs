//! The table of ciphers.

mod aead;
pub mod block;
mod modes;
mod session;

use sunbeam_term::{Bif, Context, atom};

use crate::failure::{Failure, Outcome};
use crate::nif::{Argument, atoms, nifs, record};
use crate::secret::Secret;
use block::{Block, Family, Keyed};
use modes::Transform;

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "cipher_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut CIPHERS.iter().map(|cipher| cipher.name)),
    "cipher_info_nif"/1 => info,
    "ng_crypto_init_nif"/4 => session::start,
    "ng_crypto_update_nif"/2 => session::update,
    "ng_crypto_final_nif"/1 => session::finish,
    "ng_crypto_get_data_nif"/1 => session::describe,
    "ng_crypto_one_time_nif"/5 => session::whole,
    "aead_cipher_nif"/7 => aead::run,
    "aead_cipher_init_nif"/4 since 28 => aead::prepare,
    "aead_cipher_nif"/4 since 28 => aead::run_prepared,
};

#[derive(Clone, Copy)]
enum Mode {
    Ecb(Family),
    Cbc(Family),
    /// Feeds back a whole block.
    Cfb(Family),
    /// Feeds back a byte.
    Cfb8(Family),
    Ofb(Family),
    Ctr(Family),
    Gcm(Family),
    Ccm(Family),
    Rc4,
    ChaCha20,
    ChaCha20Poly1305,
}

struct Cipher {
    name: &'static str,
    mode: Mode,
    /// The usual one, if the cipher takes others.
    key_size: usize,
    /// OpenSSL's, which `cipher_info` tells.
    number: Option<usize>,
}

static CIPHERS: [Cipher; 44] = {
    use Family::*;
    use Mode::*;
    [
        Cipher::new("aes_128_ecb", Ecb(Aes), 16, Some(418)),
        Cipher::new("aes_192_ecb", Ecb(Aes), 24, Some(422)),
        Cipher::new("aes_256_ecb", Ecb(Aes), 32, Some(426)),
        Cipher::new("aes_128_cbc", Cbc(Aes), 16, Some(419)),
        Cipher::new("aes_192_cbc", Cbc(Aes), 24, Some(423)),
        Cipher::new("aes_256_cbc", Cbc(Aes), 32, Some(427)),
        Cipher::new("aes_128_cfb8", Cfb8(Aes), 16, Some(421)),
        Cipher::new("aes_192_cfb8", Cfb8(Aes), 24, Some(425)),
        Cipher::new("aes_256_cfb8", Cfb8(Aes), 32, Some(429)),
        Cipher::new("aes_128_cfb128", Cfb(Aes), 16, Some(421)),
        Cipher::new("aes_192_cfb128", Cfb(Aes), 24, Some(425)),
        Cipher::new("aes_256_cfb128", Cfb(Aes), 32, Some(429)),
        Cipher::new("aes_128_ofb", Ofb(Aes), 16, Some(420)),
        Cipher::new("aes_192_ofb", Ofb(Aes), 24, Some(424)),
        Cipher::new("aes_256_ofb", Ofb(Aes), 32, Some(428)),
        Cipher::new("aes_128_ctr", Ctr(Aes), 16, None),
        Cipher::new("aes_192_ctr", Ctr(Aes), 24, None),
        Cipher::new("aes_256_ctr", Ctr(Aes), 32, None),
        Cipher::new("aes_128_gcm", Gcm(Aes), 16, Some(895)),
        Cipher::new("aes_192_gcm", Gcm(Aes), 24, Some(898)),
        Cipher::new("aes_256_gcm", Gcm(Aes), 32, Some(901)),
        Cipher::new("aes_128_ccm", Ccm(Aes), 16, Some(896)),
        Cipher::new("aes_192_ccm", Ccm(Aes), 24, Some(899)),
        Cipher::new("aes_256_ccm", Ccm(Aes), 32, Some(902)),
        Cipher::new("sm4_ecb", Ecb(Sm4), 16, Some(1133)),
        Cipher::new("sm4_cbc", Cbc(Sm4), 16, Some(1134)),
        Cipher::new("sm4_cfb", Cfb(Sm4), 16, Some(1137)),
        Cipher::new("sm4_ofb", Ofb(Sm4), 16, Some(1135)),
        Cipher::new("sm4_ctr", Ctr(Sm4), 16, Some(1139)),
        Cipher::new("sm4_gcm", Gcm(Sm4), 16, None),
        Cipher::new("sm4_ccm", Ccm(Sm4), 16, None),
        Cipher::new("des_ecb", Ecb(Des), 8, Some(29)),
        Cipher::new("des_cbc", Cbc(Des), 8, Some(31)),
        Cipher::new("des_cfb", Cfb(Des), 8, Some(30)),
        Cipher::new("des_ede3_cbc", Cbc(TripleDes), 24, Some(44)),
        Cipher::new("des_ede3_cfb", Cfb(TripleDes), 24, Some(61)),
        Cipher::new("blowfish_ecb", Ecb(Blowfish), 16, None),
        Cipher::new("blowfish_cbc", Cbc(Blowfish), 16, Some(91)),
        Cipher::new("blowfish_cfb64", Cfb(Blowfish), 16, None),
        Cipher::new("blowfish_ofb64", Ofb(Blowfish), 16, None),
        Cipher::new("rc2_cbc", Cbc(Rc2), 16, Some(37)),
        Cipher::new("rc4", Rc4, 16, Some(5)),
        Cipher::new("chacha20", ChaCha20, 32, None),
        Cipher::new("chacha20_poly1305", ChaCha20Poly1305, 32, None),
    ]
};

impl Cipher {
    const fn new(name: &'static str, mode: Mode, key_size: usize, number: Option<usize>) -> Cipher {
        Cipher { name, mode, key_size, number }
    }

    fn named(name: Argument) -> Outcome<&'static Cipher> {
        let text = name.name();
        CIPHERS.iter().find(|cipher| cipher.name == text).ok_or(name.bad("Unknown cipher"))
    }

    fn key(&self, key: Argument) -> Outcome<Secret> {
        let takes_any =
            matches!(self.mode, Mode::Rc4) || self.mode.family().is_some_and(Family::takes_any_key);
        let fits = |bytes: &Secret| bytes.len() == self.key_size || takes_any && !bytes.is_empty();
        Some(key.secret()?).filter(fits).ok_or(key.bad("Bad key size"))
    }

    fn keyed(&self, family: Family, key: Argument) -> Outcome<Keyed> {
        family.keyed(&self.key(key)?).ok_or(key.bad("Bad key size"))
    }

    /// Text must come in multiples of this power of two.
    fn block_size(&self) -> usize {
        if let Mode::Ecb(family) | Mode::Cbc(family) = self.mode { family.block_size() } else { 1 }
    }

    fn iv_size(&self) -> usize {
        match self.mode {
            Mode::Ecb(_) | Mode::Rc4 => 0,
            mode if mode.is_aead() => aead::NONCE_SIZE,
            mode => mode.family().map_or(size_of::<Block>(), Family::block_size),
        }
    }

    /// An IV that the cipher has no use for is not looked at.
    fn iv(&self, iv: Argument) -> Outcome<Block> {
        let mut block = Block::default();
        if let size @ 1.. = self.iv_size() {
            let bytes = Some(iv.bytes()?).filter(|bytes| bytes.len() == size).ok_or(iv.bad("Bad iv size"))?;
            block[..size].copy_from_slice(&bytes);
        }
        Ok(block)
    }

    /// For a cipher without authentication.
    fn transform(&self, key: Argument, iv: Argument, encrypts: bool) -> Outcome<Transform> {
        let (keyed, bad_key) = (|family| self.keyed(family, key), key.bad("Bad key size"));
        Ok(match self.mode {
            Mode::Ecb(family) => modes::ecb(keyed(family)?, encrypts),
            Mode::Cbc(family) if encrypts => modes::cbc_encrypt(keyed(family)?, self.iv(iv)?),
            Mode::Cbc(family) => modes::cbc_decrypt(keyed(family)?, self.iv(iv)?),
            Mode::Cfb(family) => modes::cfb(keyed(family)?, self.iv(iv)?, family.block_size(), encrypts),
            Mode::Cfb8(family) => modes::cfb(keyed(family)?, self.iv(iv)?, 1, encrypts),
            Mode::Ofb(family) => modes::ofb(keyed(family)?, self.iv(iv)?),
            Mode::Ctr(family) | Mode::Gcm(family) | Mode::Ccm(family) => {
                modes::ctr(keyed(family)?, self.iv(iv)?, u128::MAX)
            }
            Mode::Rc4 => modes::rc4(&self.key(key)?).ok_or(bad_key)?,
            Mode::ChaCha20 | Mode::ChaCha20Poly1305 => {
                modes::chacha20(&self.key(key)?, self.iv(iv)?).ok_or(bad_key)?
            }
        })
    }
}

impl Mode {
    fn family(self) -> Option<Family> {
        use Mode::*;
        match self {
            Ecb(family) | Cbc(family) | Cfb(family) | Cfb8(family) | Ofb(family) | Ctr(family) => {
                Some(family)
            }
            Gcm(family) | Ccm(family) => Some(family),
            Rc4 | ChaCha20 | ChaCha20Poly1305 => None,
        }
    }

    fn is_aead(self) -> bool {
        matches!(self, Mode::Gcm(_) | Mode::Ccm(_) | Mode::ChaCha20Poly1305)
    }
}

pub fn for_cmac(name: Argument, key: Argument) -> Outcome<Keyed> {
    let cipher = Cipher::named(name)?;
    match cipher.mode {
        Mode::Cbc(family) => cipher.keyed(family, key),
        _ => Err(Failure::error("CMAC needs a cipher in CBC mode")),
    }
}

/// As far as both reach.
pub fn xor(bytes: &mut [u8], other: &[u8]) {
    fn each<T: Copy + core::ops::BitXorAssign>(items: &mut [T], other: &[T]) {
        items.iter_mut().zip(other).for_each(|(item, other)| *item ^= *other);
    }
    let mut done = bytes.len().min(other.len()) & !7;
    match (
        bytemuck::try_cast_slice_mut::<_, u64>(&mut bytes[..done]),
        bytemuck::try_cast_slice(&other[..done]),
    ) {
        (Ok(words), Ok(other)) => each(words, other),
        _ => done = 0,
    }
    each(&mut bytes[done..], &other[done..]);
}

fn info(context: &mut Context, [name]: [Argument; 1]) -> Outcome {
    let cipher = Cipher::named(name).map_err(Failure::unexplained)?;
    let mode = match cipher.mode {
        Mode::Ecb(_) => "ecb_mode",
        Mode::Cbc(_) => "cbc_mode",
        Mode::Cfb(_) | Mode::Cfb8(_) => "cfb_mode",
        Mode::Ofb(_) => "ofb_mode",
        Mode::Ctr(_) => "ctr_mode",
        Mode::Gcm(_) => "gcm_mode",
        Mode::Ccm(_) => "ccm_mode",
        Mode::Rc4 | Mode::ChaCha20 | Mode::ChaCha20Poly1305 => "stream_cipher",
    };
    let fields = [
        ("type", cipher.number.map_or(atom::UNDEFINED, Into::into)),
        ("mode", atom::intern(mode)?),
        ("key_length", cipher.key_size.into()),
        ("iv_length", cipher.iv_size().into()),
        ("block_size", cipher.block_size().into()),
        ("prop_aead", cipher.mode.is_aead().into()),
    ];
    Ok(record(&mut context.heap, &fields)?)
}
