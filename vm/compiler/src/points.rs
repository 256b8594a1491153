//! Stack maps and deoptimization data: for each call and exit, the BEAM frames that the native frame stands for,
//! and where their values are.
//!
//! Points are packed one after another, and a point's number is its offset. So they are small, and those of a
//! [stored](crate::stored) unit are used where they lie.
//!
//! ```text
//! point     flags | depth | feedback | frame count | feedback site (3) | mask (2, or 16 if wide) | frames | locations | END
//! frame     function | is_finished and y_count (2) | site (3)
//! location  a register, a slot, or one of the bytes below and its parameters
//! ```

use crate::FunctionId;
use alloc::borrow::Cow;
use alloc::vec::Vec;
use sunbeam_sparc::Register;

const HAS_RESULT: u8 = 1;
const IS_WIDE: u8 = 2;
const CATCHES: u8 = 4;
const IS_OLD_CATCH: u8 = 8;
const LANDS: u8 = 16;
const IS_AGREED: u8 = 32;
const IS_FINISHED: u16 = 1 << 15;

const HEADER_BYTES: usize = 9;
const FRAME_BYTES: usize = 6;

const FIRST_SLOT: u8 = 64;
const NIL: u8 = 128;
const CONSTANT: u8 = 129;
const CATCH: u8 = 130;
const BEFORE_ADDING: u8 = 131;
const BEFORE_SUBTRACTING: u8 = 132;
const VIRTUAL: u8 = 133;
const END: u8 = 255;

/// Where a value is, or how to make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Register(Register),
    Slot(u8),
    Nil,
    /// An index in [`Points::constants`].
    Constant(u16),
    /// A catch mark. This entry of [`Points::constants`] is twice the handler's site, plus one for `catch`.
    Catch(u16),
    /// The value was overwritten by an addition or subtraction that overflowed. The register has the result, and the
    /// next location is the other operand.
    BeforeAdding(Register),
    BeforeSubtracting(Register),
    /// An object that was never built. The locations of its words follow.
    Virtual {
        tag: u8,
        words: u8,
    },
}

/// A BEAM frame. Its locations are its live X registers, its live float registers, then its Y registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// An index in [`Points::functions`].
    pub function: u8,
    /// It shows in stack traces, but all that it has left to do is return.
    pub is_finished: bool,
    pub y_count: u16,
    /// Where the emulator goes on.
    pub site: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handler {
    /// Of a `catch`, and not of a `try`.
    pub is_catch: bool,
    /// See [`State::lands`](sunbeam_ir::graph::State::lands).
    pub lands: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// At a call, the slots that hold heap terms. At an exit, the live X and float registers.
    pub mask: u128,
    /// The site, in the innermost frame's function, that gets `feedback`.
    pub feedback_site: u32,
    /// Not 0 if the exit is the result of a wrong guess.
    pub feedback: u8,
    /// How many words the stack pointer is below where it was on entry.
    pub depth: u8,
    /// At a call, the handler that an exception meets first, if one of its frames has any.
    pub handler: Option<Handler>,
    /// At a call, whether it returns a term. A wait returns with whatever another process left in X0.
    pub has_result: bool,
    /// At a call, whether only the unit's own code may return there: see [`Unit::returns`](crate::Unit::returns).
    pub is_agreed: bool,
}

#[derive(Clone, Copy)]
pub struct Point<'a> {
    pub header: Header,
    frames: &'a [[u8; FRAME_BYTES]],
    locations: &'a [u8],
}

impl<'a> Point<'a> {
    /// The innermost comes first.
    #[inline]
    pub fn frames(&self) -> impl Iterator<Item = Frame> + use<'a> {
        self.frames.iter().map(|&[function, high, low, a, b, c]| {
            let count = u16::from_be_bytes([high, low]);
            let (is_finished, y_count) = (count & IS_FINISHED != 0, count & !IS_FINISHED);
            Frame { function, is_finished, y_count, site: u32::from_be_bytes([0, a, b, c]) }
        })
    }

    /// Starts with the location of the return address, and goes on with those of each frame.
    #[inline]
    pub fn locations(&self) -> Locations<'a> {
        Locations(self.locations.iter())
    }
}

pub struct Locations<'a>(core::slice::Iter<'a, u8>);

impl Iterator for Locations<'_> {
    type Item = Location;

    #[inline(always)]
    fn next(&mut self) -> Option<Location> {
        let mut byte = || self.0.next().copied();
        Some(match byte()? {
            register @ ..FIRST_SLOT => Location::Register(Register(register)),
            slot @ ..NIL => Location::Slot(slot - FIRST_SLOT),
            NIL => Location::Nil,
            CONSTANT => Location::Constant(u16::from_be_bytes([byte()?, byte()?])),
            CATCH => Location::Catch(u16::from_be_bytes([byte()?, byte()?])),
            BEFORE_ADDING => Location::BeforeAdding(Register(byte()?)),
            BEFORE_SUBTRACTING => Location::BeforeSubtracting(Register(byte()?)),
            VIRTUAL => Location::Virtual { tag: byte()?, words: byte()? },
            _ => return None,
        })
    }
}

#[derive(Debug, Default)]
pub struct Points {
    pub(crate) packed: Cow<'static, [u8]>,
    /// The unit's own function, then those that it inlines.
    pub functions: Vec<FunctionId>,
    /// Those that are symbols are 0 until the unit is linked.
    pub constants: Vec<u64>,
    /// How many X registers the functions mention.
    pub x_count: usize,
    /// Heap words that are enough for the emulator to go on from any point, and for any check to pass.
    pub heap_need: usize,
    /// The most slots that the unit uses.
    pub slot_count: usize,
}

