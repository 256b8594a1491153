//! The operations of the graph: those of a plain 64-bit machine, plus allocation, calls and exits.

use crate::graph::{Span, Value};
use crate::keywords::keywords;
use crate::{Field, FunctionId, Routine, Symbol};

/// A call has this many arguments as inputs at most. The rest are in the X registers' memory.
pub const DIRECT_ARGUMENTS: usize = 8;

keywords! {
    /// An operation on two words, which wraps. A shift is by less than 64, and a divisor is positive.
    Binary {
        Add "add"
        Subtract "sub"
        Multiply "mul"
        Divide "div"
        DivideUnsigned "udiv"
        And "and"
        AndNot "and_not"
        Or "or"
        Xor "xor"
        ShiftLeft "shl"
        ShiftRight "shr"
        ShiftRightSigned "sar"
    }

    /// The operations whose signed overflow can be tested.
    Additive {
        Add "add"
        Subtract "sub"
    }

    /// On doubles. The first two take one input.
    FloatOp {
        Negate "neg"
        SquareRoot "sqrt"
        Add "add"
        Subtract "sub"
        Multiply "mul"
        Divide "div"
    }

    /// `Below` and `Above` are unsigned.
    Comparison {
        Equal "eq"
        NotEqual "ne"
        Less "lt"
        GreaterOrEqual "ge"
        LessOrEqual "le"
        Greater "gt"
        Below "ult"
        AboveOrEqual "uge"
        BelowOrEqual "ule"
        Above "ugt"
    }

    FloatComparison {
        Less "lt"
        /// Also holds if either is a NaN.
        NotLess "not_lt"
        /// Neither is a NaN.
        Ordered "ordered"
        Unordered "unordered"
    }

    /// What a load or store moves. A byte is extended with zeros.
    Width {
        Byte "byte"
        Word "word"
        Float "float"
    }
}

impl From<Additive> for Binary {
    #[inline]
    fn from(op: Additive) -> Binary {
        if op == Additive::Add { Binary::Add } else { Binary::Subtract }
    }
}

impl Comparison {
    /// The comparison that gives the same answer with its operands exchanged.
    pub fn mirrored(self) -> Comparison {
        use Comparison::*;
        match self {
            Less => Greater,
            Greater => Less,
            LessOrEqual => GreaterOrEqual,
            GreaterOrEqual => LessOrEqual,
            Below => Above,
            Above => Below,
            BelowOrEqual => AboveOrEqual,
            AboveOrEqual => BelowOrEqual,
            Equal | NotEqual => self,
        }
    }
}

impl core::ops::Not for Comparison {
    type Output = Comparison;

    /// Opposites are listed in pairs.
    #[inline]
    fn not(self) -> Comparison {
        Comparison::ALL[self as usize ^ 1]
    }
}

/// A question about two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Compare(Comparison),
    /// Compares their bitwise and with zero.
    Mask(Comparison),
    Overflows(Additive),
    Fits(Additive),
    Float(FloatComparison),
}

impl core::ops::Not for Test {
    type Output = Test;

