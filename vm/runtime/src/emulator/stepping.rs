//! Having the emulator show the lab each BEAM instruction before it carries it out.
//!
//! A function is translated again with nothing fused, which gives the same layout, and the two
//! translations trade contents. So every address on every stack stays good. The first handler of each
//! instruction is then replaced by one that reports it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sunbeam_beam::{Body, Opcode, Operand};
use sunbeam_term::{Fault, Global, Reserved, Result, Term, WordMap};

use super::machine::{Flow, Handler, Instruction, Machine, Steps, fast};
use super::translate::Buffers;
use super::{Ip, Threaded};
use crate::code::{Function, Module};
use crate::vm::Vm;

static IS_STEPPING: AtomicBool = AtomicBool::new(false);
static STEPPER: Global<Option<Box<Stepper>>> = Global::new(None);

struct Stepper {
    translator: Buffers,
    /// By the address of the function's code.
    functions: WordMap<usize, Stepped>,
    was_compiler_frozen: bool,
}

struct Stepped {
    /// Holds the function's usual code meanwhile, and owns what the other code points at.
    other: Box<Threaded>,
    /// For each site, the handler that was replaced.
    handlers: Vec<Handler>,
    /// Decoded when it is first run.
    body: Option<Body>,
}

/// An instruction that is about to be carried out.
pub struct Step<'a> {
    pub module: &'static Module,
    pub opcode: Opcode,
    pub operands: &'a [Operand],
    stack: *const Term,
}

impl Step<'_> {
    /// Of one of its own operands, unless that is a constant other than a literal.
    pub fn value(&self, vm: &Vm, operand: Operand) -> Option<Term> {
        match operand {
            Operand::X(number, _) => Some(vm.x[number as usize]),
            // SAFETY: the instruction itself is about to read it.
            Operand::Y(number, _) => Some(unsafe { *self.stack.add(number as usize) }),
            Operand::Literal(index) => Some(self.module.literals[index as usize]),
            _ => None,
        }
    }
}

impl Threaded {
    fn trade_contents(&self, other: &mut Threaded) {
        assert_eq!(self.code.len(), other.code.len(), "fusing does not change the layout");
        // SAFETY: both are that long, and either is a translation of the same function. No handler is running.
        unsafe {
            let own = (self.start().address() as *mut u64).cast();
            core::ptr::swap_nonoverlapping(own, other.code.as_mut_ptr(), self.code.len());
        }
    }

    /// A site at the very end has none.
    fn first_instruction(&self, site: usize) -> Option<&'static Instruction> {
        ((self.offsets[site] as usize) < size_of_val(&*self.code)).then(|| self.at(site).object())
    }
}

impl Stepper {
    fn add(&mut self, vm: &Vm, function: &'static Function, own: &Threaded) -> Result<()> {
        let mut other = self.translator.translate(&vm.code, function, !own.record.counts.is_empty())?;
        let (sites, mut handlers) = (0..own.offsets.len(), Vec::new());
        handlers.try_reserve_exact(sites.len())?;
        self.functions.try_reserve(1).map_err(|_| Fault::OutOfMemory)?;
        own.trade_contents(&mut other);
        let instructions = sites.map_while(|site| own.first_instruction(site));
        handlers.extend_reserved(instructions.clone().map(Instruction::handler));
        instructions.for_each(|instruction| instruction.set(fast::<Report>));
        self.functions.insert(own.start().address(), Stepped { other, handlers, body: None });
        Ok(())
    }
}

impl Vm {
    /// Also retires all native code. After a failure, some functions are not stepped through.
    pub fn start_stepping(&mut self) -> Result<()> {
        if IS_STEPPING.swap(true, Relaxed) {
            return Ok(());
        }
        self.invalidate_all_native_code();
        let was_compiler_frozen = self.native.set_frozen(true);
        let stepper = Stepper {
            translator: Buffers::without_fusion(),
            functions: WordMap::default(),
            was_compiler_frozen,
        };
        STEPPER.with(|slot| {
            let stepper = slot.insert(Box::new(stepper));
            self.code.translated().try_for_each(|(function, code)| stepper.add(self, function, code))
        })
    }

    /// For a function that has just been translated.
    #[inline]
    pub(super) fn step_through(&self, function: &'static Function, code: &Threaded) -> Result<()> {
        if !IS_STEPPING.load(Relaxed) {
            return Ok(());
        }
        STEPPER.with(|stepper| stepper.as_mut().map_or(Ok(()), |stepper| stepper.add(self, function, code)))
    }

    pub fn stop_stepping(&mut self) {
        let Some(mut stepper) = STEPPER.with(Option::take) else { return };
        IS_STEPPING.store(false, Relaxed);
        self.native.set_frozen(stepper.was_compiler_frozen);
        for (function, code) in self.code.translated() {
            if let Some(stepped) = stepper.functions.get_mut(&code.start().address()) {
                code.trade_contents(&mut stepped.other);
            }
            // The frozen compiler has put off those that were hot.
            function.heat.update(|heat| heat.min(self.native.calls_before_compiling(function)));
        }
    }
}

struct Report;

impl Steps for Report {
    fn step(machine: &mut Machine) -> Flow {
        let (ip, stack) = (machine.ip, machine.sp);
        Flow::Via(report(machine.vm(), ip, stack).expect("only a stepped function has this handler"), ip)
    }
}

/// Gives the handler that was replaced.
#[inline(never)]
fn report(vm: &Vm, ip: Ip, stack: *const Term) -> Option<Handler> {
    let position = vm.code.position_before(ip.address() + 1)?;
    let mut versions = position.function.threaded.get()?.versions();
    let (module, code) =
        (position.function.module?, versions.find(|code| code.site_before(ip.address() + 1).is_some())?);
    STEPPER.with(|stepper| {
        let stepped = stepper.as_mut()?.functions.get_mut(&code.start().address())?;
        let body = stepped.body.get_or_insert_with(|| {
            let mut body = Body::default();
            module.decode(position.function, &mut body);
            body
        });
        // Some instructions have no code of their own, and the next does their work.
        let is_merged = |&site: &usize| code.at(site) == ip && body.instruction(site).0 != Opcode::Label;
        let first = (0..=position.site).rev().take_while(is_merged).last().unwrap_or(position.site);
        for (opcode, operands) in (first..=position.site).map(|site| body.instruction(site)) {
            if !matches!(opcode, Opcode::Label | Opcode::Line | Opcode::ExecutableLine) {
                crate::lab::count_step(vm, &Step { module, opcode, operands, stack });
            }
        }
        stepped.handlers.get(position.site).copied()
    })
}
