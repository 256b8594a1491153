//! Public-key operations. Each reads its arguments, then computes on a stack of its own.

mod curve25519;
mod modular;
mod nist;
mod rsa;
mod signature;

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_term::{Bif, Context, Heap, Result};

use crate::failure::Outcome;
use crate::nif::{atoms, nifs};

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "pubkey_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut ALGORITHMS.into_iter()),
    "curve_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut CURVES.into_iter()),
    "rsa_opts_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut rsa::OPTIONS.into_iter()),
    "pkey_sign_nif"/5 => signature::sign,
    "pkey_verify_nif"/6 => signature::verify,
    "pkey_crypt_nif"/6 => rsa::crypt,
    "rsa_generate_key_nif"/2 => rsa::generate_key,
    "ec_generate_key_nif"/2 => nist::generate_key,
    "ecdh_compute_key_nif"/3 => nist::shared_secret,
    "evp_generate_key_nif"/2 => curve25519::generate_key,
    "evp_compute_key_nif"/3 => curve25519::shared_secret,
    "dh_generate_key_nif"/4 => modular::generate_key,
    "dh_compute_key_nif"/3 => modular::shared_secret,
    "mod_exp_nif"/4 => modular::mod_pow,
};

const ALGORITHMS: [&str; 6] = ["rsa", "dh", "ecdsa", "ecdh", "eddsa", "eddh"];
const CURVES: [&str; 5] = ["secp256r1", "prime256v1", "secp384r1", "ed25519", "x25519"];

/// What a long call returns, since it can make no term.
enum Answer {
    Verdict(bool),
    Bytes(Vec<u8>),
    KeyPair { public: Vec<u8>, private: Vec<u8> },
    List(Vec<Vec<u8>>),
}

impl Answer {
    fn into_term(self, heap: &mut Heap) -> Result {
        match self {
            Answer::Verdict(verdict) => Ok(verdict.into()),
            Answer::Bytes(bytes) => heap.binary(&bytes),
            Answer::KeyPair { public, private } => {
                let keys = [heap.binary(&public)?, heap.binary(&private)?];
                heap.tuple(&keys)
            }
            Answer::List(parts) => heap.list_with(parts, |heap, part| heap.binary(&part)),
        }
    }
}

/// `job` may capture no argument, since that is a term.
fn compute(context: &mut Context, job: Box<dyn Fn() -> Outcome<Answer> + Send>) -> Outcome {
    let finish = |context: &mut Context, outcome: Outcome<Answer>| {
        outcome.map_err(|failure| failure.raise(context))?.into_term(&mut context.heap)
    };
    Err(context.long_call(job, finish).into())
}
