//! Native code, as the rest of the crate sees an engine.

use sunbeam_process::Cover;
use sunbeam_term::{Collector, Result, Term};

use super::Native;
use super::frames::{Shape, native_address};
use super::program::function_at;
use crate::emulator::Emulator;
use crate::interface::{Executor, Frame, Unwound};
use crate::machine::Ip;
use crate::{Engine, FunctionRef, ModuleRef, Position};

/// How many frames are popped before the process may yield.
const UNWOUND_AT_ONCE: usize = 64;

impl Executor for Native {
    #[inline]
    fn enter(vm: &mut Engine, function: FunctionRef) -> Ip {
        let promoted = if function.engine.heat.get() < 0 { vm.on_heat_spent(function) } else { None };
        promoted.unwrap_or_else(|| Emulator::enter(vm, function))
    }

    #[inline(always)]
    fn frame(&self, words: &[Term]) -> (Frame, usize) {
        match native_address(words[0]) {
            Some(address) => {
                (Frame::ReturnsTo(address as usize), self.tables.returns.shape(address).depth as usize)
            }
            None => (Frame::RunEnds, 1),
        }
    }

    fn positions(&self, return_address: usize, visit: &mut dyn FnMut(Position)) {
        let Some((unit, point)) = self.tables.returns.get(return_address as u32) else { return };
        // The frame that boxes an agreed result has no site.
        for frame in unit.points.at(*point).frames().filter(|frame| frame.site != 0) {
            let function = function_at(unit.points.functions[usize::from(frame.function)]);
            visit(Position { function, site: frame.site as usize - 1 });
        }
    }

    fn show_roots(&self, words: &mut [Term], shown: &mut Collector) -> usize {
        // A copy whose address has not escaped can live in registers.
        let (mut collector, mut position, mut shape) = (*shown, 0, Shape::default());
        while let Some(address) = native_address(words[position]) {
            if address != shape.return_address {
                shape = self.tables.returns.shape(address);
            }
            let (mut roots, mut slot) = (shape.roots, position);
            while roots != 0 {
                slot += 1;
                if roots & 1 != 0 {
                    collector.root(&mut words[slot]);
                }
                roots >>= 1;
            }
            position += shape.depth as usize;
        }
        *shown = collector;
        position + 1
    }

    #[inline(always)]
    fn handler(&self, words: &[Term]) -> Option<bool> {
        Some(self.tables.returns.shape(native_address(words[0])?).handler?.is_catch)
    }

    fn unwind(vm: &mut Engine) -> Result<Unwound> {
        vm.unwind_native_frames(UNWOUND_AT_ONCE)
    }

    fn place_of_operation(vm: &Engine) -> Option<(Option<FunctionRef>, Cover)> {
        vm.call_of_rust().map(|call| call.describe(&vm.process().stack))
    }

    fn unbind(vm: &mut Engine, module: ModuleRef) {
        vm.invalidate_native_code(module);
    }

    fn forget(vm: &mut Engine, module: ModuleRef) -> bool {
        vm.forget_module(module)
    }
}
