//! References, and identifiers as text. Those of this node and of connected ones can be read back.

use alloc::string::ToString;
use alloc::vec::Vec;

use sunbeam_term::identifier::Reference;
use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, bifs, fallible};

use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "make_ref"/0 => |vm| vm.heap().new_reference(),
        "pid_to_list"/1 => |vm, pid| text(vm, pid, Term::is_pid),
        "port_to_list"/1 => |vm, port| text(vm, port, Term::is_port),
        "ref_to_list"/1 => |vm, reference| text(vm, reference, Term::is_reference),
        "list_to_pid"/1 => |vm, text| {
            let (origin, numbers) = parse(vm, text, "<")?;
            let [low, high] = numbers[..] else { return Err(Fault::Badarg) };
            let number = join(high, low).or_badarg()?;
            match origin {
                Some((node, creation)) => vm.heap().external_pid(node, creation, number),
                None => (number >> 60 == 0).then(|| Term::pid(number)).or_badarg(),
            }
        },
        "list_to_port"/1 => |vm, text| {
            let (origin, numbers) = parse(vm, text, "#Port<")?;
            match (origin, &numbers[..]) {
                (Some((node, creation)), &[number]) => vm.heap().external_port(node, creation, number),
                (None, &[number]) if number >> 58 == 0 => Ok(Term::port(number)),
                _ => Err(Fault::Badarg),
            }
        },
        "list_to_ref"/1 => list_to_ref,
    }
};

fn text(vm: &mut Vm, identifier: Term, is_of_kind: fn(Term) -> bool) -> Result {
    is_of_kind(identifier).or_badarg()?;
    vm.heap().string(&identifier.to_string())
}

/// Another node's name and creation, or `None` for this one.
type Origin = Option<(Term, u32)>;

/// The node and the further numbers, with dots between them, from after `opening` to the closing bracket.
fn parse(vm: &Vm, text: Term, opening: &str) -> Result<(Origin, Vec<u64>)> {
    const MOST_NUMBERS: usize = 6;
    const LONGEST: usize = 256;
    text.skip_cells(LONGEST).0.is_nil().or_badarg()?;
    let text = text.to_text()?;
    let inner = text.strip_prefix(opening).and_then(|rest| rest.strip_suffix('>')).or_badarg()?;
    let mut numbers = inner
        .splitn(MOST_NUMBERS, '.')
        .map(|digits| digits.parse().ok().filter(|_| !digits.starts_with('+')));
    let origin = match numbers.next().flatten().or_badarg()? {
        0 => None,
        node => Some(vm.distribution.node_shown_as(node).or_badarg()?),
    };
    Ok((origin, fallible::try_collected(numbers.map(OrBadarg::or_badarg))?))
}

fn join(high: u64, low: u64) -> Option<u64> {
    ((high | low) >> 32 == 0).then_some(high << 32 | low)
}

/// The text does not say whose alias a reference is, so the processes are asked.
fn list_to_ref(vm: &mut Vm, text: Term) -> Result {
    let (origin, numbers) = parse(vm, text, "#Ref<")?;
    if let Some((node, creation)) = origin.filter(|_| !numbers.is_empty()) {
        let parts = numbers.into_iter().rev().map(|part| part.try_into().ok());
        return vm.heap().external_reference(
            node,
            creation,
            &fallible::try_collected(parts.map(OrBadarg::or_badarg))?,
        );
    }
    let [0, high, low] = numbers[..] else { return Err(Fault::Badarg) };
    let number = join(high, low).or_badarg()?;
    let pids = vm.process_ids()?;
    let owns = |pid: &Term| vm.lookup_mut(*pid).is_some_and(|process| process.relations.has_alias(number));
    let owner = pids.into_iter().find(owns).unwrap_or(Term::NIL);
    vm.heap().reference(Reference { number, owner })
}
