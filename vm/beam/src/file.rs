//! The container, and the tables that every module has.

use crate::reader::Reader;
use crate::types::VERSION_WITH_RECORDS;
use crate::{Error, Opcode};
use alloc::vec::Vec;
use sunbeam_release::{Feature, Release};

/// A function that the module calls. Names are atom indices.
#[derive(Clone, Copy, Debug)]
pub struct Import {
    pub module: u32,
    pub function: u32,
    pub arity: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Export {
    pub function: u32,
    pub arity: u32,
    pub label: u32,
}

/// The code of a fun. Its `arity` counts the `free` variables, which follow the arguments.
#[derive(Clone, Copy, Debug)]
pub struct Lambda {
    pub function: u32,
    pub arity: u32,
    pub label: u32,
    pub index: u32,
    pub free: u32,
    pub old_unique: u32,
}

/// The literal table as stored.
#[derive(Clone, Copy, Debug)]
pub enum Literals<'a> {
    Plain(&'a [u8]),
    /// A zlib stream.
    Compressed {
        inflated_size: usize,
        stream: &'a [u8],
    },
}

impl Literals<'_> {
    /// Splits the inflated table into terms in the external format.
    pub fn split(inflated: &[u8]) -> Result<Vec<&[u8]>, Error> {
        table(inflated, 4, |reader| {
            let size = reader.word()?;
            reader.bytes(size as usize)
        })
    }
}

/// A view of a `.beam` file. A chunk that is absent reads as empty.
#[derive(Debug)]
pub struct File<'a> {
    /// Indexed as operands index them: entry 0 is a placeholder and entry 1 names the module.
    pub atoms: Vec<&'a str>,
    pub imports: Vec<Import>,
    pub exports: Vec<Export>,
    pub lambdas: Vec<Lambda>,
    pub literals: Option<Literals<'a>>,
    /// The instructions, without the chunk's header.
    pub code: &'a [u8],
    pub label_count: u32,
    pub strings: &'a [u8],
    /// For [`Lines::parse`](crate::Lines::parse).
    pub lines: &'a [u8],
    /// For [`Type::parse_table`](crate::Type::parse_table).
    pub types: &'a [u8],
    /// A term in the external format.
    pub attributes: &'a [u8],
    /// A term in the external format.
    pub compile_info: &'a [u8],
    /// For [`File::decode_records`].
    pub(crate) records: &'a [u8],
    /// The release whose opcodes [`File::scan`] accepts.
    pub release: Release,
}

/// Finds the chunk called `name`, and checks the whole container on the way.
pub fn chunk<'a>(file: &'a [u8], name: &[u8]) -> Result<Option<&'a [u8]>, Error> {
    Ok(chunks(file, [name.as_array().unwrap_or(&[0; 4])])?[0].filter(|_| name.len() == 4))
}

/// The same for several names at once.
pub(crate) fn chunks<'a, const N: usize>(
    file: &'a [u8],
    names: [&[u8; 4]; N],
) -> Result<[Option<&'a [u8]>; N], Error> {
    let (mut found, names) = ([None; N], names.map(|&name| u32::from_be_bytes(name)));
    each_chunk(file, |name, data| {
        if let Some(index) = names.iter().position(|&wanted| wanted == u32::from_be_bytes(name)) {
            found[index] = Some(data);
        }
    })?;
    Ok(found)
}

#[inline]
pub(crate) fn each_chunk<'a>(file: &'a [u8], mut visit: impl FnMut([u8; 4], &'a [u8])) -> Result<(), Error> {
    let mut reader = Reader::new(file);
    if reader.array() != Ok(*b"FOR1") {
        return Err(Error::NotBeam);
    }
    let size = reader.word()?;
    let mut reader = Reader::new(reader.bytes(size as usize)?);
    if reader.array() != Ok(*b"BEAM") {
        return Err(Error::NotBeam);
    }
    for _ in 0..MOST_CHUNKS {
        if reader.rest.is_empty() {
            return Ok(());
        }
        let (id, size) = (reader.array()?, reader.word()? as usize);
        visit(id, &reader.bytes(size.next_multiple_of(4))?[..size]);
    }
    Err(Error::Corrupt("list of chunks"))
}

