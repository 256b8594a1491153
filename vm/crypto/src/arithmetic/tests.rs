//! Against crypto-bigint, at the sizes and values where a bound would break.

use alloc::vec;
use alloc::vec::Vec;

use chacha20::ChaCha20Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use crypto_bigint::ConcatenatingMul;

use super::{Large, Modulus, Residue, limbs};
use crate::number::{from_integer, significant, to_integer};

/// Of `bits` bits: random, all ones, and with each limb as far from zero as it can be.
fn numbers(generator: &mut ChaCha20Rng, bits: usize) -> [Vec<u8>; 4] {
    let size = bits.div_ceil(8);
    let mut random = vec![0; size];
    generator.fill_bytes(&mut random);
    let halves = limbs::to_bytes(&vec![limbs::MASK / 2; size], size).to_vec();
    [random, vec![0xff; size], halves, vec![0; size]].map(|mut number| {
        number[0] = (number[0] | 0x80) >> (8 * size - bits);
        number[size - 1] |= 1;
        number
    })
}

#[test]
fn products_are_exact_at_every_size() {
    let mut generator = ChaCha20Rng::from_seed([1; _]);
    for bits in (2..200).chain([255, 256, 257, 521, 696, 1024, 2048, 8191, 8192]) {
        for number in numbers(&mut generator, bits) {
            let (modulus, divisor) = (Modulus::new(&number).unwrap(), to_integer(&number).to_nz().unwrap());
            for (left, right) in numbers(&mut generator, bits).iter().zip(numbers(&mut generator, 3 * bits)) {
                let product = modulus.residue(left).times(&modulus.residue(&right)).to_bytes();
                let expected = to_integer(left).concatenating_mul(&to_integer(&right)).rem(&divisor);
                assert_eq!(significant(&product), from_integer(&expected), "{bits} bits");
            }
        }
    }
}

#[test]
fn factors_may_have_their_full_weights() {
    let mut generator = ChaCha20Rng::from_seed([2; _]);
    for number in [256, 696].into_iter().flat_map(|bits| numbers(&mut generator, bits)) {
        let modulus = Modulus::new(&number).unwrap();
        let mut value = Residue::<Large>::new(&modulus, &[3]);
        for _ in 0..200 {
            let heavy = value.scaled(-6.0).times(&value.scaled(8.0));
            assert!(heavy.plus(&value.squared().times(&value.constant(48))).is_zero());
            value = heavy;
        }
    }
}

#[test]
fn every_square_has_its_root_and_every_unit_its_inverse() {
    for prime in [3u8, 5, 17, 97, 193, 251] {
        let modulus = Modulus::new(&[prime]).unwrap();
        for value in 0..prime {
            let residue = modulus.residue(&[value]);
            let is_square = (0..u32::from(prime)).any(|root| root * root % u32::from(prime) == value.into());
            assert_eq!(residue.square_root().is_some(), is_square, "{value} modulo {prime}");
            assert_eq!(*residue.inverse().times(&residue).to_bytes(), [u8::from(value != 0)]);
        }
    }
}
