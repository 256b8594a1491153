//! Poly1305 (RFC 8439) in the floating-point unit, for the reasons that [`crate::arithmetic`] gives.

use core::array::from_fn;
use core::hint::black_box;

use zeroize::Zeroizing;

use crate::arithmetic::limbs::{self, BITS, MASK, split, to_double};
use crate::cipher::block::{Block, padded_blocks};

const LIMBS: usize = 6;
/// What the radix to the sixth, 2¹³², comes to modulo 2¹³⁰ - 5.
const WRAP: i64 = 20;
/// The places of 2¹²⁸ and 2¹³⁰ in the last limb.
const END_OF_BLOCK: usize = 128 - 5 * BITS;
const END_OF_PRIME: usize = 130 - 5 * BITS;
/// The low bits of a double of this size are an integer's.
const OFFSET: f64 = (1u64 << 52) as f64;
const CLAMP: u128 = 0x0fff_fffc_0fff_fffc_0fff_fffc_0fff_ffff;

#[derive(Clone)]
pub struct Poly1305 {
    /// The key's limbs, after the last five of them times [`WRAP`].
    factors: Zeroizing<[f64; 2 * LIMBS - 1]>,
    sum: Zeroizing<[f64; LIMBS]>,
    mask: Zeroizing<Block>,
}

#[inline(always)]
fn limbs_of(number: u128) -> [i64; LIMBS] {
    from_fn(|at| (number >> (at * BITS)) as i64 & MASK)
}

/// Moves each limb's excess one place up. All do so at once, so that none waits for another.
#[inline(always)]
fn carried(sums: [f64; LIMBS]) -> [f64; LIMBS] {
    let parts = sums.map(split);
    from_fn(|at| parts[at].0 + if at == 0 { parts[LIMBS - 1].1 * WRAP as f64 } else { parts[at - 1].1 })
}

impl Poly1305 {
    pub fn new(key: &[u8; 32]) -> Poly1305 {
        let [factor, mask]: [Block; 2] = bytemuck::cast(*key);
        let factor = limbs_of(u128::from_le_bytes(factor) & CLAMP).map(to_double);
        // Were it known to be made of integers, the compiler would multiply those.
        let factor = black_box(factor);
        let factors = from_fn(|at| {
            factor.get(at + 1).map_or_else(|| factor[at + 1 - LIMBS], |limb| limb * WRAP as f64)
        });
        Poly1305 { factors: factors.into(), sum: Zeroizing::default(), mask: mask.into() }
    }

    /// Fills the last block with zeros.
    pub fn absorb_padded(&mut self, bytes: &[u8]) {
        padded_blocks(bytes, |blocks| self.absorb(blocks, 1));
    }

    /// `top` is the bit above each block.
    #[inline(never)]
    fn absorb(&mut self, blocks: &[Block], top: i64) {
        // An integer gets to the floating-point unit through memory, and a load would wait for a store just before it.
        let mut texts = [[0.0; LIMBS + 2]; 8];
        for blocks in blocks.chunks(texts.len()) {
            for (text, block) in texts.iter_mut().zip(blocks) {
                let mut limbs = limbs_of(u128::from_le_bytes(*block));
                limbs[LIMBS - 1] |= top << END_OF_BLOCK;
                text.iter_mut()
                    .zip(limbs)
                    .for_each(|(text, limb)| *text = f64::from_bits(OFFSET.to_bits() | limb as u64));
            }
            *self.sum = texts[..blocks.len()]
                .iter()
                .fold(*self.sum, |sum, text| self.step(from_fn(|at| sum[at] + (text[at] - OFFSET))));
        }
    }

    /// A sum of products stays below 2⁵².
    #[inline(always)]
    fn step(&self, sum: [f64; LIMBS]) -> [f64; LIMBS] {
        let row =
            |at: usize| -> [f64; LIMBS] { from_fn(|column| sum[at] * self.factors[LIMBS - 1 + column - at]) };
        carried(carried((1..LIMBS).map(row).fold(row(0), |sums, row| from_fn(|at| sums[at] + row[at]))))
    }

    /// The tag of what has been absorbed, followed by less than a block.
    pub fn tag(&self, rest: &[u8]) -> Block {
        let mut state = self.clone();
        if !rest.is_empty() {
            state.absorb(&[from_fn(|at| rest.get(at).copied().unwrap_or((at == rest.len()).into()))], 0);
        }
        let mut sum = Zeroizing::new(state.sum.map(limbs::to_integer));
        // Four times the prime makes it positive.
        (sum[0], sum[LIMBS - 1]) = (sum[0] - WRAP, sum[LIMBS - 1] + (1 << BITS));
        // The first fold leaves less than twice the prime. The second takes the prime off if 5 more would reach 2¹³⁰.
        fold(&mut sum);
        let mut trial = sum.clone();
        trial[0] += 5;
        sum[0] += times_five(fold(&mut trial));
        let mask = limbs_of(u128::from_le_bytes(*self.mask));
        sum.iter_mut().zip(mask).for_each(|(limb, mask)| *limb += mask);
        limbs::carry(&mut *sum);
        (0..LIMBS).fold(0, |tag, at| tag | (sum[at] as u128) << (at * BITS)).to_le_bytes()
    }
}

/// The compiler would make a `mulx` of it.
fn times_five(number: i64) -> i64 {
    black_box(number << 2) + number
}

/// Moves what lies from 2¹³⁰ upwards to the bottom, and tells how much that was.
fn fold(number: &mut [i64; LIMBS]) -> i64 {
    let excess = limbs::carry(number) << (BITS - END_OF_PRIME) | number[LIMBS - 1] >> END_OF_PRIME;
    number[LIMBS - 1] &= (1 << END_OF_PRIME) - 1;
    number[0] += times_five(excess);
    excess
}
