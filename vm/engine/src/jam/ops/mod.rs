//! What each instruction does, a family to a module. The table in `vm/jam` says what their operands are.

/// Defines instructions: a `run` half, a `slow` half, or both. See `Op`.
macro_rules! ops {
    ($(
        $name:ident $(<$kind:ident: $bound:ident>)?
        $(run($machine:pat) $run:block)?
        $(=> slow($vm:pat, $here:pat) $slow:block)?;
    )*) => {$(
        pub struct $name $(<$kind>(core::marker::PhantomData<$kind>))?;

        impl $(<$kind: $bound>)? Op for $name $(<$kind>)? {
            $(
                #[inline(always)]
                fn run($machine: &mut Machine) -> Flow $run
            )?
            $(
                #[inline(always)]
                fn slow($vm: &mut crate::Engine, $here: Here) -> Outcome $slow
            )?
            const ALWAYS_SLOW: bool = ops!(@absent $($machine)?);
        }
    )*};
    (@absent) => { true };
    (@absent $present:pat) => { false };
}

mod bits;
mod building;
mod calls;
mod control;
mod errors;
mod guards;
mod matching;
mod receive;
mod slow;
mod stack;

use sunbeam_jam::Opcode;

use super::machine::handler;
use crate::machine::Handler;
use crate::operators::*;
use calls::{Body, ByName, Last, Ret, Static, ThroughFun};
use guards::{Binop, CallBif, Compare, Holds, Is, Swapped, Unop};

macro_rules! handlers {
    ($($opcode:ident => $op:ty,)*) => {
        const fn handler_of(opcode: Opcode) -> Handler {
            match opcode {
                $(Opcode::$opcode => handler::<$op, { Opcode::$opcode.bytes() }>(),)*
            }
        }
    };
}

/// By opcode.
pub const HANDLERS: [Handler; Opcode::ALL.len()] = {
    let (mut handlers, mut number) = ([handler_of(Opcode::Info); _], 0);
    while number < Opcode::ALL.len() {
        handlers[number] = handler_of(Opcode::ALL[number]);
        number += 1;
    }
    handlers
};

handlers! {
    Info => control::Info,
    TryMeElse => control::TryMeElse,
    TryMeElseFail => control::TryMeElseFail,
    Retry => control::Retry,
    Commit => control::Commit,
    Fail => control::Fail,
    Goto => control::Goto,
    Alloc => stack::Alloc,
    Arg => stack::Arg,
    PushVar => stack::PushVar,
    PushFarVar => stack::PushFarVar,
    StoreVar => stack::StoreVar,
    StoreFarVar => stack::StoreFarVar,
    Push => stack::Push,
    PushFar => stack::PushFar,
    Pop => stack::Pop,
    PopMany => stack::PopMany,
    GetImmediate => matching::GetImmediate,
    Get => matching::Get,
    UnpkList => matching::UnpkList,
    UnpkTuple => matching::UnpkTuple,
    UnpkMap => matching::UnpkMap,
    GetKey => matching::GetKey,
    UnpkBinary => bits::UnpkBinary,
    GetInteger => bits::GetInteger,
    GetFloat => bits::GetFloat,
    GetBits => bits::GetBits,
    SkipBits => bits::SkipBits,
    GetUtf => bits::GetUtf,
    EndBinary => bits::EndBinary,
    IsLess => Holds<Less>,
    IsGreater => Holds<Swapped<Less>>,
    IsAtMost => Holds<Swapped<NotLess>>,
    IsAtLeast => Holds<NotLess>,
    IsEqual => Holds<Equal>,
    IsNotEqual => Holds<NotEqual>,
    IsExact => Holds<Exact>,
    IsNotExact => Holds<NotExact>,
    IsAtom => Is<Atom>,
    IsBinary => Is<Binary>,
    IsBitstring => Is<Bitstring>,
    IsBoolean => Is<Boolean>,
    IsFloat => Is<FloatType>,
    IsFunction => Is<Fun>,
    IsInteger => Is<Integer>,
    IsList => Is<List>,
    IsMap => Is<Map>,
    IsNumber => Is<Number>,
    IsPid => Is<Pid>,
    IsPort => Is<Port>,
    IsReference => Is<Reference>,
    IsTuple => Is<Tuple>,
    CallBif => CallBif,
    Less => Binop<Compare<Less>>,
    Greater => Binop<Compare<Swapped<Less>>>,
    AtMost => Binop<Compare<Swapped<NotLess>>>,
    AtLeast => Binop<Compare<NotLess>>,
    Equal => Binop<Compare<Equal>>,
    NotEqual => Binop<Compare<NotEqual>>,
    Exact => Binop<Compare<Exact>>,
    NotExact => Binop<Compare<NotExact>>,
    Add => Binop<Add>,
    Subtract => Binop<Subtract>,
    Multiply => Binop<Multiply>,
    Quotient => Binop<Quotient>,
    Remainder => Binop<Remainder>,
    BitAnd => Binop<BitAnd>,
    BitOr => Binop<BitOr>,
    BitXor => Binop<BitXor>,
    ShiftLeft => Binop<ShiftLeft>,
    ShiftRight => Binop<ShiftRight>,
    And => Binop<And>,
    Or => Binop<Or>,
    Element => Binop<Element>,
    Not => Unop<Not>,
    Head => Unop<Head>,
    Tail => Unop<Tail>,
    TupleSize => Unop<TupleSize>,
    MkList => building::MkList,
    MkTuple => building::MkTuple,
    MkFun => building::MkFun,
    MkBinary => building::MkBinary,
    MkWritable => building::MkWritable,
    PutMap => building::PutMap,
    UpdateMap => building::UpdateMap,
    CallLocal => Static<Body>,
    EnterLocal => Static<Last>,
    CallRemote => Static<Body>,
    EnterRemote => Static<Last>,
    CallFun => ThroughFun<Body>,
    EnterFun => ThroughFun<Last>,
    CallNamed => ByName<Body>,
    EnterNamed => ByName<Last>,
    Ret => Ret,
    PushCatch => errors::PushCatch,
    PopCatch => errors::PopCatch,
    Error => errors::Error,
    FunctionClause => errors::FunctionClause,
    Reraise => errors::Reraise,
    RawRaise => errors::RawRaise,
    BuildTrace => errors::BuildTrace,
    Peek => receive::Peek,
    NextMessage => receive::NextMessage,
    RemoveMessage => receive::RemoveMessage,
    Wait => receive::Wait,
}
