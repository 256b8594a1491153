//! A `.beam` file, checked, with its literals decoded.

use anyhow::{Context, Result, anyhow};
use sunbeam_beam::{Body, File, Functions, Literals, Stamp, Type};
use sunbeam_ir::name;
use sunbeam_term::{Heap, Term, atom, external};

pub struct Module {
    pub file: File<'static>,
    pub functions: Functions,
    pub stamp: Stamp,
    /// What a profile knows it by.
    pub digest: [u8; 16],
    /// These are the host's terms. The compiler looks only at their types, and at lists of flags.
    pub(crate) literals: Vec<Term>,
    pub(crate) types: Vec<Type>,
    /// Holds the literals.
    _heap: Heap,
}

impl Module {
    /// The bytes are never freed, as units refer to their strings.
    pub fn read(bytes: Vec<u8>) -> Result<Module> {
        let bytes = &*bytes.leak();
        let (file, mut heap, mut literals) = (File::parse(bytes)?, Heap::default(), Vec::new());
        let corrupt = || anyhow!("corrupt literal table");
        let table = match file.literals {
            Some(Literals::Compressed { inflated_size, stream }) => {
                miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, inflated_size + 1)
                    .map_err(|_| corrupt())?
            }
            Some(Literals::Plain(table)) => table.into(),
            None => vec![0; 4],
        };
        for encoded in Literals::split(&table)? {
            let options = external::DecodeOptions { is_code: true, ..Default::default() };
            literals.push(external::decode_with(&mut heap, encoded, options).map_err(|_| corrupt())?.0);
        }
        let functions = file.scan(literals.len(), drop)?;
        if file.record_count() != 0 {
            let atoms = file.atoms.iter().map(|text| atom::intern(text)).collect::<Result<Vec<_>, _>>();
            sunbeam_code::add_record_templates(
                &mut heap,
                &file,
                &atoms.map_err(|_| corrupt())?,
                &mut literals,
            )
            .map_err(|error| anyhow!("{error}"))?;
        }
        Ok(Module {
            functions,
            stamp: Stamp::of(sunbeam_beam::module_md5(bytes, drop).context("the file is cut short")?),
            digest: sunbeam_beam::code_digest(bytes).context("the file is cut short")?,
            types: Type::parse_table(file.types),
            file,
            literals,
            _heap: heap,
        })
    }

    pub fn name(&self) -> &'static str {
        self.atom(1)
    }

    pub fn atom(&self, index: u32) -> &'static str {
        self.file.atoms[index as usize]
    }

    /// The [name](sunbeam_ir::name) of the function with this index.
    pub fn function_name(&self, index: usize) -> String {
        let function = &self.functions.list[index];
        name::function(self.name(), self.atom(function.name), function.arity)
    }

    pub fn decode(&self, index: usize) -> Body {
        let mut body = Body::default();
        body.decode(self.file.code, &self.functions.list[index]).expect("the scan has read it");
        body
    }

    /// The index of the function at a label that a call, an export or a lambda names.
    pub(crate) fn function_at(&self, label: u32) -> usize {
        self.functions.entered_at(label).expect("the scan checks call targets")
    }
}
