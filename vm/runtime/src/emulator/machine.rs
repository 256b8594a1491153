//! Threaded code and the registers that run it. The emulator's unchecked memory access is all here.
//!
//! An instruction is the address of its handler, then its operands. Handlers jump to one another with
//! the machine's state in argument registers. Like ERTS, they trust the Erlang compiler: an instruction
//! that reads a tuple's element comes after a test that made sure of it, and one that builds a term
//! comes after a `test_heap`.

use core::cell::Cell;
use core::marker::PhantomData;
use core::mem::offset_of;

use sunbeam_term::bits::matching::Matcher;
use sunbeam_term::{Header, Term};

use crate::code::Function;
use crate::vm::Vm;

/// Takes the instruction, the VM, the stack pointer, the heap top and the reductions left.
pub type Handler = unsafe extern "C" fn(Ip, *mut Vm, *mut Term, *mut Term, isize);

/// The start of every instruction: a handler in 32 bits.
#[repr(C)]
pub struct Instruction(Cell<u32>);

impl Instruction {
    #[expect(clippy::declare_interior_mutable_const, reason = "it initialises statics")]
    pub const UNSET: Instruction = Instruction(Cell::new(0));

    /// On the host, handlers are told by their distance from this one.
    #[inline(always)]
    fn origin() -> usize {
        if cfg!(target_arch = "sparc64") { 0 } else { leave as Handler as usize }
    }

    #[inline(always)]
    pub fn new(handler: Handler) -> Instruction {
        Instruction(Cell::new((handler as usize).wrapping_sub(Instruction::origin()) as u32))
    }

    pub fn set(&self, handler: Handler) {
        self.0.set(Instruction::new(handler).0.get());
    }

    #[inline(always)]
    fn handler(&self) -> Handler {
        // SAFETY: this undoes `new`.
        unsafe {
            core::mem::transmute(Instruction::origin().wrapping_add_signed(self.0.get() as i32 as isize))
        }
    }
}

/// The address of an instruction, a multiple of 8.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ip(*const Instruction);

impl Ip {
    pub const NOWHERE: Ip = Ip(core::ptr::null());

    #[inline(always)]
    pub fn of<T>(instruction: *const T) -> Ip {
        Ip(instruction.cast())
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub fn offset(self, bytes: isize) -> Ip {
        Ip(self.0.wrapping_byte_offset(bytes))
    }

    /// The stack word that returns here.
    #[inline(always)]
    pub fn continuation(self) -> Term {
        // SAFETY: whatever walks a stack knows this tag from a term's.
        unsafe { Term::from_raw(self.0 as u64 + Header::TAG) }
    }

    #[inline(always)]
    pub fn from_continuation(word: Term) -> Ip {
        Ip(word.raw().wrapping_sub(Header::TAG) as *const Instruction)
    }

    /// The stack word that catches exceptions here, for `catch` or else for `try`.
    #[inline(always)]
    pub fn catch_mark(self, is_catch: bool) -> Term {
        // SAFETY: an immediate.
        unsafe { Term::from_raw((self.0 as u64) << 7 | u64::from(is_catch) << 6 | Term::CATCH_TAG) }
    }

    #[inline(always)]
    pub fn from_catch_mark(word: Term) -> Option<(Ip, bool)> {
        let word = word.raw();
        (word & Term::WIDE_MASK == Term::CATCH_TAG)
            .then_some((Ip((word >> 7) as *const _), word >> 6 & 1 == 1))
    }

    /// What a handler that takes an object in place of an instruction was given.
    #[inline(always)]
    pub(super) fn object<T>(self) -> &'static T {
        // SAFETY: such a handler is only ever given its own type of object.
        unsafe { &*self.0.cast() }
    }
}

#[inline(always)]
pub fn is_continuation(word: Term) -> bool {
    word.raw() & Term::POINTER_MASK == Header::TAG
}

/// A reference as an operand, in 32 bits where that is enough.
pub struct Address<T: 'static>(AddressBits, PhantomData<&'static T>);

#[cfg(target_arch = "sparc64")]
type AddressBits = u32;
#[cfg(not(target_arch = "sparc64"))]
type AddressBits = usize;

impl<T> Address<T> {
    pub fn new(object: &'static T) -> Address<T> {
        Address(core::ptr::from_ref(object) as AddressBits, PhantomData)
    }

    #[inline(always)]
    pub fn get(&self) -> &'static T {
        // SAFETY: this undoes `new`; all of a SPARC kernel's addresses fit.
        unsafe { &*(self.0 as *const T) }
    }
}

