//! The machine's registers, and how its handlers jump to one another. Its unchecked memory access is all here.
//! Like the emulator, it trusts the compiler: only byte code of the image is run.
//!
//! The stack grows downward. The argument registers of a handler hold the program counter, the VM, the top of the
//! stack, ARGS and VARS. The heap's top and the reductions stay in the process.
//!
//! ```text
//! ARGS -> the first argument, ..., the last
//! VARS -> the continuation
//!         variable 0, variable 1, ..., and then what is being worked on
//! ```

use core::cell::Cell;
use core::hint::cold_path;

use sunbeam_jam::Opcode;
use sunbeam_term::Term;

use super::arrivals::{Enter, Return};
use super::link::{Linked, Point};
use super::ops::HANDLERS;
use crate::machine::{Handler, Instruction, Ip, Machine as Threaded};
use crate::trampolines::Trampolines;
use crate::{Engine, FunctionRef};

/// The address of an instruction.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Pc(*const u8);

impl Pc {
    pub fn at(code: &'static [u8]) -> Pc {
        Pc(code.as_ptr())
    }

    /// The byte that is so far into the instruction.
    #[inline(always)]
    pub fn byte(self, offset: usize) -> usize {
        // SAFETY: the opcode says how long the instruction is.
        unsafe { self.0.add(offset).read().into() }
    }

    #[inline(always)]
    pub fn short(self, offset: usize) -> usize {
        self.byte(offset) << 8 | self.byte(offset + 1)
    }

    /// Where the label that is its first operand leads.
    #[inline(always)]
    pub fn target(self) -> Pc {
        Pc(self.0.wrapping_offset((self.byte(1) as i8 as isize) << 16 | self.short(2) as isize))
    }
}

/// What a failure does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct FailPoint(usize);

impl FailPoint {
    pub const NONE: FailPoint = FailPoint(0);
    pub const LAST_CLAUSE: FailPoint = FailPoint(1);
}

/// Those that are in memory.
#[derive(Clone, Copy)]
pub struct Registers {
    /// The function that is running. The paper calls it CC.
    current: *const Linked,
    /// The instruction that set it, whose label is read only if there is a failure.
    pub fail: FailPoint,
    /// In bytes.
    fail_height: usize,
}

impl Default for Registers {
    fn default() -> Registers {
        Registers { current: core::ptr::null(), fail: FailPoint::NONE, fail_height: 0 }
    }
}

impl Engine {
    /// Only for JAM's handlers.
    #[inline(always)]
    pub(super) fn current(&self) -> &'static Linked {
        // SAFETY: every way into the machine sets it, and no code is freed while it runs or has yielded.
        unsafe { &*self.jam.registers.current }
    }

    /// The point whose index is so far into an instruction of the running function.
    #[inline(always)]
    pub(super) fn point(&self, pc: Pc, offset: usize) -> &'static Point {
        // SAFETY: the assembler has numbered them.
        unsafe { self.current().points.get_unchecked(pc.short(offset)) }
    }
}

impl Linked {
    /// Unless it has yet to be linked, is traced, or is another engine's.
    #[inline(always)]
    pub fn of(function: FunctionRef) -> Option<&'static Linked> {
        let entry = function.engine.entry.get();
        (*entry.object::<Instruction>() == Instruction::new(arrive::<Enter>)).then(|| entry.object())
    }
}

impl Point {
    /// The call of JAM's that a continuation returns to, if it is one.
    pub fn returned_to(continuation: Term) -> Option<&'static Point> {
        let ip = Ip::from_continuation(continuation);
        (*ip.object::<Instruction>() == Instruction::new(arrive::<Return>)).then(|| ip.object())
    }

    #[inline(always)]
    pub fn owner(&self) -> &'static Linked {
        // SAFETY: it is freed with its owner.
        unsafe { &*self.owner }
    }
}

pub struct Machine {
    pub pc: Pc,
    vm: *mut Engine,
    sp: *mut Term,
    args: *mut Term,
    vars: *mut Term,
}

