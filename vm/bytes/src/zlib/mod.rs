//! The NIFs of `zlib`. Its Erlang side queues input, then asks for output a small chunk at a time.

mod codec;

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::cell::RefMut;

pub use codec::Codec;
use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::{
    Bif, Class, Context, Exception, Fault, Footprint, OrBadarg, OwnedTerm, Pending, Refusal, Reserved,
    Result, Term, atom, bifs, work,
};
use zlib_rs::{DeflateConfig, DeflateFlush, ReturnCode};

use crate::pace;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    zlib {
        "open_nif"/0 => |context| {
            let stream = Stream { owner: context.pid, closed: false, session: None, stash: None };
            pace::resource(&mut context.heap, stream)
        },
        "close_nif"/1 => close,
        "set_controller_nif"/2 => |context, stream, pid| {
            pid.as_pid().or_badarg()?;
            owned(context, stream)?.owner = pid;
            Ok(atom::OK)
        },
        "enqueue_nif"/2 => enqueue,
        "getStash_nif"/1 => get_stash,
        "setStash_nif"/2 => |context, stream, term| swap_stash(context, stream, Some(OwnedTerm::new(term)?)),
        "clearStash_nif"/1 => |context, stream| swap_stash(context, stream, None),
        "deflateInit_nif"/6 => deflate_init,
        "deflateSetDictionary_nif"/2 => |context, stream, data| set_dictionary(context, stream, data, DEFLATE),
        "deflateParams_nif"/3 => deflate_parameters,
        "deflateReset_nif"/1 => |context, stream| reset(context, stream, DEFLATE),
        "deflateEnd_nif"/1 => |context, stream| end(context, stream, DEFLATE),
        "deflate_nif"/4 => |context, stream, input, output, flush| chunk(context, stream, [input, output, flush], DEFLATE),
        "inflateInit_nif"/3 => inflate_init,
        "inflateSetDictionary_nif"/2 => |context, stream, data| set_dictionary(context, stream, data, INFLATE),
        "inflateGetDictionary_nif"/1 => |context, stream| {
            let window = session(context, stream, INFLATE)?.codec.dictionary()?;
            pace::fitted_binary(&mut context.heap, window)
        },
        "inflateReset_nif"/1 => |context, stream| reset(context, stream, INFLATE),
        "inflateEnd_nif"/1 => |context, stream| end(context, stream, INFLATE),
        "inflate_nif"/4 => |context, stream, input, output, flush| chunk(context, stream, [input, output, flush], INFLATE),
    }
};

const INSTRUCTIONS_PER_BINARY: usize = 256;

const DEFLATE: bool = true;
const INFLATE: bool = false;

struct Stream {
    owner: Term,
    closed: bool,
    session: Option<Session>,
    /// Output that the Erlang side has put aside.
    stash: Option<OwnedTerm>,
}

/// What to do with input after the end of the compressed data.
#[derive(Clone, Copy)]
enum Excess {
    Fail,
    Reset,
    Cut,
}

struct Session {
    codec: Codec,
    /// Whether there is no header, and so no checksum.
    raw: bool,
    excess: Excess,
    at_end: bool,
    /// Binaries, none empty, and how many bytes of the first have been read.
    input: VecDeque<OwnedTerm>,
    read: usize,
    /// The memory of the binaries that were queued since there last was none.
    queued: usize,
}

impl Footprint for Stream {
    fn footprint(&self) -> usize {
        let of_session = |session: &Session| {
            session.codec.footprint() + if session.input.is_empty() { 0 } else { session.queued }
        };
        self.session.as_ref().map_or(0, of_session) + self.stash.as_ref().map_or(0, OwnedTerm::bytes)
    }
}

/// A NIF's exceptions carry no `error_info`.
fn raise(context: &mut Context, reason: Term) -> Fault {
    let exception = Exception::InCaller { class: Class::Error, reason, arguments: None, error_info: None };
    context.end_with(Pending::Raise(exception))
}

fn outcome(context: &mut Context, code: ReturnCode) -> Result {
    match code {
        ReturnCode::Ok => Ok(atom::OK),
        ReturnCode::BufError => Ok(atom::BUF_ERROR),
        ReturnCode::MemError => Err(Fault::OutOfMemory),
        ReturnCode::DataError => Err(raise(context, atom::DATA_ERROR)),
        _ => Err(raise(context, atom::STREAM_ERROR)),
    }
}

