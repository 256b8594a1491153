//! The only ways into the `.crypto` and `.zstd` sections, which an image may lack.

use core::hint::black_box;

use sunbeam_platform::Platform;
use sunbeam_runtime::Families;

use crate::memory;

type Starts = (fn(&'static dyn Platform) -> Families, fn() -> Families);

/// Among the data, because the linker refuses any reference to these sections from other code.
#[unsafe(link_section = ".data.optional")]
static START: Starts = (sunbeam_crypto::start, sunbeam_zstd::start);

pub fn nifs(platform: &'static dyn Platform) -> [Families; 2] {
    let (crypto, zstd) = *black_box(&START);
    [if memory::has_crypto() { crypto(platform) } else { &[] }, if memory::has_zstd() { zstd() } else { &[] }]
}
