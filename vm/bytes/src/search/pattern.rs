//! Finding the leftmost, and then longest, of some byte strings.

use alloc::vec::Vec;
use core::ops::Range;

use memchr::memmem::Finder;
use sunbeam_term::{OrBadarg, Result, Term};

/// Strings in sorted order, where those with a common prefix lie together as in a trie.
pub struct Needles {
    sorted: Vec<Vec<u8>>,
    is_first_byte: [bool; 256],
    longest: usize,
}

impl Needles {
    /// From a binary or a list of them, none empty.
    pub fn new(pattern: Term) -> Result<Needles> {
        let mut needles = Needles { sorted: Vec::new(), is_first_byte: [false; 256], longest: 0 };
        if pattern.is_cons() {
            pattern.elements()?.try_for_each(|binary| needles.add(binary))
        } else {
            needles.add(pattern)
        }?;
        needles.sorted.sort_unstable();
        needles.sorted.dedup();
        Ok(needles)
    }

    fn add(&mut self, binary: Term) -> Result<()> {
        let mut bytes = Vec::new();
        binary.binary_bits()?.append_to(&mut bytes)?;
        self.is_first_byte[usize::from(*bytes.first().or_badarg()?)] = true;
        self.longest = self.longest.max(bytes.len());
        self.sorted.try_reserve(1)?;
        self.sorted.push(bytes);
        Ok(())
    }

    pub fn only(&self) -> Option<&[u8]> {
        if let [only] = &self.sorted[..] { Some(only) } else { None }
    }

    /// The length of the longest needle that `text` starts with.
    fn longest_prefix(&self, text: &[u8]) -> Option<usize> {
        let (mut candidates, mut found) = (&self.sorted[..], None);
        for (depth, byte) in text.iter().enumerate() {
            candidates = &candidates[candidates.partition_point(|needle| needle.get(depth) < Some(byte))..];
            candidates = &candidates[..candidates.partition_point(|needle| needle[depth] == *byte)];
            match candidates.first() {
                Some(shortest) if shortest.len() == depth + 1 => found = Some(depth + 1),
                Some(_) => {}
                None => break,
            }
        }
        found
    }
}

#[allow(clippy::large_enum_variant, reason = "only with vector instructions, and there is one, on the stack")]
pub enum Searcher<'a> {
    /// Tries each place where the first byte is, which needs no preparation.
    Short(&'a [u8]),
    /// Takes linear time whatever the text.
    Long(Finder<'a>),
    Many(&'a Needles),
}

impl<'a> Searcher<'a> {
    const SHORT: usize = 8;

    pub fn one(needle: &'a [u8]) -> Result<Searcher<'a>> {
        (!needle.is_empty()).or_badarg()?;
        Ok(if needle.len() <= Searcher::SHORT {
            Searcher::Short(needle)
        } else {
            Searcher::Long(Finder::new(needle))
        })
    }

    pub fn any(needles: &'a Needles) -> Result<Searcher<'a>> {
        needles.only().map_or(Ok(Searcher::Many(needles)), Searcher::one)
    }

    pub fn longest(&self) -> usize {
        match self {
            Searcher::Short(needle) => needle.len(),
            Searcher::Long(finder) => finder.needle().len(),
            Searcher::Many(needles) => needles.longest,
        }
    }

    /// The first match in `text` that begins in `starts`.
    #[inline(always)]
    pub fn find(&self, text: &[u8], starts: Range<usize>) -> Option<Range<usize>> {
        let (from, firsts) = (starts.start, text.get(starts.clone())?);
        let (start, length) = match self {
            Searcher::Short(needle) => {
                let matches = |start: usize| text[start..].iter().take(needle.len()).eq(*needle);
                (
                    from + memchr::memchr_iter(needle[0], firsts).find(|offset| matches(from + offset))?,
                    needle.len(),
                )
            }
            Searcher::Long(finder) => (from + finder.find(&text[from..])?, finder.needle().len()),
            Searcher::Many(needles) => starts
                .zip(firsts)
                .filter(|&(_, &byte)| needles.is_first_byte[usize::from(byte)])
                .find_map(|(start, _)| Some((start, needles.longest_prefix(&text[start..])?)))?,
        };
        Some(start..start + length)
    }
}
