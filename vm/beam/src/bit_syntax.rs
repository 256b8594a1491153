//! The two small languages inside `bs_match` and `bs_create_bin`.
//!
//! Both name their parts with atoms, so the parsers take a function from atom index to name.
//! `flags` is nil or a literal list of atoms such as `little` and `signed`.

use crate::Operand::{self, Atom, Unsigned, X, Y};

/// One step of `bs_match`. Sizes are in bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchCommand {
    /// At least `bits` remain, and what remains after them is a multiple of `unit`.
    EnsureAtLeast {
        bits: u64,
        unit: u64,
    },
    EnsureExactly {
        bits: u64,
    },
    Integer {
        live: u32,
        flags: Operand,
        bits: u64,
        target: Operand,
    },
    Binary {
        live: u32,
        bits: u64,
        target: Operand,
    },
    /// Takes the rest without advancing.
    GetTail {
        live: u32,
        target: Operand,
    },
    Skip {
        bits: u64,
    },
    /// The next `bits`, at most 64, read as this unsigned big-endian `value`.
    Equal {
        bits: u64,
        value: u64,
    },
}

impl MatchCommand {
    /// Takes the first command off `items`. Gives `None` at the end, or before a malformed command.
    pub fn take<'a>(items: &mut &[Operand], atom_name: impl FnOnce(u32) -> &'a str) -> Option<Self> {
        let [Atom(name), arguments @ ..] = *items else { return None };
        let live = |count: u64| (count <= u64::from(crate::REGISTERS)).then_some(count as u32);
        let (command, used) = match (atom_name(*name), arguments) {
            ("ensure_at_least", &[Unsigned(bits), Unsigned(unit @ 1..), ..]) => {
                (Self::EnsureAtLeast { bits, unit }, 2)
            }
            ("ensure_exactly", &[Unsigned(bits), ..]) => (Self::EnsureExactly { bits }, 1),
            (
                name @ ("integer" | "binary"),
                &[Unsigned(count), flags, Unsigned(size), Unsigned(unit), target @ (X(..) | Y(..)), ..],
            ) => {
                let (live, bits) = (live(count)?, size.saturating_mul(unit));
                match name {
                    "integer" => (Self::Integer { live, flags, bits, target }, 5),
                    _ => (Self::Binary { live, bits, target }, 5),
                }
            }
            ("get_tail", &[Unsigned(count), _, target @ (X(..) | Y(..)), ..]) => {
                (Self::GetTail { live: live(count)?, target }, 3)
            }
            ("skip", &[Unsigned(bits), ..]) => (Self::Skip { bits }, 1),
            ("=:=", &[_, Unsigned(bits @ ..=64), Unsigned(value), ..]) => (Self::Equal { bits, value }, 3),
            _ => return None,
        };
        *items = &arguments[used..];
        Some(command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SegmentKind {
    Integer,
    Float,
    Binary,
    Append,
    PrivateAppend,
    /// The value is an unsigned offset in the string table, and the size an integer number of bytes.
    String,
    Utf8,
    Utf16,
    Utf32,
}

/// One segment of `bs_create_bin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub kind: SegmentKind,
    /// The position in the source, for error messages.
    pub number: u32,
    pub unit: u32,
    pub flags: Operand,
    pub value: Operand,
    /// A source; the atoms `all` and `undefined` mean that the value decides.
    pub size: Operand,
}

impl Segment {
    /// Takes the first segment off `items`. Gives `None` at the end, or before a malformed segment.
    pub fn take<'a>(items: &mut &[Operand], atom_name: impl FnOnce(u32) -> &'a str) -> Option<Self> {
        let &[Atom(name), Unsigned(number), Unsigned(unit), flags, value, size, ref rest @ ..] = *items
        else {
            return None;
        };
        let kind = match atom_name(name) {
            "integer" => SegmentKind::Integer,
            "float" => SegmentKind::Float,
            "binary" => SegmentKind::Binary,
            "append" => SegmentKind::Append,
            "private_append" => SegmentKind::PrivateAppend,
            "string" => SegmentKind::String,
            "utf8" => SegmentKind::Utf8,
            "utf16" => SegmentKind::Utf16,
            "utf32" => SegmentKind::Utf32,
            _ => return None,
        };
        if matches!(value, Unsigned(_)) != (kind == SegmentKind::String) {
            return None;
        }
        *items = rest;
        Some(Segment { kind, number: number as u32, unit: unit as u32, flags, value, size })
    }
}
