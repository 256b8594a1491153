//! The parts of a `receive`. Each leaves a value, and that of one that has left the processor is `false`.

use sunbeam_term::{Fault, Term, atom};

use crate::jam::machine::*;
use crate::{Engine, Stop};

fn stop(vm: &mut Engine, here: Here, why: Stop) -> Outcome {
    let continuation = vm.point(here.pc, 1).continuation();
    vm.process_mut().stack.push(continuation);
    Outcome::Leave(vm.stop(why))
}

ops! {
    Peek run(m) {
        let message = m.vm().process().mailbox.peek();
        m.push(message.is_some().into());
        m.push(message.unwrap_or(Term::NIL));
        Flow::Next
    };

    NextMessage => slow(vm, here) {
        vm.process_mut().mailbox.advance();
        if vm.context().spend(1) { stop(vm, here, Stop::Preempted) } else { vm.replace(0, atom::FALSE) }
    };

    RemoveMessage => slow(vm, _) {
        vm.receive_message();
        vm.replace(0, atom::TRUE)
    };

    Wait => slow(vm, here) {
        let timeout = vm.process_mut().stack.pop();
        match vm.receive_has_timed_out(timeout) {
            Ok(true) => {
                vm.time_out_receive();
                vm.replace(0, atom::TRUE)
            }
            Ok(false) => stop(vm, here, Stop::Waiting),
            Err(Fault::Badarg) => vm.error(here, Ok(atom::TIMEOUT_VALUE)),
            Err(fault) => vm.fault(here, fault, None),
        }
    };
}
