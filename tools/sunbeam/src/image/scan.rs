//! Checks a module's code on the host, so that the loader need not.

use flate2::read::ZlibDecoder;
use std::borrow::Cow;
use std::io::Read;
use sunbeam_beam::File;

/// The file with the outcome of its scan. One that does not pass stays as it is, for the loader to report.
pub fn scanned(beam: &[u8]) -> Cow<'_, [u8]> {
    let scanned = literal_count(beam).and_then(|count| sunbeam_beam::with_scan(beam, count).ok());
    scanned.map_or(beam.into(), Cow::Owned)
}

fn literal_count(beam: &[u8]) -> Option<usize> {
    let mut count = [0; 4];
    if let Some(table) = File::parse(beam).ok()?.literals {
        ZlibDecoder::new(table.compressed).read_exact(&mut count).ok()?;
    }
    Some(u32::from_be_bytes(count) as usize)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_that_does_not_pass_stays_as_it_is() {
        let damaged = b"FOR1\0\0\0\x04BEAM";
        assert_eq!(*super::scanned(damaged), *damaged);
    }
}
