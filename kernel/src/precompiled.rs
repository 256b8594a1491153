//! The files of the payload that hold native code.

use spin::Once;
use sunbeam_image::{Entry, ORDERED_ATOMS_PATH, UNITS_FOLDER};

static ENTRIES: Once<&[Entry]> = Once::new();

pub fn take_from(entries: &'static [Entry<'static>]) {
    ENTRIES.call_once(|| entries);
}

pub fn units(module: &str) -> Option<&'static [u8]> {
    file(&[UNITS_FOLDER, "/", module].concat())
}

pub fn ordered_atoms() -> &'static str {
    file(ORDERED_ATOMS_PATH).and_then(|text| str::from_utf8(text).ok()).unwrap_or_default()
}

fn file(path: &str) -> Option<&'static [u8]> {
    let entries = ENTRIES.get()?;
    Some(entries[entries.binary_search_by_key(&path, |entry| entry.path).ok()?].stored())
}
