//! The runs of operations that share a handler, which saves the jumps between them.

use alloc::vec::Vec;

use sunbeam_term::HashIndex;

use super::ops::bits::{EnsureAtLeast, EnsureBytes, GetPosition, StartMatch, TakeByte};
use super::ops::calls::{Body, Call, CallExternal, CallFun, Jump, Last, Only, Return};
use super::ops::data::*;
use super::ops::guards::Inlined;
use super::ops::receive::Peek;
use super::ops::tests::{HasHeader, Is, IsImmediate, IsTagged, SelectValue};
use crate::machine::{Handler, K, Steps, X, Y, fast};
use crate::operators::{Add, Cons, Element, Nil, Subtract};

/// From the handlers of a run and of the operation after it, to the handler of both.
pub struct Fusions {
    rows: Vec<[Handler; 3]>,
    index: HashIndex,
}

/// Far more than there are rows, so that most searches end at once.
const CAPACITY: usize = 1024;

/// Each row fuses any operation on its left with any on its right. A pair is a run made by an earlier row.
macro_rules! fusions {
    ($($($first:ty),+ => $seconds:tt;)*) => {
        impl Default for Fusions {
            fn default() -> Fusions {
                let index = HashIndex::with_capacity(CAPACITY).expect("there is memory at boot");
                let mut fusions = Fusions { rows: Vec::new(), index };
                $($(fusions!(@row fusions, $first, $seconds);)+)*
                fusions
            }
        }
    };
    (@row $fusions:ident, $first:ty, [$($second:ty),+]) => { $($fusions.add::<$first, $second>();)+ };
}

fusions! {
    // Arguments and results are moved into place just before a call or a return.
    Move<X, X>, Move<Y, X>, Move<K, X> => [
        Move<X, X>, Move<Y, X>, Move<K, X>, Move<X, Y>, Clear, Return, Deallocate, Jump,
        Call<Body>, Call<Last>, Call<Only>, CallExternal<Body>, CallExternal<Last>, CallExternal<Only>, CallFun<X, Body>
    ];
    // What must outlive a body call is saved in the frame, often several values at once.
    Move<X, Y> => [Move<X, Y>, Move<X, X>, Move<Y, X>, Move<K, X>, Call<Body>];
    (Move<X, Y>, Move<X, Y>) => [Move<X, Y>, Move<X, X>];
    // Many calls move two arguments.
    (Move<X, X>, Move<X, X>), (Move<X, X>, Move<Y, X>), (Move<Y, X>, Move<Y, X>) => [Call<Body>, Call<Last>, Call<Only>];
    // A function that has a frame ends by dropping it and returning.
    Deallocate, (Move<K, X>, Deallocate), (Move<Y, X>, Deallocate), (Move<X, X>, Deallocate) => [Return];
    // A new frame is filled at once, with saved values or with nil.
    Allocate => [Move<X, Y>, Clear];
    (Allocate, Move<X, Y>) => [Move<X, Y>];
    // Slots are cleared in a run, before the call at which the collector could see them.
    Clear => [Clear, Move<X, Y>, Call<Body>];
    // A heap check is followed by the term that it is for.
    TestHeap => [Allocate, Put<K>, PutList<X, X, X>, PutList<Y, X, X>, PutList<X, K, X>];
    // A new cell or tuple is most often the result, as in `[H | f(T)]` and `{ok, X}`.
    PutList<X, X, X>, PutList<Y, X, X>, Finish<X>, (TestHeap, PutList<Y, X, X>) => [Return, Deallocate];
    (PutList<Y, X, X>, Deallocate), (Finish<X>, Deallocate), ((TestHeap, PutList<Y, X, X>), Deallocate) => [Return];
    // A tuple is built a field at a time, and most have two or three.
    Put<K>, Put<X>, Put<Y>, (TestHeap, Put<K>) => [Put<K>, Put<X>, Put<Y>, Finish<X>];
    (Put<X>, Put<X>), (Put<K>, Put<X>), (Put<X>, Put<Y>), (Put<Y>, Put<X>) => [Finish<X>];
    // The two clauses of a list function: take the cell apart, or return at the end.
    Is<Cons, X> => [GetList<X, X, X>, GetHead<X, X>, GetTail<X, X>, Allocate];
    Is<Nil, X>, IsImmediate<X> => [Return, Move<X, X>, Move<K, X>];
    // A pattern tests a tuple or record, and then reads several of its fields.
    HasHeader<X>, IsTagged<X>, GetElement<X, X>, GetElement<X, Y> => [GetElement<X, X>, GetElement<X, Y>];
    (HasHeader<X>, GetElement<X, X>), (GetElement<X, X>, GetElement<X, X>) => [GetElement<X, X>];
    GetElement<Y, X> => [GetElement<Y, X>];
    // A nested pattern tests the part that it has just read.
    GetElement<X, X>, GetList<X, X, X> => [IsImmediate<X>, SelectValue<X>, HasHeader<X>, IsTagged<X>];
    // A loop steps its counter and calls itself, or a recursion adds to its result and returns.
    Inlined<Add, X, K>, Inlined<Add, X, X>, Inlined<Add, Y, X>, Inlined<Subtract, X, K> => [
        Call<Body>, Call<Only>, Move<X, X>, Deallocate
    ];
    (Inlined<Add, X, K>, Deallocate), (Inlined<Add, Y, X>, Deallocate) => [Return];
    // A table of nested tuples is indexed twice.
    Inlined<Element, X, X> => [Inlined<Element, X, X>];
    // Most messages are tuples.
    Peek<X> => [IsTagged<X>, HasHeader<X>];
    // A binary pattern starts its match and checks the length, and most then take a byte.
    StartMatch => [GetPosition<X>, EnsureAtLeast, EnsureBytes];
    EnsureAtLeast, EnsureBytes => [TakeByte];
}

impl Fusions {
    pub fn none() -> Fusions {
        Fusions { rows: Vec::new(), index: HashIndex::NO_ROOM }
    }

    #[inline(always)]
    fn add<First: Steps, Second: Steps>(&mut self) {
        self.insert(fast::<First>, fast::<Second>, fast::<(First, Second)>);
    }

    #[inline(never)]
    #[expect(clippy::disallowed_methods, reason = "at boot")]
    fn insert(&mut self, first: Handler, second: Handler, both: Handler) {
        self.index.insert(hash(first, second), self.rows.len());
        self.rows.push([first, second, both]);
    }

    #[inline]
    pub fn find(&self, first: Handler, second: Handler) -> Option<Handler> {
        self.index.find(hash(first, second), |row| {
            let &[known_first, known_second, both] = self.rows.get(row)?;
            (known_first as usize == first as usize && known_second as usize == second as usize)
                .then_some(both)
        })
    }
}

#[inline(always)]
fn hash(first: Handler, second: Handler) -> u64 {
    let (first, second) = (first as usize as u64 >> 2, second as usize as u64 >> 2);
    (first << 2) + first + second + (second >> 7)
}
