//! The operations that only recording code has.

use core::cell::Cell;

use sunbeam_term::fun::FunEntry;

use crate::emulator::record::Callees;
use crate::machine::*;

ops! {
    Tally { count: Address<Cell<u32>> }
    run(op, _) {
        op.count.get().update(|count| count.wrapping_add(1));
        Flow::Next
    };

    WatchFun { seen: Address<Cell<Callees>>, fun: Place }
    run(op, m) {
        op.seen.get().update(|seen| seen.with(m.get(op.fun).as_fun().map(|fun| fun.entry)));
        Flow::Next
    };

    WatchApply { seen: Address<Cell<Callees>>, arity: u8 }
    slow(op, vm, _) {
        let arity = usize::from(op.arity);
        op.seen.get().update(|seen| seen.with(FunEntry::existing_export(vm.x[arity], vm.x[arity + 1], arity)));
        Flow::Next
    };
}
