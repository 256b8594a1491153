//! `binary:match`, `matches` and `split`.

mod pattern;

use core::ops::Range;

use pattern::{Few, Needles, Searcher};
use sunbeam_term::{
    Bif, Context, Fault, Heap, OrBadarg, Resource, Result, Term, WorkStack, atom, bifs, work,
};

use crate::binary::byte_range;
use crate::pace::{self, SCANNED};

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    binary {
        "compile_pattern"/1 => |context, pattern| compile(&mut context.heap, pattern),
        "match"/2 => |context, subject, pattern| start(context, subject, pattern, Term::NIL, 0),
        "match"/3 => |context, subject, pattern, options| start(context, subject, pattern, options, 0),
        "matches"/2 => |context, subject, pattern| start(context, subject, pattern, Term::NIL, GLOBAL),
        "matches"/3 => |context, subject, pattern, options| start(context, subject, pattern, options, GLOBAL),
        "split"/2 => |context, subject, pattern| start(context, subject, pattern, Term::NIL, SPLIT),
        "split"/3 => |context, subject, pattern, options| start(context, subject, pattern, options, SPLIT),
    }
};

const INSTRUCTIONS_PER_MATCH: usize = 96;

/// A set of the flags below.
type Mode = usize;
const GLOBAL: Mode = 1;
const SPLIT: Mode = 2;
const TRIM: Mode = 4;
const TRIM_ALL: Mode = 8;

fn compile(heap: &mut Heap, pattern: Term) -> Result {
    let needles = Needles::new(pattern)?;
    let tag = algorithm(&needles);
    let resource = heap.resource(Resource::new(needles))?;
    heap.tuple(&[tag, resource])
}

/// ERTS names its two algorithms in a compiled pattern, and some callers test for the names.
fn algorithm(needles: &Needles) -> Term {
    if needles.only().is_some() { atom::BM } else { atom::AC }
}

fn start(context: &mut Context, subject: Term, pattern: Term, options: Term, mut mode: Mode) -> Result {
    let size = subject.binary_bits()?.size / 8;
    let mut scope = 0..size;
    for option in options.elements()? {
        match (option, option.as_array()) {
            (atom::GLOBAL, _) if mode & SPLIT != 0 => mode |= GLOBAL,
            (atom::TRIM, _) if mode & SPLIT != 0 => mode |= TRIM,
            (atom::TRIM_ALL, _) if mode & SPLIT != 0 => mode |= TRIM_ALL,
            (_, Some([atom::SCOPE, place])) => {
                let [start, length] = place.as_array().or_badarg()?;
                scope = byte_range(size, start, length)?;
            }
            _ => return Err(Fault::Badarg),
        }
    }
    search(context, &[subject, pattern, Term::NIL, mode.into(), scope.start.into(), scope.end.into()])
}

/// The state's third term lists the end and start of each match so far, latest first.
fn search(context: &mut Context, state: &[Term]) -> Result {
    let [subject, pattern, mut earlier, mode, from, end] = pace::state(state)?;
    let [mode, from, end] = [mode, from, end].map(|number| number.as_usize().unwrap_or(0));
    let (needle, needles, few);
    let searcher = if pattern.is_cons()
        && let Some(found) = Few::new(pattern, end - from)
    {
        few = found;
        Searcher::Few(&few)
    } else if pattern.is_cons() {
        needles = Needles::new(pattern)?;
        Searcher::any(&needles)?
    } else if let Some([tag, compiled]) = pattern.as_array() {
        Searcher::any(compiled.as_resource().filter(|needles| algorithm(needles) == tag).or_badarg()?)?
    } else {
        needle = pattern.to_bytes()?;
        Searcher::one(&needle)?
    };
    let starts = (end - from).min(SCANNED.budget(context).max(searcher.longest()));
    let visible = (end - from).min(starts + searcher.longest() - 1);
    let text = subject.binary_bits()?.part(from * 8, visible * 8).to_bytes()?;
    let (mut found, mut next, mut finished) = (WorkStack::default(), 0, from + starts == end);
    loop {
        let Some(place) = searcher.find(&text, next..starts)? else {
            next = next.max(starts);
            break;
        };
        found.push((from + place.start, from + place.end))?;
        next = place.end;
        work::pay(INSTRUCTIONS_PER_MATCH);
        if mode & GLOBAL == 0 {
            finished = true;
            break;
        }
    }
    SCANNED.charge(context, next);
    let latest = core::iter::from_fn(|| found.pop());
    if finished {
        let mut bounds = earlier.heads().filter_map(Term::as_usize);
        let earlier =
            core::iter::from_fn(|| bounds.next().zip(bounds.next()).map(|(end, start)| (start, end)));
        return report(
            &mut context.heap,
            subject,
            mode,
            work::paying::<INSTRUCTIONS_PER_MATCH, _>(latest.chain(earlier)).map(|(start, end)| start..end),
        );
    }
    let pattern = if pattern.is_cons() { compile(&mut context.heap, pattern)? } else { pattern };
    let mut bounds = sunbeam_term::ListBuilder::default();
    work::paying::<INSTRUCTIONS_PER_MATCH, _>(latest)
        .flat_map(|(start, end)| [end, start])
        .try_for_each(|bound| bounds.push(&mut context.heap, bound.into()))?;
    earlier = bounds.finish(earlier);
    Err(context.pause(search, &[subject, pattern, earlier, mode.into(), (from + next).into(), end.into()]))
}

/// Builds the result from the matches, which come last first.
#[inline(always)]
fn report(
    heap: &mut Heap,
    subject: Term,
    mode: Mode,
    mut matches: impl Iterator<Item = Range<usize>>,
) -> Result {
    let place = |heap: &mut Heap, found: Range<usize>| heap.tuple(&[found.start.into(), found.len().into()]);
    match mode {
        0 => matches.next().map_or(Ok(atom::NOMATCH), |found| place(heap, found)),
        GLOBAL => matches
            .try_fold(Term::NIL, |list, found| place(heap, found).and_then(|place| heap.cons(place, list))),
        _ => {
            let (mut parts, mut end) = (Term::NIL, subject.binary_bits()?.size / 8);
            for found in matches.chain(core::iter::once(0..0)) {
                let trimmed = mode & TRIM_ALL != 0 || mode & TRIM != 0 && parts.is_nil();
                if found.end != end || !trimmed {
                    let part = heap.sub_bits(subject, found.end * 8, (end - found.end) * 8)?;
                    parts = heap.cons(part, parts)?;
                }
                end = found.start;
            }
            Ok(parts)
        }
    }
}
