//! A module's MD5, as `beam_lib:md5/1` defines it.

use md5::{Digest, Md5};

const SIGNIFICANT_CHUNKS: [&[u8]; 8] =
    [b"AtU8", b"Code", b"StrT", b"ImpT", b"ExpT", b"FunT", b"LitT", b"Meta"];
const LAMBDA_BYTES: usize = 24;

pub fn module_md5(file: &[u8]) -> Option<[u8; 16]> {
    let mut md5 = Md5::new();
    for name in SIGNIFICANT_CHUNKS {
        match sunbeam_beam::chunk(file, name).ok()? {
            // The last word of each lambda is made from this digest, so it counts as zero.
            Some(table) if name == b"FunT" => {
                let (count, lambdas) = table.split_at_checked(4)?;
                md5.update(count);
                for lambda in lambdas.chunks_exact(LAMBDA_BYTES) {
                    md5.update(&lambda[..LAMBDA_BYTES - 4]);
                    md5.update([0; 4]);
                }
            }
            chunk => md5.update(chunk.unwrap_or_default()),
        }
    }
    Some(md5.finalize().into())
}
