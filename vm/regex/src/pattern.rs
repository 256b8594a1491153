//! Compiled patterns as Erlang sees them. Their binary holds only flags and source, so it can be
//! stored and sent anywhere, and no forged one can harm the matcher. Programs are cached.

use alloc::borrow::Cow;
use alloc::sync::Arc;

use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::{Context, Fault, Heap, OrBadarg, Result, Term, atom, work};

use crate::cache;
use crate::compile::{self, Error};
use crate::dialect::is_pcre2;
use crate::flags::Flags;
use crate::options::Options;
use crate::program::Program;

/// Its last byte is the format's version.
const MAGIC: &[u8] = b"SBRE\x01";

const EXPORTED: &str = "re_exported_pattern";
const EXPORTED_TITLE: &[u8] = b"re-PCRE2";
/// After the title: a checksum, the encoding's version and a flag. ERTS has no version 0, so it compiles the source.
const EXPORTED_HEADER: &[u8] = b"re-PCRE2\0\0\0\0\0\0";
/// Where ERTS has its compiled code, which starts with eight bytes that name its maker.
const EXPORTED_CODE: &[u8] = b"Sunbeam\0";

pub struct Source<'a> {
    pub flags: Flags,
    text: Cow<'a, [u8]>,
}

impl<'a> Source<'a> {
    /// For PCRE 8 the text ends at a zero, as in C.
    pub fn from_iodata(iodata: Term, flags: Flags) -> Result<Source<'a>> {
        let mut text = iodata_to_vec(iodata)?;
        let length = work::paying::<8, _>(&text).take_while(|&&byte| byte != 0).count();
        if !is_pcre2() {
            text.truncate(length);
        }
        Ok(Source { flags, text: text.into() })
    }

    /// The source of a compiled pattern, and whether it was compiled with the `unicode` option.
    pub fn from_compiled(pattern: Term) -> Result<(Source<'a>, bool)> {
        let [tag, groups, unicode, crlf, binary] = pattern.as_array().or_badarg()?;
        (tag == atom::RE_PATTERN && groups.is_small() && unicode.is_small() && crlf.is_small())
            .or_badarg()?;
        (binary.binary_bits()?.size / 8 <= MAGIC.len() + size_of::<Flags>() + compile::MAX_SOURCE)
            .or_badarg()?;
        let bytes = binary.to_bytes()?;
        let (flags, _) = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).or_badarg()?;
        let (flags, header) = (Flags(u32::from_be_bytes(*flags)), MAGIC.len() + flags.len());
        let text = match bytes {
            Cow::Borrowed(bytes) => bytes[header..].into(),
            Cow::Owned(mut bytes) => {
                bytes.drain(..header);
                bytes.into()
            }
        };
        Ok((Source { flags, text }, unicode != Term::small(0)))
    }

    pub fn to_compiled(&self, heap: &mut Heap, program: &Program) -> Result {
        let parts = [MAGIC, &self.flags.0.to_be_bytes(), &self.text];
        let binary = heap.write_bits(parts.iter().map(|part| 8 * part.len()).sum(), |writer| {
            parts.into_iter().for_each(|part| writer.bits(part.into()));
            Ok(())
        })?;
        let unicode = self.flags.has(crate::flags::UTF8);
        let crlf = program.flags.newline().includes_crlf();
        let [groups, unicode, crlf] =
            [program.entries.len() - 1, unicode.into(), crlf.into()].map(Term::from);
        heap.tuple(&[atom::RE_PATTERN, groups, unicode, crlf, binary])
    }

    /// A lack of memory is a fault, and no error of the pattern's.
    pub fn program(&self) -> Result<core::result::Result<Arc<Program>, Error>> {
        let may_be_known = self.text.len() <= compile::MAX_SOURCE;
        if let Some(program) = may_be_known.then(|| cache::find(self.flags, &self.text)).flatten() {
            return Ok(Ok(program));
        }
        match compile::compile(&self.text, self.flags).map(Arc::new) {
            Err(Error::NO_MEMORY) => Err(Fault::OutOfMemory),
            outcome => Ok(outcome.inspect(|program| cache::add(self.flags, &self.text, program.clone()))),
        }
    }
}

impl Error {
    pub fn to_term(self, heap: &mut Heap) -> Result {
        let Error { message, offset } = self.in_dialect();
        let message = heap.string(message)?;
        heap.tuple(&[message, offset.into()])
    }
}

pub fn compile(context: &mut Context, text: Term, option_list: Term) -> Result {
    let options = Options::parse(context, option_list)?;
    if options.for_running {
        return Err(context.badarg_because(atom::BADOPT));
    }
    if options.is_unicode() && !text.is_bitstring() {
        return Err(context.call(atom::RE, atom::UCOMPILE, &[text, option_list]));
    }
    let source = Source::from_iodata(text, options.flags())?;
    let heap = &mut context.heap;
    let result = match source.program()? {
        Ok(_) if options.export => {
            let [header, text] = [heap.binary(EXPORTED_HEADER)?, heap.binary(&source.text)?];
            let code = heap.binary(EXPORTED_CODE)?;
            [atom::OK, heap.tuple(&[atom::intern(EXPORTED)?, header, text, option_list, code])?]
        }
        Ok(program) => [atom::OK, source.to_compiled(heap, &program)?],
        Err(error) => [atom::ERROR, error.to_term(heap)?],
    };
    heap.tuple(&result)
}

/// Compiles the source again, as ERTS does with a pattern from another kind of machine.
pub fn import(context: &mut Context, exported: Term) -> Result {
    let [tag, header, text, option_list, code] = exported.as_array().or_badarg()?;
    let has_header =
        header.to_bytes().is_ok_and(|it| it.len() >= EXPORTED_HEADER.len() && it.starts_with(EXPORTED_TITLE));
    (tag.as_atom() == Some(EXPORTED) && has_header && text.is_binary() && code.is_binary()).or_badarg()?;
    let source = Source::from_iodata(text, Options::parse(context, option_list)?.flags())?;
    let program = source.program()?.or(Err(Fault::Badarg))?;
    source.to_compiled(&mut context.heap, &program)
}

pub fn inspect(context: &mut Context, pattern: Term, item: Term) -> Result {
    (item == atom::NAMELIST).or_badarg()?;
    let program = Source::from_compiled(pattern)?.0.program()?.map_err(|_| Fault::Badarg)?;
    let names = context.heap.list_with(program.distinct_names(), |heap, name| heap.binary(name))?;
    context.heap.tuple(&[item, names])
}
