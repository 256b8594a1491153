//! The loops over a subject. Each spends fuel on its last piece, and pays at once for those before it.

use core::ops::Range;

use sunbeam_term::bits::Bits;
use sunbeam_term::work;

use super::{Search, Stop};
use crate::byte_table::ByteTable;
use crate::class::Class;
use crate::text::Text;

const PIECE: usize = 4096;
const INSTRUCTIONS_PER_BYTE: usize = 16;
const BYTES_PER_STEP: usize = 4;

#[cold]
fn pay_for_piece() -> Result<(), Stop> {
    Ok(work::step(PIECE * INSTRUCTIONS_PER_BYTE)?)
}

/// Where a character of the class ends.
#[inline(always)]
pub fn take(class: &Class, text: Text, at: usize) -> Option<usize> {
    text.character(at).filter(|&(code, _)| class.contains(code)).map(|(_, end)| end)
}

/// How many of the first bytes are in the class.
#[inline(always)]
fn bytes_in(class: &Class, bytes: &[u8]) -> usize {
    match &class.table {
        Some(table) => table.run::<true>(bytes),
        None => bytes.iter().take_while(|&&byte| class.low.contains(byte)).count(),
    }
}

impl Search {
    #[inline(always)]
    fn spend_on(&mut self, bytes: usize) {
        self.fuel -= (bytes / BYTES_PER_STEP) as isize;
    }

    /// Where a run of at most `max` characters ends, and how many more it could have had.
    #[inline(always)]
    pub(super) fn take_run(
        &mut self,
        class: &Class,
        text: Text,
        mut at: usize,
        mut max: u32,
    ) -> Result<(usize, u32), Stop> {
        loop {
            let (start, later) = (at, max.saturating_sub(PIECE as u32));
            if !text.utf8 {
                let taken =
                    bytes_in(class, &text.bytes[at..text.bytes.len().min(at + (max - later) as usize)]);
                (at, max) = (at + taken, max - taken as u32);
            }
            while text.utf8
                && max > later
                && let Some(end) = take(class, text, at)
            {
                (at, max) = (end, max - 1);
            }
            if max > later || max == 0 {
                self.spend_on(at - start);
                return Ok((at, max));
            }
            pay_for_piece()?;
        }
    }

    /// The first place from `at` on that has such a byte.
    #[inline(always)]
    pub(super) fn find(&mut self, text: Text, at: usize, wanted: &ByteTable) -> Result<Option<usize>, Stop> {
        self.find_by(text, at, |piece| {
            Some(wanted.run::<false>(piece)).filter(|&offset| offset < piece.len())
        })
    }

    /// The same, but for places that `is_ruled_out`.
    #[inline(always)]
    pub(super) fn find_unless(
        &mut self,
        text: Text,
        mut at: usize,
        wanted: &ByteTable,
        is_ruled_out: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>, Stop> {
        const INSTRUCTIONS_PER_PLACE: usize = 64;
        let mut meter = work::Meter::<INSTRUCTIONS_PER_PLACE>::default();
        loop {
            match self.find(text, at, wanted)? {
                Some(place) if is_ruled_out(place) => at = place + 1,
                found => return Ok(found),
            }
            meter.step()?;
        }
    }

    pub(super) fn find_byte(&mut self, text: Text, at: usize, byte: u8) -> Result<Option<usize>, Stop> {
        self.find_by(text, at, |piece| memchr::memchr(byte, piece))
    }

    #[inline(always)]
    fn find_by(
        &mut self,
        text: Text,
        mut at: usize,
        position: impl Fn(&[u8]) -> Option<usize>,
    ) -> Result<Option<usize>, Stop> {
        loop {
            let piece = &text.bytes[at..text.bytes.len().min(at + PIECE)];
            let found = position(piece);
            if found.is_some() || piece.len() < PIECE {
                self.spend_on(found.unwrap_or(piece.len()));
                return Ok(found.map(|offset| at + offset));
            }
            at += PIECE;
            pay_for_piece()?;
        }
    }

    /// The last place in the range that has such a byte.
    #[inline(always)]
    pub(super) fn find_last(
        &mut self,
        text: Text,
        mut range: Range<usize>,
        wanted: impl Fn(u8) -> bool,
    ) -> Result<Option<usize>, Stop> {
        loop {
            let start = range.start.max(range.end.saturating_sub(PIECE));
            let found = text.bytes[start..range.end].iter().rposition(|&byte| wanted(byte));
            if found.is_some() || start == range.start {
                self.spend_on(range.end - start - found.unwrap_or(0));
                return Ok(found.map(|offset| start + offset));
            }
            range.end = start;
            pay_for_piece()?;
        }
    }

    /// Where a second occurrence of what lies in `earlier` ends.
    pub(super) fn take_again(
        &mut self,
        text: Text,
        mut earlier: Range<usize>,
        caseless: bool,
        mut at: usize,
    ) -> Option<usize> {
        if !caseless {
            let wanted = text.bytes.get(earlier)?;
            let found = text.bytes[at..].get(..wanted.len())?;
            self.spend_on(wanted.len().min(PIECE) / 16);
            return Bits::from(wanted).equals(found.into()).then_some(at + wanted.len());
        }
        while !earlier.is_empty() {
            work::pay(8 * INSTRUCTIONS_PER_BYTE);
            let (wanted, found);
            ((wanted, earlier.start), (found, at)) = text.character(earlier.start).zip(text.character(at))?;
            if text.cases(wanted)[1] != text.cases(found)[1] {
                return None;
            }
        }
        Some(at)
    }

    /// The place `count` characters earlier.
    pub(super) fn step_back(&self, text: Text, at: usize, count: u32) -> Option<usize> {
        let nearest = at.checked_sub(count as usize)?;
        if !text.utf8 {
            return Some(nearest);
        }
        work::paying::<INSTRUCTIONS_PER_BYTE, _>(0..count).try_fold(at, |at, _| text.previous(at))
    }
}
