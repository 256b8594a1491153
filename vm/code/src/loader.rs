//! From a `.beam` file's bytes to a module.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use sunbeam_beam::{BYTE_CODE, Error, File, Functions, Literals, Stored, chunk};
use sunbeam_term::literal::LiteralArea;
use sunbeam_term::{Fault, Footprint, Heap, Reserved, Term, TryVec, atom, external, fallible, release, work};

use crate::{Code, EngineState, Function, Handle, Module, add_record_templates};

const INSTRUCTIONS_PER_ATOM: usize = 256;
const INSTRUCTIONS_PER_INFLATED_BYTE: usize = 24;

pub enum LoadError {
    File(Error),
    WrongName(Term),
    Fault(Fault),
}

impl From<Error> for LoadError {
    fn from(error: Error) -> LoadError {
        if error == Error::OutOfMemory {
            LoadError::Fault(Fault::OutOfMemory)
        } else {
            LoadError::File(error)
        }
    }
}

impl From<Fault> for LoadError {
    fn from(fault: Fault) -> LoadError {
        LoadError::Fault(fault)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            LoadError::File(error) => error.fmt(f),
            LoadError::WrongName(name) => write!(f, "module name in object code is {name}"),
            LoadError::Fault(Fault::OutOfMemory) => f.write_str("out of memory"),
            LoadError::Fault(Fault::SystemLimit) => f.write_str("a system limit was reached"),
            LoadError::Fault(_) => f.write_str("corrupt literal table"),
        }
    }
}

/// A module that has been checked, and can still be dropped without a trace but its atoms.
pub struct Prepared<E: EngineState> {
    pub name: Term,
    /// Borrows `bytes`.
    file: File<'static>,
    layout: Functions,
    /// Room for them, so that loading cannot fail.
    functions: Vec<Function<E>>,
    atoms: Vec<Term>,
    /// A tuple.
    literals: LiteralArea,
    bytes: Cow<'static, [u8]>,
    stored_md5: Option<[u8; 16]>,
    byte_code: &'static [u8],
}

impl<E: EngineState> Prepared<E> {
    /// The builder of the image is trusted, if it has scanned the code of one of its files or compiled it for JAM.
    pub fn new(
        name: Term,
        bytes: Cow<'static, [u8]>,
        is_image_file: bool,
        has_jam: bool,
    ) -> Result<Prepared<E>, LoadError> {
        // SAFETY: a vector's bytes do not move with it, and it is kept unchanged as long as `file`.
        let mut source = unsafe { core::slice::from_raw_parts(bytes.as_ptr(), bytes.len()) };
        let mut stored = is_image_file.then(|| Stored::in_file(source)).flatten();
        let (stored_md5, mut byte_code) = (stored.as_ref().map(|stored| stored.md5), &[][..]);
        if let Some(jam_module) = stored.as_ref().and_then(|stored| stored.jam_module).filter(|_| has_jam) {
            (source, stored) = (jam_module, Stored::in_file(jam_module));
            byte_code = chunk(source, BYTE_CODE)?.ok_or(Error::MissingChunk("JAM1"))?;
        }
        let mut file = File::parse_for(source, release::running())?;
        let is_lasting = matches!(bytes, Cow::Borrowed(_));
        let mut atoms = fallible::with_capacity(file.atoms.len())?;
        for &text in work::paying::<INSTRUCTIONS_PER_ATOM, _>(&file.atoms) {
            atoms.try_push(if is_lasting { atom::intern_lasting(text) } else { atom::intern(text) }?)?;
        }
        if atoms[1] != name {
            return Err(LoadError::WrongName(atoms[1]));
        }
        let decode = |encoded: &[&[u8]]| decode_literals(encoded, &file, &atoms);
        let literals = match (stored.as_ref().and_then(|stored| stored.inflated_literals), file.literals) {
            (Some(table), _) | (None, Some(Literals::Plain(table))) => decode(&Literals::split(table)?),
            (None, Some(Literals::Compressed { inflated_size, stream })) => {
                decode(&Literals::split(&inflate(stream, inflated_size)?)?)
            }
            (None, None) => decode(&[]),
        }?;
        let layout = match stored {
            Some(stored) => stored.functions,
            None => file.scan(literals.term().children().len() - file.record_count(), work::pay)?,
        };
        file.atoms = Vec::new();
        let functions = fallible::with_capacity(layout.list.len())?;
        Ok(Prepared { name, file, layout, functions, atoms, literals, bytes, stored_md5, byte_code })
    }

