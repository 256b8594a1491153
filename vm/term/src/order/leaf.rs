//! Orders terms of different types, and terms that hold no others.

use core::cmp::Ordering;

use super::compare_words;
use crate::fun::{FunEntry, Origin};
use crate::identifier::External;
use crate::{Kind, Term, atom, node, number};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Number,
    Atom,
    Reference,
    Fun,
    Port,
    Pid,
    Tuple,
    Record,
    Map,
    Nil,
    Cons,
    Bitstring,
}

#[inline(always)]
fn rank(term: Term) -> Rank {
    match term.kind() {
        None if term.is_cons() => Rank::Cons,
        None if term.is_small() => Rank::Number,
        None if term.is_atom() => Rank::Atom,
        None if term.is_nil() => Rank::Nil,
        None | Some(Kind::ExternalProcess) if term.is_pid() => Rank::Pid,
        None | Some(Kind::ExternalProcess) => Rank::Port,
        Some(Kind::Tuple) => Rank::Tuple,
        Some(Kind::Fun) => Rank::Fun,
        Some(Kind::Record) => Rank::Record,
        Some(Kind::FlatMap | Kind::HashMap) => Rank::Map,
        Some(Kind::Matcher | Kind::Slice | Kind::HeapBits | Kind::BufferHandle) => Rank::Bitstring,
        Some(Kind::PositiveBig | Kind::NegativeBig | Kind::Float) => Rank::Number,
        Some(Kind::Reference | Kind::Resource | Kind::ExternalReference) => Rank::Reference,
    }
}

/// Of two funs, only the entries are compared. Two records tie.
#[inline(never)]
pub fn compare(a: Term, b: Term, exact: bool) -> Ordering {
    if a.is_atom() && b.is_atom() {
        return atoms(a, b);
    }
    let (rank, other) = (rank(a), rank(b));
    match rank {
        _ if rank != other => rank.cmp(&other),
        Rank::Number => number::compare(a, b, exact),
        Rank::Bitstring => a.as_bits().zip(b.as_bits()).map_or(Ordering::Equal, |(a, b)| a.compare(b)),
        Rank::Record => Ordering::Equal,
        _ if a.is_immediate() && b.is_immediate() => compare_words(a, b),
        _ => match (a.as_reference(), b.as_reference(), a.as_fun(), b.as_fun()) {
            (Some(a), Some(b), ..) => a.number.cmp(&b.number),
            (.., Some(a), Some(b)) => funs(a.entry, b.entry),
            _ => identifiers(a, b),
        },
    }
}

#[inline(always)]
fn atoms(a: Term, b: Term) -> Ordering {
    let by_prefix = atom::prefix(a).cmp(&atom::prefix(b));
    if by_prefix.is_ne() {
        return by_prefix;
    }
    let text = |atom: Term| atom.as_atom().unwrap_or_default().bytes();
    text(a).cmp(text(b))
}

#[cold]
fn funs(a: &FunEntry, b: &FunEntry) -> Ordering {
    let modules = atoms(a.module, b.module);
    match (&a.origin, &b.origin) {
        (Origin::Lambda(a), Origin::Lambda(b)) => {
            let [a, b] = [a.id, b.id].map(|id| (id.index, id.uniq, id.free_count, id.arity));
            modules.then(a.cmp(&b))
        }
        (Origin::Export { function }, Origin::Export { function: other }) => {
            modules.then(atoms(*function, *other)).then(a.arity.cmp(&b.arity))
        }
        (Origin::Lambda(_), _) => Ordering::Less,
        (_, Origin::Lambda(_)) => Ordering::Greater,
    }
}

/// Pids, ports or references, of which one at least belongs to another node.
#[cold]
fn identifiers(a: Term, b: Term) -> Ordering {
    // Under its own name, so that all nodes agree on the order.
    let here = External { node: node::name(), creation: node::creation(), number: &[] };
    let [(left, left_number), (right, right_number)] = [a, b].map(|term| {
        let external = term.as_external_pid().or(term.as_external_port()).or(term.as_external_reference());
        let local = term.as_pid().or(term.as_port()).or(term.as_reference().map(|local| local.number));
        (external.unwrap_or(here), local)
    });
    let nodes = atoms(left.node, right.node).then(left.creation.cmp(&right.creation));
    let (left, right) = (
        if left_number.is_some() { left_number.as_slice() } else { left.number },
        if right_number.is_some() { right_number.as_slice() } else { right.number },
    );
    let numbers = left.len().cmp(&right.len()).then_with(|| left.iter().rev().cmp(right.iter().rev()));
    if a.is_pid() { numbers.then(nodes) } else { nodes.then(numbers) }.then(left_number.cmp(&right_number))
}
