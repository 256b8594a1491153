//! The table that `line` instructions index.

use crate::Error;
use crate::reader::{Reader, tag};

/// ERTS gives no location for a later one.
const LAST_LINE: u32 = (1 << 24) - 1;

/// A place in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location<'a> {
    /// `None` stands for the module's name followed by `.erl`.
    pub file: Option<&'a str>,
    pub line: u32,
}

/// A view of the `Line` chunk. Only stack traces read it, so nothing is decoded ahead.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    item_count: u32,
    items: Reader<'a>,
}

impl<'a> Lines<'a> {
    /// A chunk that is empty, damaged or of an unknown version has no locations.
    pub fn parse(chunk: &'a [u8]) -> Self {
        let mut items = Reader::new(chunk);
        // Version, flags, and the counts of instructions, items and names.
        let header: [u32; 5] = core::array::from_fn(|_| items.word().unwrap_or(0));
        Lines { item_count: if header[0] == 0 { header[3] } else { 0 }, items }
    }

    /// The location for a `line` instruction's operand.
    pub fn location(&self, index: u32) -> Option<Location<'a>> {
        if (1..=self.item_count).contains(&index) {
            self.find(index).ok().filter(|it| it.line <= LAST_LINE)
        } else {
            None
        }
    }

    fn find(&self, index: u32) -> Result<Location<'a>, Error> {
        let mut reader = self.items;
        let mut file = 0;
        let mut next_line = |file: &mut u64| loop {
            match reader.tagged()? {
                (tag::ATOM, name) => *file = name,
                (_, line) => return Ok::<_, Error>(line as u32),
            }
        };
        let mut line = 0;
        for _ in 0..index {
            line = next_line(&mut file)?;
        }
        if file == 0 {
            return Ok(Location { file: None, line });
        }
        // The names follow the last item.
        for _ in index..self.item_count {
            next_line(&mut 0)?;
        }
        let mut name = &[][..];
        for _ in 0..file {
            let size = u16::from_be_bytes(reader.array()?);
            name = reader.bytes(size.into())?;
        }
        Ok(Location { file: Some(str::from_utf8(name).map_err(|_| Error::Corrupt("line table"))?), line })
    }
}
