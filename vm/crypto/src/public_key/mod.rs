//! Public-key operations. Each reads its arguments, then computes on a stack of its own.

mod dsa;
mod elliptic;
mod modular;
mod rsa;
mod signature;
mod srp;

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_term::{Bif, Context, Heap, Result, atom};

use crate::failure::Outcome;
use crate::nif::{Argument, atoms, nifs};
use crate::number::{read_number, significant};
use crate::secret::{Secret, publish, wipe_stack};
use elliptic::{edwards, montgomery};

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "pubkey_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut ALGORITHMS.into_iter()),
    "curve_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut elliptic::NAMES.split_ascii_whitespace()),
    "rsa_opts_algorithms"/0 => |context, []| atoms(&mut context.heap, &mut rsa::OPTIONS.into_iter()),
    "pkey_sign_nif"/5 => signature::sign,
    "pkey_verify_nif"/6 => signature::verify,
    "pkey_crypt_nif"/6 => rsa::crypt,
    "privkey_to_pubkey_nif"/2 => public_part,
    "rsa_generate_key_nif"/2 => rsa::generate_key,
    "ec_generate_key_nif"/2 => elliptic::generate_key,
    "ecdh_compute_key_nif"/3 => elliptic::shared_secret,
    "evp_generate_key_nif"/2 => |context, [curve, given]| match curve.name() {
        "ed25519" | "ed448" => edwards::generate_key(context, curve, given),
        _ => montgomery::generate_key(context, curve, given),
    },
    "evp_compute_key_nif"/3 => montgomery::shared_secret,
    "dh_generate_key_nif"/4 => modular::generate_key,
    "dh_compute_key_nif"/3 => modular::shared_secret,
    "mod_exp_nif"/4 => modular::mod_pow,
    "srp_value_B_nif"/5 => srp::host_key,
    "srp_user_secret_nif"/7 => srp::user_secret,
    "srp_host_secret_nif"/5 => srp::host_secret,
};

const ALGORITHMS: [&str; 9] = ["rsa", "dss", "dh", "ec_gf2m", "ecdsa", "ecdh", "eddsa", "eddh", "srp"];

/// What a long call returns, since it can make no term.
enum Answer {
    Verdict(bool),
    Bytes(Secret),
    KeyPair {
        public: Secret,
        private: Secret,
    },
    List(Vec<Secret>),
    /// The atom `error`.
    Refusal,
}

impl Answer {
    /// Without leading zeros, so its length tells of its value.
    fn number(bytes: &[u8]) -> Answer {
        Answer::Bytes(trimmed(bytes))
    }

    fn into_term(self, heap: &mut Heap) -> Result {
        match self {
            Answer::Verdict(verdict) => Ok(verdict.into()),
            Answer::Bytes(bytes) => heap.binary(&bytes),
            Answer::KeyPair { public, private } => {
                let keys = [heap.binary(&public)?, heap.binary(&private)?];
                heap.tuple(&keys)
            }
            Answer::List(parts) => heap.list_with(parts, |heap, part| heap.binary(&part)),
            Answer::Refusal => Ok(atom::ERROR),
        }
    }
}

fn trimmed(number: &[u8]) -> Secret {
    significant(publish(number)).to_vec().into()
}

/// `job` may capture no argument, since that is a term.
fn compute(context: &mut Context, job: Box<dyn Fn() -> Outcome<Answer> + Send>) -> Outcome {
    let job = move || {
        let outcome = job();
        wipe_stack();
        outcome
    };
    let finish = |context: &mut Context, outcome: Outcome<Answer>| {
        outcome.map_err(|failure| failure.raise(context))?.into_term(&mut context.heap)
    };
    Err(context.long_call(job, finish).into())
}

fn read_numbers<const N: usize>(arguments: [Argument; N]) -> Outcome<[Secret; N]> {
    let mut numbers = core::array::from_fn(|_| Secret::default());
    for (number, argument) in numbers.iter_mut().zip(arguments) {
        *number = read_number(argument)?;
    }
    Ok(numbers)
}

fn public_part(context: &mut Context, [algorithm, key]: [Argument; 2]) -> Outcome {
    match algorithm.name() {
        _ if key.term.is_map() => Err(key.unsupported("No engine support")),
        "rsa" => {
            let [exponent, modulus, _] = read_numbers(key.first()?)?;
            Ok(Answer::List([exponent, modulus].into()).into_term(&mut context.heap)?)
        }
        "dss" => dsa::public_part(context, key),
        _ => Err(algorithm.unsupported("Only RSA and DSA are supported")),
    }
}
