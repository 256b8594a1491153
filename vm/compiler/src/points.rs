//! Stack maps and deoptimization data: for each call and exit, the BEAM frames that the native frame stands for,
//! and where their values are.

use crate::FunctionId;
use alloc::vec::Vec;
use sunbeam_ir::graph::Span;
use sunbeam_sparc::Register;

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
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// An index in [`Points::functions`].
    pub function: u8,
    /// It shows in stack traces, but all that it has left to do is return.
    pub is_finished: bool,
    pub y_count: u16,
    /// Where the emulator goes on.
    pub site: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// At a call, the slots that hold heap terms. At an exit, the live X registers from 0 to 63.
    pub mask: u64,
    /// At an exit, the live X registers from 64 to 95, then the live float registers.
    pub high_mask: u64,
    pub(crate) frames: Span,
    pub(crate) first_location: u32,
    /// The site, in the innermost frame's function, that gets `feedback`.
    pub feedback_site: u32,
    /// Not 0 if the exit is the result of a wrong guess.
    pub feedback: u8,
    /// How many words the stack pointer is below where it was on entry.
    pub depth: u8,
    pub has_catch: bool,
    /// At a call, whether it returns a term. A wait returns with whatever another process left in X0.
    pub has_result: bool,
}

#[derive(Debug, Default)]
pub struct Points {
    pub list: Vec<Point>,
    /// The unit's own function, then those that it inlines.
    pub functions: Vec<FunctionId>,
    /// Those that are symbols are 0 until the unit is linked.
    pub constants: Vec<u64>,
    pub(crate) frames: Vec<Frame>,
    pub(crate) locations: Vec<Location>,
    /// How many X registers the functions mention.
    pub x_count: usize,
    /// Heap words that are enough for the emulator to go on from any point, and for any check to pass.
    pub heap_need: usize,
    /// The most slots that the unit uses.
    pub slot_count: usize,
}

impl Points {
    /// The innermost comes first.
    #[inline]
    pub fn frames(&self, point: &Point) -> &[Frame] {
        &self.frames[point.frames.range()]
    }

    /// Starts with the location of the return address, and goes on with those of each frame.
    #[inline]
    pub fn locations(&self, point: &Point) -> &[Location] {
        &self.locations[point.first_location as usize..]
    }

    pub fn shrink_to_fit(&mut self) {
        self.list.shrink_to_fit();
        self.frames.shrink_to_fit();
        self.locations.shrink_to_fit();
    }
}
