//! Hash maps keyed by a few words. The usual hashers need a 128-bit multiply, which this CPU lacks.

use core::hash::{BuildHasherDefault, Hasher};

pub type WordMap<K, V> = hashbrown::HashMap<K, V, BuildHasherDefault<WordHasher>>;

#[derive(Default)]
pub struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline(always)]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.write_u64(
            bytes.iter().fold(0, |sum: u64, &byte| sum.wrapping_mul(33).wrapping_add(byte.into())),
        );
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        // The high bits of a key reach only the high bits of the product, and a table is indexed by the low.
        let half = self.0 ^ self.0 >> 32;
        half ^ half >> 16
    }
}
