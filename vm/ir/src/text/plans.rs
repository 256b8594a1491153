//! The segments of a plan as text: `KIND,UNIT,ENDIANNESS,SIZE,NUMBER` for each.

use crate::name::{from_hex, hex};
use alloc::vec::Vec;
use core::fmt;
use sunbeam_term::bits::construct::{Segment, SegmentKind, Size};

const KINDS: [(SegmentKind, &str); 8] = [
    (SegmentKind::Integer, "integer"),
    (SegmentKind::Float, "float"),
    (SegmentKind::Binary, "binary"),
    (SegmentKind::Append, "append"),
    (SegmentKind::PrivateAppend, "private_append"),
    (SegmentKind::Utf8, "utf8"),
    (SegmentKind::Utf16, "utf16"),
    (SegmentKind::Utf32, "utf32"),
];

/// Prints a plan's line.
pub struct Plan<'a>(pub &'a [Segment]);

impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "plan")?;
        for segment in self.0 {
            match segment.kind {
                SegmentKind::String(bytes) => write!(f, " 0x{}", hex(bytes))?,
                kind => write!(f, " {}", KINDS.iter().find(|row| row.0 == kind).ok_or(fmt::Error)?.1)?,
            }
            write!(f, ",{},{},", segment.unit, if segment.little { "little" } else { "big" })?;
            match segment.size {
                Size::Bits(bits) => write!(f, "{bits}"),
                Size::All => write!(f, "all"),
                Size::Dynamic => write!(f, "dynamic"),
            }?;
            write!(f, ",{}", segment.number)?;
        }
        writeln!(f)
    }
}

/// A string's bytes are never freed, as a segment expects those of a loaded module.
pub fn parse_segment(word: &str) -> Option<Segment> {
    let [kind, unit, order @ ("little" | "big"), size, number] = Vec::from_iter(word.split(','))[..] else {
        return None;
    };
    Some(Segment {
        kind: match kind.strip_prefix("0x") {
            Some(digits) => SegmentKind::String(from_hex(digits)?.leak()),
            None => KINDS.iter().find(|row| row.1 == kind)?.0,
        },
        unit: unit.parse().ok()?,
        little: order == "little",
        size: match size {
            "all" => Size::All,
            "dynamic" => Size::Dynamic,
            bits => Size::Bits(bits.parse().ok()?),
        },
        number: number.parse().ok()?,
    })
}
