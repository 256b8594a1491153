//! ECDH and ECDSA. `crypto` passes a curve's parameters with its name, so one that has no name is no different.

mod binary;
pub mod edwards;
pub mod montgomery;
mod prime;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use sunbeam_term::Context;

use super::signature::{Signer, Verifier};
use super::{Answer, compute, dsa, read_numbers};
use crate::arithmetic::binary::{BinaryField, MAX_FIELD_BITS};
use crate::arithmetic::{Large, Modulus, Small};
use crate::failure::{Failure, Outcome};
use crate::nif::Argument;
use crate::number::{bit_length, read_number, widened};
use crate::random::{self, Generator};
use crate::secret::Secret;

/// Those that `crypto_ec_curves` has parameters for, and the four that have operations of their own.
pub const NAMES: &str = "
    secp160k1 secp160r1 secp160r2 secp192k1 secp224k1 secp224r1 secp256k1 secp384r1 secp521r1 secp192r1 prime192v1
    prime192v2 prime192v3 prime239v1 prime239v2 prime239v3 secp256r1 prime256v1 wtls7 wtls9 wtls12 brainpoolP160r1
    brainpoolP160t1 brainpoolP192r1 brainpoolP192t1 brainpoolP224r1 brainpoolP224t1 brainpoolP256r1 brainpoolP256t1
    brainpoolP320r1 brainpoolP320t1 brainpoolP384r1 brainpoolP384t1 brainpoolP512r1 brainpoolP512t1 sect163k1 sect163r1
    sect163r2 sect193r1 sect193r2 sect233k1 sect233r1 sect239k1 sect283k1 sect283r1 sect409k1 sect409r1 sect571k1
    sect571r1 c2pnb163v1 c2pnb163v2 c2pnb163v3 c2pnb176v1 c2tnb191v1 c2tnb191v2 c2tnb191v3 c2pnb208w1 c2tnb239v1
    c2tnb239v2 c2tnb239v3 c2pnb272w1 c2pnb304w1 c2tnb359v1 c2pnb368w1 c2tnb431r1 wtls3 wtls5 wtls10 wtls11 secp112r1
    secp112r2 secp128r1 secp128r2 wtls6 wtls8 sect113r1 sect113r2 sect131r1 sect131r2 wtls1 wtls4 ipsec3 ipsec4
    ed25519 ed448 x25519 x448";

const UNCOMPRESSED: u8 = 4;
const INFINITY: u8 = 0;

/// A point's coordinates, each as long as the field's elements.
type Coordinates = [Secret; 2];

/// Points are given in SEC 1's form. `None` stands for one that is not on the curve, or for the point at infinity.
trait Curve {
    fn contains(&self, point: &[u8]) -> bool;
    /// The factor is a secret, and is below the point's order.
    fn multiple(&self, point: &[u8], factor: &[u8]) -> Option<Coordinates>;
    /// The first coordinate.
    fn sum_of_public_multiples(&self, terms: [(&[u8], &[u8]); 2]) -> Option<Secret>;
}

/// The parts of a point in SEC 1's form. It has the second coordinate, one bit of it, or both.
struct Encoded<'a> {
    x: &'a [u8],
    y: Option<&'a [u8]>,
    bit: Option<bool>,
}

impl Encoded<'_> {
    fn parse(point: &[u8], size: usize) -> Option<Encoded<'_>> {
        let (&form, coordinates) = point.split_first()?;
        let (x, y) = coordinates.split_at_checked(size)?;
        let bit = (form != UNCOMPRESSED).then_some(form & 1 == 1);
        match form {
            2 | 3 if y.is_empty() => Some(Encoded { x, y: None, bit }),
            UNCOMPRESSED | 6 | 7 if y.len() == size => Some(Encoded { x, y: Some(y), bit }),
            _ => None,
        }
    }
}

enum Field {
    Prime(Secret),
    Binary(BinaryField),
}

impl Field {
    fn read(field: Argument) -> Outcome<Field> {
        let bad = field.bad("Bad field");
        if let Ok([kind, prime]) = field.pair() {
            let prime = read_number(prime)?;
            let is_sound = kind.name() == "prime_field" && bit_length(&prime) <= MAX_FIELD_BITS;
            return is_sound.then_some(Field::Prime(prime)).ok_or(bad);
        }
        let [kind, degree, basis] = field.tuple()?;
        let middle = match (kind.name(), basis.tuple(), basis.tuple()) {
            ("characteristic_two_field", Ok([name, term]), _) if name.name() == "tpbasis" => {
                vec![term.count()?]
            }
            ("characteristic_two_field", _, Ok([name, low, middle, high])) if name.name() == "ppbasis" => {
                vec![low.count()?, middle.count()?, high.count()?]
            }
            _ if basis.name() == "onbasis" => return Err(basis.unsupported("'onbasis' not supported")),
            _ => return Err(bad),
        };
        BinaryField::new(degree.count()?, &middle).map(Field::Binary).ok_or(bad)
    }
}

struct Domain {
    field: Field,
    coefficients: [Secret; 2],
    base: Vec<u8>,
    order: Secret,
}

impl Domain {
    fn read(curve: Argument) -> Outcome<Domain> {
        let [parameters, _name] = curve.pair()?;
        let [field, coefficients, base, order, _cofactor] =
            parameters.tuple().map_err(|_| curve.bad("Couldn't get Curve definition"))?;
        let [a, b, _seed] = coefficients.tuple()?;
        let order =
            Some(read_number(order)?).filter(|order| (2..=MAX_FIELD_BITS + 1).contains(&bit_length(order)));
        Ok(Domain {
            field: Field::read(field)?,
            coefficients: read_numbers([a, b])?,
            base: base.bytes()?,
            order: order.ok_or(curve.bad("Bad order"))?,
        })
    }

