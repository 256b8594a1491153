//! References, and identifiers as text. Only this node's can be read back.

use alloc::string::ToString;
use alloc::vec::Vec;

use sunbeam_term::identifier::Reference;
use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, bifs};

use crate::process::relations::Alias;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "make_ref"/0 => |vm| vm.heap().new_reference(),
        "pid_to_list"/1 => |vm, pid| text(vm, pid, Term::is_pid),
        "port_to_list"/1 => |vm, port| text(vm, port, Term::is_port),
        "ref_to_list"/1 => |vm, reference| text(vm, reference, Term::is_reference),
        "list_to_pid"/1 => |_, text| {
            let [low, high] = numbers(text, "<0.")?;
            Ok(Term::pid(join(high, low).filter(|number| number >> 60 == 0).or_badarg()?))
        },
        "list_to_port"/1 => |_, text| {
            let [number] = numbers(text, "#Port<0.")?;
            (number >> 58 == 0).then(|| Term::port(number)).or_badarg()
        },
        "list_to_ref"/1 => list_to_ref,
    }
};

fn text(vm: &mut Vm, identifier: Term, is_of_kind: fn(Term) -> bool) -> Result {
    is_of_kind(identifier).or_badarg()?;
    vm.heap().string(&identifier.to_string())
}

/// The numbers, with dots between them, from after `opening` to the closing bracket.
fn numbers<const N: usize>(text: Term, opening: &str) -> Result<[u64; N]> {
    let text = text.to_text()?;
    let inner = text.strip_prefix(opening).and_then(|rest| rest.strip_suffix('>')).or_badarg()?;
    let numbers =
        inner.split('.').take(N + 1).map(|digits| digits.parse().ok().filter(|_| !digits.starts_with('+')));
    numbers.collect::<Option<Vec<u64>>>().or_badarg()?.try_into().or(Err(Fault::Badarg))
}

fn join(high: u64, low: u64) -> Option<u64> {
    ((high | low) >> 32 == 0).then_some(high << 32 | low)
}

/// The text does not say whose alias a reference is, so the processes are asked.
fn list_to_ref(vm: &mut Vm, text: Term) -> Result {
    let [high, low] = numbers(text, "#Ref<0.0.")?;
    let number = join(high, low).or_badarg()?;
    let pids = vm.process_ids();
    let owns = |pid: &Term| {
        let ties = vm.process_mut(*pid).and_then(|process| process.relations.ties.as_mut());
        ties.and_then(|ties| ties.watches.get_mut(number)).is_some_and(|watch| watch.alias != Alias::Inactive)
    };
    let owner = pids.into_iter().find(owns).unwrap_or(Term::NIL);
    vm.heap().reference(Reference { number, owner })
}