/// A distance from the instruction, or 0 for "raise an exception". It is an operation's first field.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Label(pub i32);

/// What the emulator does after an operation.
pub enum Flow {
    Next,
    Branch(Label),
    Jump(Ip),
    /// Spends a reduction and enters the function.
    Call(&'static Function),
    /// Runs the operation's `slow` half.
    Slow,
    /// Goes to a handler that takes some other object than an instruction.
    Via(Handler, Ip),
}

pub trait Op: Sized + 'static {
    /// The common case. It calls nothing, so that its handler needs no register window.
    #[inline(always)]
    fn run(&self, _: &mut Machine) -> Flow {
        Flow::Slow
    }

    /// Runs with the registers stored in the process, so it may use the whole runtime.
    #[inline(always)]
    fn slow(&self, _: &mut Vm, _here: Ip) -> Flow {
        Flow::Next
    }

    /// Whether `run` is left as it is.
    const ALWAYS_SLOW: bool = false;
}

#[repr(C, align(8))]
pub struct Encoded<O> {
    pub head: Instruction,
    pub op: O,
}

pub struct Machine {
    pub ip: Ip,
    vm: *mut Vm,
    pub sp: *mut Term,
    pub top: *mut Term,
    pub reductions: isize,
}

impl Machine {
    #[inline(always)]
    pub fn load(vm: &mut Vm, ip: Ip) -> Machine {
        let process = &*vm.process;
        let (sp, top, reductions) =
            (process.stack.pointer, process.context.heap.top, process.context.reductions);
        Machine { ip, vm, sp, top, reductions }
    }

    #[inline(always)]
    fn store<'vm>(self) -> &'vm mut Vm {
        // SAFETY: the VM was lent to the emulator, and this machine is given up for it.
        let vm = unsafe { &mut *self.vm };
        let process = &mut *vm.process;
        (process.stack.pointer, process.context.heap.top) = (self.sp, self.top);
        process.context.reductions = self.reductions;
        vm
    }

    /// Its stack pointer, heap top and reductions are out of date.
    #[inline(always)]
    pub fn vm(&mut self) -> &mut Vm {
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

/// Only for a tuple that the code has just made.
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

pub trait Source: Copy + 'static {
    fn read(self, machine: &Machine) -> Term;
}

pub trait Register: Source {
    fn address(self, machine: &Machine) -> *mut Term;
}

/// A register by its distance from the start of the VM.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct X(pub u16);

/// A register by its distance from the stack pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Y(pub u16);

/// A constant.
#[derive(Clone, Copy)]
pub struct K(pub Term);

/// A float register by its distance from the start of the VM.
#[derive(Clone, Copy)]
pub struct Float(u16);

/// Either kind of register, for operations that are not worth specialising.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    X(X),
    Y(Y),
}

/// Any operand, likewise.
#[derive(Clone, Copy)]
pub enum Value {
    X(X),
    Y(Y),
    K(K),
}

impl X {
    pub const fn numbered(number: usize) -> X {
        X((offset_of!(Vm, x) + number * size_of::<Term>()) as u16)
    }
}

impl Float {
    pub const fn numbered(number: usize) -> Float {
        Float((offset_of!(Vm, floats) + number * size_of::<f64>()) as u16)
    }
}

impl Register for X {
    #[inline(always)]
    fn address(self, machine: &Machine) -> *mut Term {
        machine.vm.wrapping_byte_add(self.0.into()).cast()
    }
}

impl Register for Y {
    #[inline(always)]
    fn address(self, machine: &Machine) -> *mut Term {
        machine.sp.wrapping_byte_add(self.0.into())
    }
}

impl Register for Place {
    #[inline(always)]
    fn address(self, machine: &Machine) -> *mut Term {
        match self {
            Place::X(x) => x.address(machine),
            Place::Y(y) => y.address(machine),
        }
    }
}

macro_rules! registers_are_sources {
    ($($register:ty),*) => {$(
        impl Source for $register {
            #[inline(always)]
            fn read(self, machine: &Machine) -> Term {
                // SAFETY: as in `Machine::set`.
                unsafe { self.address(machine).read() }
            }
        }
    )*};
}
registers_are_sources!(X, Y, Place);

impl Source for K {
    #[inline(always)]
    fn read(self, _: &Machine) -> Term {
        self.0
    }
}

impl Source for Value {
    #[inline(always)]
    fn read(self, machine: &Machine) -> Term {
        match self {
            Value::X(x) => x.read(machine),
            Value::Y(y) => y.read(machine),
            Value::K(k) => k.0,
        }
    }
}

