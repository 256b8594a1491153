//! Having the emulator show the lab each BEAM instruction before it carries it out.
//!
//! A function is translated again with nothing fused, which gives the same layout, and the two
//! translations trade contents. So every address on every stack stays good. The first handler of each
//! instruction is then replaced by one that reports it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_beam::{Body, Opcode, Operand};
use sunbeam_term::{Fault, Reserved, Result, Term, WordMap};

use super::Threaded;
use super::translate::Buffers;
use crate::machine::{Flow, Handler, Instruction, Ip, Machine, Steps, fast};
use crate::{Code, Engine, FunctionRef, ModuleRef, Position};

pub struct Stepper {
    /// Is called before each instruction is carried out.
    observer: fn(&Engine, &Step),
    translator: Buffers,
    /// The functions that are stepped through, by the address of their threaded code.
    functions: WordMap<usize, Stepped>,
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
    pub module: ModuleRef,
    pub opcode: Opcode,
    pub operands: &'a [Operand],
    stack: *const Term,
}

impl Step<'_> {
    /// Of one of its own operands, unless that is a constant other than a literal.
    pub fn value(&self, vm: &Engine, operand: Operand) -> Option<Term> {
        match operand {
            Operand::X(number, _) => Some(vm.x[number as usize]),
            // SAFETY: the instruction itself is about to read it.
            Operand::Y(number, _) => Some(unsafe { *self.stack.add(number as usize) }),
            Operand::Literal(index) => Some(self.module.literals()[index as usize]),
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
    fn first_instruction(&self, site: usize) -> Option<&Instruction> {
        ((self.offsets[site] as usize) < size_of_val(&*self.code)).then(|| self.at(site).object())
    }
}

impl Stepper {
    fn add(&mut self, code: &Code, function: FunctionRef, own: &Threaded) -> Result<()> {
        let mut other = self.translator.translate(code, function, !own.record.counts.is_empty())?;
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

impl Engine {
    /// Has all threaded code report its instructions. After a failure, some functions do not.
    pub(crate) fn step_all(&mut self, observer: fn(&Engine, &Step)) -> Result<()> {
        let mut stepper = Box::new(Stepper {
            observer,
            translator: Buffers::without_fusion(),
            functions: WordMap::default(),
        });
        let outcome = self
            .emulator
            .translated()
            .try_for_each(|(function, code)| stepper.add(&self.code, function, code));
        self.emulator.stepper = Some(stepper);
        outcome
    }

    /// Adds a function that has just been translated, if stepping is on.
    #[inline]
    pub(super) fn step_through(&mut self, function: FunctionRef, code: &Threaded) -> Result<()> {
        self.emulator.stepper.as_mut().map_or(Ok(()), |stepper| stepper.add(&self.code, function, code))
    }

    /// Shows `visit` each function that has threaded code.
    pub(crate) fn step_none(&mut self, visit: impl Fn(&Engine, FunctionRef)) {
        let Some(mut stepper) = self.emulator.stepper.take() else { return };
        for (function, code) in self.emulator.translated() {
            if let Some(stepped) = stepper.functions.get_mut(&code.start().address()) {
                code.trade_contents(&mut stepped.other);
            }
            visit(self, function);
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
fn report(vm: &mut Engine, ip: Ip, stack: *const Term) -> Option<Handler> {
    let mut stepper = vm.emulator.stepper.take()?;
    let handler = stepper.report(vm, ip, stack);
    vm.emulator.stepper = Some(stepper);
    handler
}

impl Stepper {
    fn report(&mut self, vm: &Engine, ip: Ip, stack: *const Term) -> Option<Handler> {
        let Position { function, site } = vm.emulator.position_before(ip.address() + 1)?;
        let mut versions = function.engine.threaded.get()?.versions();
        let (module, code) =
            (function.module?, versions.find(|code| code.site_before(ip.address() + 1).is_some())?);
        let stepped = self.functions.get_mut(&code.start().address())?;
        let body = stepped.body.get_or_insert_with(|| {
            let mut body = Body::default();
            module.decode(&function, &mut body);
            body
        });
        // Some instructions have no code of their own, and the next does their work.
        let is_merged = |&site: &usize| code.at(site) == ip && body.instruction(site).0 != Opcode::Label;
        let first = (0..=site).rev().take_while(is_merged).last().unwrap_or(site);
        for (opcode, operands) in (first..=site).map(|site| body.instruction(site)) {
            if !matches!(opcode, Opcode::Label | Opcode::Line | Opcode::ExecutableLine | Opcode::DebugLine) {
                (self.observer)(vm, &Step { module, opcode, operands, stack });
            }
        }
        stepped.handlers.get(site).copied()
    }
}
