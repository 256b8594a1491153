//! The life of compiled code: installed, retired, and at last freed.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::Cell;

use sunbeam_compiler::{FunctionId, HelperCall, Points};
use sunbeam_sparc::{Condition, Instruction, Label};

use super::Tables;
use super::compilation::Failure;
use super::crossings::Crossing;
use super::links::CallSite;
use super::memory::{CodeBlock, patch};
use super::program::{Assumed, function_at};
use crate::{Engine, FunctionRef, ModuleRef};

/// Retired code is looked for on the stacks, and freed, when there is this much more of it.
const RETIRED_BYTES_PER_SWEEP: usize = 256 << 10;

/// A full cache gives up this much at a time, since other processes wait meanwhile.
const MOST_EVICTED_BYTES: usize = 128 << 10;
const MOST_EVICTED_UNITS: usize = 128;

/// A `call` and its delay slot.
const CALL_BYTES: u32 = 8;

/// A unit's words, relocated, in the memory that they will run in.
pub struct Linked {
    /// It is large, and is handed on many times.
    pub unit: Box<sunbeam_compiler::Unit>,
    pub code: CodeBlock,
}

/// Where a unit was compiled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Kernel,
    Image,
}

pub struct Unit {
    pub function: FunctionRef,
    pub origin: Origin,
    pub code: CodeBlock,
    pub points: Points,
    pub node_count: usize,
    assumed: Assumed,
    calls: Vec<(FunctionId, CallSite)>,
    /// The addresses of its calls, and last that of the call that its exits end in.
    return_addresses: Vec<u32>,
    /// The address of each agreed call, and the one that its callee gets in its place at an exit.
    pub agreed_calls: Vec<(u32, Option<u32>)>,
    /// By the addresses that they return to.
    pub helper_calls: Vec<(u32, HelperCall)>,
    invalidated: u32,
    /// How many units were installed before it.
    serial: usize,
    /// How many exits were due to wrong guesses.
    pub misses: Cell<u32>,
    /// How many led to paths that had never run when it was compiled, and that it leaves out.
    pub side_exits: Cell<u32>,
    pub is_retired: Cell<bool>,
    is_on_a_stack: Cell<bool>,
}

impl Tables {
    /// Gives a unit its memory, and its symbols their values. Its direct calls must have been prepared.
    pub(super) fn link(
        &mut self,
        mut unit: Box<sunbeam_compiler::Unit>,
        assumed: &mut Assumed,
    ) -> Result<Linked, Failure> {
        let mut code = self.memory.allocate(unit.word_count()).ok_or(Failure::ForNow)?;
        assumed.keep_plans(&unit.plans);
        let address = code.address();
        if unit.link(code.words(), address, |symbol| assumed.value_of(&self.links, symbol)).is_err() {
            self.memory.free(code);
            return Err(Failure::ForGood);
        }
        Ok(Linked { unit, code })
    }
}

