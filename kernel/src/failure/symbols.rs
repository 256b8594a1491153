//! The names of the kernel's functions, from a file of the payload.

use core::fmt::{self, Display};

use spin::Once;
use sunbeam_image::{Archive, SYMBOLS_PATH};

static LINES: Once<&[u8]> = Once::new();

pub fn take_from(archive: &Archive<'static>) {
    if let Some(entry) = archive.entries.iter().find(|entry| entry.path == SYMBOLS_PATH) {
        LINES.call_once(|| entry.stored());
    }
}

/// The address, and the function that it lies in.
pub fn name(address: usize) -> impl Display {
    let text = LINES.get().and_then(|lines| str::from_utf8(lines).ok()).unwrap_or_default();
    let symbols = text.lines().filter_map(|line| {
        let (start, name) = line.split_once(' ')?;
        Some((usize::from_str_radix(start, 16).ok()?, name))
    });
    let found =
        symbols.take_while(|&(start, _)| start <= address).last().filter(|(_, name)| !name.is_empty());
    fmt::from_fn(move |out| {
        write!(out, "{address:#x}")?;
        found.map_or(Ok(()), |(start, name)| write!(out, " {name} + {}", address - start))
    })
}
