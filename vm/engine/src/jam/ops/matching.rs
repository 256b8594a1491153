//! Matching constants, lists, tuples and maps.

use sunbeam_term::{map, order};

use super::slow::unless;
use crate::jam::machine::*;
use crate::operators::{Exact, Relation};

ops! {
    GetImmediate run(m) { if m.pop() == m.term(m.pc.byte(1)) { Flow::Next } else { Flow::Fail } };

    Get
    run(m) { Exact::quick(m.pop(), m.term(m.pc.short(1))).map_or(Flow::Slow, |is| if is { Flow::Next } else { Flow::Fail }) }
    => slow(vm, here) {
        let (term, constant) = (vm.operand(0), vm.current().terms[here.pc.short(1)]);
        vm.discard(1);
        vm.work(|_| order::exact_equal(term, constant), |_, is_equal| unless(is_equal))
    };

    UnpkList run(m) {
        let Some((head, tail)) = m.pop().as_cons() else { return Flow::Fail };
        m.push(tail);
        m.push(head);
        Flow::Next
    };

    UnpkTuple run(m) {
        let Some(elements) = m.pop().as_tuple().filter(|it| it.len() == m.pc.short(1)) else { return Flow::Fail };
        elements.iter().rev().for_each(|&element| m.push(element));
        Flow::Next
    };

    UnpkMap run(m) { if m.peek(0).is_map() { Flow::Next } else { Flow::Fail } };

    GetKey => slow(vm, _) {
        let (map, key) = (vm.operand(1), vm.operand(0));
        vm.work(|_| map::get(map, key), |vm, value| value.map_or(Outcome::Fail, |value| vm.replace(1, value)))
    };
}