impl Machine {
    #[inline(always)]
    fn from_arguments(ip: Ip, vm: *mut Engine, sp: *mut Term, args: *mut Term, vars: isize) -> Machine {
        Machine { pc: Pc(ip.address() as *const u8), vm, sp, args, vars: vars as *mut Term }
    }

    /// The engine. The stack pointer in its running process is out of date.
    #[inline(always)]
    pub fn vm(&mut self) -> &mut Engine {
        // SAFETY: the VM was lent to this machine.
        unsafe { &mut *self.vm }
    }

    /// The word that lies so deep under the top.
    #[inline(always)]
    pub fn peek(&self, depth: usize) -> Term {
        // SAFETY: the code has pushed it.
        unsafe { self.sp.add(depth).read() }
    }

    #[inline(always)]
    pub fn discard(&mut self, words: usize) {
        self.sp = self.sp.wrapping_add(words);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Term {
        let word = self.peek(0);
        self.discard(1);
        word
    }

    #[inline(always)]
    pub fn push(&mut self, word: Term) {
        self.sp = self.sp.wrapping_sub(1);
        // SAFETY: there is room for the function's greatest height. A volatile write keeps loops from calling `memcpy`.
        unsafe { self.sp.write_volatile(word) }
    }

    #[inline(always)]
    pub fn argument(&self, number: usize) -> Term {
        // SAFETY: the function has that many.
        unsafe { self.args.sub(number).read() }
    }

    #[inline(always)]
    pub fn variable(&mut self, number: usize) -> &mut Term {
        // SAFETY: the code has allocated it.
        unsafe { &mut *self.vars.sub(1 + number) }
    }

    #[inline(always)]
    pub fn term(&mut self, index: usize) -> Term {
        // SAFETY: the assembler has numbered them.
        unsafe { *self.vm().current().terms.get_unchecked(index) }
    }

    /// Whether so many words can be pushed.
    #[inline(always)]
    pub fn has_room(&mut self, words: usize) -> bool {
        self.sp.wrapping_sub(words) >= self.vm().process().stack.limit()
    }

    /// Moves the top `count` words to the heap, after those of `first`, and pushes a pointer with that tag.
    /// Tells whether the heap had room.
    #[inline(always)]
    pub fn build<const N: usize>(&mut self, tag: u64, first: [Term; N], count: usize) -> bool {
        let heap = self.vm().heap();
        let (start, end) = (heap.top, heap.top.wrapping_add(N + count));
        if end > heap.limit {
            cold_path();
            return false;
        }
        heap.top = end;
        // SAFETY: the heap has room, and all the words are written before the term is made.
        unsafe {
            start.cast::<[Term; N]>().write(first);
            (1..=count).for_each(|back| end.sub(back).write_volatile(self.pop()));
            self.push(Term::from_raw(start as u64 + tag));
        }
        true
    }

    /// Makes this instruction's label the fail point, at the present height unless one is given.
    #[inline(always)]
    pub fn set_fail_point(&mut self, height: Option<usize>) {
        let bytes = height.map_or(self.vars as usize - self.sp as usize, |words| words * size_of::<Term>());
        let fail = FailPoint(self.pc.0 as usize);
        let registers = &mut self.vm().jam.registers;
        (registers.fail, registers.fail_height) = (fail, bytes);
    }

    /// Tells whether there was a clause to go to.
    #[inline(always)]
    fn fail(&mut self) -> bool {
        let Registers { fail, fail_height, .. } = self.vm().jam.registers;
        if fail <= FailPoint::LAST_CLAUSE {
            cold_path();
            return false;
        }
        self.vm().jam.registers.fail = FailPoint::NONE;
        (self.pc, self.sp) = (Pc(fail.0 as *const u8).target(), self.vars.wrapping_byte_sub(fail_height));
        true
    }

    #[inline(always)]
    fn go_on_in(&mut self, function: &'static Linked, pc: Pc, height: usize) {
        self.vm().jam.registers.current = function;
        (self.pc, self.vars) = (pc, self.sp.wrapping_add(height));
        self.args = self.vars.wrapping_add(function.arity.into());
    }

    /// The callee's arguments are on top.
    #[inline(always)]
    pub fn call(&mut self, callee: &'static Linked, continuation: Term) {
        self.push(continuation);
        self.go_on_in(callee, callee.start, 0);
    }

    /// Moves the callee's arguments from the top to the place of this function's, and calls it.
    #[inline(always)]
    pub fn enter(&mut self, callee: &'static Linked) {
        // SAFETY: VARS points at it.
        let continuation = unsafe { self.vars.read() };
        let (last, mut next) = (self.sp, self.sp.wrapping_add(callee.arity.into()));
        self.sp = self.args.wrapping_add(1);
        while next != last {
            next = next.wrapping_sub(1);
            // SAFETY: the code has pushed it, and the words that are written lie above it.
            self.push(unsafe { next.read() });
        }
        self.call(callee, continuation);
    }

    /// Returns the top word, and tells whether that took only this machine.
    #[inline(always)]
    pub fn return_to_jam(&mut self) -> bool {
        // SAFETY: VARS points at it.
        let continuation = unsafe { self.vars.read() };
        if continuation == Trampolines::get().leave_jam().continuation() {
            return false;
        }
        let point: &Point = Ip::from_continuation(continuation).object();
        // A collection may have shrunk the stack since the caller made sure of it.
        let lowest =
            self.args.wrapping_add(point.height.into()).wrapping_sub(point.owner().greatest_height.into());
        if lowest < self.vm().process().stack.limit() {
            return false;
        }
        let value = self.peek(0);
        self.sp = self.args.wrapping_add(1);
        self.go_on_in(point.owner(), point.pc, point.height.into());
        self.push(value);
        true
    }
}

/// What follows the common case of an instruction.
pub enum Flow {
    Next,
    /// It has set the program counter.
    Jumped,
    Fail,
    Slow,
}

/// What follows the slow half of an instruction.
pub enum Outcome {
    Next,
    /// The same instruction again.
    Again,
    Fail,
    /// Another engine's instruction, or the runtime's.
    Leave(Ip),
}

/// An instruction, and the stack's depths at ARGS and VARS, which stay good if it moves.
#[derive(Clone, Copy)]
pub struct Here {
    pub pc: Pc,
    pub args: usize,
    pub vars: usize,
}

pub trait Op: 'static {
    /// The common case. It calls nothing, so that its handler needs no register window.
    #[inline(always)]
    fn run(_: &mut Machine) -> Flow {
        Flow::Slow
    }

