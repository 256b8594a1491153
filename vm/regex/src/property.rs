//! Sets of characters that Unicode defines.

use sunbeam_term::work;
use unicode_properties::{GeneralCategory as Category, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

use crate::dialect::is_pcre2;
use crate::text::Newline;

const INSTRUCTIONS_PER_LOOKUP: usize = 192;

#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    /// A bit for each general category.
    Categories(u32),
    Script(Script),
    /// The characters that are used with a script, whichever they belong to.
    UsedWith(Script),
    Binary(Binary),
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

#[derive(Clone, Copy, PartialEq)]
pub enum Binary {
    Alphabetic,
    Ascii,
    AsciiHexDigit,
    Lowercase,
    Uppercase,
    WhiteSpace,
}

/// No name of a property is longer.
const LONGEST_NAME: usize = 48;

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
const CASED: u32 = categories(b"Ll") | categories(b"Lt") | categories(b"Lu");
const SEPARATOR: u32 = categories(b"Z");
const VISIBLE: u32 = !(categories(b"C") | SEPARATOR) | categories(b"Cf");
const MONGOLIAN_VOWEL_SEPARATOR: u32 = 0x180e;

impl Property {
    /// What `\p{Name}` stands for.
    pub fn named(name: &[u8]) -> Option<Property> {
        Some(match name {
            b"Any" => Property::Categories(!0),
            b"L&" => Property::Categories(CASED),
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

    /// The same in PCRE2, where case, spaces, hyphens and underscores do not count.
    pub fn loosely_named(written: &[u8]) -> Option<Property> {
        let mut buffer = [0; LONGEST_NAME];
        let letters = written.iter().filter(|byte| !b" \t-_".contains(byte)).map(u8::to_ascii_lowercase);
        let length = (written.len() <= LONGEST_NAME)
            .then(|| buffer.iter_mut().zip(letters).map(|(to, from)| *to = from).count())?;
        let name = &mut buffer[..length];
        if let Some(colon) = name.iter().position(|byte| b":=".contains(byte)) {
            let (kind, script) = name.split_at_mut(colon);
            return match &*kind {
                b"sc" | b"script" => loose_script(&mut script[1..]).map(Property::Script),
                b"scx" | b"scriptextensions" => loose_script(&mut script[1..]).map(Property::UsedWith),
                _ => None,
            };
        }
        Some(match &*name {
            b"lc" => Property::Categories(CASED),
            b"alpha" | b"alphabetic" => Property::Binary(Binary::Alphabetic),
            b"ascii" => Property::Binary(Binary::Ascii),
            b"ahex" | b"asciihexdigit" => Property::Binary(Binary::AsciiHexDigit),
            b"lower" | b"lowercase" => Property::Binary(Binary::Lowercase),
            b"upper" | b"uppercase" => Property::Binary(Binary::Uppercase),
            b"space" | b"wspace" | b"whitespace" => Property::Binary(Binary::WhiteSpace),
            _ => {
                name.first_mut()?.make_ascii_uppercase();
                let other = Property::named(name).filter(|found| !matches!(found, Property::Script(_)));
                other.or_else(|| loose_script(name).map(Property::UsedWith))?
            }
        })
    }

    /// What it means in PCRE2 when case is ignored.
    pub fn caseless(self) -> Property {
        match self {
            Property::Categories(bits) if bits & !CASED == 0 => Property::Categories(CASED),
            other => other,
        }
    }

    pub fn contains(self, code: u32) -> bool {
        work::pay(INSTRUCTIONS_PER_LOOKUP);
        let Some(character) = char::from_u32(code) else { return false };
        let is = |bits: u32| bits >> character.general_category() as u32 & 1 != 0;
        match self {
            Property::Categories(bits) => is(bits),
            Property::Script(script) => character.script() == script,
            Property::UsedWith(script) => {
                let used_with = character.script_extension();
                character.script() == script
                    || !used_with.is_common()
                        && !used_with.is_inherited()
                        && used_with.iter().any(|it| it == script)
            }
            Property::Binary(Binary::Alphabetic) => character.is_alphabetic(),
            Property::Binary(Binary::Ascii) => character.is_ascii(),
            Property::Binary(Binary::AsciiHexDigit) => character.is_ascii_hexdigit(),
            Property::Binary(Binary::Lowercase) => character.is_lowercase(),
            Property::Binary(Binary::Uppercase) => character.is_uppercase(),
            Property::Binary(Binary::WhiteSpace) => character.is_whitespace(),
            Property::HorizontalSpace => matches!(
                code,
                0x09 | 0x20 | 0xa0 | 0x1680 | MONGOLIAN_VOWEL_SEPARATOR | 0x2000
                    ..=0x200a | 0x202f | 0x205f | 0x3000
            ),
            Property::VerticalSpace => Newline::Any.characters().contains(&code),
            Property::Space => character.is_whitespace() || code == MONGOLIAN_VOWEL_SEPARATOR,
            Property::Word if is_pcre2() => {
                is(ALPHANUMERIC | const { categories(b"Mn") | categories(b"Pc") })
            }
            Property::Word => character == '_' || is(ALPHANUMERIC),
            Property::Universal => matches!(character, '$' | '@' | '`' | '\u{a0}'..),
            Property::Graphic => code != MONGOLIAN_VOWEL_SEPARATOR && is(VISIBLE) && !is_bidi_control(code),
            Property::Printable => is(VISIBLE | const { categories(b"Zs") }) && !is_bidi_control(code),
            Property::Punctuation => character.is_ascii_punctuation() || is(const { categories(b"P") }),
        }
    }
}

/// `name` has only letters. The library knows full names as in `Old_Italic`, so each way to make two or three words is tried.
fn loose_script(name: &mut [u8]) -> Option<Script> {
    name.first_mut()?.make_ascii_uppercase();
    let spelt = |breaks: [usize; 2]| {
        work::pay(INSTRUCTIONS_PER_LOOKUP * 4);
        let (mut buffer, mut length) = ([b'_'; LONGEST_NAME + 2], 0);
        for (index, letter) in name.iter().enumerate() {
            let starts_word = index > 0 && breaks.contains(&index);
            length += 1 + usize::from(starts_word);
            buffer[length - 1] = if starts_word { letter.to_ascii_uppercase() } else { *letter };
        }
        Script::from_full_name(str::from_utf8(&buffer[..length]).ok()?)
    };
    let mut ways = (0..name.len()).flat_map(|second| (0..=second).map(move |first| [first, second]));
    Script::from_short_name(str::from_utf8(name).ok()?).or_else(|| ways.find_map(spelt))
}

fn is_bidi_control(code: u32) -> bool {
    matches!(code, 0x061c | 0x2066..=0x2069)
}
