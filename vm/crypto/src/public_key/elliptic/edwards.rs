//! Ed25519 and Ed448 (RFC 8032), on curves ax² + y² = 1 + dx²y².

use alloc::boxed::Box;

use sunbeam_term::Context;

use super::{PRIME_448, PRIME_25519, clamp, hex, read_key};
use crate::arithmetic::{Group, Large, Modulus, Residue, Small, Storage, multiple, sum_of_public_multiples};
use crate::failure::Outcome;
use crate::hash::{Hash, SHA512, SHAKE256};
use crate::nif::Argument;
use crate::number::{is_less, reversed, widened};
use crate::public_key::signature::{Signer, Verifier};
use crate::public_key::{Answer, compute};
use crate::random;
use crate::secret::{Mask, Secret};

struct Curve {
    prime: &'static [u8],
    a: f64,
    d: &'static [u8],
    base: [&'static [u8]; 2],
    order: &'static [u8],
    cofactor: u8,
    /// The bytes of a key, and of each half of a signature.
    size: usize,
    hash: Hash,
    /// What a signature's hashes start with.
    prefix: &'static [u8],
    combine: Combine,
}

/// Encodes a multiple of the base point, less one of a public key if that is given.
type Combine = fn(&Curve, &[u8], Option<(&[u8], &[u8])>) -> Option<Secret>;

static ED25519: Curve = Curve {
    prime: &PRIME_25519,
    a: -1.0,
    d: &hex::<32>("52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3"),
    base: [
        &hex::<32>("216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a"),
        &hex::<32>("6666666666666666666666666666666666666666666666666666666666666658"),
    ],
    order: &hex::<32>("1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed"),
    cofactor: 8,
    size: 32,
    hash: SHA512,
    prefix: b"",
    combine: combine::<Small>,
};

static ED448: Curve = Curve {
    prime: &PRIME_448,
    a: 1.0,
    d: &hex::<56>(
        "fffffffffffffffffffffffffffffffffffffffffffffffffffffffe
             ffffffffffffffffffffffffffffffffffffffffffffffffffff6756",
    ),
    base: [
        &hex::<56>(
            "4f1970c66bed0ded221d15a622bf36da9e146570470f1767ea6de324
             a3d3a46412ae1af72ab66511433b80e18b00938e2626a82bc70cc05e",
        ),
        &hex::<56>(
            "693f46716eb6bc248876203756c9c7624bea73736ca3984087789c1e
             05a0c2d73ad3ff1ce67c39c4fdbd132c4ed7c8ad9808795bf230fa14",
        ),
    ],
    order: &hex::<56>(
        "3fffffffffffffffffffffffffffffffffffffffffffffffffffffff
             7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3",
    ),
    cofactor: 4,
    size: 57,
    hash: SHAKE256,
    prefix: b"SigEd448\0\0",
    combine: combine::<Large>,
};

/// It stands for (x / z, y / z), and t is xy / z.
#[derive(Clone)]
struct Point<'m, S> {
    x: Residue<'m, S>,
    y: Residue<'m, S>,
    z: Residue<'m, S>,
    t: Residue<'m, S>,
    a: f64,
    d: &'m Residue<'m, S>,
}

impl<'m, S: Storage> Point<'m, S> {
    /// The point whose coordinates are these two fractions.
    fn with(&self, [x, under_x]: [&Residue<'m, S>; 2], [y, under_y]: [&Residue<'m, S>; 2]) -> Self {
        Point { x: x.times(under_y), y: y.times(under_x), z: under_x.times(under_y), t: x.times(y), ..*self }
    }
}

/// The formulas hold for any points.
impl<S: Storage> Group for Point<'_, S> {
    #[inline(never)]
    fn combined(&self, other: &Self) -> Self {
        let (xs, ys, zs) = (self.x.times(&other.x), self.y.times(&other.y), self.z.times(&other.z));
        let ts = self.t.times(&other.t).times(self.d);
        let crossed = self.x.plus(&self.y).times(&other.x.plus(&other.y)).minus(&xs).minus(&ys);
        self.with([&crossed, &zs.plus(&ts)], [&ys.minus(&xs.scaled(self.a)), &zs.minus(&ts)])
    }

    #[inline(never)]
    fn doubled(&self) -> Self {
        let (xs, ys) = (self.x.squared().scaled(self.a), self.y.squared());
        let (crossed, sum) = (self.x.times(&self.y).scaled(2.0), xs.plus(&ys));
        self.with([&crossed, &sum], [&ys.minus(&xs), &self.z.squared().scaled(2.0).minus(&sum)])
    }

    fn replace_if(&mut self, condition: Mask, other: &Self) {
        self.x.replace_if(condition, &other.x);
        self.y.replace_if(condition, &other.y);
        self.z.replace_if(condition, &other.z);
        self.t.replace_if(condition, &other.t);
    }
}

