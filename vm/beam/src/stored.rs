//! The outcome of a scan, kept in a chunk of the file, so that a loader that trusts it need not scan.
//!
//! The chunk is big-endian words: the `on_load` function's index plus one, and then for each function its
//! name, its arity with a bit above for `nif_start`, its number of sites, and the ends of its bytes and labels.

use crate::reader::Reader;
use crate::{Error, File, Function, Functions, chunk};
use alloc::vec::Vec;

/// The last character is the format's version.
const NAME: &[u8; 4] = b"Sun1";
const NIF_START: u32 = 1 << 8;

/// A copy of a `.beam` file with the chunk added.
#[expect(clippy::disallowed_methods, reason = "the builder of images calls this")]
pub fn with_scan(file: &[u8], literal_count: usize) -> Result<Vec<u8>, Error> {
    let Functions { list, on_load } = File::parse(file)?.scan(literal_count, drop)?;
    // Bytes after the last chunk are no part of the file.
    let file = &file[..8 + Reader::new(&file[4..]).word()? as usize];
    let mut words = Vec::from([on_load.map_or(0, |index| index as u32 + 1)]);
    for Function { name, arity, has_nif_start, bytes, labels, site_count } in list {
        words.extend([
            name,
            u32::from(arity) + NIF_START * u32::from(has_nif_start),
            site_count,
            bytes.end,
            labels.end,
        ]);
    }
    let mut extended = [file, NAME, &(4 * words.len() as u32).to_be_bytes()].concat();
    extended.extend(words.into_iter().flat_map(u32::to_be_bytes));
    let form_size = extended.len() as u32 - 8;
    extended[4..8].copy_from_slice(&form_size.to_be_bytes());
    Ok(extended)
}

impl Functions {
    pub fn stored_in(file: &[u8]) -> Option<Functions> {
        let (on_load, functions) = chunk(file, NAME).ok()??.as_chunks().0.split_first()?;
        let mut starts = (0, 1);
        let function = |words: &[[u8; 4]; 5]| {
            let [name, arity, site_count, bytes_end, labels_end] = words.map(u32::from_be_bytes);
            let (bytes_start, labels_start) = core::mem::replace(&mut starts, (bytes_end, labels_end));
            let (bytes, labels) = (bytes_start..bytes_end, labels_start..labels_end);
            Function {
                name,
                arity: arity as u8,
                has_nif_start: arity & NIF_START != 0,
                bytes,
                labels,
                site_count,
            }
        };
        let (functions, mut list) = (functions.as_chunks().0, Vec::new());
        list.try_reserve_exact(functions.len()).ok()?;
        #[expect(clippy::disallowed_methods, reason = "the room is reserved")]
        list.extend(functions.iter().map(function));
        Some(Functions { list, on_load: (u32::from_be_bytes(*on_load) as usize).checked_sub(1) })
    }
}