const MOST_CHUNKS: usize = 1024;

#[expect(clippy::disallowed_methods, reason = "the room is reserved")]
fn table<'a, T>(
    chunk: &'a [u8],
    item_size: usize,
    mut item: impl FnMut(&mut Reader<'a>) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut reader = Reader::new(chunk);
    let count = reader.count(item_size)?;
    let mut items = Vec::new();
    items.try_reserve_exact(count + 1)?;
    for _ in 0..count {
        items.push(item(&mut reader)?);
    }
    Ok(items)
}

impl<'a> File<'a> {
    /// Reads it as the oldest release that can would.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        File::read(bytes, None)
    }

    /// Refuses what that release would.
    pub fn parse_for(bytes: &'a [u8], release: Release) -> Result<Self, Error> {
        File::read(bytes, Some(release))
    }

    fn read(bytes: &'a [u8], reader: Option<Release>) -> Result<Self, Error> {
        let [
            code_chunk,
            atom_chunk,
            import_chunk,
            export_chunk,
            lambda_chunk,
            literal_chunk,
            strings,
            lines,
            types,
            attributes,
            compile_info,
            records,
        ] = chunks(
            bytes,
            [
                b"Code", b"AtU8", b"ImpT", b"ExpT", b"FunT", b"LitT", b"StrT", b"Line", b"Type", b"Attr",
                b"CInf", b"Recs",
            ],
        )?;
        let required = |chunk: Option<&'a [u8]>, name| chunk.ok_or(Error::MissingChunk(name));

        let (code, label_count, for_code) =
            code(required(code_chunk, "Code")?, reader.unwrap_or(Release::NEWEST))?;
        let (atom_chunk, literals) =
            (required(atom_chunk, "AtU8")?, literal_chunk.map(literals).transpose()?);
        let has_long_atoms = atom_chunk.first().is_some_and(|&first| first >= 0x80);
        let mut needed = for_code;
        for (is_used, feature) in [
            (has_long_atoms, Feature::LongAtoms),
            (matches!(literals, Some(Literals::Plain(_))), Feature::PlainLiterals),
            (records.is_some(), Feature::NativeRecords),
        ] {
            needed = if is_used { needed.max(feature.since()) } else { needed };
        }
        let release = reader.unwrap_or(needed);
        if release < needed {
            return Err(Error::NewerFormat(needed, release));
        }
        let mut atoms = if has_long_atoms { long_atom_table(atom_chunk) } else { atom_table(atom_chunk) }?;
        #[expect(clippy::disallowed_methods, reason = "`table` leaves room for it")]
        atoms.insert(0, "");
        let below = |reader: &mut Reader, range: core::ops::Range<usize>| match reader.word()? {
            value if range.contains(&(value as usize)) => Ok(value),
            _ => Err(Error::Corrupt("function table")),
        };
        let atom = |reader: &mut Reader| below(reader, 1..atoms.len());
        let arity = |reader: &mut Reader| below(reader, 0..256);

        let imports = table(required(import_chunk, "ImpT")?, 12, |r| {
            Ok(Import { module: atom(r)?, function: atom(r)?, arity: arity(r)? })
        })?;
        let exports = table(required(export_chunk, "ExpT")?, 12, |r| {
            Ok(Export { function: atom(r)?, arity: arity(r)?, label: r.word()? })
        })?;
        let lambdas = table(lambda_chunk.unwrap_or(&[0; 4]), 24, |r| {
            let (function, arity, label, index) = (atom(r)?, arity(r)?, r.word()?, r.word()?);
            let free = below(r, 0..arity as usize + 1)?;
            Ok(Lambda { function, arity, label, index, free, old_unique: r.word()? })
        })?;
        if atoms.len() < 2 {
            return Err(Error::Corrupt("atom table"));
        }
        Ok(File {
            atoms,
            imports,
            exports,
            lambdas,
            literals,
            code,
            label_count,
            strings: required(strings, "StrT")?,
            lines: lines.unwrap_or_default(),
            types: types.unwrap_or_default(),
            attributes: stored_term(attributes)?,
            compile_info: stored_term(compile_info)?,
            records: records.unwrap_or_default(),
            release,
        })
    }

    /// The oldest release whose compiler could have made it, which may be later than the oldest that can load it.
    /// `None` stands for one after all that are known.
    pub fn compiled_by(bytes: &[u8]) -> Result<Option<Release>, Error> {
        let file = match File::parse(bytes) {
            Err(Error::TooNew(..)) => return Ok(None),
            other => other?,
        };
        Ok(match Reader::new(file.types).word() {
            Ok(VERSION_WITH_RECORDS) => Some(file.release.max(Feature::NativeRecords.since())),
            Ok(version) if version > VERSION_WITH_RECORDS => None,
            _ => Some(file.release),
        })
    }

    pub fn module_name(&self) -> &'a str {
        self.atoms[1]
    }
}