    pub fn has_on_load(&self) -> bool {
        self.layout.on_load.is_some()
    }

    pub(crate) fn into_module(self, code: &Code<E>) -> Handle<Module<E>> {
        let Prepared {
            name,
            mut file,
            mut layout,
            mut functions,
            atoms,
            literals,
            bytes,
            stored_md5,
            byte_code,
        } = self;
        if code.omits_lines {
            file.lines = &[];
        }
        layout.list.shrink_to_fit();
        let module = Handle::of(&*Box::leak(Box::new(Module {
            name,
            file,
            layout,
            atoms,
            literals: literals.term().as_tuple().unwrap_or_default(),
            literal_area: literals,
            big_integers: Default::default(),
            bytes,
            stored_md5,
            byte_code,
            precompiled: Default::default(),
            functions: Default::default(),
            proxies: Default::default(),
            locations: Default::default(),
            bound: Default::default(),
        })));
        let has_builtins = code.has_builtins(name);
        functions.extend_reserved(module.layout.list.iter().zip(0..).map(|(function, index)| {
            let (function, arity) = (module.atom(function.name), function.arity);
            let builtin = if has_builtins { code.builtin(name, function, arity) } else { None };
            Function { index, module: Some(module), ..Function::new((name, function, arity), builtin) }
        }));
        module.functions.get_or_init(|| functions.into());
        module.functions().for_each(E::placed);
        module
    }
}

fn inflate(compressed: &[u8], inflated_size: usize) -> Result<Vec<u8>, LoadError> {
    const CORRUPT: Error = Error::Corrupt("literal table");
    /// Deflate cannot do better than this.
    const BEST_RATIO: usize = 1032;
    if inflated_size > compressed.len() * BEST_RATIO {
        return Err(CORRUPT.into());
    }
    // The library takes a full buffer at the end of a piece for one that is too short.
    let mut inflated = fallible::filled(0, inflated_size + 1)?;
    let cost = INSTRUCTIONS_PER_INFLATED_BYTE * inflated_size.div_ceil(compressed.len().max(1)).max(1);
    let pieces = work::pieces(compressed.len(), cost).map(|piece| &compressed[piece]);
    miniz_oxide::inflate::decompress_slice_iter_to_slice(&mut inflated, pieces, true, false)
        .map_err(|_| CORRUPT)?;
    inflated.truncate(inflated_size);
    Ok(inflated)
}

/// They are decoded at once, because `binary_to_existing_atom` must find their atoms.
fn decode_literals(literals: &[&[u8]], file: &File, atoms: &[Term]) -> Result<LiteralArea, LoadError> {
    let (mut heap, mut terms) = (Heap::default(), fallible::with_capacity(literals.len())?);
    for encoded in work::paying::<INSTRUCTIONS_PER_ATOM, _>(literals) {
        let options = external::DecodeOptions { is_code: true, ..Default::default() };
        terms.try_push(external::decode_with(&mut heap, encoded, options)?.0)?;
    }
    if file.record_count() != 0 {
        add_record_templates(&mut heap, file, atoms, &mut terms)?;
    }
    Ok(LiteralArea::new(heap.tuple(&terms)?)?)
}

impl<E: EngineState> Footprint for Prepared<E> {
    fn footprint(&self) -> usize {
        let file = if let Cow::Owned(bytes) = &self.bytes { bytes.capacity() } else { 0 };
        file + self.atoms.footprint()
            + self.layout.list.footprint()
            + self.functions.footprint()
            + self.literals.bytes()
    }
}
