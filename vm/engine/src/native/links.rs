//! Direct calls between units, which are patched whenever their callee gains or loses native code.

use alloc::vec::Vec;

use sunbeam_compiler::convention::{CALLEE, SCRATCH, SECOND_SCRATCH};
use sunbeam_platform::Platform;
use sunbeam_sparc::{Alu, Instruction, Operand, Register};
use sunbeam_term::WordMap;

use super::crossings::Crossing;
use super::memory::{CodeBlock, CodeMemory, patch};
use crate::FunctionRef;

/// A `call`, or the `sethi` and `jmpl` of a tail call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CallSite {
    pub address: u32,
    pub is_tail_call: bool,
}

struct Callee {
    /// Code that calls the function in the emulator.
    stub: CodeBlock,
    sites: Vec<CallSite>,
}

/// By the address of the function.
#[derive(Default)]
pub struct Links {
    callees: WordMap<usize, Callee>,
    /// Whether code is linked to a `receive` that looks for tracing, which the usual one does not.
    pub traces_receipts: bool,
}

pub fn encode(instruction: Instruction, address: u32) -> u32 {
    instruction.encode(address, |_| 0).expect("only a branch can be out of range")
}

fn low_bits(value: u32) -> Operand {
    Operand::Immediate(value as i16 & 0x3ff)
}

fn jump(target: u32, through: Register) -> [Instruction; 2] {
    [Instruction::SetHigh(through, target), Instruction::Jump(through, low_bits(target), Register::ZERO)]
}

impl CallSite {
    fn patch(self, platform: &dyn Platform, target: u32) {
        let words = match self.is_tail_call {
            true => &jump(target, SECOND_SCRATCH).map(|instruction| encode(instruction, 0))[..],
            false => &[encode(Instruction::Call(target), self.address)],
        };
        // SAFETY: a unit's sites are removed when it is retired.
        unsafe { patch(platform, self.address, words) };
    }
}

impl Callee {
    fn target(&self, function: FunctionRef) -> u32 {
        Some(function.engine.native.plain.get())
            .filter(|&entry_point| entry_point != 0 && function.builtin.is_none())
            .unwrap_or(self.stub.address())
    }
}

impl Links {
    /// Makes sure that [`Links::add`] will work for this function.
    pub fn prepare(
        &mut self,
        platform: &dyn Platform,
        memory: &mut CodeMemory,
        function: FunctionRef,
    ) -> Option<()> {
        if !self.callees.contains_key(&function.address()) {
            let (object, [high, jump]) =
                (function.address() as u32, jump(Crossing::ToEmulator.address(), SCRATCH));
            let code = [
                Instruction::SetHigh(CALLEE, object),
                high,
                jump,
                Instruction::Alu(Alu::Or, CALLEE, low_bits(object), CALLEE),
            ];
            self.callees.try_reserve(1).ok()?;
            let mut block = memory.allocate(code.len())?;
            block.words().copy_from_slice(&code.map(|instruction| encode(instruction, 0)));
            platform.publish_code(block.range());
            self.callees.insert(function.address(), Callee { stub: block, sites: Vec::new() });
        }
        Some(())
    }

    /// Where a call of a prepared function goes now.
    pub fn target(&self, function: FunctionRef) -> Option<u32> {
        self.callees.get(&function.address()).map(|callee| callee.target(function))
    }

    /// Tells whether the function's list of callers has room to grow. One unit adds few to it.
    pub fn make_room(&mut self, function: FunctionRef) -> bool {
        self.callees.get_mut(&function.address()).is_some_and(|callee| callee.sites.try_reserve(1).is_ok())
    }

    pub fn add(&mut self, platform: &dyn Platform, function: FunctionRef, site: CallSite) {
        if let Some(callee) = self.callees.get_mut(&function.address()) {
            site.patch(platform, callee.target(function));
            callee.sites.push(site);
        }
    }

    pub fn remove(&mut self, function: FunctionRef, site: CallSite) {
        if let Some(callee) = self.callees.get_mut(&function.address()) {
            callee.sites.retain(|&other| other != site);
        }
    }

    /// For a function that is about to be freed.
    pub fn forget(&mut self, memory: &mut CodeMemory, function: FunctionRef) {
        if let Some(callee) = self.callees.remove(&function.address()) {
            memory.free(callee.stub);
        }
    }

    /// Follows a change of the function's entry points.
    pub fn refresh(&self, platform: &dyn Platform, function: FunctionRef) {
        if let Some(callee) = self.callees.get(&function.address()) {
            callee.sites.iter().for_each(|site| site.patch(platform, callee.target(function)));
        }
    }
}
