//! A module's MD5, as `beam_lib:md5/1` defines it.

use md5::{Digest, Md5};
use sunbeam_release::Feature;

use crate::{Error, File, Pay, chunk};

const SIGNIFICANT_CHUNKS: [&[u8]; 10] =
    [b"AtU8", b"Code", b"StrT", b"ImpT", b"ExpT", b"FunT", b"LitT", b"Meta", b"Recs", b"DbgB"];
const LAMBDA_BYTES: usize = 24;
const HASHED_AT_ONCE: usize = 4096;
const INSTRUCTIONS_PER_BYTE: usize = 16;

pub fn module_md5(file: &[u8], pay: Pay) -> Option<[u8; 16]> {
    let mut md5 = Md5::new();
    let hashes_debug_info =
        || !matches!(File::compiled_by(file), Ok(Some(by)) if !by.has(Feature::HashedDebugInfo));
    for name in SIGNIFICANT_CHUNKS {
        match chunk(file, name).ok()? {
            // The last word of each lambda is made from this digest, so it counts as zero.
            Some(table) if name == b"FunT" => {
                let (count, lambdas) = table.split_at_checked(4)?;
                md5.update(count);
                for lambda in lambdas.chunks_exact(LAMBDA_BYTES) {
                    md5.update(&lambda[..LAMBDA_BYTES - 4]);
                    md5.update([0; 4]);
                    pay(LAMBDA_BYTES * INSTRUCTIONS_PER_BYTE);
                }
            }
            Some(_) if name == b"DbgB" && !hashes_debug_info() => {}
            other => other.unwrap_or_default().chunks(HASHED_AT_ONCE).for_each(|piece| {
                pay(piece.len() * INSTRUCTIONS_PER_BYTE);
                md5.update(piece);
            }),
        }
    }
    Some(md5.finalize().into())
}

/// Like the MD5, without the literals and strings. So a module keeps it when `?FILE` changes.
pub fn code_digest(file: &[u8]) -> Option<[u8; 16]> {
    let mut md5 = Md5::new();
    for name in [b"AtU8", b"Code", b"ImpT"] {
        md5.update(chunk(file, name).ok()??);
    }
    Some(md5.finalize().into())
}

/// Checks the code against what the compiler recorded of its digest: the top bits in each lambda, or else
/// the `vsn` attribute. A module that has no fun, and that is stripped or names its own version, passes.
pub fn check_digest(bytes: &[u8]) -> Result<(), Error> {
    let (file, md5) =
        (File::parse(bytes)?, u128::from_be_bytes(module_md5(bytes, drop).ok_or(Error::Truncated)?));
    let is_intact = if file.lambdas.is_empty() {
        default_version(file.attributes).is_none_or(|version| version == md5)
    } else {
        file.lambdas.iter().all(|lambda| u128::from(lambda.old_unique) == md5 >> (128 - 27))
    };
    if is_intact { Ok(()) } else { Err(Error::WrongDigest) }
}

/// The number in `[{vsn, [Number]} | _]`, if it is long enough to be a digest.
fn default_version(attributes: &[u8]) -> Option<u128> {
    let ([104, 2, 119, 3, rest @ ..] | [104, 2, 100, 0, 3, rest @ ..]) = attributes.get(6..)? else {
        return None;
    };
    let [size @ 14..=16, 0, digits @ ..] = rest.strip_prefix(b"vsnl\0\0\0\x01n")? else { return None };
    Some(digits.get(..usize::from(*size))?.iter().rfold(0, |number, &digit| number << 8 | u128::from(digit)))
}
