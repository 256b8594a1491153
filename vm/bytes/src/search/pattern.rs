//! Finding the leftmost, and then longest, of some byte strings.

use alloc::vec::Vec;
use core::ops::Range;

use memchr::memmem::Finder;
use sunbeam_term::bits::Bits;
use sunbeam_term::{Footprint, OrBadarg, Result, Term, TryVec, fallible, long_call, order, work};

/// Of trying a place where a needle may start, and of each further byte of it.
type Meter = work::Meter<32>;

const INSTRUCTIONS_PER_NEEDLE: usize = 384;
const INSTRUCTIONS_PER_BYTE: usize = 8;

/// Strings in sorted order, where those with a common prefix lie together as in a trie.
pub struct Needles {
    sorted: Vec<Vec<u8>>,
    is_first_byte: [bool; 256],
    longest: usize,
    bytes: usize,
}

impl Footprint for Needles {
    fn footprint(&self) -> usize {
        self.sorted.footprint() + self.bytes
    }
}

impl Needles {
    /// Reads a pattern: a binary or a list of binaries, none of them empty.
    pub fn new(pattern: Term) -> Result<Needles> {
        let mut needles = Needles { sorted: Vec::new(), is_first_byte: [false; 256], longest: 0, bytes: 0 };
        if pattern.is_cons() {
            pattern.elements()?.try_for_each(|binary| needles.add(binary))
        } else {
            needles.add(pattern)
        }?;
        order::sort_by(&mut needles.sorted, |a, b| Bits::from(&a[..]).compare(b[..].into()))?;
        let mut meter = Meter::default();
        needles.sorted.dedup_by(|a, b| meter.step().is_ok() && Bits::from(&a[..]).equals(b[..].into()));
        work::check()?;
        Ok(needles)
    }

    fn add(&mut self, binary: Term) -> Result<()> {
        let mut bytes = Vec::new();
        binary.binary_bits()?.append_to(&mut bytes)?;
        self.is_first_byte[usize::from(*bytes.first().or_badarg()?)] = true;
        self.longest = self.longest.max(bytes.len());
        self.bytes += bytes.capacity();
        work::pay(INSTRUCTIONS_PER_NEEDLE);
        self.sorted.try_push(bytes)
    }

    pub fn only(&self) -> Option<&[u8]> {
        if let [only] = &self.sorted[..] { Some(only) } else { None }
    }

    /// The length of the longest needle that `text` starts with.
    fn longest_prefix(&self, text: &[u8], meter: &mut Meter) -> Option<usize> {
        let (mut candidates, mut found) = (&self.sorted[..], None);
        for (depth, byte) in text.iter().enumerate() {
            meter.step().ok()?;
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

/// A few short needles where they lie in the heap. For a short text they are not worth copying and sorting.
pub struct Few<'heap> {
    needles: heapless::Vec<&'heap [u8], 16>,
    /// Has the bit that the low six bits of each first byte number.
    first_bytes: u64,
}

impl Few<'_> {
    const LONGEST: usize = 32;
    const LONGEST_TEXT: usize = 256;

    pub fn new(list: Term, text_length: usize) -> Option<Self> {
        (text_length <= Few::LONGEST_TEXT).then_some(())?;
        let (mut few, mut heads) = (Few { needles: heapless::Vec::new(), first_bytes: 0 }, list.heads());
        for binary in heads.by_ref() {
            let needle = binary.as_bits()?.aligned().filter(|needle| needle.len() <= Few::LONGEST)?;
            few.first_bytes |= 1 << (needle.first()? % 64);
            few.needles.push(needle).ok()?;
        }
        heads.rest.is_nil().then_some(few)
    }

    fn longest_prefix(&self, text: &[u8]) -> Option<usize> {
        work::pay(self.needles.len() * Few::LONGEST);
        let needles = self.needles.iter().filter(|needle| needle[0] == text[0] && text.starts_with(needle));
        needles.map(|needle| needle.len()).max()
    }
}

#[allow(clippy::large_enum_variant, reason = "only with vector instructions, and there is one, on the stack")]
pub enum Searcher<'a> {
    /// Tries each place where the first byte is, which needs no preparation.
    Short(&'a [u8]),
    /// Takes linear time whatever the text.
    Long(Finder<'a>),
    /// The same, in a long call, since even preparing would hold up other processes.
    Huge(&'a [u8]),
    Few(&'a Few<'a>),
    Many(&'a Needles),
}

impl<'a> Searcher<'a> {
    const SHORT: usize = 8;
    const LONG: usize = 16 << 10;

    pub fn one(needle: &'a [u8]) -> Result<Searcher<'a>> {
        (!needle.is_empty()).or_badarg()?;
        Ok(if needle.len() <= Searcher::SHORT {
            Searcher::Short(needle)
        } else if needle.len() <= Searcher::LONG {
            work::pay(needle.len() * 4 * INSTRUCTIONS_PER_BYTE);
            Searcher::Long(Finder::new(needle))
        } else {
            Searcher::Huge(needle)
        })
    }

    pub fn any(needles: &'a Needles) -> Result<Searcher<'a>> {
        needles.only().map_or(Ok(Searcher::Many(needles)), Searcher::one)
    }

    pub fn longest(&self) -> usize {
        match self {
            Searcher::Short(needle) | Searcher::Huge(needle) => needle.len(),
            Searcher::Long(finder) => finder.needle().len(),
            Searcher::Few(_) => Few::LONGEST,
            Searcher::Many(needles) => needles.longest,
        }
    }

    /// The first match in `text` that begins in `starts`.
    #[inline(always)]
    pub fn find(&self, text: &[u8], starts: Range<usize>) -> Result<Option<Range<usize>>> {
        let (from, mut meter) = (starts.start, Meter::default());
        let Some(firsts) = text.get(starts.clone()) else { return Ok(None) };
        let found = match self {
            Searcher::Short(needle) => {
                let matches = |start: usize| text[start..].iter().take(needle.len()).eq(*needle);
                let mut places = memchr::memchr_iter(needle[0], firsts).inspect(|_| meter.pay());
                places.find(|offset| matches(from + offset)).map(|offset| (from + offset, needle.len()))
            }
            Searcher::Long(finder) => {
                finder.find(&text[from..]).map(|offset| (from + offset, finder.needle().len()))
            }
            Searcher::Huge(needle) => {
                find_huge(needle, &text[from..])?.map(|offset| (from + offset, needle.len()))
            }
            Searcher::Few(few) => starts
                .zip(firsts)
                .filter(|&(_, &byte)| few.first_bytes >> (byte % 64) & 1 != 0)
                .find_map(|(start, _)| Some((start, few.longest_prefix(&text[start..])?))),
            Searcher::Many(needles) => starts
                .zip(firsts)
                .filter(|&(_, &byte)| needles.is_first_byte[usize::from(byte)])
                .find_map(|(start, _)| Some((start, needles.longest_prefix(&text[start..], &mut meter)?))),
        };
        Ok(found.map(|(start, length)| start..start + length))
    }
}

#[cold]
fn find_huge(needle: &[u8], text: &[u8]) -> Result<Option<usize>> {
    if text.len() < needle.len() {
        return Ok(None);
    }
    let (needle, text) = (fallible::copied(needle)?, fallible::copied(text)?);
    long_call::in_place(move || memchr::memmem::find(&text, &needle))
}