impl Engine {
    /// Makes every call of the function go to this code. The compiler's last step has left room for the
    /// unit's own lists, but the tables of all units may be of any size.
    pub(super) fn install(
        &mut self,
        function: FunctionRef,
        Linked { unit: compiled, code }: Linked,
        assumed: Assumed,
        origin: Origin,
    ) -> Result<(), Failure> {
        let Tables { memory, links, returns, units, retired, live_bytes, statistics, .. } =
            &mut *self.native.tables;
        let has_room = returns.make_room(compiled.returns.len() + 1)
            && units.try_reserve(1).is_ok()
            && retired.try_reserve(units.len() + 1).is_ok()
            && compiled.direct_calls.iter().all(|call| links.make_room(function_at(call.callee)));
        if !has_room {
            memory.free(code);
            return Err(Failure::ForNow);
        }
        let start = code.address();
        if self.options.compiler.check {
            assert_eq!(sunbeam_sparc::pitfalls::scan(code.bytes().as_chunks().0), None);
        }
        self.scheduler.platform.publish_code(code.range());
        self.scheduler.platform.name_code(code.range(), &function);
        let serial = statistics.functions + statistics.precompiled;
        match origin {
            Origin::Kernel => statistics.functions += 1,
            Origin::Image => statistics.precompiled += 1,
        }
        *live_bytes += code.range().len();
        statistics.code_bytes += code.range().len();

        let address = |offset: u32| start + offset;
        let calls = compiled.direct_calls.iter().map(|call| {
            (call.callee, CallSite { address: address(call.offset), is_tail_call: call.is_tail_call })
        });
        let points = compiled.returns.iter().copied().chain([(compiled.after_exit, 0)]);
        let is_agreed = |returns: &&[(u32, u32)]| compiled.points.at(returns[0].1).header.is_agreed;
        let call = |&(after, _): &(u32, u32)| address(after) - CALL_BYTES;
        let agreed_calls = compiled.returns.chunk_by(|a, b| a.1 == b.1).filter(is_agreed);
        let agreed_calls =
            agreed_calls.map(|returns| (call(&returns[0]), returns.get(1).map(call))).collect();
        let unit = Rc::new(Unit {
            agreed_calls,
            function,
            origin,
            code,
            points: compiled.points,
            node_count: compiled.node_count,
            assumed,
            calls: calls.collect(),
            return_addresses: points.clone().map(|(after, _)| address(after) - CALL_BYTES).collect(),
            helper_calls: compiled.helper_calls.iter().map(|&(after, call)| (address(after), call)).collect(),
            invalidated: address(compiled.invalidated),
            serial,
            misses: Cell::new(0),
            side_exits: Cell::new(0),
            is_retired: Cell::new(false),
            is_on_a_stack: Cell::new(false),
        });
        unit.return_addresses
            .iter()
            .zip(points)
            .for_each(|(&address, (_, point))| returns.insert(address, &unit, point));

        function.engine.native.for_funs.set(start);
        function.engine.native.plain.set(address(compiled.entry));
        function.engine.set_head(Crossing::Enter.handler());
        links.refresh(self.scheduler.platform, function);
        unit.calls
            .iter()
            .for_each(|&(callee, site)| links.add(self.scheduler.platform, function_at(callee), site));
        units.insert(function.address(), unit);
        Ok(())
    }

    /// Sends the function's calls to the emulator again, for `heat` calls at least. Each frame of the
    /// unit turns into emulator frames when it is returned to.
    pub(super) fn retire(&mut self, unit: &Rc<Unit>, heat: i32) {
        if unit.is_retired.replace(true) {
            return;
        }
        let (tables, function) = (&mut *self.native.tables, unit.function);
        tables.statistics.deoptimizations += 1;
        tables.units.remove(&function.address());
        tables.retired.push(unit.clone());
        tables.live_bytes -= unit.code.range().len();
        tables.retired_bytes += unit.code.range().len();
        unit.calls.iter().for_each(|&(callee, site)| tables.links.remove(function_at(callee), site));

        function.engine.native.for_funs.set(Crossing::FunToEmulator.address());
        function.engine.native.plain.set(0);
        tables.give_heat(function, heat);
        function.engine.count_calls();
        tables.links.refresh(self.scheduler.platform, function);

        let leave = Instruction::Branch { likely: true, condition: Condition::Always, target: Label(0) };
        // What returns as agreed has no term for the emulator. That is only code which was in the middle of an operation.
        let is_public = |call: &&u32| unit.agreed_calls.iter().all(|agreed| agreed.0 != **call);
        for landing in
            unit.return_addresses.iter().rev().skip(1).filter(is_public).map(|call| call + CALL_BYTES)
        {
            let word =
                leave.encode(landing, |_| unit.invalidated).expect("the unit's own exits reach that far");
            // SAFETY: it is the unit's, and native code runs only from return addresses.
            unsafe { patch(self.scheduler.platform, landing, &[word]) };
        }
    }