fn integer<T: TryFrom<i32>>(term: Term) -> Result<T> {
    term.as_small().and_then(|value| i32::try_from(value).ok()?.try_into().ok()).or_badarg()
}

fn owned<'heap>(context: &mut Context, stream: Term) -> Result<RefMut<'heap, Stream>> {
    let stream = pace::kept::<Stream>(stream)?;
    if stream.owner == context.pid {
        Ok(stream)
    } else {
        Err(raise(context, atom::NOT_ON_CONTROLLING_PROCESS))
    }
}

fn session<'heap>(context: &mut Context, stream: Term, deflates: bool) -> Result<RefMut<'heap, Session>> {
    let session = RefMut::filter_map(owned(context, stream)?, |stream| {
        stream.session.as_mut().filter(|session| session.codec.deflates == deflates)
    });
    session.map_err(|_| raise(context, atom::NOT_INITIALIZED))
}

fn close(context: &mut Context, stream: Term) -> Result {
    let mut stream = owned(context, stream)?;
    if stream.closed {
        return Err(raise(context, atom::NOT_INITIALIZED));
    }
    *stream = Stream { owner: stream.owner, closed: true, session: None, stash: None };
    Ok(atom::OK)
}

fn get_stash(context: &mut Context, stream: Term) -> Result {
    let Some(stash) = &owned(context, stream)?.stash else { return Ok(atom::EMPTY) };
    let term = stash.copy_to(&mut context.heap)?;
    context.heap.tuple(&[atom::OK, term])
}

fn swap_stash(context: &mut Context, stream: Term, stash: Option<OwnedTerm>) -> Result {
    let mut stream = owned(context, stream)?;
    if stream.stash.is_some() == stash.is_some() {
        return Err(raise(context, atom::ERROR));
    }
    stream.stash = stash;
    Ok(atom::OK)
}

fn init(
    context: &mut Context,
    stream: Term,
    raw: bool,
    excess: Excess,
    open: impl FnOnce() -> core::result::Result<Codec, ReturnCode>,
) -> Result {
    let mut stream = owned(context, stream)?;
    if stream.closed || stream.session.is_some() {
        return Err(raise(context, atom::ALREADY_INITIALIZED));
    }
    let codec = match open() {
        Ok(codec) => codec,
        Err(code) => return outcome(context, code),
    };
    context.heap.charge_shared(codec.footprint());
    stream.session =
        Some(Session { codec, raw, excess, at_end: false, input: VecDeque::new(), queued: 0, read: 0 });
    Ok(atom::OK)
}

fn deflate_init(
    context: &mut Context,
    stream: Term,
    level: Term,
    method: Term,
    window_bits: Term,
    memory_level: Term,
    strategy: Term,
) -> Result {
    let config = DeflateConfig {
        level: integer(level)?,
        method: integer(method)?,
        window_bits: integer(window_bits)?,
        mem_level: integer(memory_level)?,
        strategy: integer(strategy)?,
    };
    init(context, stream, config.window_bits < 0, Excess::Fail, || Codec::deflate(config))
}

fn inflate_init(context: &mut Context, stream: Term, window_bits: Term, excess: Term) -> Result {
    let excess = *[Excess::Fail, Excess::Reset, Excess::Cut].get(integer::<usize>(excess)?).or_badarg()?;
    let window_bits = integer(window_bits)?;
    init(context, stream, window_bits < 0, excess, || Codec::inflate(window_bits))
}

fn set_dictionary(context: &mut Context, stream: Term, iodata: Term, deflates: bool) -> Result {
    let dictionary = iodata_to_vec(iodata)?;
    let mut session = session(context, stream, deflates)?;
    match session.codec.set_dictionary(&dictionary) {
        ReturnCode::Ok if deflates && session.raw => context.heap.integer(codec::adler32(0, &dictionary)),
        ReturnCode::Ok if deflates => context.heap.integer(session.codec.checksum()),
        code => outcome(context, code),
    }
}

fn deflate_parameters(context: &mut Context, stream: Term, level: Term, strategy: Term) -> Result {
    let code =
        session(context, stream, DEFLATE)?.codec.set_parameters(integer(level)?, integer(strategy)?)?;
    outcome(context, code)
}

fn reset(context: &mut Context, stream: Term, deflates: bool) -> Result {
    let code = session(context, stream, deflates)?.restart();
    owned(context, stream)?.stash = None;
    outcome(context, code)
}

