//! The names of the kernel's functions, for its own backtraces.

use crate::guest::MODIFIED;
use crate::host;
use crate::host::installation::Installation;
use crate::host::symbols::kernel_symbols;
use crate::image::otp;
use anyhow::Result;
use std::fmt::Write;
use std::fs;
use sunbeam_image::{Builder, Packing, SYMBOLS_PATH};

/// The arguments of a generic function can fill several lines.
const LONGEST_NAME: usize = 72;

/// The hosted runner has no kernel, and gets none.
pub fn add(image: &mut Builder, installation: &Installation) -> Result<()> {
    let Ok(kernel) = installation.kernel() else { return Ok(()) };
    let packed =
        host::cached(installation, "symbols", (&kernel, fs::metadata(&kernel)?.modified()?), |archive| {
            let (mut symbols, mut text) = (kernel_symbols(installation)?, String::new());
            // Data follows the code, and after it comes only the cryptography that most images leave out.
            symbols.truncate(symbols.iter().take_while(|symbol| symbol.name != "__data").count());
            for symbol in &symbols {
                writeln!(text, "{:x} {:.LONGEST_NAME$}", symbol.address, symbol.name)?;
            }
            let end = symbols.last().map_or(0, |last| last.address + last.bytes.unwrap_or(0));
            writeln!(text, "{end:x} ")?;
            archive.add_file(SYMBOLS_PATH, text.as_bytes(), MODIFIED, Packing::Plain);
            Ok(())
        })?;
    otp::merge(image, &packed, |_| true).map(drop)
}
