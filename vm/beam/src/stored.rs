//! What the builder of an image has worked out for a module, kept in added chunks for a loader that trusts them.
//!
//! The first is the module's MD5 and then big-endian words: the `on_load` function's index plus one, and for each
//! function its name, its arity with a bit above for `nif_start`, and how many sites, bytes and labels it
//! has. The second, which few modules get, is the literal table, inflated. The third is for JAM: a whole `.beam` file
//! that is loaded in this one's place. Its functions are stubs, and their byte code is in a chunk of its own.

use crate::file::{chunks, each_chunk};
use crate::reader::Reader;
use crate::{Error, File, Function, Functions, module_md5};
use alloc::vec::Vec;

/// The last character is the format's version.
const SCAN: &[u8; 4] = b"Sun2";
const LITERALS: &[u8; 4] = b"SunL";
pub const JAM_MODULE: &[u8; 4] = b"SunJ";
pub const BYTE_CODE: &[u8; 4] = b"JAM1";
const NIF_START: u32 = 1 << 8;

/// Tells the versions of all modules apart. It is the start of the MD5, which covers the module's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(pub u64);

impl Stamp {
    pub fn of(md5: [u8; 16]) -> Stamp {
        Stamp((u128::from_be_bytes(md5) >> 64) as u64)
    }
}

/// A copy of a `.beam` file with the outcome of its scan, and with its literal table if that is given.
/// What an earlier build had added is dropped.
#[expect(clippy::disallowed_methods, reason = "the builder of images calls this")]
pub fn with_scan(
    file: &[u8],
    literal_count: usize,
    inflated_literals: Option<&[u8]>,
) -> Result<Vec<u8>, Error> {
    let Functions { list, on_load } = File::parse(file)?.scan(literal_count, drop)?;
    let mut words = Vec::from([on_load.map_or(0, |index| index as u32 + 1)]);
    for Function { name, arity, has_nif_start, bytes, labels, site_count } in list {
        let arity = u32::from(arity) + NIF_START * u32::from(has_nif_start);
        words.extend([name, arity, site_count, bytes.len() as u32, labels.len() as u32]);
    }
    let md5 = module_md5(file, drop).ok_or(Error::Truncated)?;
    let scan = Vec::from_iter(md5.into_iter().chain(words.into_iter().flat_map(u32::to_be_bytes)));

    let added = [(*SCAN, &scan[..])].into_iter().chain(inflated_literals.map(|table| (*LITERALS, table)));
    with_chunks(file, |name| !name.starts_with(b"Sun"), added)
}

/// A copy of a `.beam` file with only the chunks that are kept, and then some more.
#[expect(clippy::disallowed_methods, reason = "the builder of images calls this")]
pub fn with_chunks<'a>(
    file: &'a [u8],
    is_kept: impl Fn(&[u8; 4]) -> bool,
    added: impl IntoIterator<Item = ([u8; 4], &'a [u8])>,
) -> Result<Vec<u8>, Error> {
    let mut kept = Vec::new();
    each_chunk(file, |name, data| kept.extend(is_kept(&name).then_some((name, data))))?;
    kept.extend(added);
    let mut form = Vec::from(*b"BEAM");
    for (name, data) in kept {
        form.extend([&name, &(data.len() as u32).to_be_bytes(), data].concat());
        form.resize(form.len().next_multiple_of(4), 0);
    }
    Ok([b"FOR1", &(form.len() as u32).to_be_bytes(), &form[..]].concat())
}

pub struct Stored<'a> {
    pub md5: [u8; 16],
    pub functions: Functions,
    pub inflated_literals: Option<&'a [u8]>,
    pub jam_module: Option<&'a [u8]>,
}

impl Stored<'_> {
    pub fn in_file(file: &[u8]) -> Option<Stored<'_>> {
        let [scan, inflated_literals, jam_module] = chunks(file, [SCAN, LITERALS, JAM_MODULE]).ok()?;
        let mut reader = Reader::new(scan?);
        let (md5, on_load) = (reader.array().ok()?, reader.word().ok()?);
        let mut starts = (0, 1);
        let function = |words: &[[u8; 4]; 5]| {
            let [name, arity, site_count, byte_count, label_count] = words.map(u32::from_be_bytes);
            let (bytes_end, labels_end) = (starts.0 + byte_count, starts.1 + label_count);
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
        let (functions, mut list) = (reader.rest.as_chunks().0.as_chunks().0, Vec::new());
        list.try_reserve_exact(functions.len()).ok()?;
        #[expect(clippy::disallowed_methods, reason = "the room is reserved")]
        list.extend(functions.iter().map(function));
        let functions = Functions { list, on_load: (on_load as usize).checked_sub(1) };
        Some(Stored { md5, functions, inflated_literals, jam_module })
    }
}