fn combine<S: Storage>(curve: &Curve, factor: &[u8], public: Option<(&[u8], &[u8])>) -> Option<Secret> {
    let prime = Modulus::new(curve.prime)?;
    let element = |number: &[u8]| Residue::<S>::new(&prime, number);
    let (d, zero, one) = (element(curve.d), element(&[0]), element(&[1]));
    let identity = Point { x: zero.clone(), y: one.clone(), z: one.clone(), t: zero, a: curve.a, d: &d };
    let base = identity.with([&element(curve.base[0]), &one], [&element(curve.base[1]), &one]);
    let sum = match public {
        None => multiple(&identity, &base, factor),
        Some((key, other_factor)) => {
            let mut y = reversed(key);
            let is_odd = y[0] >= 0x80;
            y[0] &= 0x7f;
            let y = is_less(&y, curve.prime).then(|| element(&y))?;
            let below = y.squared().times(&d).minus(&one.scaled(curve.a));
            let x = y.squared().minus(&one).times(&below.inverse()).square_root()?;
            let negated = if x.is_odd() == is_odd { x.scaled(-1.0) } else { x };
            let key = identity.with([&negated, &one], [&y, &one]);
            sum_of_public_multiples(&identity, [(&base, factor), (&key, other_factor)])
        }
    };
    let inverse = sum.z.inverse();
    let mut encoded = widened(&sum.y.times(&inverse).to_bytes(), curve.size)?;
    encoded[0] |= sum.x.times(&inverse).to_bytes().last()? << 7;
    Some(reversed(&encoded))
}

impl Curve {
    fn named(name: Argument) -> Outcome<&'static Curve> {
        match name.name() {
            "ed25519" => Ok(&ED25519),
            "ed448" => Ok(&ED448),
            _ => Err(name.bad("Bad curve")),
        }
    }

    fn digest(&self, parts: &[&[u8]]) -> Secret {
        let (mut hasher, mut digest) = (self.hash.start(), Secret::from(alloc::vec![0; 2 * self.size]));
        parts.iter().for_each(|part| hasher.absorb(part));
        hasher.fill(&mut digest);
        digest
    }

    fn hashed<'m>(&self, order: &'m Modulus, [first, second, third]: [&[u8]; 3]) -> Residue<'m> {
        order.residue(&reversed(&self.digest(&[self.prefix, first, second, third])))
    }

    /// The big-endian factor of a private key, and the seed of its nonces.
    fn expand(&self, private: &[u8]) -> [Secret; 2] {
        let mut digest = self.digest(&[private]);
        let (factor, seed) = digest.split_at_mut(self.size);
        clamp(factor, crate::number::bit_length(self.prime), self.cofactor);
        [reversed(factor), seed.to_vec().into()]
    }

    fn times_base(&self, factor: &[u8]) -> Option<Secret> {
        (self.combine)(self, factor, None)
    }

    fn sign(&self, private: &[u8], message: &[u8]) -> Option<Secret> {
        let (order, [factor, seed]) = (Modulus::new(self.order)?, self.expand(private));
        let nonce = self.hashed(&order, [&seed, message, &[]]);
        let (public, commitment) = (self.times_base(&factor)?, self.times_base(&nonce.to_bytes())?);
        let proof =
            self.hashed(&order, [&commitment, &public, message]).times(&order.residue(&factor)).plus(&nonce);
        Some([&commitment[..], &reversed(&widened(&proof.to_bytes(), self.size)?)].concat().into())
    }

    fn verify(&self, public: &[u8], message: &[u8], signature: &[u8]) -> Option<bool> {
        let (commitment, proof) =
            (signature.len() == 2 * self.size).then(|| signature.split_at(self.size))?;
        let order = Modulus::new(self.order)?;
        let proof = widened(&reversed(proof), order.size()).filter(|proof| is_less(proof, self.order))?;
        let challenge = self.hashed(&order, [commitment, public, message]).to_bytes();
        Some(*(self.combine)(self, &proof, Some((public, &challenge)))? == commitment)
    }
}

pub fn generate_key(context: &mut Context, name: Argument, given: Argument) -> Outcome {
    let (curve, bad_key) = (Curve::named(name)?, given.bad("Bad key"));
    let private = match given.unless_undefined() {
        Some(given) => read_key(given, curve.size)?,
        None => random::number(&mut random::generator()?, 8 * curve.size),
    };
    let job = move || {
        let public = curve.times_base(&curve.expand(&private)[0]).ok_or(bad_key)?;
        Ok(Answer::KeyPair { public, private: private.clone() })
    };
    compute(context, Box::new(job))
}

fn read_signature_key(key: Argument) -> Outcome<(&'static Curve, Secret)> {
    let [key, curve] = key.first()?;
    let curve = Curve::named(curve)?;
    Ok((curve, read_key(key, curve.size)?))
}

pub fn signer(key: Argument) -> Outcome<Signer> {
    let ((curve, private), bad_key) = (read_signature_key(key)?, key.bad("Bad key"));
    Ok(Box::new(move |message| curve.sign(&private, message).ok_or(bad_key)))
}

pub fn verifier(key: Argument) -> Outcome<Verifier> {
    let (curve, public) = read_signature_key(key)?;
    Ok(Box::new(move |message, signature| Ok(curve.verify(&public, message, signature) == Some(true))))
}
