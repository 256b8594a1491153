//! Handlers that have been recorded running. A call under one *lands*: an exception makes it return no term, with
//! what the handler gets in the X registers' memory, from the second on. Any other handler runs in the emulator.

use super::flow::Fail;
use super::{Builder, Ended, Flow};
use crate::Field;
use crate::graph::*;
use crate::types::Type;
use sunbeam_beam::Site;

#[derive(Clone, Copy)]
pub struct Landing {
    /// The instance that has the handler, and its frame.
    instance: usize,
    frame: StateId,
    site: Site,
    /// The handler of a `catch` gets one value, and that of a `try` three.
    values: u16,
}

impl Builder<'_> {
    /// `state` is that of a call.
    pub(super) fn landing_for(&self, state: StateId) -> Option<Landing> {
        let (frame, handler) = self.has_catches.then(|| self.graph.catcher(state))??;
        let callee =
            self.instances.iter().position(|it| it.caller.is_some_and(|(caller, _)| caller == frame));
        let instance = callee.unwrap_or(self.instances.len()) - 1;
        let site = handler as Site / 2;
        let count = self.sources[usize::from(self.instances[instance].source)].counts.count(site)?;
        // The label of a `catch` is passed without an exception too, so this takes any that has run.
        (count > 0).then_some(Landing { instance, frame, site, values: if handler % 2 == 1 { 1 } else { 3 } })
    }

    /// Follows a call whose state lands.
    pub(super) fn land(&mut self, result: Value, landing: Landing) -> Flow {
        let returned = |this: &mut Self, thrown: Fail| this.require_term(result, thrown).map(drop);
        self.either_way(false, returned, |this| this.jump_to_handler(landing))
    }

    fn jump_to_handler(&mut self, Landing { instance, frame, site, values }: Landing) -> Flow {
        /// No count says how often a call throws.
        const CALLS_PER_EXCEPTION: u32 = 4;
        self.set_weight(self.path.weight / CALLS_PER_EXCEPTION);
        let (source, ys, inlined) =
            (self.source.clone(), self.ys.clone(), self.instances.split_off(instance + 1));
        self.source = self.sources[usize::from(self.instances[instance].source)].clone();
        self.restore(0, self.graph.states[frame.0 as usize].values);
        for index in 0..values {
            self.registers[usize::from(index)] =
                self.typed(Op::LoadField(Field::XRegisters, 1 + index), &[Value::VM], Type::ANY);
        }
        let Err(Ended) = self.jump_to_site::<core::convert::Infallible>(site);
        self.instances.extend(inlined);
        // A call that is known never to return is followed by its handler, which then reads these on that path too.
        self.registers[..usize::from(values)].fill(Value::NIL);
        (self.source, self.ys) = (source, ys);
        Err(Ended)
    }
}
