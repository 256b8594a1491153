//! Joining a kernel and its payload, as they will lie in memory.

use crate::flat::{Flat, JoinError, flatten};
use crate::{Archive, elf};
use alloc::vec::Vec;

/// Where the linker script leaves room for the payload: page-aligned, after all that the kernel occupies.
const PAYLOAD_SYMBOL: &str = "__payload";
/// Where the part of the kernel starts that only these modules use. Without them, the payload takes its place.
const CRYPTO_SYMBOL: &str = "__crypto";
const CRYPTO_MODULES: [&str; 2] = ["/crypto.beam", "/asn1rt_nif.beam"];
/// The same for the part after that.
const ZSTD_SYMBOL: &str = "__zstd";
const ZSTD_MODULE: &str = "/ebin/zstd.beam";
/// The same for the last part, which is JAM.
const JAM_SYMBOL: &str = "__jam";
/// OpenBIOS leaves the last pages of an image unmapped.
const PADDING: usize = 16 << 10;

/// Whether the kernel needs its `.crypto` section for this file's sake.
fn needs_crypto(path: &str) -> bool {
    CRYPTO_MODULES.iter().any(|module| path.ends_with(module))
}

/// The mark is where the payload starts.
pub(crate) fn lay_out(kernel: &[u8], payload: &[u8]) -> Result<Flat, JoinError> {
    let end = match Archive::parse(payload) {
        Ok(archive) if archive.arguments.windows(2).any(|flag| flag == ["+engine", "jam"]) => PAYLOAD_SYMBOL,
        Ok(archive) if archive.entries.iter().any(|entry| entry.path.ends_with(ZSTD_MODULE)) => JAM_SYMBOL,
        Ok(archive) if archive.entries.iter().any(|entry| needs_crypto(entry.path)) => ZSTD_SYMBOL,
        _ => CRYPTO_SYMBOL,
    };
    let mut flat = flatten("kernel", kernel, end, PAYLOAD_SYMBOL)?;
    flat.bytes.truncate(flat.mark);
    flat.bytes.extend(payload);
    Ok(flat)
}

/// An ELF file that only QEMU's `-kernel` can boot. It is quick to make and to start, since nothing is packed.
pub fn join(kernel: &[u8], payload: &[u8]) -> Result<Vec<u8>, JoinError> {
    let Flat { start, bytes, .. } = lay_out(kernel, payload)?;
    Ok([&elf::headers(start, start, bytes.len() + PADDING), &bytes, &[0; PADDING][..]].concat())
}
