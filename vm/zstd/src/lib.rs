//! The NIFs of `zstd`. Frames are read and written here, and the blocks in them by ruzstd, as long calls.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

extern crate alloc;

mod compress;
mod decompress;
mod frame;
mod parameters;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cell::RefCell;

use compress::{Compression, Directive};
use decompress::Decompression;
use frame::{Failure, Header, Outcome};
use parameters::Parameters;
use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::build::{Build, Map};
use sunbeam_term::{Bif, Context, Fault, Footprint, OrBadarg, Resource, Result, Term, atom, bifs, work};

pub fn start() -> &'static [&'static [Bif<Context>]] {
    core::slice::from_ref(&NIFS)
}

static NIFS: &[Bif<Context>] = bifs! { Context;
    zstd {
        "init_compress_nif"/0 since 28 => |context| open(context, Stream::Out(Compression::default())),
        "init_decompress_nif"/0 since 28 => |context| open(context, Stream::In(Decompression::default())),
        "compress_stream_nif"/3 since 28 => feed,
        "decompress_stream_nif"/3 since 28 => feed,
        "compress_reset_nif"/1 since 28 => reset,
        "decompress_reset_nif"/1 since 28 => reset,
        "compress_close_nif"/1 since 28 => close,
        "decompress_close_nif"/1 since 28 => close,

        "set_compress_parameter_nif"/3 since 28 => set_parameter,
        "set_decompress_parameter_nif"/3 since 28 => set_parameter,
        "get_compress_parameter_nif"/2 since 28 => get_parameter,
        "get_decompress_parameter_nif"/2 since 28 => get_parameter,
        "set_pledged_src_size_nif"/2 since 28 => |context, handle, size| before_frame(context, handle, |_, session| {
            let Stream::Out(compression) = &mut session.stream else { return Err(Fault::Badarg.into()) };
            compression.pledged_size = Some(size.as_u64().or_badarg()?);
            Ok(())
        }),

        "create_cdict_nif"/2 since 28 => |context, bytes, level| level.is_small().or_badarg().and(dictionary(context, bytes)),
        "create_ddict_nif"/1 since 28 => dictionary,
        "load_compress_dictionary_nif"/2 since 28 => load_dictionary,
        "load_decompress_dictionary_nif"/2 since 28 => load_dictionary,
        "ref_compress_dictionary_nif"/2 since 28 => share_dictionary,
        "ref_decompress_dictionary_nif"/2 since 28 => share_dictionary,
        "getDictId_fromCDict_nif"/1 since 28 => dictionary_id,
        "getDictId_fromDDict_nif"/1 since 28 => dictionary_id,
        "getDictId_fromDict_nif"/1 since 28 => |_, bytes| Ok(id(frame::dictionary_id(&iodata_to_vec(bytes)?))),
        "getDictId_fromFrame_nif"/1 since 28 => |_, bytes| {
            Ok(id(Header::read(&iodata_to_vec(bytes)?).ok().flatten().map_or(0, |header| header.dictionary_id)))
        },
        "get_frame_header_nif"/1 since 28 => describe_frame,
    }
};

enum Stream {
    Out(Compression),
    In(Decompression),
}

struct Session {
    parameters: Parameters,
    dictionary: Arc<Vec<u8>>,
    stream: Stream,
}

/// What Erlang code calls a context. It is empty once it is closed.
struct Handle {
    owner: Term,
    session: RefCell<Option<Session>>,
}

struct Dictionary(Arc<Vec<u8>>);

impl Failure {
    fn raise(self, context: &mut Context) -> Fault {
        let reason = match self {
            Failure::Fault(fault) => return fault,
            Failure::Zstd(text) => context
                .heap
                .binary(text.as_bytes())
                .and_then(|text| ("zstd_error", text).build(&mut context.heap)),
        };
        reason.map_or_else(|fault| fault, |reason| context.error(reason))
    }
}

impl Stream {
    fn reset(&mut self) {
        match self {
            Stream::Out(compression) => *compression = Compression::default(),
            Stream::In(decompression) => *decompression = Decompression::default(),
        }
    }
}

fn id(number: u32) -> Term {
    Term::small(number.into())
}

fn open(context: &mut Context, stream: Stream) -> Result {
    let session = Session {
        parameters: Parameters::new(matches!(stream, Stream::Out(_))),
        dictionary: Arc::default(),
        stream,
    };
    context.heap.resource(Resource::new(Handle { owner: context.pid, session: RefCell::new(Some(session)) }))
}

fn owned<'heap>(context: &mut Context, handle: Term) -> Result<&'heap RefCell<Option<Session>>> {
    let Handle { owner, session } = handle.as_resource().or_badarg()?;
    if *owner == context.pid { Ok(session) } else { Err(context.error(atom::NOT_ON_CONTROLLING_PROCESS)) }
}

fn with_session<T>(
    context: &mut Context,
    handle: Term,
    action: impl FnOnce(&mut Context, &mut Session) -> Outcome<T>,
) -> Result<T> {
    let mut session = work::lock(owned(context, handle)?)?;
    action(context, session.as_mut().or_badarg()?).map_err(|failure| failure.raise(context))
}

/// For a change that may not come in the middle of a frame.
fn before_frame(
    context: &mut Context,
    handle: Term,
    change: impl FnOnce(&mut Context, &mut Session) -> Outcome<()>,
) -> Result {
    with_session(context, handle, |context, session| {
        let has_begun = match &session.stream {
            Stream::Out(compression) => compression.has_begun(),
            Stream::In(decompression) => decompression.has_begun(),
        };
        match has_begun {
            true => Err(Failure::Zstd("Operation not authorized at current processing stage")),
            false => change(context, session).map(|()| atom::OK),
        }
    })
}