    /// Runs with the stack's pointer stored in the process, so it may use the whole runtime.
    #[inline(always)]
    fn slow(_: &mut Engine, _: Here) -> Outcome {
        Outcome::Next
    }

    /// Whether `run` is left as it is.
    const ALWAYS_SLOW: bool;
}

pub struct Table(pub [Cell<Handler>; Opcode::ALL.len()]);

// SAFETY: the VM runs on one thread.
unsafe impl Sync for Table {}

/// The handler of each opcode. The lab puts its own there.
pub static TABLE: Table = {
    let (mut table, mut number) = ([const { Cell::new(HANDLERS[0]) }; _], 0);
    while number < HANDLERS.len() {
        table[number] = Cell::new(HANDLERS[number]);
        number += 1;
    }
    Table(table)
};

/// Jumps to a handler, or to that of the machine's next instruction.
macro_rules! jump {
    ($machine:ident) => {
        jump!($machine, TABLE.0.get_unchecked($machine.pc.byte(0)).get())
    };
    ($machine:ident, $handler:expr) => {{
        let Machine { pc, vm, sp, args, vars } = $machine;
        // SAFETY: the code has only opcodes of the table, and the registers are those of the running process.
        unsafe { become ($handler)(Ip::of(pc.0), vm, sp, args, vars as isize) }
    }};
}

/// Jumps to an instruction that is not JAM's byte code, with the registers that the process has.
macro_rules! leave {
    ($vm:ident, $ip:expr) => {{
        // SAFETY: the VM was lent to this machine.
        let Threaded { ip, sp, top, reductions, .. } = Threaded::load(unsafe { &mut *$vm }, $ip);
        // SAFETY: it is an instruction, and the registers are those of the running process.
        unsafe { become ip.object::<Instruction>().handler()(ip, $vm, sp, top, reductions) }
    }};
}

