//! The parts of a `receive`.

use sunbeam_term::{Fault, atom};

use crate::machine::*;
use crate::{Engine, Stop};

#[inline(always)]
fn wait(vm: &mut Engine, resumption: Ip) -> Flow {
    vm.process_mut().stack.push(resumption.continuation());
    Flow::Jump(vm.stop(Stop::Waiting))
}

ops! {
    Peek<D: Register> { none: Label, to: D }
    run(op, m) {
        let Some(message) = m.vm().process().mailbox.peek() else { return Flow::Branch(op.none) };
        m.set(op.to, message);
        Flow::Next
    };

    Skip { again: Label }
    run(op, m) {
        m.vm().process_mut().mailbox.advance();
        m.reductions -= 1;
        if m.reductions < 0 { Flow::Slow } else { Flow::Branch(op.again) }
    }
    slow(op, vm, here) {
        // No register is live between two messages.
        vm.process_mut().stack.push(here.offset(op.again.0 as isize).continuation());
        Flow::Jump(vm.stop(Stop::Preempted))
    };

    Remove {}
    slow(_, vm, _) {
        vm.receive_message();
        Flow::Next
    };

    /// A continuation is taken to follow its instruction, so a `Jump` to the `Peek` comes next.
    Wait {}
    slow(op, vm, here) {
        let resumption = Machine::load(vm, here).after(op);
        wait(vm, resumption)
    };

    /// Goes on to a `Wait` unless the time is up.
    CheckTimeout { expired: Label, timeout: Value }
    slow(op, vm, here) {
        let timeout = vm.get(op.timeout);
        match vm.receive_has_timed_out(timeout) {
            Ok(expired) => super::unless(!expired, op.expired),
            Err(Fault::Badarg) => vm.error_at(here, Ok(atom::TIMEOUT_VALUE)),
            Err(fault) => vm.fault_at(here, fault, None),
        }
    };

    TimedOut {}
    slow(_, vm, _) {
        vm.time_out_receive();
        Flow::Next
    };

    ReserveMarker { to: Place }
    slow(op, vm, _) {
        let marker = vm.process_mut().mailbox.reserve_marker();
        vm.set(op.to, marker);
        Flow::Next
    };

    BindMarker { marker: Place, reference: Place }
    slow(op, vm, _) {
        let (marker, reference) = (vm.get(op.marker), vm.get(op.reference));
        vm.process_mut().mailbox.bind_marker(marker, reference);
        Flow::Next
    };

    UseMarker { reference: Place }
    slow(op, vm, _) {
        let reference = vm.get(op.reference);
        vm.process_mut().mailbox.use_marker(reference);
        Flow::Next
    };

    ClearMarker { reference: Place }
    slow(op, vm, _) {
        let reference = vm.get(op.reference);
        vm.process_mut().mailbox.clear_marker(reference);
        Flow::Next
    };
}
