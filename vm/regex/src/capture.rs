//! The `capture` option: which parts of a match are returned, and as what.

use core::ops::Range;

use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::{Fault, Heap, OrBadarg, Result, Term, atom, work};

use crate::search::Search;

/// Fails if the option is malformed, whether or not there will be a match.
pub fn check(groups: Term, form: Term) -> Result<()> {
    matches!(form, atom::INDEX | atom::LIST | atom::BINARY).or_badarg()?;
    if matches!(groups, atom::ALL | atom::ALL_BUT_FIRST | atom::ALL_NAMES | atom::FIRST | atom::NONE) {
        return Ok(());
    }
    let is_number = |group: Term| group.as_small().is_some_and(|number| i32::try_from(number).is_ok());
    let mut texts = groups.elements()?.filter(|&group| !is_number(group) && !group.is_atom());
    texts.try_for_each(|name| iodata_to_vec(name).map(drop))
}

/// `match` or `{match, Captured}`.
pub fn result(heap: &mut Heap, search: &Search, subject: Term, groups: Term, form: Term) -> Result {
    let program = &search.program;
    let named = |name: &[u8]| search.first_set(program.groups_named(name));
    let part = |heap: &mut Heap, range| part(heap, subject, range, form);
    let captured = match groups {
        atom::NONE | Term::NIL => return Ok(atom::MATCH),
        atom::ALL_NAMES if program.names.is_empty() => return Ok(atom::MATCH),
        atom::ALL_NAMES => heap.list_with(program.distinct_names().map(named), part),
        atom::FIRST => heap.list_with([search.group(0)], part),
        atom::ALL | atom::ALL_BUT_FIRST => {
            work::pay_if_long(program.entries.len(), 16);
            let last = (0..program.entries.len()).rfind(|&group| search.group(group).is_some()).unwrap_or(0);
            let first = usize::from(groups == atom::ALL_BUT_FIRST);
            heap.list_with((first..=last).map(|group| search.group(group)), part)
        }
        _ => heap.list_with(groups.heads(), |heap, group| {
            let range = match (group.as_small(), group.as_atom()) {
                (Some(number), _) => search.group(number as usize),
                (_, Some(name)) => named(name.as_bytes()),
                _ => named(&iodata_to_vec(group)?),
            };
            part(heap, range)
        }),
    }?;
    heap.tuple(&[atom::MATCH, captured])
}

/// A range can end before it starts, with `\K` in an assertion.
fn part(heap: &mut Heap, subject: Term, range: Option<Range<usize>>, form: Term) -> Result {
    if form == atom::INDEX {
        let index =
            range.map_or([-1, 0], |range| [range.start as i64, range.end as i64 - range.start as i64]);
        return heap.tuple(&index.map(Term::small));
    }
    let range = range.filter(|range| !range.is_empty()).unwrap_or(0..0);
    match form {
        atom::BINARY => heap.sub_bits(subject, range.start * 8, range.len() * 8),
        atom::LIST => heap.byte_list(&subject.to_bytes()?[range], Term::NIL),
        _ => Err(Fault::Badarg),
    }
}