fn reset(context: &mut Context, handle: Term) -> Result {
    with_session(context, handle, |_, session| {
        session.stream.reset();
        Ok(atom::OK)
    })
}

fn close(context: &mut Context, handle: Term) -> Result {
    work::lock(owned(context, handle)?)?.take().map(|_| atom::OK).or_badarg()
}

fn set_parameter(context: &mut Context, handle: Term, key: Term, value: Term) -> Result {
    before_frame(context, handle, |context, session| session.parameters.set(context, key, value))
}

fn get_parameter(context: &mut Context, handle: Term, key: Term) -> Result {
    with_session(context, handle, |context, session| Ok(session.parameters.get(context, key)?))
}

/// Gives all the output that there is. A stream that is being compressed hands back its input once that is a block's worth.
fn feed(context: &mut Context, handle: Term, input: Term, directive: Term) -> Result {
    let directives = [Directive::Continue, Directive::Flush, Directive::End];
    // Before OTP 29, it only says whether this is the end.
    let index = directive.as_bool().map(|is_end| if is_end { 2 } else { 0 }).or(directive.as_usize());
    let (whole, mut taken) = (input, None);
    let (input, directive) = (input.to_bytes()?, *index.and_then(|it| directives.get(it)).or_badarg()?);
    let output = with_session(context, handle, |_, Session { parameters, dictionary, stream }| {
        let is_on = |flag| parameters.value(flag) != 0;
        let output = match stream {
            Stream::Out(compression) => {
                let dictionary_id = if is_on("dictIDFlag") { frame::dictionary_id(dictionary) } else { 0 };
                let (has_size, has_checksum) = (is_on("contentSizeFlag"), is_on("checksumFlag"));
                let options = compress::Options { has_size, has_checksum, dictionary_id };
                match directive {
                    Directive::Continue => compression.feed_some(&input, options).map(|(output, count)| {
                        taken = Some(count).filter(|&count| count < input.len());
                        output
                    }),
                    _ => compression.feed(&input, directive, options),
                }
            }
            Stream::In(decompression) => {
                decompression.feed(&input, dictionary, 1 << parameters.value("windowLogMax"))
            }
        };
        output.inspect_err(|_| stream.reset())
    })?;
    let output = context.heap.binary_from_vec(output)?;
    if let Some(count) = taken {
        let rest = context.heap.sub_bits(whole, 8 * count, 8 * (input.len() - count))?;
        return ("continue", rest, output).build(&mut context.heap);
    }
    (if directive == Directive::Continue { "continue" } else { "done" }, output).build(&mut context.heap)
}

fn dictionary(context: &mut Context, bytes: Term) -> Result {
    bytes.is_binary().or_badarg()?;
    context.heap.resource(Resource::new(Dictionary(Arc::new(iodata_to_vec(bytes)?))))
}

fn dictionary_id(_: &mut Context, dictionary: Term) -> Result {
    Ok(id(frame::dictionary_id(&dictionary.as_resource::<Dictionary>().or_badarg()?.0)))
}

fn use_dictionary(context: &mut Context, handle: Term, dictionary: Arc<Vec<u8>>) -> Result {
    before_frame(context, handle, |_, session| {
        session.dictionary = dictionary;
        Ok(())
    })
}

fn load_dictionary(context: &mut Context, handle: Term, bytes: Term) -> Result {
    use_dictionary(context, handle, Arc::new(iodata_to_vec(bytes)?))
}

fn share_dictionary(context: &mut Context, handle: Term, dictionary: Term) -> Result {
    use_dictionary(context, handle, dictionary.as_resource::<Dictionary>().or_badarg()?.0.clone())
}

fn describe_frame(context: &mut Context, bytes: Term) -> Result {
    let header = Header::read(&iodata_to_vec(bytes)?).and_then(|header| header.ok_or(frame::WRONG_SIZE));
    let (header, heap) = (header.map_err(|failure| failure.raise(context))?, &mut context.heap);
    let fields = [
        ("frameContentSize", header.content_size.map_or(Ok(atom::UNDEFINED), |size| size.build(heap))?),
        ("windowSize", header.window_size.build(heap)?),
        ("blockSizeMax", header.window_size.min(frame::MOST_BLOCK_BYTES as u64).build(heap)?),
        ("frameType", atom::intern(if header.is_skippable { "ZSTD_skippableFrame" } else { "ZSTD_frame" })?),
        ("headerSize", header.size.into()),
        ("dictID", id(header.dictionary_id)),
        ("checksumFlag", header.has_checksum.into()),
    ];
    (atom::OK, Map(&fields)).build(heap)
}

impl Footprint for Handle {
    /// While it is in use, its owner is charged for what it works on.
    fn footprint(&self) -> usize {
        let held = |session: &Session| match &session.stream {
            Stream::Out(compression) => compression.held(),
            Stream::In(decompression) => decompression.held(),
        } + session.dictionary.capacity() / Arc::strong_count(&session.dictionary);
        self.session.try_borrow().ok().and_then(|session| session.as_ref().map(held)).unwrap_or(0)
    }
}

impl Footprint for Dictionary {
    fn footprint(&self) -> usize {
        self.0.capacity()
    }
}
