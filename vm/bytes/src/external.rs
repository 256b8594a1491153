//! `term_to_binary`, `binary_to_term` and their relatives.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;

use sunbeam_term::external::{
    ByteCount, DecodeOptions, Decoder, EncodeOptions, Encoder, Output, VERSION, tag,
};
use sunbeam_term::{Bif, Context, Fault, Footprint, Heap, OrBadarg, Result, Term, atom, bifs};
use zlib_rs::{DeflateConfig, DeflateFlush, ReturnCode};

use crate::iovec;
use crate::pace::{self, CELLS};
use crate::zlib::Codec;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "term_to_binary"/1 => |context, term| encode::<Vec<u8>>(context, term, Term::NIL, false),
        "term_to_binary"/2 => |context, term, options| encode::<Vec<u8>>(context, term, options, false),
        "term_to_iovec"/1 => |context, term| to_iovec(context, term, Term::NIL),
        "term_to_iovec"/2 => to_iovec,
        "external_size"/1 => |context, term| encode::<ByteCount>(context, term, Term::NIL, false),
        "external_size"/2 => |context, term, options| encode::<ByteCount>(context, term, options, false),
        "binary_to_term"/1 => |context, binary| decode(context, binary, Term::NIL),
        "binary_to_term"/2 => decode,
    }
};

const DEFAULT_LEVEL: i32 = 6;
/// The version, the tag and the size that come before compressed data.
const COMPRESSED_HEADER: usize = 6;
/// How many bytes zlib takes, or gives, between looks at the time slice.
const ZLIB_STEP: usize = 8 << 10;

#[derive(Clone, Copy, Default)]
struct Encoding {
    options: EncodeOptions,
    level: i32,
    as_vector: bool,
}

impl Encoding {
    fn with_options(mut self, list: Term) -> Result<Encoding> {
        for option in list.elements()? {
            match (option, option.as_array().map(|[name, value]| (name, value.as_small()))) {
                (atom::COMPRESSED, _) => self.level = DEFAULT_LEVEL,
                (atom::DETERMINISTIC, _) => self.options.deterministic = true,
                (atom::LOCAL, _) => self.options.local = true,
                (_, Some((atom::COMPRESSED, Some(level @ 0..=9)))) => self.level = level as i32,
                (_, Some((atom::MINOR_VERSION, Some(version @ 0..=2)))) => {
                    self.options.minor_version = version as u8
                }
                _ => return Err(Fault::Badarg),
            }
        }
        (!self.options.local || !self.options.deterministic).then_some(self).or_badarg()
    }

    fn result(self, heap: &mut Heap, bytes: Vec<u8>) -> Result {
        let binary = pace::fitted_binary(heap, bytes)?;
        if self.as_vector { heap.cons(binary, Term::NIL) } else { Ok(binary) }
    }
}

trait Finish: Output + Footprint + Default + 'static {
    fn finish(self, context: &mut Context, encoding: Encoding) -> Result;
}

impl Finish for ByteCount {
    fn finish(self, _: &mut Context, _: Encoding) -> Result {
        Ok(self.0.into())
    }
}

impl Finish for Vec<u8> {
    fn finish(self, context: &mut Context, encoding: Encoding) -> Result {
        if encoding.level == 0 || self.len() <= COMPRESSED_HEADER {
            return encoding.result(&mut context.heap, self);
        }
        let size = u32::try_from(self.len() - 1).map_err(|_| Fault::SystemLimit)?;
        let codec = Codec::deflate(DeflateConfig::new(encoding.level)).map_err(|_| Fault::OutOfMemory)?;
        let mut packed = vec![VERSION];
        packed.put_tagged(tag::COMPRESSED, size)?;
        let job =
            pace::resource(&mut context.heap, Compression { encoding, codec, plain: self, read: 1, packed })?;
        compress(context, &[job])
    }
}

fn to_iovec(context: &mut Context, term: Term, options: Term) -> Result {
    match Encoding::default().with_options(options)? {
        Encoding { level: 0, options, .. } if !options.local => {
            iovec::encode(&mut context.heap, term, options)
        }
        // Compression and the checksum of `local` take all the bytes together.
        _ => encode::<Vec<u8>>(context, term, options, true),
    }
}

#[inline(always)]
fn encode<O: Finish>(context: &mut Context, term: Term, options: Term, as_vector: bool) -> Result {
    let encoding = Encoding { as_vector, ..Encoding::default() }.with_options(options)?;
    let mut output = O::default();
    let mut encoder = Encoder::start(term, encoding.options, &mut output)?;
    run_encoder(context, &mut encoder, encoding, output)
}

fn run_encoder<O: Finish>(
    context: &mut Context,
    encoder: &mut Encoder,
    encoding: Encoding,
    mut output: O,
) -> Result {
    let (before, budget) = (output.position(), CELLS.budget(context));
    let finished = encoder.run(&mut output, budget)?;
    CELLS.charge(context, (output.position() - before).min(budget));
    if finished {
        return output.finish(context, encoding);
    }
    let mut state = vec![pace::keep(&mut context.heap, Unfinished(encoding, output))?];
    encoder.suspend(&mut state)?;
    let resume = |context: &mut Context, state: &[Term]| {
        let Unfinished::<O>(encoding, output) = take(&mut *pace::kept(state[0])?);
        run_encoder(context, &mut Encoder::resume(encoding.options, &state[1..])?, encoding, output)
    };
    Err(context.pause(resume, &state))
}

