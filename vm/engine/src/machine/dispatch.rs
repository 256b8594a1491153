//! Turning operations into handlers that jump to one another.

use sunbeam_term::Term;
use sunbeam_term::fun::FunEntry;

use super::{Handler, Instruction, Ip, Label, Machine};
use crate::call::Preempt;
use crate::{Engine, FunctionRef};

/// What the emulator does after an operation.
pub enum Flow {
    Next,
    Branch(Label),
    Jump(Ip),
    /// Spends a reduction and enters the function.
    Call(FunctionRef),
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
    fn slow(&self, _: &mut Engine, _here: Ip) -> Flow {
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
                    unsafe { become on_object::<Preempt>(Ip::of_function(function), vm, sp, top, reductions) }
                }
                function.engine.entry.get()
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
    vm: *mut Engine,
    sp: *mut Term,
    top: *mut Term,
    reductions: isize,
) {
    let mut machine = Machine { ip, vm, sp, top, reductions };
    follow!(machine, S::step(&mut machine))
}

#[inline(never)]
unsafe extern "C" fn slow<O: Op>(ip: Ip, vm: *mut Engine, sp: *mut Term, top: *mut Term, reductions: isize) {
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
    type Object: Object;
    fn run(vm: &mut Engine, object: Self::Object) -> Ip;
}

/// What a handler can be given in the place of an instruction.
pub trait Object {
    /// # Safety
    /// There must be one at that address.
    unsafe fn at(ip: Ip) -> Self;
}

impl Object for FunctionRef {
    #[inline(always)]
    unsafe fn at(ip: Ip) -> FunctionRef {
        // SAFETY: as the caller promises.
        unsafe { FunctionRef::from_address(ip.address()) }
    }
}

impl Object for &'static FunEntry {
    #[inline(always)]
    unsafe fn at(ip: Ip) -> Self {
        ip.object()
    }
}

/// For a trampoline, which is only itself.
impl Object for () {
    #[inline(always)]
    unsafe fn at(_: Ip) {}
}

#[inline(never)]
pub unsafe extern "C" fn on_object<O: ObjectOp>(
    ip: Ip,
    vm: *mut Engine,
    sp: *mut Term,
    top: *mut Term,
    reductions: isize,
) {
    let vm = Machine { ip, vm, sp, top, reductions }.store();
    // SAFETY: such a handler is only ever given its own type of object.
    let next = O::run(vm, unsafe { Object::at(ip) });
    let machine = Machine::load(vm, next);
    follow!(machine, Flow::Next)
}

/// Returns to the scheduler. It follows a slow half, so the process holds its registers.
pub unsafe extern "C" fn leave(_: Ip, _: *mut Engine, _: *mut Term, _: *mut Term, _: isize) {}

/// Returns to the continuation on top of the stack, and runs threaded code until it reaches [`leave`].
#[inline(always)]
pub fn resume(vm: &mut Engine) {
    let mut machine = Machine::load(vm, Ip::NOWHERE);
    let ip = Ip::from_continuation(machine.pop());
    let Machine { vm, sp, top, reductions, .. } = machine;
    // SAFETY: it is an instruction, and the registers are those of the running process.
    unsafe { (*ip.0).handler()(ip, vm, sp, top, reductions) }
}
