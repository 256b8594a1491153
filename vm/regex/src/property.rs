//! Sets of characters that Unicode defines.

use sunbeam_term::work;
use unicode_properties::{GeneralCategory as Category, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

use crate::text::Newline;

const INSTRUCTIONS_PER_LOOKUP: usize = 192;

#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    /// A bit for each general category.
    Categories(u32),
    Script(Script),
    HorizontalSpace,
    VerticalSpace,
    Space,
    Word,
    /// What C can spell as a universal character name.
    Universal,
    Graphic,
    Printable,
    Punctuation,
}

const CATEGORIES: [(&[u8; 2], Category); 30] = [
    (b"Cc", Category::Control),
    (b"Cf", Category::Format),
    (b"Cn", Category::Unassigned),
    (b"Co", Category::PrivateUse),
    (b"Cs", Category::Surrogate),
    (b"Ll", Category::LowercaseLetter),
    (b"Lm", Category::ModifierLetter),
    (b"Lo", Category::OtherLetter),
    (b"Lt", Category::TitlecaseLetter),
    (b"Lu", Category::UppercaseLetter),
    (b"Mc", Category::SpacingMark),
    (b"Me", Category::EnclosingMark),
    (b"Mn", Category::NonspacingMark),
    (b"Nd", Category::DecimalNumber),
    (b"Nl", Category::LetterNumber),
    (b"No", Category::OtherNumber),
    (b"Pc", Category::ConnectorPunctuation),
    (b"Pd", Category::DashPunctuation),
    (b"Pe", Category::ClosePunctuation),
    (b"Pf", Category::FinalPunctuation),
    (b"Pi", Category::InitialPunctuation),
    (b"Po", Category::OtherPunctuation),
    (b"Ps", Category::OpenPunctuation),
    (b"Sc", Category::CurrencySymbol),
    (b"Sk", Category::ModifierSymbol),
    (b"Sm", Category::MathSymbol),
    (b"So", Category::OtherSymbol),
    (b"Zl", Category::LineSeparator),
    (b"Zp", Category::ParagraphSeparator),
    (b"Zs", Category::SpaceSeparator),
];

/// The categories with this name, or with this first letter.
const fn categories(name: &[u8]) -> u32 {
    let (mut bits, mut index) = (0, 0);
    while index < CATEGORIES.len() {
        let (&[major, minor], category) = CATEGORIES[index];
        if matches!(*name, [a] if a == major) || matches!(*name, [a, b] if a == major && b == minor) {
            bits |= 1 << category as u32;
        }
        index += 1;
    }
    bits
}

const ALPHANUMERIC: u32 = categories(b"L") | categories(b"N");
const SEPARATOR: u32 = categories(b"Z");
const VISIBLE: u32 = !(categories(b"C") | SEPARATOR) | categories(b"Cf");
const MONGOLIAN_VOWEL_SEPARATOR: u32 = 0x180e;

impl Property {
    /// What `\p{Name}` stands for.
    pub fn named(name: &[u8]) -> Option<Property> {
        Some(match name {
            b"Any" => Property::Categories(!0),
            b"L&" => Property::Categories(categories(b"Ll") | categories(b"Lt") | categories(b"Lu")),
            b"Xan" => Property::Categories(ALPHANUMERIC),
            b"Xsp" | b"Xps" => Property::Space,
            b"Xwd" => Property::Word,
            b"Xuc" => Property::Universal,
            _ => match categories(name) {
                0 => Property::Script(Script::from_full_name(str::from_utf8(name).ok()?)?),
                bits => Property::Categories(bits),
            },
        })
    }

    pub fn contains(self, code: u32) -> bool {
        work::pay(INSTRUCTIONS_PER_LOOKUP);
        let Some(character) = char::from_u32(code) else { return false };
        let is = |bits: u32| bits >> character.general_category() as u32 & 1 != 0;
        match self {
            Property::Categories(bits) => is(bits),
            Property::Script(script) => character.script() == script,
            Property::HorizontalSpace => matches!(
                code,
                0x09 | 0x20 | 0xa0 | 0x1680 | MONGOLIAN_VOWEL_SEPARATOR | 0x2000
                    ..=0x200a | 0x202f | 0x205f | 0x3000
            ),
            Property::VerticalSpace => Newline::Any.characters().contains(&code),
            Property::Space => character.is_whitespace() || code == MONGOLIAN_VOWEL_SEPARATOR,
            Property::Word => character == '_' || is(ALPHANUMERIC),
            Property::Universal => matches!(character, '$' | '@' | '`' | '\u{a0}'..),
            Property::Graphic => code != MONGOLIAN_VOWEL_SEPARATOR && is(VISIBLE) && !is_bidi_control(code),
            Property::Printable => is(VISIBLE | const { categories(b"Zs") }) && !is_bidi_control(code),
            Property::Punctuation => character.is_ascii_punctuation() || is(const { categories(b"P") }),
        }
    }
}

fn is_bidi_control(code: u32) -> bool {
    matches!(code, 0x061c | 0x2066..=0x2069)
}
