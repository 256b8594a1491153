//! Building terms.

use sunbeam_term::bits::construct::{self, BuildError};
use sunbeam_term::{Class, Exception, Fault, Header, Kind, Term, atom, map};

use crate::Engine;
use crate::jam::link::Link;
use crate::jam::machine::*;
use crate::machine::raw_word;

#[inline(always)]
fn header(kind: Kind, size: usize) -> Term {
    raw_word(Header::new(kind, size).raw())
}

#[inline(always)]
fn built(had_room: bool) -> Flow {
    if had_room { Flow::Next } else { Flow::Slow }
}

#[cold]
fn bad_binary(vm: &mut Engine, here: Here, error: BuildError) -> Outcome {
    match (vm.is_in_guard(), error.is_refusal) {
        // A guard must not fail for lack of memory.
        (true, true) => vm.run_out(),
        (true, false) => Outcome::Fail,
        (false, _) => {
            let (reason, error_info) = (error.reason(), error.error_info(vm.heap()).ok());
            vm.push_line(here);
            let exception = Exception::InCaller { class: Class::Error, reason, arguments: None, error_info };
            Outcome::Leave(vm.raise(exception, None))
        }
    }
}

ops! {
    MkList
    run(m) { built(m.build(Term::CONS_TAG, [], 2)) }
    => slow(vm, _) { vm.collect_then(2, Outcome::Again) };

    MkTuple
    run(m) { built(m.build(Term::BOXED_TAG, [header(Kind::Tuple, m.pc.short(1))], m.pc.short(1))) }
    => slow(vm, here) { vm.collect_then(1 + here.pc.short(1), Outcome::Again) };

    MkFun
    run(m) {
        let (count, link) = (m.pc.short(1), m.pc.short(3));
        let Some(&Link::Entry(entry)) = m.vm().current().links.get(link) else { return Flow::Fail };
        built(m.build(Term::BOXED_TAG, [header(Kind::Fun, 1 + count), raw_word(core::ptr::from_ref(entry) as u64)], count))
    }
    => slow(vm, here) { vm.collect_then(2 + here.pc.short(1), Outcome::Again) };

    MkBinary => slow(vm, here) {
        let Link::Segments(segments) = &vm.current().links[here.pc.short(3)] else { return Outcome::Fail };
        let count = here.pc.short(1);
        let build = |vm: &mut Engine| construct::build(vm.scheduler.heap(), segments, &vm.x[..count]);
        vm.build_from(count, build, |error| error.is_refusal, |vm, error| bad_binary(vm, here, error))
    };

    MkWritable => slow(vm, here) {
        let size = vm.operand(0);
        match construct::init_writable(vm.heap(), size) {
            Ok(binary) => vm.replace(1, binary),
            Err(fault) => vm.fault(here, fault, None),
        }
    };

    PutMap => slow(vm, here) {
        let count = here.pc.short(1);
        let put = |vm: &mut Engine| map::put_all(vm.scheduler.heap(), vm.x[0], &vm.x[1..count]);
        vm.build_from(count, put, |&fault| fault == Fault::OutOfMemory, |vm, fault| vm.fault(here, fault, None))
    };

    UpdateMap => slow(vm, here) {
        let count = here.pc.short(1);
        // The error is a missing key, or a fault.
        let update = |vm: &mut Engine| match map::update_all(vm.scheduler.heap(), vm.x[0], &vm.x[1..count]) {
            Ok(updated) => updated.map_err(Ok),
            Err(fault) => Err(Err(fault)),
        };
        vm.build_from(count, update, |error| *error == Err(Fault::OutOfMemory), |vm, key| {
            let reason = key.and_then(|key| vm.heap().tuple(&[atom::BADKEY, key]));
            vm.error(here, reason)
        })
    };
}
