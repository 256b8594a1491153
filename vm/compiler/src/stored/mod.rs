//! Units as bytes: the host writes them into an image, and its kernel reads them back.
//!
//! There is one file for each module. Its format has no version, as only the kernel of the same image reads it.
//!
//! ```text
//! file   count (4) | for each unit, by function: the function's index (4), where the unit starts (4) | units
//! unit   the stamps of the modules that it assumes, its own first | references | the fields of `Unit`
//! ```
//!
//! Numbers of a given length are big-endian, and the rest are LEB128. A list follows its length.

mod read;
mod write;

pub use read::{Reader, find};
pub use write::{file, unit};

use sunbeam_beam::Stamp;
use sunbeam_ir::Routine;
use sunbeam_sparc::RelocationKind;
use sunbeam_term::bits::construct::SegmentKind;

/// An index in the list of the modules that a unit assumes.
pub type Slot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    Predefined(usize),
    /// By its index in a module's atom table.
    In(Slot, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub module: Atom,
    pub function: Atom,
    pub arity: u8,
}

/// What a symbol stands for. It has no text, so that the kernel need look little up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    Atom(Atom),
    Literal(Slot, usize),
    /// By its big-endian digits.
    BigInteger(Slot, &'a [u8]),
    /// By its offset in the string table.
    String(Slot, usize),
    /// The entry of an external call.
    Export(Name),
    /// The entry of a fun, by its place in the module's table.
    Lambda(Slot, usize),
    /// By its place in the module.
    Function(Slot, usize),
    /// A BIF, as external calls reach it.
    Builtin(Name),
    Plan(usize),
    Routine(Routine),
}

/// The code of a kind is its place here.
const RELOCATIONS: [RelocationKind; 4] =
    [RelocationKind::High, RelocationKind::Low, RelocationKind::Call, RelocationKind::Word];
const SEGMENTS: [SegmentKind; 9] = [
    SegmentKind::Integer,
    SegmentKind::Float,
    SegmentKind::Binary,
    SegmentKind::Append,
    SegmentKind::PrivateAppend,
    SegmentKind::Utf8,
    SegmentKind::Utf16,
    SegmentKind::Utf32,
    SegmentKind::String(&[]),
];

const INDEX_ENTRY_BYTES: usize = 8;
const STAMP_BYTES: usize = size_of::<Stamp>();