#[derive(Default)]
struct Unfinished<O>(Encoding, O);

impl<O: Footprint> Footprint for Unfinished<O> {
    fn footprint(&self) -> usize {
        self.1.footprint()
    }
}

impl Footprint for Compression {
    fn footprint(&self) -> usize {
        self.codec.footprint() + self.plain.footprint() + self.packed.footprint()
    }
}

impl Footprint for Expansion {
    fn footprint(&self) -> usize {
        self.codec.footprint() + self.plain.footprint()
    }
}

struct Compression {
    encoding: Encoding,
    codec: Codec,
    plain: Vec<u8>,
    read: usize,
    packed: Vec<u8>,
}

fn compress(context: &mut Context, state: &[Term]) -> Result {
    let Compression { encoding, codec, plain, read, packed } = &mut *pace::kept(state[0])?;
    loop {
        let end = plain.len().min(*read + ZLIB_STEP);
        let flush = if end == plain.len() { DeflateFlush::Finish } else { DeflateFlush::NoFlush };
        let (code, consumed) = codec.step(&plain[*read..end], packed, ZLIB_STEP, flush)?;
        *read += consumed;
        if code == ReturnCode::StreamEnd || packed.len() > plain.len() {
            codec.end();
            let (plain, packed) = (take(plain), take(packed));
            return encoding
                .result(&mut context.heap, if packed.len() > plain.len() { plain } else { packed });
        }
        if context.spend(consumed / 4) {
            return Err(context.pause(compress, state));
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Decoding {
    options: DecodeOptions,
    reports_used: bool,
    /// How long the input was, if it was compressed.
    packed_length: Option<usize>,
}

impl Decoding {
    fn result(self, heap: &mut Heap, (term, used): (Term, usize)) -> Result {
        if self.reports_used {
            heap.tuple(&[term, self.packed_length.unwrap_or(1 + used).into()])
        } else {
            Ok(term)
        }
    }
}

fn decode(context: &mut Context, binary: Term, options: Term) -> Result {
    let mut decoding = Decoding::default();
    let mut options = options.heads();
    let known = options.all(|option| {
        decoding.options.safe |= option == atom::SAFE;
        decoding.reports_used |= option == atom::USED;
        matches!(option, atom::SAFE | atom::USED)
    });
    if !known || !options.rest.is_nil() {
        return Err(context.badarg_because(atom::BADOPT));
    }
    let bits = binary.binary_bits()?;
    let binary = if bits.aligned().is_some() { binary } else { context.heap.bitstring(bits)? };
    match *binary.to_bytes()? {
        [VERSION, tag::COMPRESSED, a, b, c, d, ..] => {
            let (codec, size) =
                (Codec::inflate(zlib_rs::MAX_WBITS), u32::from_be_bytes([a, b, c, d]) as usize);
            let codec = codec.map_err(|_| Fault::OutOfMemory)?;
            let job = Expansion { decoding, codec, size, read: COMPRESSED_HEADER, plain: vec![VERSION] };
            let job = pace::resource(&mut context.heap, job)?;
            expand(context, &[binary, job])
        }
        [VERSION, ..] => decode_plain(context, binary, decoding),
        _ => Err(Fault::Badarg),
    }
}

fn decode_plain(context: &mut Context, binary: Term, decoding: Decoding) -> Result {
    let (body, heap) = (&binary.to_bytes()?[1..], &mut context.heap);
    let decoded = Decoder::new(heap, decoding.options)?.run(heap, body)?;
    decoding.result(heap, decoded)
}

struct Expansion {
    decoding: Decoding,
    codec: Codec,
    /// What the header claims. Memory is taken only as data arrives.
    size: usize,
    read: usize,
    plain: Vec<u8>,
}

fn expand(context: &mut Context, state: &[Term]) -> Result {
    let [binary, job] = pace::state(state)?;
    let Expansion { decoding, codec, size, read, plain } = &mut *pace::kept(job)?;
    let packed = binary.to_bytes()?;
    loop {
        let (input, room) = (&packed[*read..packed.len().min(*read + ZLIB_STEP)], *size + 2 - plain.len());
        let (code, consumed) = codec.step(input, plain, room.min(ZLIB_STEP), DeflateFlush::NoFlush)?;
        *read += consumed;
        match code {
            ReturnCode::StreamEnd if plain.len() == 1 + *size => break,
            ReturnCode::Ok if plain.len() <= 1 + *size => CELLS.charge(context, ZLIB_STEP),
            _ => return Err(Fault::Badarg),
        }
        if context.reductions <= 0 {
            return Err(context.pause(expand, state));
        }
    }
    codec.end();
    let binary = context.heap.binary_from_vec(take(plain))?;
    decode_plain(context, binary, Decoding { packed_length: Some(*read), ..*decoding })
}