    /// Setting a curve up takes arithmetic, which is left to the long call.
    fn with_curve<T>(&self, action: impl FnOnce(&dyn Curve) -> Option<T>) -> Option<T> {
        match &self.field {
            Field::Binary(field) => action(&binary::BinaryCurve::new(field, &self.coefficients)?),
            Field::Prime(prime) => match Modulus::new(prime)? {
                prime if prime.bits() <= 256 => {
                    action(&prime::PrimeCurve::<Small>::new(&prime, &self.coefficients))
                }
                prime => action(&prime::PrimeCurve::<Large>::new(&prime, &self.coefficients)),
            },
        }
    }

    /// The key as a factor of the order's length. Two of IPsec's curves have an even order, and need no reduction.
    fn factor(&self, private: &[u8]) -> Secret {
        Modulus::new(&self.order)
            .map_or_else(|| private.to_vec().into(), |order| order.residue(private).to_bytes())
    }

    fn random_key(&self, generator: &mut Generator) -> Secret {
        match Modulus::new(&self.order) {
            Some(order) => random::residue(generator, &order).to_bytes(),
            None => random::number(generator, bit_length(&self.order) - 1),
        }
    }

    fn key_pair(&self, private: &[u8]) -> Option<Answer> {
        let private = widened(private, self.order.len())?;
        let public = self.with_curve(|curve| {
            curve.contains(&self.base).then(|| match curve.multiple(&self.base, &self.factor(&private)) {
                Some([x, y]) => [&[UNCOMPRESSED], &x[..], &y[..]].concat(),
                None => vec![INFINITY],
            })
        })?;
        Some(Answer::KeyPair { public: public.into(), private })
    }
}

pub fn generate_key(context: &mut Context, [curve, given]: [Argument; 2]) -> Outcome {
    let (domain, bad_key) = (Domain::read(curve)?, given.bad("Couldn't get EC key"));
    let private = match given.unless_undefined() {
        Some(given) => read_number(given)?,
        None => domain.random_key(&mut random::generator()?),
    };
    compute(context, Box::new(move || domain.key_pair(&private).ok_or(bad_key)))
}

pub fn shared_secret(context: &mut Context, [theirs, curve, ours]: [Argument; 3]) -> Outcome {
    let (domain, theirs, ours) = (Domain::read(curve)?, theirs.bytes()?, read_number(ours)?);
    let job = move || {
        let point = domain.with_curve(|curve| curve.multiple(&theirs, &domain.factor(&ours)));
        point.map(|[x, _]| Answer::Bytes(x)).ok_or(Failure::error("A key is not on the curve"))
    };
    compute(context, Box::new(job))
}

pub fn signer(key: Argument) -> Outcome<Signer> {
    let ([curve, private], bad_key) = (key.pair()?, key.bad("Couldn't get ECDSA private key"));
    let (domain, private, generator) =
        (Domain::read(curve)?, read_number(private)?, random::for_long_call()?);
    Ok(Box::new(move |digest| {
        let signature = domain.with_curve(|curve| {
            let commit = |nonce: &[u8]| curve.multiple(&domain.base, nonce).map(|[x, _]| x);
            dsa::sign(&Modulus::new(&domain.order)?, &private, digest, &mut generator.borrow_mut(), &commit)
        });
        signature.ok_or(bad_key)
    }))
}

pub fn verifier(key: Argument) -> Outcome<Verifier> {
    let ([curve, public], bad_key) = (key.pair()?, key.bad("Couldn't get ECDSA public key"));
    let (domain, public) = (Domain::read(curve)?, public.bytes()?);
    Ok(Box::new(move |digest, signature| {
        let verdict = domain.with_curve(|curve| {
            let order = Modulus::new(&domain.order).filter(|_| curve.contains(&public))?;
            Some(dsa::verify(&order, digest, signature, &|[first, second]| {
                curve.sum_of_public_multiples([(&domain.base, first), (&public, second)])
            }))
        });
        verdict.ok_or(bad_key)
    }))
}

/// For the constants of the curves that have no parameters.
const fn hex<const N: usize>(text: &str) -> [u8; N] {
    let (mut bytes, mut rest, mut at) = ([0; N], text, 0);
    while at < N {
        let pair;
        (pair, rest) = rest.trim_ascii_start().split_at(2);
        let Ok(byte) = u8::from_str_radix(pair, 16) else { panic!("not hexadecimal") };
        bytes[at] = byte;
        at += 1;
    }
    assert!(rest.is_empty());
    bytes
}

/// 2²⁵⁵ - 19
const PRIME_25519: [u8; 32] = hex("7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed");
/// 2⁴⁴⁸ - 2²²⁴ - 1
const PRIME_448: [u8; 56] = hex("fffffffffffffffffffffffffffffffffffffffffffffffffffffffe
                                 ffffffffffffffffffffffffffffffffffffffffffffffffffffffff");

/// Makes a little-endian key a multiple of the cofactor, and of exactly `bits` bits.
fn clamp(key: &mut [u8], bits: usize, cofactor: u8) {
    let (top, bit) = ((bits - 1) / 8, 1 << ((bits - 1) % 8));
    key[0] &= !(cofactor - 1);
    key[top] = key[top] & (bit - 1) | bit;
    key[top + 1..].fill(0);
}

/// For the curves whose keys are strings of one length.
fn read_key(key: Argument, size: usize) -> Outcome<Secret> {
    Some(key.secret()?).filter(|bytes| bytes.len() == size).ok_or(key.bad("Bad key length"))
}
