//! `sunbeam_vm:compile_with_profile/1`, which shows what this kernel compiles from which feedback, so that a
//! test can compare the host's compiler with it.
//!
//! No Erlang code may run between the profile and the last unit, or the feedback would change. So it never
//! yields, and only the test mode `+check` has it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::RefCell;
use core::task::Poll;

use sunbeam_compiler::{LinkedListing, Options};
use sunbeam_platform::coroutine::OnPanic;
use sunbeam_term::{Fault, OrBadarg, Result, Term, atom, fallible};

use super::budget::Budget;
use super::compilation::{compile, link};
use super::job::{Job, Turns};
use super::profile;
use super::program::Loaded;
use super::unit::Linked;
use crate::{Code, Engine, FunctionRef};

pub fn compile_with_profile(vm: &mut Engine, names: Term) -> Result {
    let options = vm.options.compiler;
    if !options.check || !cfg!(target_arch = "sparc64") {
        return Err(Fault::Badarg);
    }
    let mut functions = fallible::with_capacity(names.list_length().or_badarg()?)?;
    for name in names.heads() {
        functions.push(find(&vm.code, name).or_badarg()?);
    }
    // A job that runs out of memory ends alone.
    let mut job = Job::new(vm, OnPanic::EndJob, move |turns| {
        let profile = turns.with_vm(|vm| profile::take(&vm.code, vm.native.threshold)).to_string();
        (profile, Vec::from_iter(functions.into_iter().map(|function| listing(turns, function, options))))
    });
    let (profile, listings) = loop {
        if let Poll::Ready(outcome) = job.advance(vm) {
            break outcome.or(Err(Fault::SystemLimit))?;
        }
    };
    let heap = vm.heap();
    let listings = heap.list_with(listings.iter(), |heap, listing| {
        listing.as_ref().map_or(Ok(atom::ERROR), |listing| heap.binary(listing.as_bytes()))
    })?;
    let profile = heap.binary(profile.as_bytes())?;
    heap.tuple(&[profile, listings])
}

/// A function of BEAM code, in the current version of its module.
fn find(code: &Code, name: Term) -> Option<FunctionRef> {
    let [module, function, arity] = name.as_array()?;
    code.current(module)?.find(function, arity.as_usize()?.try_into().ok()?).filter(|it| it.builtin.is_none())
}

/// Compiles and links a function as any compilation does, and frees the code again.
fn listing(turns: &Turns, function: FunctionRef, options: Options) -> Option<String> {
    let (budget, assumed) = (Budget::new(turns, function.code_bytes()), RefCell::default());
    let mut program = Loaded::new(&budget, function, &assumed);
    let unit = compile(&budget, &mut program, function, options, None)?;
    let Linked { unit, mut code } = link(&budget, &assumed, unit)?;
    let value_of = &|symbol| turns.with_vm(|vm| assumed.borrow().value_of(&vm.native.tables.links, symbol));
    let address = code.address();
    let listing =
        LinkedListing { unit: &unit, names: &program, code: code.words(), address, value_of }.to_string();
    turns.with_vm(|vm| vm.native.tables.memory.free(code));
    Some(listing)
}
