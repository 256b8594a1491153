//! The registers in which any engine's code is entered, and the threaded instructions by which it is. The
//! emulator's unchecked memory access is all here, and nothing outside this crate can name any of it.
//!
//! An instruction is the address of its handler, then its operands. Handlers jump to one another with
//! the machine's state in argument registers. Like ERTS, they trust the Erlang compiler: an instruction
//! that reads a tuple's element comes after a test that made sure of it, and one that builds a term
//! comes after a `test_heap`.

mod dispatch;
mod instruction;
mod operand;

pub use dispatch::*;
pub use instruction::*;
pub use operand::*;
use sunbeam_term::Term;
use sunbeam_term::bits::matching::Matcher;

use crate::Engine;

pub struct Machine {
    pub ip: Ip,
    vm: *mut Engine,
    pub sp: *mut Term,
    pub top: *mut Term,
    pub reductions: isize,
}

impl Machine {
    #[inline(always)]
    pub fn load(vm: &mut Engine, ip: Ip) -> Machine {
        let process = vm.process();
        let (sp, top, reductions) =
            (process.stack.pointer(), process.context.heap.top, process.context.reductions);
        Machine { ip, vm, sp, top, reductions }
    }

    #[inline(always)]
    fn store<'vm>(self) -> &'vm mut Engine {
        // SAFETY: the VM was lent to the emulator, and this machine is given up for it.
        let vm = unsafe { &mut *self.vm };
        let process = vm.process_mut();
        // SAFETY: the code keeps its stack in order.
        unsafe { process.stack.set_pointer(self.sp) };
        (process.context.heap.top, process.context.reductions) = (self.top, self.reductions);
        vm
    }

    /// The engine. The stack pointer, heap top and reductions in its running process are out of date.
    #[inline(always)]
    pub fn vm(&mut self) -> &mut Engine {
        // SAFETY: the VM was lent to the emulator.
        unsafe { &mut *self.vm }
    }

    /// The address of the instruction after this one, which is an `O`.
    #[inline(always)]
    pub fn after<O>(&self, _: &O) -> Ip {
        self.ip.offset(size_of::<Encoded<O>>() as isize)
    }

    /// The items that follow this instruction.
    #[inline(always)]
    pub fn trailing<O, T>(&self, op: &O, count: usize) -> &'static [T] {
        // SAFETY: the translator put that many there.
        unsafe { core::slice::from_raw_parts(self.after(op).0.cast(), count) }
    }

    #[inline(always)]
    pub fn push(&mut self, word: Term) {
        self.sp = self.sp.wrapping_sub(1);
        self.set(Y(0), word);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Term {
        let word = self.get(Y(0));
        self.sp = self.sp.wrapping_add(1);
        word
    }

    /// Adds a word to the term that is being built.
    #[inline(always)]
    pub fn build(&mut self, word: Term) {
        // SAFETY: `test_heap` has made room.
        unsafe { self.top.write_volatile(word) };
        self.top = self.top.wrapping_add(1);
    }

    /// Changes a word of the term that is being built, `back` bytes under the top.
    #[inline(always)]
    pub fn rebuild(&mut self, back: usize, word: Term) {
        // SAFETY: that word was just built.
        unsafe { self.top.byte_sub(back).write(word) };
    }

    /// The term that was just built, given its size in bytes less its tag.
    #[inline(always)]
    pub fn built(&self, back: usize) -> Term {
        // SAFETY: all its words have been written.
        unsafe { Term::from_raw(self.top as u64 - back as u64) }
    }

    #[inline(always)]
    pub fn get(&self, source: impl Source) -> Term {
        source.read(self)
    }

    #[inline(always)]
    pub fn set(&mut self, register: impl Register, value: Term) {
        // SAFETY: the translator has bounded X registers, and the code has allocated its Y registers.
        unsafe { register.address(self).write(value) }
    }

    /// Sets the X registers from `first` on. There are too few values for `memcpy` to pay.
    #[inline(always)]
    pub fn spread(&mut self, first: X, values: &[Term]) {
        let mut register = first.address(self);
        for &value in values {
            // SAFETY: a function has at most 255 arguments, its environment included.
            unsafe { register.write_volatile(value) };
            register = register.wrapping_add(1);
        }
    }

    #[inline(always)]
    pub fn matcher(&self, register: X) -> Matcher {
        // SAFETY: the code has started a match there.
        unsafe { Matcher::from_term(self.get(register)) }
    }

    #[inline(always)]
    pub fn float(&mut self, register: Float) -> &mut f64 {
        // SAFETY: the translator has bounded it.
        unsafe { &mut *self.vm.byte_add(register.0.into()).cast() }
    }
}

/// The word `offset` bytes into a boxed term that the code has tested.
#[inline(always)]
pub fn field(boxed: Term, offset: usize) -> Term {
    // SAFETY: the test has shown that it is there.
    unsafe { boxed.boxed_address().byte_add(offset).read() }
}

/// Changes a field of a tuple that the code has just made.
#[inline(always)]
pub fn set_field(boxed: Term, offset: usize, value: Term) {
    // SAFETY: no one else has seen it, and it is young.
    unsafe { boxed.boxed_address().byte_add(offset).write(value) }
}

/// The head (0) or tail (1) of a cell that the code has tested.
#[inline(always)]
pub fn half(cons: Term, which: usize) -> Term {
    // SAFETY: the test has shown that it is a cell.
    unsafe { cons.cons_address().add(which).read() }
}

/// A header or an aligned address, as a word of a term under construction.
#[inline(always)]
pub fn raw_word(word: u64) -> Term {
    // SAFETY: it is only stored or compared.
    unsafe { Term::from_raw(word) }
}