impl Points {
    #[inline(always)]
    pub fn at(&self, number: u32) -> Point<'_> {
        const CUT_SHORT: &str = "a point is whole";
        let (&[flags, depth, feedback, frame_count, a, b, c, high, low], mut rest) =
            self.packed[number as usize..].split_first_chunk::<HEADER_BYTES>().expect(CUT_SHORT);
        let mut mask = u16::from_be_bytes([high, low]).into();
        if flags & IS_WIDE != 0 {
            let (wide, after) = rest.split_first_chunk().expect(CUT_SHORT);
            (mask, rest) = (u128::from_be_bytes(*wide), after);
        }
        let (frames, locations) = rest.split_at(usize::from(frame_count) * FRAME_BYTES);
        let has = |flag| flags & flag != 0;
        let (handler, has_result) = (
            has(CATCHES).then(|| Handler { is_catch: has(IS_OLD_CATCH), lands: has(LANDS) }),
            has(HAS_RESULT),
        );
        let feedback_site = u32::from_be_bytes([0, a, b, c]);
        let header =
            Header { mask, feedback_site, feedback, depth, handler, has_result, is_agreed: has(IS_AGREED) };
        Point { header, frames: frames.as_chunks().0, locations }
    }

    /// The number of each point.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        let after = |&number: &u32| {
            let mut locations = self.at(number).locations();
            locations.by_ref().for_each(drop);
            (locations.0.len() != 0).then(|| (self.packed.len() - locations.0.len()) as u32)
        };
        core::iter::successors((!self.packed.is_empty()).then_some(0), after)
    }
}

/// Takes a header, its frames, its locations and its end, in that order.
pub(crate) struct Packer {
    bytes: Vec<u8>,
    /// The number of the point that is being packed.
    open: usize,
}

impl Packer {
    pub fn with_capacity(bytes: usize) -> Packer {
        Packer { bytes: Vec::with_capacity(bytes), open: 0 }
    }

    /// Gives the point's number.
    #[inline]
    pub fn start(&mut self, header: Header) -> u32 {
        let Header { mask, feedback_site, feedback, depth, handler, has_result, is_agreed } = header;
        let is_wide = mask > u16::MAX.into();
        let flag = |is_set, flag| u8::from(is_set) * flag;
        let of_handler = |it: Handler| CATCHES | flag(it.is_catch, IS_OLD_CATCH) | flag(it.lands, LANDS);
        let flags = flag(has_result, HAS_RESULT)
            | flag(is_wide, IS_WIDE)
            | flag(is_agreed, IS_AGREED)
            | handler.map_or(0, of_handler);
        let ([_, a, b, c], [high, low]) = (feedback_site.to_be_bytes(), (mask as u16).to_be_bytes());
        self.open = self.bytes.len();
        self.bytes.extend([flags, depth, feedback, 0, a, b, c, high, low]);
        if is_wide {
            self.bytes.extend(mask.to_be_bytes());
        }
        self.open as u32
    }

    #[inline]
    pub fn frame(&mut self, Frame { function, is_finished, y_count, site }: Frame) {
        let [high, low] = (y_count | (IS_FINISHED * u16::from(is_finished))).to_be_bytes();
        let [_, a, b, c] = site.to_be_bytes();
        self.bytes.extend([function, high, low, a, b, c]);
        self.bytes[self.open + 3] += 1;
    }

    #[inline(always)]
    pub fn location(&mut self, location: Location) {
        let bytes = &mut self.bytes;
        match location {
            Location::Register(register) => bytes.push(register.0),
            Location::Slot(slot) => bytes.push(FIRST_SLOT + slot),
            Location::Nil => bytes.push(NIL),
            Location::Constant(index) => bytes.extend([CONSTANT, (index >> 8) as u8, index as u8]),
            Location::Catch(index) => bytes.extend([CATCH, (index >> 8) as u8, index as u8]),
            Location::BeforeAdding(register) => bytes.extend([BEFORE_ADDING, register.0]),
            Location::BeforeSubtracting(register) => bytes.extend([BEFORE_SUBTRACTING, register.0]),
            Location::Virtual { tag, words } => bytes.extend([VIRTUAL, tag, words]),
        }
    }

    #[inline]
    pub fn end(&mut self) {
        self.bytes.push(END);
    }

    pub fn finish(mut self) -> Cow<'static, [u8]> {
        self.bytes.shrink_to_fit();
        self.bytes.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_packed_reads_back() {
        let frame = Frame { function: 3, is_finished: true, y_count: 1024, site: 70_000 };
        let locations = [
            Location::Register(Register(63)),
            Location::Slot(63),
            Location::Nil,
            Location::Constant(u16::MAX),
            Location::Catch(255),
            Location::BeforeAdding(Register(9)),
            Location::BeforeSubtracting(Register(0)),
            Location::Virtual { tag: 1, words: 255 },
        ];
        let narrow = Header {
            mask: 0xffff,
            feedback_site: 65_536,
            feedback: 4,
            depth: 64,
            handler: Some(Handler { is_catch: false, lands: true }),
            has_result: true,
            is_agreed: true,
        };
        let (headers, mut packer) =
            ([narrow, Header { mask: 1 << 127 | 5, has_result: false, ..narrow }], Packer::with_capacity(0));
        let numbers = headers.map(|header| {
            let number = packer.start(header);
            packer.frame(frame);
            locations.into_iter().for_each(|location| packer.location(location));
            packer.end();
            number
        });
        let points = Points { packed: packer.finish(), ..Points::default() };
        assert!(points.numbers().eq(numbers));
        for (point, header) in numbers.map(|number| points.at(number)).into_iter().zip(headers) {
            assert!(point.header == header && point.frames().eq([frame]) && point.locations().eq(locations));
        }
    }
}
