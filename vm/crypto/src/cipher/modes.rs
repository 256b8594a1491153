//! The modes of operation. Each is compiled once, for every size of key.

use alloc::boxed::Box;

use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit, KeyIvInit, StreamCipherCore};
use aes::{Aes128, Aes192, Aes256, Block};
use chacha20::ChaCha20LegacyCore;

use super::xor;

/// Changes whole blocks in place, or any number of bytes if it is a stream cipher.
pub type Transform = Box<dyn FnMut(&mut [u8])>;

/// AES is bit-sliced: this many blocks cost the same as one.
const BATCH: usize = 4;
const BATCH_BYTES: usize = BATCH * size_of::<Block>();

pub trait Aes {
    fn encrypt(&self, blocks: &mut [Block]);
    fn decrypt(&self, blocks: &mut [Block]);
}

impl<C: BlockCipherEncrypt<BlockSize = aes::cipher::consts::U16> + BlockCipherDecrypt> Aes for C {
    fn encrypt(&self, blocks: &mut [Block]) {
        self.encrypt_blocks(blocks);
    }

    fn decrypt(&self, blocks: &mut [Block]) {
        self.decrypt_blocks(blocks);
    }
}

pub fn aes(key: &[u8]) -> Option<Box<dyn Aes>> {
    Some(match key.len() {
        16 => Box::new(Aes128::new_from_slice(key).ok()?),
        24 => Box::new(Aes192::new_from_slice(key).ok()?),
        _ => Box::new(Aes256::new_from_slice(key).ok()?),
    })
}

fn blocks(bytes: &mut [u8]) -> &mut [Block] {
    Block::slice_as_chunks_mut(bytes).0
}

pub fn ecb(aes: Box<dyn Aes>, encrypts: bool) -> Transform {
    Box::new(move |bytes| if encrypts { aes.encrypt(blocks(bytes)) } else { aes.decrypt(blocks(bytes)) })
}

pub fn cbc_encrypt(aes: Box<dyn Aes>, mut previous: Block) -> Transform {
    Box::new(move |bytes| {
        for block in blocks(bytes) {
            xor(block, &previous);
            aes.encrypt(core::slice::from_mut(block));
            previous = *block;
        }
    })
}

pub fn cbc_decrypt(aes: Box<dyn Aes>, iv: Block) -> Transform {
    // The block before a batch, and then the batch.
    let mut chain = [iv; 1 + BATCH];
    Box::new(move |bytes| {
        for batch in blocks(bytes).chunks_mut(BATCH) {
            chain[1..=batch.len()].copy_from_slice(batch);
            aes.decrypt(batch);
            batch.iter_mut().zip(&chain).for_each(|(block, previous)| xor(block, previous));
            chain[0] = chain[batch.len()];
        }
    })
}

/// Only the bits of `counting` count, and they wrap.
pub fn ctr(aes: Box<dyn Aes>, first: Block, counting: u128) -> Transform {
    let mut counter = u128::from_be_bytes(first.0);
    keystream(move |batch| {
        for block in blocks(batch) {
            block.0 = counter.to_be_bytes();
            counter = counter & !counting | counter.wrapping_add(1) & counting;
        }
        aes.encrypt(blocks(batch));
    })
}

/// As in OpenSSL, the IV is a little-endian counter and then the nonce.
pub fn chacha20(key: &[u8], iv: Block) -> Option<Transform> {
    let (counter, nonce) = iv.split_first_chunk()?;
    let mut core = ChaCha20LegacyCore::new_from_slices(key, nonce).ok()?;
    core.set_block_pos(u64::from_le_bytes(*counter));
    Some(keystream(move |batch| core.write_keystream_block(batch.into())))
}

fn keystream(mut refill: impl FnMut(&mut [u8; BATCH_BYTES]) + 'static) -> Transform {
    let (mut batch, mut used) = ([0; BATCH_BYTES], BATCH_BYTES);
    Box::new(move |mut bytes| {
        while !bytes.is_empty() {
            if used == BATCH_BYTES {
                refill(&mut batch);
                used = 0;
            }
            let count = bytes.len().min(BATCH_BYTES - used);
            xor(bytes, &batch[used..]);
            (bytes, used) = (&mut bytes[count..], used + count);
        }
    })
}
