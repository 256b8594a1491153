//! `re:run/3`.

use core::cell::RefCell;

use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::{Context, Fault, Heap, OrBadarg, Resource, Result, Term, atom, work};

use crate::options::Options;
use crate::pattern::Source;
use crate::search::{Search, Stop};
use crate::text::is_continuation;
use crate::{capture, flags};

const STEPS_PER_REDUCTION: isize = 3;
const VALIDATED_AT_ONCE: usize = 4096;

/// The terms that a search needs to the end: the subject as a binary, the two parts of the `capture`
/// option, and whether limits are reported.
type Request = [Term; 4];

/// `first` is false in the later rounds of a global match, whose subject is known to be valid.
pub fn run(context: &mut Context, subject: Term, pattern: Term, option_list: Term, first: bool) -> Result {
    let options = Options::parse(context, option_list)?;
    let (groups, form) = options.capture.unwrap_or((atom::ALL, atom::INDEX));
    let precompiled = if pattern.as_tuple().is_some() { Some(Source::from_compiled(pattern)?) } else { None };
    let is_compiled = precompiled.is_some();
    (!(is_compiled && options.for_compiling() || options.export)).or_badarg()?;

    let unicode = precompiled.as_ref().map_or(options.is_unicode(), |&(_, unicode)| unicode);
    if unicode && (!subject.is_bitstring() || pattern.is_list() || form == atom::LIST && !options.global) {
        return Err(context.call(atom::RE, atom::URUN, &[subject, pattern, option_list]));
    }

    let mut source = match precompiled {
        Some((source, _)) => source,
        None => Source::from_iodata(pattern, options.flags())?,
    };
    let flags = options.override_in(source.flags);
    (flags == source.flags || !crate::dialect::is_pcre2()).or_badarg()?;
    source.flags = flags;
    let heap = &mut context.heap;
    let program = match source.program()? {
        Ok(program) => program,
        Err(error) if options.report_errors && !is_compiled => {
            let details = error.to_term(heap)?;
            let reason = heap.tuple(&[atom::COMPILE, details])?;
            return heap.tuple(&[atom::ERROR, reason]);
        }
        Err(_) => return Err(Fault::Badarg),
    };
    if options.global {
        // Each round would otherwise shift the whole of a binary that starts inside a byte.
        let subject = if subject.is_binary() { aligned(heap, subject)? } else { subject };
        let (compiled, details) = match is_compiled {
            true => (pattern, heap.tuple(&[option_list, atom::FALSE])?),
            false => (
                source.to_compiled(heap, &program)?,
                heap.tuple(&[option_list, options.for_compiling().into(), pattern])?,
            ),
        };
        return Err(context.call(atom::RE, atom::GRUN, &[subject, compiled, details]));
    }

    capture::check(groups, form)?;
    let subject = aligned(heap, subject)?;
    let bytes = subject.to_bytes()?;
    let rest = bytes.get(options.settings.offset..).or_badarg()?;
    if first && program.flags.has(flags::UTF8) {
        (is_utf8(&bytes) && !rest.first().copied().is_some_and(is_continuation)).or_badarg()?;
    }

    let request = [subject, groups, form, options.report_errors.into()];
    let mut search = Search::new(program, options.settings)?;
    match advance(context, &mut search, request)? {
        Some(result) => Ok(result),
        None => {
            let search = context.heap.resource(Resource::new(RefCell::new(search)))?;
            Err(context.pause(resume, &[search, subject, groups, form, request[3]]))
        }
    }
}

/// Iodata as a binary that starts at a byte.
fn aligned(heap: &mut Heap, iodata: Term) -> Result {
    match iodata.as_bits().and_then(|bits| bits.aligned()) {
        Some(_) => Ok(iodata),
        None => heap.binary_from_vec(iodata_to_vec(iodata)?),
    }
}

fn is_utf8(mut bytes: &[u8]) -> bool {
    while bytes.len() > VALIDATED_AT_ONCE {
        work::pay(8 * VALIDATED_AT_ONCE);
        bytes = match str::from_utf8(&bytes[..VALIDATED_AT_ONCE]) {
            Ok(valid) => &bytes[valid.len()..],
            Err(cut) if cut.error_len().is_none() => &bytes[cut.valid_up_to()..],
            Err(_) => return false,
        };
    }
    work::pay_if_long(bytes.len(), 8);
    str::from_utf8(bytes).is_ok()
}

fn resume(context: &mut Context, state: &[Term]) -> Result {
    let search = state[0].as_resource::<RefCell<Search>>().or_badarg()?;
    let request = *state.last_chunk().or_badarg()?;
    let result = advance(context, &mut search.borrow_mut(), request)?;
    result.ok_or_else(|| context.pause(resume, state))
}

/// Searches for what is left of the time slice.
fn advance(context: &mut Context, search: &mut Search, request: Request) -> Result<Option<Term>> {
    let [subject, groups, form, report_errors] = request;
    search.fuel = context.reductions.max(1).saturating_mul(STEPS_PER_REDUCTION);
    let fuel = search.fuel;
    let stop = search.run(&subject.to_bytes()?);
    context.spend(((fuel - search.fuel) / STEPS_PER_REDUCTION) as usize);
    let limit = match stop {
        Stop::OutOfFuel => return Ok(None),
        Stop::OutOfMemory => return Err(Fault::OutOfMemory),
        Stop::Match => return capture::result(&mut context.heap, search, subject, groups, form).map(Some),
        Stop::MatchLimit if report_errors == atom::TRUE => atom::MATCH_LIMIT,
        Stop::DepthLimit if report_errors == atom::TRUE => atom::MATCH_LIMIT_RECURSION,
        _ => return Ok(Some(atom::NOMATCH)),
    };
    context.heap.tuple(&[atom::ERROR, limit]).map(Some)
}