fn end(context: &mut Context, stream: Term, deflates: bool) -> Result {
    let mut session = session(context, stream, deflates)?;
    let complete = session.input.is_empty() && (deflates || session.at_end);
    let code = session.codec.end();
    drop(session);
    let mut stream = owned(context, stream)?;
    (stream.session, stream.stash) = (None, None);
    outcome(context, if complete { code } else { ReturnCode::DataError })
}

fn enqueue(context: &mut Context, stream: Term, binaries: Term) -> Result {
    let mut stream = owned(context, stream)?;
    let session = stream.session.as_mut().ok_or_else(|| raise(context, atom::NOT_INITIALIZED))?;
    let queued = binaries.elements()?.try_for_each(|binary| session.enqueue(binary));
    queued.and(Ok(atom::OK)).map_err(|fault| context.refused(fault, Refusal::AfterChanges))
}

fn chunk(context: &mut Context, stream: Term, limits: [Term; 3], deflates: bool) -> Result {
    next_chunk(context, stream, limits, deflates)
        .map_err(|fault| context.refused(fault, Refusal::AfterChanges))
}

fn next_chunk(
    context: &mut Context,
    stream: Term,
    [input, output, flush]: [Term; 3],
    deflates: bool,
) -> Result {
    let (input_limit, output_limit) = (integer(input)?, integer(output)?);
    let mut session = session(context, stream, deflates)?;
    if !deflates && session.at_end && !session.input.is_empty() {
        match session.excess {
            Excess::Fail => return Err(raise(context, atom::DATA_ERROR)),
            Excess::Reset => session.at_end = session.codec.reset() != ReturnCode::Ok,
            Excess::Cut => session.drop_input(),
        }
    }
    let mut output = Vec::new();
    let (code, consumed) = session.pump(&mut output, input_limit, output_limit, integer(flush)?)?;
    if matches!(code, ReturnCode::StreamError | ReturnCode::DataError | ReturnCode::MemError) {
        return outcome(context, code);
    }
    if consumed == 0 && output.is_empty() && !session.input.is_empty() {
        return Err(raise(context, atom::DATA_ERROR));
    }
    let finished = session.input.is_empty() && output.len() < output_limit;
    let heap = &mut context.heap;
    let output = heap.list_with((!output.is_empty()).then_some(output), pace::fitted_binary)?;
    match code {
        _ if finished => heap.tuple(&[atom::FINISHED, output]),
        ReturnCode::NeedDict => {
            heap.tuple(&[atom::NEED_DICTIONARY, Term::small(session.codec.checksum().into()), output])
        }
        _ => heap.tuple(&[atom::CONTINUE, output]),
    }
}

impl Session {
    fn enqueue(&mut self, binary: Term) -> Result<()> {
        if binary.binary_bits()?.size != 0 {
            let binary = OwnedTerm::new(binary)?;
            self.queued = binary.bytes() + if self.input.is_empty() { 0 } else { self.queued };
            self.input.try_reserve(1)?;
            self.input.push_reserved(binary);
            work::pay(INSTRUCTIONS_PER_BINARY);
        }
        Ok(())
    }

    fn drop_input(&mut self) {
        self.input.clear();
        self.read = 0;
    }

    fn restart(&mut self) -> ReturnCode {
        self.drop_input();
        self.at_end = false;
        self.codec.reset()
    }

    /// Feeds queued input to the codec, and flushes if that was all. Returns also how much it fed.
    fn pump(
        &mut self,
        output: &mut Vec<u8>,
        input_limit: usize,
        output_limit: usize,
        flush: DeflateFlush,
    ) -> Result<(ReturnCode, usize)> {
        let (mut code, mut fed) = (ReturnCode::Ok, 0);
        while code == ReturnCode::Ok && fed < input_limit && output.len() < output_limit {
            let room = output_limit - output.len();
            let Some(binary) = self.input.front() else { break };
            let bits = binary.term().binary_bits()?;
            let unread = bits.size / 8 - self.read;
            let input = bits.part(self.read * 8, unread.min(input_limit) * 8).to_bytes()?;
            let consumed;
            (code, consumed) = self.codec.step(&input, output, room, DeflateFlush::NoFlush)?;
            (fed, self.read) = (fed + consumed, self.read + consumed);
            if consumed == unread {
                self.input.pop_front();
                self.read = 0;
            }
        }
        if code == ReturnCode::Ok && self.input.is_empty() && output.len() < output_limit {
            (code, _) = self.codec.step(&[], output, output_limit - output.len(), flush)?;
        }
        self.at_end |= code == ReturnCode::StreamEnd;
        Ok((code, fed))
    }
}
