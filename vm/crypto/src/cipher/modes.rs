//! The modes of operation, and the stream ciphers.

use alloc::boxed::Box;

use chacha20::ChaCha20LegacyCore;
use cipher::{KeyInit, KeyIvInit, StreamCipher, StreamCipherCore};
use zeroize::Zeroizing;

use super::block::{BATCH, Block, Keyed};
use super::xor;

/// Changes whole blocks in place, or any number of bytes if it is a stream cipher.
pub type Transform = Box<dyn FnMut(&mut [u8])>;

pub fn ecb(cipher: Keyed, encrypts: bool) -> Transform {
    let change = if encrypts { Keyed::encrypt } else { Keyed::decrypt };
    Box::new(move |bytes| bytes.chunks_mut(BATCH).for_each(|batch| change(&cipher, batch)))
}

pub fn cbc_encrypt(cipher: Keyed, mut previous: Block) -> Transform {
    Box::new(move |mut bytes| {
        while let Some(block) = bytes.split_off_mut(..cipher.block_size()) {
            xor(block, &previous);
            cipher.encrypt(block);
            previous[..block.len()].copy_from_slice(block);
        }
    })
}

pub fn cbc_decrypt(cipher: Keyed, iv: Block) -> Transform {
    // The block before a batch, and then the batch.
    let mut chain = [0; size_of::<Block>() + BATCH];
    xor(&mut chain, &iv);
    Box::new(move |bytes| {
        for batch in bytes.chunks_mut(BATCH) {
            chain[cipher.block_size()..][..batch.len()].copy_from_slice(batch);
            cipher.decrypt(batch);
            xor(batch, &chain);
            chain.copy_within(batch.len().., 0);
        }
    })
}

/// After each `segment` bytes, those of the ciphertext are shifted into the next block to encrypt.
pub fn cfb(cipher: Keyed, mut register: Block, segment: usize, encrypts: bool) -> Transform {
    let (mut stream, mut used, size) = (Zeroizing::new(Block::default()), segment, cipher.block_size());
    Box::new(move |bytes| {
        for byte in bytes {
            if used == segment {
                (*stream, used) = (register, 0);
                cipher.encrypt(&mut stream[..size]);
                register.copy_within(segment.., 0);
            }
            let given = core::mem::replace(byte, *byte ^ stream[used]);
            register[size - segment + used] = if encrypts { *byte } else { given };
            used += 1;
        }
    })
}

pub fn ofb(cipher: Keyed, iv: Block) -> Transform {
    let mut register = Zeroizing::new(iv);
    keystream(move |batch| {
        let (register, mut batch) = (&mut register[..cipher.block_size()], &mut batch[..]);
        while let Some(block) = batch.split_off_mut(..register.len()) {
            cipher.encrypt(register);
            block.copy_from_slice(register);
        }
    })
}

/// For blocks of 128 bits. Only the bits of `counting` count, and they wrap.
pub fn ctr(cipher: Keyed, first: Block, counting: u128) -> Transform {
    let mut counter = u128::from_be_bytes(first);
    keystream(move |batch| {
        for block in batch.as_chunks_mut().0 {
            *block = counter.to_be_bytes();
            counter = counter & !counting | counter.wrapping_add(1) & counting;
        }
        cipher.encrypt(batch);
    })
}

/// As in OpenSSL, the IV is a little-endian counter and then the nonce.
pub fn chacha20(key: &[u8], iv: Block) -> Option<Transform> {
    let (counter, nonce) = iv.split_first_chunk()?;
    let mut core = ChaCha20LegacyCore::new_from_slices(key, nonce).ok()?;
    core.set_block_pos(u64::from_le_bytes(*counter));
    Some(keystream(move |batch| core.write_keystream_block(batch.into())))
}

pub fn rc4(key: &[u8]) -> Option<Transform> {
    let mut cipher = rc4::Rc4::new_from_slice(&key[..key.len().min(256)]).ok()?;
    Some(Box::new(move |bytes| cipher.apply_keystream(bytes)))
}

fn keystream(mut refill: impl FnMut(&mut [u8; BATCH]) + 'static) -> Transform {
    // In words, so that it is added a word at a time.
    let (mut words, mut used) = (Zeroizing::new([0u64; BATCH / 8]), BATCH);
    Box::new(move |mut bytes| {
        let batch: &mut [u8; BATCH] = bytemuck::cast_mut(&mut *words);
        while !bytes.is_empty() {
            if used == BATCH {
                refill(batch);
                used = 0;
            }
            let count = bytes.len().min(BATCH - used);
            xor(bytes, &batch[used..]);
            (bytes, used) = (&mut bytes[count..], used + count);
        }
    })
}
