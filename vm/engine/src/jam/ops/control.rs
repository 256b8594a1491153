//! Fail points and jumps.

use crate::jam::machine::*;

ops! {
    Info
    run(m) {
        let height = m.vm().current().greatest_height;
        if m.has_room(height.into()) { Flow::Next } else { Flow::Slow }
    }
    => slow(vm, _) { vm.make_stack_room(Outcome::Next) };

    TryMeElse run(m) {
        m.set_fail_point(None);
        Flow::Next
    };

    TryMeElseFail run(m) {
        m.vm().jam.registers.fail = FailPoint::LAST_CLAUSE;
        Flow::Next
    };

    Retry run(m) {
        m.set_fail_point(Some(m.pc.short(4)));
        Flow::Next
    };

    Commit run(m) {
        m.vm().jam.registers.fail = FailPoint::NONE;
        Flow::Next
    };

    Fail run(_) { Flow::Fail };

    Goto run(m) {
        m.pc = m.pc.target();
        Flow::Jumped
    };
}
