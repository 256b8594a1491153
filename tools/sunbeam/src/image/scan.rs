//! Does on the host what loading a module would do in the kernel.

use flate2::read::ZlibDecoder;
use std::borrow::Cow;
use std::io::Read;
use sunbeam_beam::{File, Literals};

/// The file with the outcome of its scan. One that is likely to be loaded gets its literals inflated too.
/// One that does not pass stays as it is, for the loader to report.
pub fn scanned(beam: &[u8], is_likely_loaded: bool) -> Cow<'_, [u8]> {
    let scan = || {
        let mut table = Vec::new();
        let literals = File::parse(beam).ok()?.literals;
        if let Some(Literals::Compressed { inflated_size, stream }) = literals {
            ZlibDecoder::new(stream).take(inflated_size as u64).read_to_end(&mut table).ok()?;
        }
        let plain = if let Some(Literals::Plain(plain)) = literals { plain } else { &table };
        let count = plain.first_chunk().map_or(0, |&count| u32::from_be_bytes(count) as usize);
        sunbeam_beam::with_scan(
            beam,
            count,
            (is_likely_loaded && !table.is_empty() && count > 0).then_some(&table),
        )
        .ok()
    };
    scan().map_or(beam.into(), Cow::Owned)
}

pub fn without_debug_info(beam: &[u8]) -> Cow<'_, [u8]> {
    sunbeam_beam::with_chunks(beam, |name| name != b"Dbgi", []).map_or(beam.into(), Cow::Owned)
}

/// Any other kind of file stays as it is.
pub fn only_what_is_loaded(file: &[u8]) -> Cow<'_, [u8]> {
    let is_loaded = |name: &[u8; 4]| ![b"Abst", b"Dbgi", b"Docs", b"LocT"].contains(&name);
    sunbeam_beam::with_chunks(file, is_loaded, []).map_or(file.into(), Cow::Owned)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_that_does_not_pass_stays_as_it_is() {
        let damaged = b"FOR1\0\0\0\x04BEAM";
        assert_eq!(*super::scanned(damaged, true), *damaged);
    }
}
