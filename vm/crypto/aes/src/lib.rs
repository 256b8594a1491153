//! The `aes` crate's generic code, in a crate of its own so that it is compiled for size. When LLVM unrolls its loops
//! it turns shifts of the key and the text into `mulx`, whose time would tell of them.

#![no_std]
#![forbid(unsafe_code)]

use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use aes::{Aes128, Aes192, Aes256, Block};

#[allow(clippy::large_enum_variant, reason = "they differ by a few round keys")]
pub enum Aes {
    Short(Aes128),
    Middle(Aes192),
    Long(Aes256),
}

impl Aes {
    #[inline(never)]
    pub fn new(key: &[u8]) -> Option<Aes> {
        match key.len() {
            16 => Aes128::new_from_slice(key).map(Aes::Short).ok(),
            24 => Aes192::new_from_slice(key).map(Aes::Middle).ok(),
            _ => Aes256::new_from_slice(key).map(Aes::Long).ok(),
        }
    }

    #[inline(never)]
    pub fn encrypt(&self, blocks: &mut [u8]) {
        let blocks = Block::slice_as_chunks_mut(blocks).0;
        match self {
            Aes::Short(aes) => aes.encrypt_blocks(blocks),
            Aes::Middle(aes) => aes.encrypt_blocks(blocks),
            Aes::Long(aes) => aes.encrypt_blocks(blocks),
        }
    }

    #[inline(never)]
    pub fn decrypt(&self, blocks: &mut [u8]) {
        let blocks = Block::slice_as_chunks_mut(blocks).0;
        match self {
            Aes::Short(aes) => aes.decrypt_blocks(blocks),
            Aes::Middle(aes) => aes.decrypt_blocks(blocks),
            Aes::Long(aes) => aes.decrypt_blocks(blocks),
        }
    }
}
