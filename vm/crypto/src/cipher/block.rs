//! The block ciphers, in one form, so that each mode is compiled once.

use alloc::rc::Rc;

use cipher::{Array, BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use sunbeam_aes::Aes;
use sunbeam_term::work;

/// The largest. A cipher of 64 bits uses its first half.
pub type Block = [u8; 16];

/// AES is bit-sliced: this many bytes cost the same as one block.
pub const BATCH: usize = 64;

#[derive(Clone, Copy)]
pub enum Family {
    Aes,
    Sm4,
    Des,
    TripleDes,
    Blowfish,
    Rc2,
}

impl Family {
    pub fn block_size(self) -> usize {
        if matches!(self, Family::Aes | Family::Sm4) { 16 } else { 8 }
    }

    pub fn takes_any_key(self) -> bool {
        matches!(self, Family::Blowfish | Family::Rc2)
    }

    /// About what a [`BATCH`] costs.
    fn instructions(self) -> usize {
        match self {
            Family::Aes | Family::Blowfish => 4_000,
            Family::Sm4 | Family::Rc2 => 8_000,
            Family::Des => 20_000,
            Family::TripleDes => 60_000,
        }
    }

    pub fn keyed(self, key: &[u8]) -> Option<Keyed> {
        fn new<C: BlockCipherEncrypt + BlockCipherDecrypt + KeyInit + 'static>(
            key: &[u8],
        ) -> Option<Rc<dyn BlockCipher>> {
            Some(Rc::new(Plain(C::new_from_slice(key).ok()?)))
        }
        let cipher: Rc<dyn BlockCipher> = match self {
            Family::Aes => Rc::new(Aes::new(key)?),
            Family::Sm4 => new::<sm4::Sm4>(key)?,
            Family::Des => new::<des::Des>(key)?,
            Family::TripleDes => new::<des::TdesEde3>(key)?,
            // As OpenSSL does, these two use as much of a long key as they can.
            Family::Blowfish => {
                let mut cipher = blowfish::Blowfish::bc_init_state();
                cipher.bc_expand_key(key);
                Rc::new(Plain(cipher))
            }
            Family::Rc2 => new::<rc2::Rc2>(&key[..key.len().min(128)])?,
        };
        Some(Keyed { cipher, family: self })
    }
}

trait BlockCipher {
    fn encrypt(&self, blocks: &mut [u8]);
    fn decrypt(&self, blocks: &mut [u8]);
}

impl BlockCipher for Aes {
    fn encrypt(&self, blocks: &mut [u8]) {
        Aes::encrypt(self, blocks);
    }

    fn decrypt(&self, blocks: &mut [u8]) {
        Aes::decrypt(self, blocks);
    }
}

/// A library's cipher, as it comes.
struct Plain<C>(C);

impl<C: BlockCipherEncrypt + BlockCipherDecrypt> BlockCipher for Plain<C> {
    fn encrypt(&self, blocks: &mut [u8]) {
        self.0.encrypt_blocks(Array::slice_as_chunks_mut(blocks).0);
    }

    fn decrypt(&self, blocks: &mut [u8]) {
        self.0.decrypt_blocks(Array::slice_as_chunks_mut(blocks).0);
    }
}

/// A cipher with its key. It takes whole blocks, up to a [`BATCH`], and pays for them: a mode may need one for each byte.
#[derive(Clone)]
pub struct Keyed {
    cipher: Rc<dyn BlockCipher>,
    family: Family,
}

impl Keyed {
    pub fn block_size(&self) -> usize {
        self.family.block_size()
    }

    pub fn encrypt(&self, blocks: &mut [u8]) {
        work::pay(self.family.instructions());
        self.cipher.encrypt(blocks);
    }

    pub fn decrypt(&self, blocks: &mut [u8]) {
        work::pay(self.family.instructions());
        self.cipher.decrypt(blocks);
    }
}

/// The last is filled with zeros.
#[inline(always)]
pub fn padded_blocks(bytes: &[u8], mut visit: impl FnMut(&[Block])) {
    let (blocks, rest) = bytes.as_chunks();
    visit(blocks);
    if !rest.is_empty() {
        let mut last = Block::default();
        last[..rest.len()].copy_from_slice(rest);
        visit(&[last]);
    }
}
