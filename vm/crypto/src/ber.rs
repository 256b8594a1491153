//! The NIFs of `asn1rt_nif`: BER to and from trees of `{Tag, Binary}` and `{Tag, [Tree]}`.
//!
//! In a tree's tag, the class stands above a 16-bit number.

use alloc::vec::Vec;

use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::{
    Bif, Context, Fault, Heap, ListBuilder, OrBadarg, Reserved, Result, Term, TryVec, atom, bifs, work,
};

use crate::steps;

#[allow(unsafe_code)]
pub static NIFS: &[Bif<Context>] = bifs! { Context;
    asn1rt_nif {
        "decode_ber_tlv_raw"/1 => decode,
        "encode_ber_tlv"/1 => encode,
    }
};

const CLASS: u8 = 0xc0;
const CLASS_SHIFT: u32 = 10;
const CONSTRUCTED: u8 = 0x20;
/// Stands in place of a tag's number, when that follows in base 128.
const LONG_TAG: u8 = 0x1f;
/// The bit that says more bytes follow, in a digit of a tag or in the first byte of a length.
const MORE: u8 = 0x80;

enum Stop {
    Invalid(&'static str),
    Fault(Fault),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Stop {
        Stop::Fault(fault)
    }
}

type Reading<T> = core::result::Result<T, Stop>;

fn require(condition: bool, reason: &'static str) -> Reading<()> {
    if condition { Ok(()) } else { Err(Stop::Invalid(reason)) }
}

/// A constructed value whose parts are being read.
struct Open {
    tag: Term,
    parts: ListBuilder,
    /// Otherwise two zeros end it.
    has_length: bool,
    outer_end: usize,
}

struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
    /// Where the innermost value that has a length ends.
    end: usize,
}

impl Reader<'_> {
    fn rest(&self) -> &[u8] {
        &self.bytes[self.position..self.end]
    }

    fn tag(&mut self) -> Reading<(Term, bool)> {
        let (first, number, size) = match *self.rest() {
            [first, _, ..] if first & LONG_TAG != LONG_TAG => (first, usize::from(first & LONG_TAG), 1),
            [first, low @ ..MORE, _, ..] => (first, low.into(), 2),
            [first, high, low @ ..MORE, ..] => (first, usize::from(high & !MORE) << 7 | usize::from(low), 3),
            [_, _, _, ..] => {
                self.position += 2;
                return Err(Stop::Invalid("invalid_tag"));
            }
            _ => return Err(Stop::Invalid("invalid_value")),
        };
        self.position += size;
        require(self.position < self.end, "invalid_tag")?;
        Ok(((usize::from(first & CLASS) << CLASS_SHIFT | number).into(), first & CONSTRUCTED != 0))
    }

    /// `None` if it is indefinite. An error's position is that of the last byte read.
    fn length(&mut self) -> Reading<Option<usize>> {
        let first = self.bytes[self.position];
        let mut length = usize::from(first);
        if first > MORE {
            let digits = usize::from(first - MORE);
            require(digits < self.rest().len(), "invalid_length")?;
            length = 0;
            for _ in 0..digits {
                self.position += 1;
                require(length < 1 << 24, "invalid_length")?;
                length = length << 8 | usize::from(self.bytes[self.position]);
            }
        }
        require(first == MORE || length < self.rest().len(), "invalid_value")?;
        self.position += 1;
        Ok((first != MORE).then_some(length))
    }

    fn is_at_end_of(&mut self, value: &Open) -> Reading<bool> {
        if value.has_length {
            return Ok(self.rest().is_empty());
        }
        require(self.rest().len() >= 2, "invalid_length")?;
        let has_ended = self.rest().starts_with(&[0, 0]);
        self.position += 2 * usize::from(has_ended);
        Ok(has_ended)
    }

    fn tree(&mut self, heap: &mut Heap) -> Reading<Term> {
        let mut open: Vec<Open> = Vec::new();
        loop {
            let mut finished = None;
            match (self.tag()?, self.length()?) {
                ((_, false), None) => return Err(Stop::Invalid("invalid_length")),
                ((tag, false), Some(length)) => {
                    let contents = heap.binary(&self.rest()[..length])?;
                    self.position += length;
                    finished = Some(heap.tuple(&[tag, contents])?);
                }
                ((tag, true), length) => {
                    open.try_reserve(1).map_err(Fault::from)?;
                    open.push_reserved(Open {
                        tag,
                        parts: ListBuilder::default(),
                        has_length: length.is_some(),
                        outer_end: self.end,
                    });
                    self.end = length.map_or(self.end, |length| self.position + length);
                }
            }
            while let Some(mut value) = open.pop() {
                work::pay(INSTRUCTIONS_PER_VALUE);
                finished.take().map(|part| value.parts.push(heap, part)).transpose()?;
                if !self.is_at_end_of(&value)? {
                    open.push_reserved(value);
                    break;
                }
                self.end = value.outer_end;
                finished = Some(heap.tuple(&[value.tag, value.parts.finish(Term::NIL)])?);
            }
            if let Some(tree) = finished {
                return Ok(tree);
            }
        }
    }
}

