//! GCM's hash, without a multiplication: each bit of a block masks one multiple of the key, and all of them are read.

use alloc::boxed::Box;

use zeroize::Zeroizing;

use crate::cipher::block::{Block, padded_blocks};

/// The top bit of the first word is the constant term.
type Element = [u64; 2];

/// What x¹²⁸ comes to.
const REMAINDER: u64 = 0xe1 << 56;

pub struct Ghash {
    /// The key times each power of x.
    multiples: Box<Zeroizing<[[Element; 64]; 2]>>,
    sum: Zeroizing<Element>,
}

fn element(block: &Block) -> Element {
    let number = u128::from_be_bytes(*block);
    [(number >> 64) as u64, number as u64]
}

/// The word's bit `at` from the top, in every place.
#[inline(always)]
fn spread(word: u64, at: usize) -> u64 {
    ((word << at) as i64 >> 63) as u64
}

impl Ghash {
    pub fn new(key: &Block) -> Ghash {
        let (mut multiples, [mut high, mut low]) = (Box::new(Zeroizing::new([[[0; _]; _]; _])), element(key));
        for multiple in multiples.as_flattened_mut() {
            *multiple = [high, low];
            (high, low) = (high >> 1 ^ spread(low, 63) & REMAINDER, low >> 1 | high << 63);
        }
        Ghash { multiples, sum: Zeroizing::default() }
    }

    /// Fills the last block with zeros.
    pub fn absorb_padded(&mut self, bytes: &[u8]) {
        padded_blocks(bytes, |blocks| blocks.iter().for_each(|block| self.absorb(block)));
    }

    #[inline(never)]
    fn absorb(&mut self, block: &Block) {
        let mut product = [0; 2];
        for ((multiples, sum), word) in self.multiples.iter().zip(*self.sum).zip(element(block)) {
            let mut word = sum ^ word;
            for eight in multiples.as_chunks::<8>().0 {
                for (at, multiple) in eight.iter().enumerate() {
                    let mask = spread(word, at);
                    product = [product[0] ^ multiple[0] & mask, product[1] ^ multiple[1] & mask];
                }
                word <<= 8;
            }
        }
        *self.sum = product;
    }

    /// Ends the text with two sizes, and starts anew.
    pub fn finish(&mut self, sizes: [usize; 2]) -> Block {
        self.absorb_padded(sizes.map(|size| (8 * size as u64).to_be_bytes()).as_flattened());
        bytemuck::cast(core::mem::take(&mut *self.sum).map(u64::to_be_bytes))
    }
}
