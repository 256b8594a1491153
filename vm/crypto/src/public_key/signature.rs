//! What signing and verifying have in common, whatever the algorithm.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_term::{Context, atom};

use super::elliptic::{self, edwards};
use super::{Answer, compute, dsa, rsa};
use crate::failure::Outcome;
use crate::hash::Hash;
use crate::nif::Argument;
use crate::secret::Secret;

/// Makes the signature of a digest.
pub type Signer = Box<dyn Fn(&[u8]) -> Outcome<Secret> + Send>;
/// Takes a digest and a signature.
pub type Verifier = Box<dyn Fn(&[u8], &[u8]) -> Outcome<bool> + Send>;

enum Algorithm {
    Rsa,
    Dsa,
    Ecdsa,
    /// It takes the message itself in place of a digest.
    Eddsa,
}

struct Request {
    algorithm: Algorithm,
    hash: Option<&'static Hash>,
    bytes: Vec<u8>,
    is_digest: bool,
}

impl Request {
    fn read(
        name: Argument,
        hash: Argument,
        data: Argument,
        key: Argument,
        options: Argument,
    ) -> Outcome<Request> {
        let algorithm = match name.name() {
            "rsa" => Algorithm::Rsa,
            "ecdsa" => Algorithm::Ecdsa,
            "eddsa" => Algorithm::Eddsa,
            "dss" => Algorithm::Dsa,
            _ => return Err(name.bad("Bad algorithm")),
        };
        if key.term.is_map() {
            return Err(key.bad("No engine support"));
        }
        if !matches!(algorithm, Algorithm::Rsa) && !options.term.is_nil() {
            return Err(options.bad("Only RSA supports Options"));
        }
        let is_unhashed = match algorithm {
            Algorithm::Rsa => hash.term == atom::NONE,
            Algorithm::Dsa | Algorithm::Ecdsa => false,
            Algorithm::Eddsa => true,
        };
        let hash = if is_unhashed { None } else { Some(Hash::named(hash)?) };
        let (bytes, is_digest) = match data.pair() {
            Ok([tag, digest]) if tag.name() == "digest" => (digest.bytes()?, true),
            _ => (data.bytes()?, false),
        };
        if is_digest && hash.is_some_and(|hash| hash.size != bytes.len()) {
            return Err(data.bad("Bad binary size for the algorithm"));
        }
        Ok(Request { algorithm, hash, bytes, is_digest })
    }

    fn digest(&self) -> Cow<'_, [u8]> {
        match self.hash {
            Some(hash) if !self.is_digest => hash.digest(&[&self.bytes]).to_vec().into(),
            _ => self.bytes[..].into(),
        }
    }
}

pub fn sign(context: &mut Context, [algorithm, hash, data, key, options]: [Argument; 5]) -> Outcome {
    let request = Request::read(algorithm, hash, data, key, options)?;
    let sign = match request.algorithm {
        Algorithm::Rsa => rsa::signer(key, request.hash, options)?,
        Algorithm::Dsa => dsa::signer(key)?,
        Algorithm::Ecdsa => elliptic::signer(key)?,
        Algorithm::Eddsa => edwards::signer(key)?,
    };
    compute(context, Box::new(move || sign(&request.digest()).map(Answer::Bytes)))
}

pub fn verify(
    context: &mut Context,
    [algorithm, hash, data, signature, key, options]: [Argument; 6],
) -> Outcome {
    let (request, signature) = (Request::read(algorithm, hash, data, key, options)?, signature.bytes()?);
    let verify = match request.algorithm {
        Algorithm::Rsa => rsa::verifier(key, request.hash, options)?,
        Algorithm::Dsa => dsa::verifier(key)?,
        Algorithm::Ecdsa => elliptic::verifier(key)?,
        Algorithm::Eddsa => edwards::verifier(key)?,
    };
    compute(context, Box::new(move || verify(&request.digest(), &signature).map(Answer::Verdict)))
}
