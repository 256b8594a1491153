//! The only way into the `.crypto` section, which an image may lack.

use core::hint::black_box;

use sunbeam_platform::Platform;
use sunbeam_runtime::Families;

use crate::memory;

/// Among the data, because the linker refuses any reference to the section from other code.
#[unsafe(link_section = ".data.crypto")]
static START: fn(&'static dyn Platform) -> Families = sunbeam_crypto::start;

pub fn nifs(platform: &'static dyn Platform) -> Families {
    if memory::has_crypto() { black_box(&START)(platform) } else { &[] }
}