/// Operands as the slow half of an operation reaches them.
impl Vm {
    #[inline(always)]
    pub(super) fn get(&mut self, source: impl Source) -> Term {
        Machine::load(self, Ip::NOWHERE).get(source)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, register: impl Register, value: Term) {
        Machine::load(self, Ip::NOWHERE).set(register, value);
    }
}

/// One operation, or several in a row that share a handler.
pub trait Steps: 'static {
    /// Leaves `ip` at the operation that gave the flow, or after the last if it is `Next`.
    fn step(machine: &mut Machine) -> Flow;
}

impl<O: Op> Steps for O {
    #[inline(always)]
    fn step(machine: &mut Machine) -> Flow {
        let op = &machine.ip.object::<Encoded<O>>().op;
        match op.run(machine) {
            Flow::Next => {
                machine.ip = machine.after(op);
                Flow::Next
            }
            Flow::Slow => Flow::Via(slow::<O>, machine.ip),
            flow => flow,
        }
    }
}

/// Fusing changes only the first instruction's handler, so the second is still a place to jump to.
impl<First: Steps, Second: Steps> Steps for (First, Second) {
    #[inline(always)]
    fn step(machine: &mut Machine) -> Flow {
        match First::step(machine) {
            Flow::Next => Second::step(machine),
            flow => flow,
        }
    }
}

/// Jumps to the handler that a flow leads to, once `ip` has been advanced for `Next`.
macro_rules! follow {
    ($machine:ident, $flow:expr) => {{
        let flow = $flow;
        let Machine { ip, vm, sp, top, mut reductions } = $machine;
        let ip = match flow {
            Flow::Next | Flow::Slow => ip,
            Flow::Branch(label) => ip.offset(label.0 as isize),
            Flow::Jump(target) => target,
            Flow::Call(function) => {
                reductions -= 1;
                if reductions < 0 {
                    // SAFETY: this handler takes a function.
                    unsafe {
                        become on_object::<super::call::Preempt>(Ip::of(function), vm, sp, top, reductions)
                    }
                }
                function.entry.get()
            }
            // SAFETY: the flow pairs the handler with its object.
            Flow::Via(handler, object) => unsafe { become handler(object, vm, sp, top, reductions) },
        };
        // SAFETY: it is an instruction, and the registers are those of the running process.
        unsafe { become (*ip.0).handler()(ip, vm, sp, top, reductions) }
    }};
}

pub fn handler_of<O: Op>() -> Handler {
    if O::ALWAYS_SLOW { slow::<O> } else { fast::<O> }
}

#[inline(never)]
pub unsafe extern "C" fn fast<S: Steps>(
    ip: Ip,
    vm: *mut Vm,
    sp: *mut Term,
    top: *mut Term,
    reductions: isize,
) {
    let mut machine = Machine { ip, vm, sp, top, reductions };
    follow!(machine, S::step(&mut machine))
}

#[inline(never)]
unsafe extern "C" fn slow<O: Op>(ip: Ip, vm: *mut Vm, sp: *mut Term, top: *mut Term, reductions: isize) {
    let vm = Machine { ip, vm, sp, top, reductions }.store();
    let op = &ip.object::<Encoded<O>>().op;
    let flow = op.slow(vm, ip);
    let mut machine = Machine::load(vm, ip);
    if matches!(flow, Flow::Next) {
        machine.ip = machine.after(op);
    }
    follow!(machine, flow)
}

/// A slow handler that takes an object, such as the function whose head it is.
pub trait ObjectOp: 'static {
    type Object;
    fn run(vm: &mut Vm, object: &'static Self::Object) -> Ip;
}

#[inline(never)]
pub unsafe extern "C" fn on_object<O: ObjectOp>(
    ip: Ip,
    vm: *mut Vm,
    sp: *mut Term,
    top: *mut Term,
    reductions: isize,
) {
    let vm = Machine { ip, vm, sp, top, reductions }.store();
    let next = O::run(vm, ip.object());
    let machine = Machine::load(vm, next);
    follow!(machine, Flow::Next)
}

/// Returns to the scheduler. It follows a slow half, so the process holds its registers.
pub unsafe extern "C" fn leave(_: Ip, _: *mut Vm, _: *mut Term, _: *mut Term, _: isize) {}

/// Runs threaded code until it reaches [`leave`].
#[inline(always)]
pub fn enter(vm: &mut Vm, ip: Ip) {
    let Machine { ip, vm, sp, top, reductions } = Machine::load(vm, ip);
    // SAFETY: it is an instruction, and the registers are those of the running process.
    unsafe { (*ip.0).handler()(ip, vm, sp, top, reductions) }
}
