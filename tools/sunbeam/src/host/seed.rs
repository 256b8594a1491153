//! Random seeds for the guest.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::Read;

/// From the host's own generator.
pub fn fresh() -> Result<[u8; 32]> {
    let mut seed = [0; 32];
    File::open("/dev/urandom").and_then(|mut source| source.read_exact(&mut seed)).context("/dev/urandom")?;
    Ok(seed)
}