/// For an instruction of so many bytes.
pub const fn handler<O: Op, const BYTES: usize>() -> Handler {
    if O::ALWAYS_SLOW { slow::<O, BYTES> } else { fast::<O, BYTES> }
}

#[inline(never)]
unsafe extern "C" fn fast<O: Op, const BYTES: usize>(
    ip: Ip,
    vm: *mut Engine,
    sp: *mut Term,
    args: *mut Term,
    vars: isize,
) {
    let mut machine = Machine::from_arguments(ip, vm, sp, args, vars);
    match O::run(&mut machine) {
        Flow::Next => machine.pc.0 = machine.pc.0.wrapping_add(BYTES),
        Flow::Jumped => {}
        Flow::Fail if machine.fail() => {}
        Flow::Fail => jump!(machine, HANDLERS[Opcode::FunctionClause as usize]),
        Flow::Slow => {
            let machine = Machine::from_arguments(ip, vm, sp, args, vars);
            jump!(machine, slow::<O, BYTES>)
        }
    }
    jump!(machine)
}

#[inline(never)]
unsafe extern "C" fn slow<O: Op, const BYTES: usize>(
    ip: Ip,
    vm: *mut Engine,
    sp: *mut Term,
    args: *mut Term,
    vars: isize,
) {
    let mut machine = Machine::from_arguments(ip, vm, sp, args, vars);
    let (pc, vars, stack) = (machine.pc, machine.vars, &mut machine.vm().process_mut().stack);
    // SAFETY: the code keeps its stack in order.
    unsafe { stack.set_pointer(sp) };
    let depth = |at: *mut Term| (stack.base() as usize - at as usize) / size_of::<Term>();
    let here = Here { pc, args: depth(args), vars: depth(vars) };
    let outcome = O::slow(machine.vm(), here);
    if let Outcome::Leave(next) = outcome {
        leave!(vm, next)
    }
    let stack = &machine.vm().process().stack;
    (machine.sp, machine.args, machine.vars) =
        (stack.pointer(), stack.base().wrapping_sub(here.args), stack.base().wrapping_sub(here.vars));
    match outcome {
        Outcome::Next => machine.pc.0 = pc.0.wrapping_add(BYTES),
        Outcome::Fail if !machine.fail() => jump!(machine, HANDLERS[Opcode::FunctionClause as usize]),
        _ => {}
    }
    jump!(machine)
}

/// A way into the machine from the emulator's registers.
pub trait Arrival: 'static {
    /// What the instruction is.
    type At: 'static;

    /// Sets the stack up. Gives the function, where it goes on and the height, or else what to do instead.
    fn arrive(vm: &mut Engine, at: &'static Self::At) -> Result<(&'static Linked, Pc, usize), Ip>;
}

#[inline(never)]
pub unsafe extern "C" fn arrive<A: Arrival>(
    ip: Ip,
    vm: *mut Engine,
    sp: *mut Term,
    top: *mut Term,
    reductions: isize,
) {
    let mut machine = Machine { pc: Pc::at(&[]), vm, sp, args: sp, vars: sp };
    let process = machine.vm().process_mut();
    // SAFETY: the code keeps its stack in order.
    unsafe { process.stack.set_pointer(sp) };
    (process.context.heap.top, process.context.reductions) = (top, reductions);
    match A::arrive(machine.vm(), ip.object()) {
        Ok((function, pc, height)) => {
            machine.vm().jam.registers.fail = FailPoint::NONE;
            machine.sp = machine.vm().process().stack.pointer();
            machine.go_on_in(function, pc, height);
            jump!(machine)
        }
        Err(next) => leave!(vm, next),
    }
}

/// Takes the place of every handler while the lab counts instructions.
pub unsafe extern "C" fn report(ip: Ip, vm: *mut Engine, sp: *mut Term, args: *mut Term, vars: isize) {
    let mut machine = Machine::from_arguments(ip, vm, sp, args, vars);
    // SAFETY: the code keeps its stack in order.
    unsafe { machine.vm().process_mut().stack.set_pointer(sp) };
    let pc = machine.pc;
    machine.vm().report_jam_step(pc);
    jump!(machine, HANDLERS[pc.byte(0)])
}
