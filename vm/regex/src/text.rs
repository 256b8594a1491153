//! Characters, cases and line ends. Nothing here trusts UTF-8 to be valid: `\C` can stop inside a character.

use sunbeam_term::work;
use unicode_segmentation::UnicodeSegmentation;

use crate::dialect::is_pcre2;

pub const MAX_CHARACTER: u32 = char::MAX as u32;

const INSTRUCTIONS_PER_FOLDING: usize = 768;
const INSTRUCTIONS_PER_SEGMENTED_BYTE: usize = 96;
const LONGEST_WINDOW: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Newline {
    Lf,
    Cr,
    CrLf,
    AnyCrLf,
    Any,
    Nul,
}

impl Newline {
    /// The characters that end a line by themselves.
    pub fn characters(self) -> &'static [u32] {
        match self {
            Newline::Lf => &[0x0a],
            Newline::Cr => &[0x0d],
            Newline::CrLf => &[],
            Newline::Nul => &[0],
            Newline::AnyCrLf => &[0x0a, 0x0d],
            Newline::Any => &[0x0a, 0x0b, 0x0c, 0x0d, 0x85, 0x2028, 0x2029],
        }
    }

    pub fn includes_crlf(self) -> bool {
        !matches!(self, Newline::Lf | Newline::Cr | Newline::Nul)
    }
}

#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    pub utf8: bool,
}

pub fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

impl Text<'_> {
    /// The character at a position, and where it ends.
    #[inline(always)]
    pub fn character(self, at: usize) -> Option<(u32, usize)> {
        let first = *self.bytes.get(at)?;
        if first < 0xc0 || !self.utf8 {
            return Some((first.into(), at + 1));
        }
        let more = 1 + usize::from(first >= 0xe0) + usize::from(first >= 0xf0);
        let rest = self.bytes.get(at + 1..at + 1 + more)?;
        let lead = u32::from(first & 0x3f >> more);
        Some((rest.iter().fold(lead, |code, &byte| code << 6 | u32::from(byte & 0x3f)), at + 1 + more))
    }

    /// Where the character before a position starts.
    #[inline(always)]
    pub fn previous(self, at: usize) -> Option<usize> {
        let mut start = at.checked_sub(1)?;
        while self.utf8 && start > 0 && at - start < char::MAX_LEN_UTF8 && is_continuation(self.bytes[start])
        {
            start -= 1;
        }
        Some(start)
    }

    /// The end of the newline that starts at a position.
    pub fn newline_end(self, at: usize, newline: Newline) -> Option<usize> {
        if newline.includes_crlf() && self.bytes[at..].starts_with(b"\r\n") {
            return Some(at + 2);
        }
        self.character(at).filter(|(code, _)| newline.characters().contains(code)).map(|(_, end)| end)
    }

    pub fn follows_newline(self, at: usize, newline: Newline) -> bool {
        match newline {
            Newline::CrLf => self.bytes[..at].ends_with(b"\r\n"),
            _ => self.previous(at).is_some_and(|start| self.newline_end(start, newline).is_some()),
        }
    }

    /// The end of the extended grapheme cluster that starts at a position.
    pub fn grapheme_end(self, mut at: usize) -> Option<usize> {
        if !self.utf8 {
            return self.newline_end(at, Newline::CrLf).or((at < self.bytes.len()).then_some(at + 1));
        }
        // Only as much as is needed is checked to be a `str`.
        let mut window = 16;
        loop {
            work::pay(window * INSTRUCTIONS_PER_SEGMENTED_BYTE);
            let rest = &self.bytes[at..];
            let text = rest[..window.min(rest.len())].utf8_chunks().next()?.valid();
            let length = text.graphemes(true).next()?.len();
            if length < text.len() || window >= rest.len() || length + char::MAX_LEN_UTF8 <= window {
                return Some(at + length);
            }
            // An endless cluster is taken up again at its last character.
            if window < LONGEST_WINDOW { window *= 4 } else { at = self.previous(at + length)? }
        }
    }

    /// A character in each of its cases, perhaps more than once.
    pub fn cases(self, code: u32) -> [u32; 3] {
        if let Ok(ascii @ ..0x80) = u8::try_from(code) {
            return [code, ascii.to_ascii_lowercase().into(), ascii.to_ascii_uppercase().into()];
        }
        if !self.utf8 && is_pcre2() {
            return [code; 3];
        }
        work::pay(INSTRUCTIONS_PER_FOLDING);
        // The Turkish dotless i has no case of its own in Unicode's case folding.
        let Some(character) = char::from_u32(code).filter(|&character| character != 'ı') else {
            return [code; 3];
        };
        let lower = |character: char| only(character.to_lowercase()).unwrap_or(character);
        let upper = |character: char| only(character.to_uppercase()).unwrap_or(character);
        let folded = lower(upper(character));
        [character, folded, upper(folded)]
            .map(|case| if self.utf8 || case <= 'ÿ' && upper(folded) <= 'ÿ' { case.into() } else { code })
    }
}

fn only(mut characters: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if characters.len() == 1 { characters.next() } else { None }
}
