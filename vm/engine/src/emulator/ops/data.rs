//! Moving, taking apart and building terms, and making room for them.

use core::hint::cold_path;

use sunbeam_term::Term;

use super::Live;
use crate::machine::*;

const WORD: usize = size_of::<Term>();

ops! {
    Move<S: Source, D: Register> { to: D, from: S }
    run(op, m) {
        m.set(op.to, m.get(op.from));
        Flow::Next
    };

    Swap<A: Register, B: Register> { a: A, b: B }
    run(&Swap { a, b }, m) {
        let (first, second) = (m.get(a), m.get(b));
        m.set(a, second);
        m.set(b, first);
        Flow::Next
    };

    Clear { register: Y }
    run(op, m) {
        m.set(op.register, Term::NIL);
        Flow::Next
    };

    GetList<S: Register, H: Register, T: Register> { list: S, head: H, tail: T }
    run(op, m) {
        let list = m.get(op.list);
        m.set(op.head, half(list, 0));
        m.set(op.tail, half(list, 1));
        Flow::Next
    };

    GetHead<S: Register, D: Register> { list: S, to: D }
    run(op, m) {
        m.set(op.to, half(m.get(op.list), 0));
        Flow::Next
    };

    GetTail<S: Register, D: Register> { list: S, to: D }
    run(op, m) {
        m.set(op.to, half(m.get(op.list), 1));
        Flow::Next
    };

    /// `offset` is in bytes from the header.
    GetElement<S: Register, D: Register> { offset: u32, tuple: S, to: D }
    run(op, m) {
        m.set(op.to, field(m.get(op.tuple), op.offset as usize));
        Flow::Next
    };

    SetElement<S: Source> { offset: u32, tuple: Place, value: S }
    run(op, m) {
        set_field(m.get(op.tuple), op.offset as usize, m.get(op.value));
        Flow::Next
    };

    PutList<H: Source, T: Source, D: Register> { to: D, head: H, tail: T }
    run(op, m) {
        m.build(m.get(op.head));
        m.build(m.get(op.tail));
        m.set(op.to, m.built(2 * WORD - Term::CONS_TAG as usize));
        Flow::Next
    };

    /// Adds a word to the tuple or fun that is being built.
    Put<S: Source> { word: S }
    run(op, m) {
        m.build(m.get(op.word));
        Flow::Next
    };

    /// Starts a tuple as a copy of another.
    PutCopy<S: Source> { words: u32, tuple: S }
    run(op, m) {
        let tuple = m.get(op.tuple);
        (0..op.words as usize).for_each(|index| m.build(field(tuple, index * WORD)));
        Flow::Next
    };

    /// Changes that copy.
    Replace<S: Source> { back: u32, value: S }
    run(op, m) {
        m.rebuild(op.back as usize, m.get(op.value));
        Flow::Next
    };

    /// Ends the term that is being built. See `Machine::built`.
    Finish<D: Register> { back: u32, to: D }
    run(op, m) {
        m.set(op.to, m.built(op.back as usize));
        Flow::Next
    };

    TestHeap { bytes: u32, live: Live }
    run(op, m) {
        if m.top.wrapping_byte_add(op.bytes as usize) > m.vm().heap().limit {
            cold_path();
            return Flow::Slow;
        }
        Flow::Next
    }
    slow(op, vm, _) {
        match vm.collect(op.live.into(), op.bytes as usize / WORD) {
            Ok(()) => Flow::Next,
            Err(_) => Flow::Jump(vm.out_of_memory()),
        }
    };

    /// Makes room without collecting.
    Reserve { words: u32 }
    slow(op, vm, _) {
        if vm.heap().reserve(op.words as usize).is_ok() { Flow::Next } else { Flow::Jump(vm.out_of_memory()) }
    };

    Allocate { bytes: u16 }
    run(op, m) {
        let sp = m.sp.wrapping_byte_sub(op.bytes.into());
        if sp < m.vm().process().stack.limit() {
            cold_path();
            return Flow::Slow;
        }
        m.sp = sp;
        Flow::Next
    }
    slow(op, vm, here) {
        let grown = vm.reserve_stack(usize::from(op.bytes) / WORD);
        Flow::Jump(if grown.is_ok() { here } else { vm.out_of_memory() })
    };

    Deallocate { bytes: u16 }
    run(op, m) {
        m.sp = m.sp.wrapping_byte_add(op.bytes.into());
        Flow::Next
    };
}
