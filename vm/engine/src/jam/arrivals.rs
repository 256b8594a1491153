//! The ways into the machine: a call from another engine, a return from one, the end of a wait, and an exception.

use sunbeam_term::{Term, atom};

use super::link::{Detail, Linked, Point};
use super::machine::{Arrival, Pc};
use crate::Engine;
use crate::machine::Ip;
use crate::trampolines::Trampolines;

type Arrived = Result<(&'static Linked, Pc, usize), Ip>;

pub struct Enter;
pub struct Return;
pub struct Wake;
pub struct Try;
pub struct Catch;

impl Arrival for Enter {
    type At = Linked;

    #[inline(always)]
    fn arrive(vm: &mut Engine, function: &'static Linked) -> Arrived {
        let arity = usize::from(function.arity);
        vm.reserve_stack(arity + 1).map_err(|_| vm.out_of_memory())?;
        let stack = &mut vm.scheduler.process_mut().stack;
        // Any other engine expects its continuation right on top of its frame, with no arguments between.
        let continuation = match Point::returned_to(stack.words()[0]) {
            Some(_) => stack.pop(),
            None => Trampolines::get().leave_jam().continuation(),
        };
        vm.x[..arity].iter().chain([&continuation]).for_each(|&word| stack.push(word));
        Ok((function, function.start, 0))
    }
}

/// Pushes the first X registers.
#[inline(always)]
fn go_on_with(vm: &mut Engine, point: &'static Point, values: usize) -> Arrived {
    let (function, height) = (point.owner(), usize::from(point.height));
    vm.reserve_stack(usize::from(function.greatest_height) - height).map_err(|_| vm.out_of_memory())?;
    vm.x[..values].iter().for_each(|&value| vm.scheduler.process_mut().stack.push(value));
    Ok((function, point.pc, height + values))
}

impl Arrival for Return {
    type At = Point;

    #[inline(always)]
    fn arrive(vm: &mut Engine, point: &'static Point) -> Arrived {
        go_on_with(vm, point, 1)
    }
}

impl Arrival for Wake {
    type At = Point;

    fn arrive(vm: &mut Engine, point: &'static Point) -> Arrived {
        vm.x[0] = atom::FALSE;
        go_on_with(vm, point, 1)
    }
}

/// The newest mark on the stack is the handler's, and shows where its frame is.
fn handle(vm: &mut Engine, point: &'static Point, values: usize) -> Arrived {
    let stack = &mut vm.process_mut().stack;
    let mark = stack.words().iter().position(|&word| Ip::from_catch_mark(word).is_some());
    if let (Some(mark), Detail::Mark { variable, .. }) = (mark, point.detail) {
        stack.words_mut()[mark] = Term::NIL;
        stack.discard(mark + usize::from(variable) + 1 - usize::from(point.height));
    }
    go_on_with(vm, point, values)
}

impl Arrival for Try {
    type At = Point;

    fn arrive(vm: &mut Engine, point: &'static Point) -> Arrived {
        handle(vm, point, 3)
    }
}

impl Arrival for Catch {
    type At = Point;

    fn arrive(vm: &mut Engine, point: &'static Point) -> Arrived {
        handle(vm, point, 1)
    }
}
