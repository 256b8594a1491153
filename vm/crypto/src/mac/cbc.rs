//! The chain of blocks that CCM's tag and CMAC (RFC 4493) are made from.

use zeroize::Zeroizing;

use crate::cipher::block::{Block, Keyed};
use crate::cipher::xor;
use crate::secret::{Mask, Secret};

pub struct CbcMac {
    cipher: Keyed,
    /// A full block is encrypted only when more follows, since CMAC treats the last one apart.
    state: Zeroizing<Block>,
    filled: usize,
}

impl CbcMac {
    pub fn new(cipher: Keyed) -> CbcMac {
        CbcMac { cipher, state: Zeroizing::default(), filled: 0 }
    }

    pub fn absorb(&mut self, bytes: &[u8]) {
        let state = &mut self.state[..self.cipher.block_size()];
        for byte in bytes {
            if self.filled == state.len() {
                self.cipher.encrypt(state);
                self.filled = 0;
            }
            state[self.filled] ^= byte;
            self.filled += 1;
        }
    }

    /// Fills the last block with zeros.
    pub fn absorb_padded(&mut self, bytes: &[u8]) {
        self.absorb(bytes);
        self.filled = self.cipher.block_size();
    }

    pub fn tag(&self) -> Block {
        let mut tag = *self.state;
        self.cipher.encrypt(&mut tag[..self.cipher.block_size()]);
        tag
    }

    pub fn cmac(&self) -> Secret {
        let mut last = Secret::from(alloc::vec![0; self.cipher.block_size()]);
        self.cipher.encrypt(&mut last);
        double(&mut last);
        if self.filled < last.len() {
            double(&mut last);
            last[self.filled] ^= 0x80;
        }
        xor(&mut last, &*self.state);
        self.cipher.encrypt(&mut last);
        last
    }
}

/// In the binary field of the block's size.
fn double(block: &mut [u8]) {
    let overflow =
        block.iter_mut().rev().fold(0, |carried, byte| core::mem::replace(byte, *byte << 1 | carried) >> 7);
    let remainder = if block.len() == size_of::<Block>() { 0x87 } else { 0x1b };
    block[block.len() - 1] ^= Mask::from_bit(overflow.into()).choose(remainder, 0) as u8;
}