fn atom_table(chunk: &[u8]) -> Result<Vec<&str>, Error> {
    // Lengths under 128 are ASCII too, so nearly every table can be validated in one go.
    let texts = chunk.get(size_of::<u32>()..).unwrap_or_default();
    let whole = str::from_utf8(texts).unwrap_or_default();
    table(chunk, 1, |reader| {
        let size = reader.byte()?.into();
        let (start, bytes) = (texts.len() - reader.rest.len(), reader.bytes(size)?);
        whole
            .get(start..start + size)
            .or_else(|| str::from_utf8(bytes).ok())
            .ok_or(Error::Corrupt("atom table"))
    })
}

/// Its count is negative, and its lengths are encoded as operands are.
#[expect(clippy::disallowed_methods, reason = "the room is reserved")]
fn long_atom_table(chunk: &[u8]) -> Result<Vec<&str>, Error> {
    let (mut reader, mut atoms) = (Reader::new(chunk), Vec::new());
    let count = reader.word()?.wrapping_neg() as usize;
    if count > reader.rest.len() {
        return Err(Error::Truncated);
    }
    atoms.try_reserve_exact(count + 1)?;
    for _ in 0..count {
        let size = reader.unsigned()?;
        atoms.push(str::from_utf8(reader.bytes(size as usize)?).or(Err(Error::Corrupt("atom table")))?);
    }
    Ok(atoms)
}

/// Only its version byte is checked, as few are ever decoded.
fn stored_term(chunk: Option<&[u8]>) -> Result<&[u8], Error> {
    match chunk.unwrap_or_default() {
        term @ ([] | [131, ..]) => Ok(term),
        _ => Err(Error::Corrupt("attributes")),
    }
}

fn literals(chunk: &[u8]) -> Result<Literals<'_>, Error> {
    let mut reader = Reader::new(chunk);
    Ok(match reader.word()? as usize {
        0 => Literals::Plain(reader.rest),
        inflated_size => Literals::Compressed { inflated_size, stream: reader.rest },
    })
}

/// The instructions, the number of labels, and the oldest release that has the opcodes.
fn code(chunk: &[u8], newest: Release) -> Result<(&[u8], u32, Release), Error> {
    let mut reader = Reader::new(chunk);
    let header_size = reader.word()?;
    let mut header = Reader::new(reader.bytes(header_size as usize)?);
    let (format, highest_opcode, label_count) = (header.word()?, header.word()?, header.word()?);
    let has_opcodes = |&release: &Release| release <= newest && highest_opcode <= Opcode::highest_in(release);
    let release = Release::ALL.into_iter().find(has_opcodes).ok_or(Error::TooNew(highest_opcode, newest))?;
    if format != 0 || label_count as usize > reader.rest.len() {
        return Err(Error::Corrupt("code header"));
    }
    Ok((reader.rest, label_count, release))
}