fn decode(context: &mut Context, iodata: Term) -> Result {
    let bytes = iodata_to_vec(iodata)?;
    steps::charge(context, bytes.len());
    let (heap, mut reader) = (&mut context.heap, Reader { bytes: &bytes, position: 0, end: bytes.len() });
    let answer = match reader.tree(heap) {
        Ok(tree) => [tree, heap.binary(reader.rest())?],
        Err(Stop::Invalid(reason)) => {
            [atom::ERROR, heap.tuple(&[atom::intern(reason)?, reader.position.into()])?]
        }
        Err(Stop::Fault(fault)) => return Err(fault),
    };
    heap.tuple(&answer)
}

enum Work {
    Tree(Term),
    /// The tag and length for the contents that were written since `start`.
    Header {
        tag: usize,
        form: u8,
        start: usize,
    },
}

const INSTRUCTIONS_PER_VALUE: usize = 128;

/// Written from the end, so that each length is known when its header is due.
fn encode_backwards(tree: Term) -> Result<Vec<u8>> {
    const LONGEST_HEADER: usize = 16;
    let (mut output, mut to_do) = (Vec::new(), Vec::from([Work::Tree(tree)]));
    while let Some(next) = to_do.pop() {
        work::step(INSTRUCTIONS_PER_VALUE)?;
        match next {
            Work::Tree(tree) => {
                let [tag, contents] = tree.as_array().or_badarg()?;
                let form = if contents.is_list() { CONSTRUCTED } else { 0 };
                to_do.try_grow(1 + contents.list_length().unwrap_or(0))?;
                to_do.push_reserved(Work::Header {
                    tag: tag.as_usize().or_badarg()?,
                    form,
                    start: output.len(),
                });
                if contents.is_list() {
                    to_do.extend_reserved(contents.elements()?.map(Work::Tree));
                } else {
                    let bytes = contents.to_bytes()?;
                    output.try_extend(bytes.iter().rev().copied())?;
                }
            }
            Work::Header { tag, form, start } => {
                output.try_grow(LONGEST_HEADER)?;
                let length = output.len() - start;
                push_length(&mut output, length);
                push_tag(&mut output, (tag >> CLASS_SHIFT) as u8 & CLASS | form, tag as u16);
            }
        }
    }
    Ok(output)
}

fn push_length(output: &mut Vec<u8>, length: usize) {
    let digits = length.checked_ilog(256).unwrap_or(0) as usize + 1;
    output.append_reserved(&length.to_le_bytes()[..digits]);
    if length >= MORE.into() {
        output.push_reserved(MORE | digits as u8);
    }
}

fn push_tag(output: &mut Vec<u8>, class_and_form: u8, number: u16) {
    if number >= LONG_TAG.into() {
        output.push_reserved(number as u8 & !MORE);
        output.extend_reserved(
            [number >> 7, number >> 14].iter().filter(|&&rest| rest > 0).map(|&rest| rest as u8 | MORE),
        );
    }
    output.push_reserved(class_and_form | number.min(LONG_TAG.into()) as u8);
}

fn encode(context: &mut Context, tree: Term) -> Result {
    let mut bytes = match encode_backwards(tree) {
        Err(Fault::Badarg) => return context.heap.tuple(&[atom::ERROR, Term::small(-1)]),
        other => other?,
    };
    bytes.reverse();
    steps::charge(context, bytes.len());
    context.heap.binary(&bytes)
}
