//! The places where the emulator lets an operation [yield](sunbeam_term::work), and what it must put aside then.

use alloc::vec::Vec;
use core::mem::{replace, take};

use sunbeam_term::{Result, Term, work};

use super::machine::{Flow, Ip};
use crate::code::Function;
use crate::stack::{Cover, Stack};
use crate::vm::Vm;

/// An instruction, or one byte into the `Function` of a BIF.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Site(Ip);

impl Site {
    pub(super) const NONE: Site = Site(Ip::NOWHERE);
    /// The stack says where the process is.
    pub const RUNTIME: Site = Site(Ip::NOWHERE.offset(1));

    #[inline(always)]
    pub(super) fn instruction(here: Ip) -> Site {
        Site(here)
    }

    #[inline(always)]
    pub(super) fn bif(function: &'static Function) -> Site {
        Site(Ip::of(function).offset(1))
    }

    /// The innermost function if the stack will not show it, and what makes the stack whole.
    pub fn describe(self, stack: &Stack) -> (Option<&'static Function>, Cover) {
        if self.0.address().is_multiple_of(2) {
            return (
                None,
                Cover::new(stack.pointer, &[self.0.offset(size_of::<u64>() as isize).continuation()]),
            );
        }
        ((self != Site::RUNTIME).then(|| self.0.offset(-1).object()), Cover::new(stack.pointer, &[]))
    }
}

impl super::State {
    pub fn site(&self) -> Option<Site> {
        Some(self.site).filter(|&site| site != Site::NONE)
    }
}

/// The registers without the unused ones at their end, and the emulator's own state.
pub struct Registers {
    x: Vec<Term>,
    floats: Vec<f64>,
    scratch: [Term; 3],
    gathered: Vec<Term>,
    unfilled: (Term, usize),
    site: Site,
}

#[expect(clippy::disallowed_methods, reason = "there is room, and the usual way would pay")]
fn trimmed<T: Copy>(registers: &[T], is_used: impl Fn(&T) -> bool) -> Result<Vec<T>> {
    let used = &registers[..registers.iter().rposition(is_used).map_or(0, |last| last + 1)];
    let mut copy = sunbeam_term::fallible::with_capacity(used.len())?;
    copy.extend_from_slice(used);
    Ok(copy)
}

fn untrim<T: Copy>(registers: &mut [T], saved: &[T], unused: T) {
    let (used, rest) = registers.split_at_mut(saved.len());
    used.copy_from_slice(saved);
    rest.fill(unused);
}

/// Has the compiler assume that the VM is read and changed here, by way of another pointer.
#[inline(always)]
fn publish(vm: &mut Vm) {
    // SAFETY: there is no instruction.
    unsafe {
        core::arch::asm!("/* {} */", in(reg) core::ptr::from_mut(vm).expose_provenance(), options(nostack, preserves_flags))
    };
}

impl Vm {
    /// Runs an operation that sees nothing but the running process. `None` if it was abandoned.
    #[inline(always)]
    pub fn at_site<T>(&mut self, site: Site, operation: impl FnOnce(&mut Vm) -> T) -> Option<T> {
        self.engine.site = site;
        publish(self);
        let result = operation(self);
        publish(self);
        self.engine.site = Site::NONE;
        (!work::is_abandoned()).then_some(result)
    }

    /// The same for an instruction. `then` acts on the result.
    #[inline(always)]
    pub(super) fn operate<T>(
        &mut self,
        here: Ip,
        operation: impl FnOnce(&mut Vm) -> T,
        then: impl FnOnce(&mut Vm, T) -> Flow,
    ) -> Flow {
        match self.at_site(Site(here), operation) {
            Some(result) => then(self, result),
            None => Flow::Jump(self.out_of_memory()),
        }
    }

    pub fn save_registers(&mut self) -> Result<Registers> {
        let (x, floats) =
            (trimmed(&self.x, |x| !x.is_nil())?, trimmed(&self.floats, |float| float.to_bits() != 0)?);
        let super::State { scratch, unfilled, ref mut gathered, ref mut site, .. } = self.engine;
        Ok(Registers {
            x,
            floats,
            scratch,
            unfilled,
            gathered: take(gathered),
            site: replace(site, Site::NONE),
        })
    }

    pub fn restore_registers(
        &mut self,
        Registers { x, floats, scratch, gathered, unfilled, site }: Registers,
    ) {
        untrim(&mut self.x, &x, Term::NIL);
        untrim(&mut self.floats, &floats, 0.0);
        let engine = &mut self.engine;
        (engine.scratch, engine.gathered, engine.unfilled, engine.site) = (scratch, gathered, unfilled, site);
    }
}