    /// The module is no longer current, or is purged.
    pub(crate) fn invalidate_native_code(&mut self, module: ModuleRef) {
        self.invalidate(|assumed| assumed.includes(module));
        self.native.tables.types.remove(&module.address());
    }

    pub fn invalidate_all_native_code(&mut self) {
        self.invalidate(|_| true);
    }

    /// Has native code tell the host of each message that a traced process takes, or no longer.
    pub fn trace_receipts(&mut self, is_on: bool) {
        if core::mem::replace(&mut self.native.tables.links.traces_receipts, is_on) != is_on {
            self.invalidate_all_native_code();
        }
    }

    fn invalidate(&mut self, is_invalid: impl Fn(&Assumed) -> bool) {
        self.abandon_compilations_that(&is_invalid);
        self.retire_each(|unit| is_invalid(&unit.assumed));
    }

    /// It allocates nothing, so it cannot be refused.
    fn retire_each(&mut self, is_chosen: impl Fn(&Unit) -> bool) {
        let mut units = core::mem::take(&mut self.native.tables.units);
        for (_, unit) in units.extract_if(|_, unit| is_chosen(unit)) {
            self.retire(&unit, self.native.calls_before_compiling(unit.function));
        }
        self.native.tables.units = units;
    }

    /// Forgets a purged and invalidated module, unless a stack returns to code that assumed it: such a
    /// frame may hold the module's literals as constants. Tells whether it did.
    pub(crate) fn forget_module(&mut self, module: ModuleRef) -> bool {
        self.abandon_compilations_that(|assumed| assumed.includes(module));
        let is_assumed = |tables: &Tables| tables.retired.iter().any(|unit| unit.assumed.includes(module));
        if is_assumed(&self.native.tables) {
            self.sweep_retired_code();
        }
        let is_free = !is_assumed(&self.native.tables);
        if is_free {
            let with_proxies =
                module.functions().flat_map(|function| [Some(function), module.proxy(&function)]);
            with_proxies.flatten().for_each(|function| self.forget_function(function));
        }
        is_free
    }

    fn forget_function(&mut self, function: FunctionRef) {
        self.native.tables.count_waiting_calls(function);

        let Tables { memory, links, histories, .. } = &mut *self.native.tables;
        links.forget(memory, function);
        histories.remove(&function.address());
    }

    /// Keeps the code within its limit. A full cache loses its oldest units, and what is still hot among them is
    /// compiled again. The running process must have all its frames on its stack.
    pub(super) fn make_room_for_code(&mut self) {
        let limit = self.native.code_limit;
        if self.native.tables.live_bytes > limit {
            while self.native.tables.live_bytes > limit - (limit / 2).min(MOST_EVICTED_BYTES) {
                let serials = self.native.tables.units.values().map(|unit| unit.serial);
                let (count, oldest) = (self.native.tables.units.len(), serials.min().unwrap_or_default());
                self.retire_each(|unit| unit.serial <= oldest + (count / 8).min(MOST_EVICTED_UNITS));
            }
        }
        if self.native.tables.retired_bytes >= RETIRED_BYTES_PER_SWEEP {
            self.sweep_retired_code();
        }
    }

    fn sweep_retired_code(&mut self) {
        // One that has yielded may be in a retired unit, which calls others as they were.
        if self.any_has_yielded() {
            return;
        }
        for process in self.processes() {
            self.native.each_unit(process.stack.words(), usize::MAX, |unit| unit.is_on_a_stack.set(true));
        }
        let Tables { memory, returns, retired, retired_bytes, .. } = &mut *self.native.tables;
        *retired_bytes = 0;
        for unit in retired.extract_if(.., |unit| !unit.is_on_a_stack.take()) {
            unit.return_addresses.iter().for_each(|&address| returns.remove(address));
            if let Some(unit) = Rc::into_inner(unit) {
                memory.free(unit.code);
            }
        }
    }
}
