//! Which `+` flags there are, and what each takes. A value follows its flag as the next word, or in the same one.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::iter::Peekable;

use Takes::{Counts, Nothing, Number, NumberOr, OneOf, Perhaps, Text};

#[derive(Clone, Copy)]
enum Takes {
    Nothing,
    Number(u64, u64),
    NumberOr(u64, u64, &'static str),
    /// Words, with a space between each two.
    OneOf(&'static str),
    /// The flag takes one of these words, or nothing.
    Perhaps(&'static str),
    /// `TOTAL:ONLINE`. Either may be negative or left out.
    Counts,
    Text,
}

const INT_MAX: u64 = i32::MAX as u64;
pub const MOST_PROCESSES: usize = (1 << 27) - 1;

const BOOLEAN: Takes = OneOf("true false");
const AMOUNT: Takes = Number(0, INT_MAX);
const WORDS: Takes = Number(1, INT_MAX);
const TABLE_SIZE: Takes = NumberOr(1024, MOST_PROCESSES as u64, "legacy");
const STACK_SIZE: Takes = Number(20, 8192);
const BINDING: Takes = OneOf("u ns ts ps s nnts nnps tnnps db");
const BUSY_WAIT: Takes = OneOf("none very_short short medium long very_long");
const WAKE_UP: Takes = OneOf("very_low low medium high very_high");

const SUNBEAMS: &[(&str, Takes)] = &[
    ("+check", Nothing),
    ("+code_cache", Number(16, 1 << 20)),
    ("+deoptimize", Nothing),
    ("+dump", Text),
    ("+engine", OneOf("emulator native adaptive jam")),
    ("+preloaded", Text),
    ("+terminal", Nothing),
    ("+train", Nothing),
    ("+without", OneOf("inlining traces coagulation scheduling precompiling")),
];

const ERLS: &[(&str, Takes)] = &[
    ("+A", Number(0, 1024)),
    ("+a", Number(16, 8192)),
    ("+B", Perhaps("c d i")),
    ("+C", OneOf("no_time_warp single_time_warp multi_time_warp")),
    ("+c", Perhaps("true false")),
    ("+d", Nothing),
    ("+dcg", AMOUNT),
    ("+e", AMOUNT),
    ("+ec", Nothing),
    ("+fn", OneOf("l lw li le u uw ui ue a aw ai ae")),
    ("+h", WORDS),
    ("+hmax", Number(0, (1 << 59) - 1)),
    ("+hmaxel", BOOLEAN),
    ("+hmaxib", BOOLEAN),
    ("+hmaxk", BOOLEAN),
    ("+hmbs", WORDS),
    ("+hmqd", OneOf("on_heap off_heap")),
    ("+hms", WORDS),
    ("+hpds", WORDS),
    ("+IOp", AMOUNT),
    ("+IOPp", AMOUNT),
    ("+IOPt", AMOUNT),
    ("+IOs", BOOLEAN),
    ("+IOt", AMOUNT),
    ("+JDdump", BOOLEAN),
    ("+JMsingle", BOOLEAN),
    ("+JPcover", OneOf("true false function function_counters line line_counters")),
    ("+JPperf", OneOf("true false dump map fp no_fp")),
    ("+K", Text),
    ("+L", Nothing),
    ("+n", OneOf("s a d")),
    ("+P", TABLE_SIZE),
    ("+pad", BOOLEAN),
    ("+pc", OneOf("latin1 unicode")),
    ("+Q", TABLE_SIZE),
    ("+R", Number(25, 27)),
    ("+r", Nothing),
    ("+rg", AMOUNT),
    ("+S", Counts),
    ("+SDcpu", Counts),
    ("+SDio", Number(1, 1024)),
    ("+SDPcpu", Counts),
    ("+SP", Counts),
    ("+sbt", BINDING),
    ("+sbwt", BUSY_WAIT),
    ("+sbwtdcpu", BUSY_WAIT),
    ("+sbwtdio", BUSY_WAIT),
    ("+scl", BOOLEAN),
    ("+sct", Text),
    ("+secio", BOOLEAN),
    ("+sfwi", AMOUNT),
    ("+spp", BOOLEAN),
    ("+ssrct", Nothing),
    ("+sss", STACK_SIZE),
    ("+sssdcpu", STACK_SIZE),
    ("+sssdio", STACK_SIZE),
    ("+stbt", BINDING),
    ("+sub", BOOLEAN),
    ("+swct", OneOf("very_eager eager medium lazy very_lazy")),
    ("+sws", OneOf("default legacy")),
    ("+swt", WAKE_UP),
    ("+swtdcpu", WAKE_UP),
    ("+swtdio", WAKE_UP),
    ("+T", Number(0, 9)),
    ("+t", Number(8192, INT_MAX)),
    ("+V", Nothing),
    ("+v", Nothing),
    ("+W", OneOf("w i e warning info error")),
    ("+zdbbl", Number(1, INT_MAX / 1024)),
    ("+zdntgc", NumberOr(0, 100_000_000, "infinity")),
    ("+zebwt", Text),
    ("+zhft", NumberOr(0, INT_MAX, "infinity")),
    ("+zosrl", Number(1, MOST_PROCESSES as u64)),
];

/// `+M` is followed by an allocator's letter and one of the first of these, or by one of the second alone.
const ALLOCATOR_SETTINGS: &str = "acfml acful acnl acul as asbcst atags cp e lmbcs mbcgs mbsd mmbcs mmmbc mmsbc \
    msbclt ramv rmbcmt rsbcmt rsbcst sbct smbcs t";
const MEMORY_SETTINGS: &str = "dai ea im is it lpm ummc usac uycs Iscs Mamcbf Mlp Mmcs Mrmcbf Msco Mscrfsd Mscrpm \
    Mscs Xscs Ye Ym Ytp Ytt";

/// The name of the flag that starts with `word`, and its value, which is empty if it has none.
pub fn read<'a>(
    word: &'a str,
    rest: &mut Peekable<impl Iterator<Item = &'a str>>,
) -> Result<(&'a str, &'a str), String> {
    let unknown = || format!("there is no flag {word}");
    let (length, takes) = find(word).ok_or_else(unknown)?;
    let (name, attached) = word.split_at(length);
    let value = match takes {
        _ if !attached.is_empty() => Some(attached),
        Nothing => return Ok((name, "")),
        Perhaps(_) => return Ok((name, rest.next_if(|next| takes.accepts(next)).unwrap_or_default())),
        _ => rest.next_if(|&next| !matches!(next.as_bytes(), [b'-' | b'+', b'-' | b'A'..=b'z', ..])),
    };
    match value {
        Some(value) if takes.accepts(value) => Ok((name, value)),
        _ if attached.starts_with(|first: char| !first.is_ascii_digit()) => Err(unknown()),
        Some(value) => Err(format!("{name} takes {takes}, not {value}")),
        None => Err(format!("{name} takes {takes}")),
    }
}

/// The longest name that `word` starts with, by its length. Sunbeam's own flags stand alone.
fn find(word: &str) -> Option<(usize, Takes)> {
    if let Some(&(name, takes)) = SUNBEAMS.iter().find(|(name, _)| *name == word) {
        return Some((name.len(), takes));
    }
    if word.starts_with("+M") {
        let after = |start: usize, names: &str| {
            let setting = word.get(start..)?;
            names.split(' ').filter(|name| setting.starts_with(name)).map(|name| start + name.len()).max()
        };
        return Some((after(2, MEMORY_SETTINGS).max(after(3, ALLOCATOR_SETTINGS))?, Text));
    }
    let known = ERLS.iter().filter(|(name, _)| word.starts_with(name));
    known.map(|&(name, takes)| (name.len(), takes)).max_by_key(|&(length, _)| length)
}

impl Takes {
    fn accepts(self, value: &str) -> bool {
        match self {
            Nothing => false,
            Number(least, most) => value.parse().is_ok_and(|number| (least..=most).contains(&number)),
            NumberOr(least, most, word) => value == word || Number(least, most).accepts(value),
            OneOf(words) | Perhaps(words) => words.split(' ').any(|word| word == value),
            Counts => {
                let is_count = |count: &str| count.is_empty() || count.parse::<i32>().is_ok();
                value.splitn(2, ':').all(is_count) && value.contains(|digit: char| digit.is_ascii_digit())
            }
            Text => true,
        }
    }
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Nothing => f.write_str("no value"),
            Number(least, most) => write!(f, "a number from {least} to {most}"),
            NumberOr(least, most, word) => write!(f, "{word} or {}", Number(least, most)),
            OneOf(words) | Perhaps(words) => write!(f, "one of: {words}"),
            Counts => f.write_str("a number, or two with a colon between"),
            Text => f.write_str("a value"),
        }
    }
}
