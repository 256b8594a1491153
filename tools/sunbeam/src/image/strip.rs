//! Takes out of a payload what a board has no use for, and what would differ between two builds.

use crate::otp::MODIFIED;
use anyhow::Result;
use sunbeam_image::{Archive, Builder, Packing};

const UNWANTED: [&[u8]; 4] = [b"Abst", b"Dbgi", b"Docs", b"LocT"];
/// Holds the source's path. OTP's modules, which are stripped already, keep theirs.
const COMPILE_INFO: &[u8] = b"CInf";

pub fn strip(payload: &[u8]) -> Result<Vec<u8>> {
    let (archive, mut stripped) = (Archive::parse(payload)?, Builder::default());
    stripped.arguments = archive.arguments.into_iter().map(String::from).collect();
    stripped.environment =
        archive.environment.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    for mut entry in archive.entries {
        entry.modified = MODIFIED;
        let is_code = entry.path.ends_with(".beam")
            && (entry.path.starts_with("/app/") || entry.path.contains("/ebin/"));
        match is_code.then(|| entry.read()).transpose()?.as_deref().and_then(strip_module) {
            Some(module) => stripped.add_file(entry.path, &module, MODIFIED, Packing::Plain),
            None => stripped.add_entry(&entry),
        }
    }
    Ok(stripped.finish()?)
}

/// `None` if there is nothing to strip. A damaged module is left for the guest's loader to judge.
fn strip_module(module: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut chunks) = (module.strip_prefix(b"FOR1")?.get(4..)?.strip_prefix(b"BEAM")?, Vec::new());
    while !rest.is_empty() {
        let length = u32::from_be_bytes(*rest.get(4..)?.first_chunk()?) as usize;
        chunks.push(rest.split_off(..8 + length.next_multiple_of(4))?);
    }
    chunks.iter().find(|chunk| UNWANTED.contains(&&chunk[..4]))?;
    chunks.retain(|chunk| !UNWANTED.contains(&&chunk[..4]) && !chunk.starts_with(COMPILE_INFO));
    let body = chunks.concat();
    Some([b"FOR1", &(4 + body.len() as u32).to_be_bytes(), b"BEAM", &body[..]].concat())
}
