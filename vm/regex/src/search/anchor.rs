//! Tests of a position.

use super::Search;
use crate::class::WORD;
use crate::dialect::is_pcre2;
use crate::flags::{self, Flags};
use crate::program::Anchor;
use crate::property::Property;
use crate::text::Text;

impl Search {
    pub(super) fn is_at(&self, anchor: Anchor, text: Text, at: usize, flags: Flags) -> bool {
        let end = text.bytes.len();
        let newline_end = || text.newline_end(at, flags.newline());
        let is_word = |at| match text.character(at) {
            Some((code, _)) if flags.has_ucp_unless(flags::ASCII_WORD) => Property::Word.contains(code),
            Some((code, _)) => {
                u8::try_from(code).is_ok_and(|byte| WORD.contains(byte) && (byte.is_ascii() || !is_pcre2()))
            }
            None => false,
        };
        let after_word = || text.previous(at).is_some_and(is_word);
        match anchor {
            Anchor::Start => at == 0,
            Anchor::SearchStart => at == self.settings.offset,
            Anchor::Beginning | Anchor::LineStart if at == 0 => !self.settings.not_line_start,
            Anchor::Beginning => false,
            Anchor::LineStart => at != end && text.follows_newline(at, flags.newline()),
            Anchor::End => at == end,
            Anchor::LastLineEnd => at == end || newline_end() == Some(end),
            Anchor::Ending | Anchor::LineEnd if at == end => !self.settings.not_line_end,
            Anchor::Ending => {
                !self.settings.not_line_end
                    && !flags.has(flags::DOLLAR_END_ONLY)
                    && newline_end() == Some(end)
            }
            Anchor::LineEnd => newline_end().is_some(),
            Anchor::NotNewline => newline_end().is_none(),
            Anchor::WordBoundary => after_word() != is_word(at),
            Anchor::NotWordBoundary => after_word() == is_word(at),
            Anchor::WordStart => !after_word() && is_word(at),
            Anchor::WordEnd => after_word() && !is_word(at),
        }
    }
}
