//! Pushing, storing and popping.

use sunbeam_term::Term;

use crate::jam::machine::*;

#[inline(always)]
fn push(m: &mut Machine, read: impl FnOnce(&mut Machine) -> Term) -> Flow {
    let word = read(m);
    m.push(word);
    Flow::Next
}

#[inline(always)]
fn store(m: &mut Machine, variable: usize) -> Flow {
    *m.variable(variable) = m.pop();
    Flow::Next
}

ops! {
    Alloc run(m) {
        (0..m.pc.short(1)).for_each(|_| m.push(Term::NIL));
        Flow::Next
    };

    Arg run(m) { push(m, |m| m.argument(m.pc.byte(1))) };
    PushVar run(m) { push(m, |m| *m.variable(m.pc.byte(1))) };
    PushFarVar run(m) { push(m, |m| *m.variable(m.pc.short(1))) };
    Push run(m) { push(m, |m| m.term(m.pc.byte(1))) };
    PushFar run(m) { push(m, |m| m.term(m.pc.short(1))) };
    StoreVar run(m) { store(m, m.pc.byte(1)) };
    StoreFarVar run(m) { store(m, m.pc.short(1)) };

    Pop run(m) {
        m.discard(1);
        Flow::Next
    };

    PopMany run(m) {
        m.discard(m.pc.short(1));
        Flow::Next
    };
}