    #[inline]
    fn not(self) -> Test {
        match self {
            Test::Compare(comparison) => Test::Compare(!comparison),
            Test::Mask(comparison) => Test::Mask(!comparison),
            Test::Overflows(op) => Test::Fits(op),
            Test::Fits(op) => Test::Overflows(op),
            Test::Float(comparison) => Test::Float(FloatComparison::ALL[comparison as usize ^ 1]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Direct(FunctionId),
    /// The last inputs are a fun, a function's object and its [code](Field::FunctionCode).
    Indirect,
    /// The unit's own [inner entry](crate::graph::Graph::inner_entry), with an input for each of its phis.
    Inner,
    /// A routine that is called like a function. Its last input, if any, is a BIF's object.
    Routine(Routine),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    // These five belong to no block, and take no register.
    Constant(u64),
    Symbol(Symbol),
    /// The mark that `try` or `catch` leaves in a Y register. Only exits need it.
    /// `handler` is twice the handler's site, plus one for `catch`.
    Catch {
        handler: u32,
    },
    /// The addresses of the VM and of the running process.
    Vm,
    Process,

    /// A copy of a constant, made before a loop so that the loop has it in a register. The builder leaves a few
    /// without an input at the end of each preheader, for a back end to use.
    Hoisted,
    ReturnAddress,
    /// What is in an argument's register at the entry, or just after an inner call that has returned as agreed.
    Argument(u8),
    Phi,
    Binary(Binary),
    /// Extends the sign of a word's low half.
    SignExtend32,
    /// Takes the base. The offset is in bytes.
    Load(Width, i32),
    /// Takes the structure. The number is an index, for a field that is an array.
    LoadField(Field, u16),
    FieldAddress(Field),
    Float(FloatOp),
    /// From an untagged integer.
    ToFloat,
    /// Builds an object from its words, in the room that `reserve` made. An object that only exits need
    /// is *virtual*: they build it themselves, if its `size` in words, with the virtual objects in it, is small.
    Allocate {
        tag: u8,
        size: u8,
        reserve: Value,
    },
    /// Takes this many words from the heap, or exits.
    Reserve(u32),

    /// Each takes the base, then the value.
    Store(Width, i32),
    StoreField(Field, u16),
    /// Adds or subtracts, or exits on overflow. Here and below, the number is the feedback to leave.
    Checked(Additive, u8),
    /// Exits unless the test holds.
    Guard(Test, u8),
    /// Exits unless the stack has room for this unit's frame.
    CheckFrame,
    /// Spends a reduction or exits. With `stack`, it also makes sure that a callee will have stack.
    Poll {
        stack: bool,
    },
    /// Calls a routine or a BIF by the C convention. It neither collects nor looks at the stack.
    Helper {
        callee: Symbol,
        allocates: bool,
    },
    Call(Target),

    // One of the rest ends each block.
    Jump,
    /// Spends a reduction and jumps back to a loop's header, or exits from there.
    Loop,
    /// Takes the first edge if the test holds.
    Branch(Test),
    /// Takes a small integer, which is an index in this part of `Graph::tables`. The number there is the edge.
    Switch(Span),
    /// Follows an inner call. It takes the first edge if the callee has returned as agreed. If it has returned from
    /// the emulator, the call's value is the result, and it takes the second.
    Returned,
    /// The first input of these two is the return address. Under an agreement, the result may have several parts.
    Return,
    TailCall(Target),
    Exit(u8),
}

impl Op {
    /// Whether it can be left out if nothing uses its value.
    #[inline]
    pub fn is_pure(self) -> bool {
        use Op::*;
        matches!(
            self,
            Constant(_)
                | Symbol(_)
                | Catch { .. }
                | Vm
                | Process
                | Hoisted
                | Argument(_)
                | Phi
                | Binary(_)
                | SignExtend32
                | Load(..)
                | LoadField(..)
                | FieldAddress(_)
                | Float(_)
                | ToFloat
                | Allocate { .. }
                | Reserve(_)
        )
    }

    /// Whether other nodes may refer to it.
    pub fn has_result(self) -> bool {
        self.is_pure()
            || matches!(self, Op::ReturnAddress | Op::Checked(..) | Op::Helper { .. } | Op::Call(_))
    }

    /// Whether it may leave for the emulator, and so needs a frame state.
    pub fn has_state(self) -> bool {
        use Op::*;
        matches!(self, Reserve(_) | Checked(..) | Guard(..) | CheckFrame | Poll { .. } | Call(_) | Exit(_))
    }
}

impl From<crate::Constant> for Op {
    #[inline]
    fn from(constant: crate::Constant) -> Op {
        match constant {
            crate::Constant::Word(word) => Op::Constant(word),
            crate::Constant::Symbol(symbol) => Op::Symbol(symbol),
        }
    }
}
