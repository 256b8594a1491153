//! The random generator: ChaCha20 under a key that is replaced at each use, so its past cannot be recovered.

use core::cell::RefCell;

use chacha20::ChaCha20Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use crypto_bigint::{BoxedUint, RandomMod};
use sunbeam_platform::{Platform, Seed};
use sunbeam_term::{Bif, Context, Fault, Global, OrBadarg, Term, atom, fallible};

use crate::arithmetic::{Modulus, Residue};
use crate::failure::{Failure, Outcome};
use crate::hash::SHA256;
use crate::nif::{Argument, nifs};
use crate::number::{MAX_BITS, bit_length, from_integer, read_number, to_integer};
use crate::secret::Secret;
use crate::steps::{self, Pieces};

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "strong_rand_bytes_nif"/1 => bytes,
    "strong_rand_range_nif"/1 => |context, [limit]| {
        let number = below(&to_integer(&read_number(limit).map_err(Failure::unexplained)?))?;
        Ok(context.heap.binary(&from_integer(&number))?)
    },
    "rand_uniform_nif"/2 => between,
    "rand_seed_nif"/1 => stir,
};

pub type Generator = ChaCha20Rng;

struct Source {
    platform: Option<&'static dyn Platform>,
    /// There is none until the first use, nor while the platform has no sound seed.
    key: Option<Seed>,
}

static SOURCE: Global<Source> = Global::new(Source { platform: None, key: None });

pub fn take_seeds_from(platform: &'static dyn Platform) {
    SOURCE.with(|source| source.platform = Some(platform));
}

fn with_key<T>(action: impl FnOnce(&mut Seed) -> T) -> Outcome<T> {
    SOURCE.with(|source| {
        source.key = source.key.or_else(|| source.platform?.seed());
        source.key.as_mut().map(action).ok_or(Failure::Plain("low_entropy"))
    })
}

/// A stream of its own for one call.
pub fn generator() -> Outcome<Generator> {
    with_key(|key| {
        let mut generator = Generator::from_seed(*key);
        generator.fill_bytes(key);
        generator
    })
}

/// A job only borrows what it has captured.
pub fn for_long_call() -> Outcome<RefCell<Generator>> {
    generator().map(RefCell::new)
}

/// Big-endian, and below 2 to the power `bits`, which is not zero.
pub fn number(generator: &mut Generator, bits: usize) -> Secret {
    #[expect(clippy::disallowed_methods, reason = "numbers have a longest length")]
    let mut number = Secret::from(alloc::vec![0; bits.div_ceil(8)]);
    generator.fill_bytes(&mut number);
    number[0] &= 0xff >> (bits.wrapping_neg() % 8);
    number
}

/// The remainder of a much longer number is as good as uniform, and needs no second try that could be timed.
pub fn residue<'m>(generator: &mut Generator, modulus: &'m Modulus) -> Residue<'m> {
    modulus.residue(&number(generator, modulus.bits() + 128))
}

fn bytes(context: &mut Context, [count]: [Argument; 1]) -> Outcome {
    let count = count.term.as_usize().filter(|&count| count <= i32::MAX as usize).or_badarg()?;
    let mut generator = generator()?;
    let mut bytes = Pieces::new(fallible::filled(0, count).map_err(|_| Fault::SystemLimit)?);
    steps::repeat(context, Term::NIL, count, move |context, _| {
        let is_full = bytes.advance(context, &mut |piece| generator.fill_bytes(piece));
        Ok(is_full.then(|| context.heap.binary_from_vec(bytes.take())).transpose()?)
    })
}

fn below(limit: &BoxedUint) -> Outcome<BoxedUint> {
    Ok(BoxedUint::random_mod_vartime(&mut generator()?, &limit.to_nz().into_option().or_badarg()?))
}

/// Each number follows four bytes that tell its size.
fn between(context: &mut Context, bounds: [Argument; 2]) -> Outcome {
    let [from, to] = bounds.map(|bound| -> Outcome<_> {
        let bytes = bound.term.to_bytes()?;
        let number = bytes.get(4..).or_badarg()?;
        Ok((bit_length(number) <= MAX_BITS).then(|| to_integer(number)).ok_or(Fault::SystemLimit)?)
    });
    let (from, to) = (from?, to?);
    (from < to).or_badarg()?;
    let digits = from_integer(&below(&to.wrapping_sub(&from))?.wrapping_add(&from));
    #[expect(clippy::disallowed_methods, reason = "numbers have a longest length")]
    Ok(context.heap.binary(&[&(digits.len() as u32).to_be_bytes(), &digits[..]].concat())?)
}

/// The program's bytes never stand in for a seed: they might be the same at every boot.
fn stir(_: &mut Context, [bytes]: [Argument; 1]) -> Outcome {
    let bytes = SHA256.digest(&[&bytes.term.to_bytes()?]);
    _ = with_key(|key| {
        let stirred = SHA256.digest(&[key, &bytes]);
        key.copy_from_slice(&stirred)
    });
    Ok(atom::OK)
}
