//! One module as a whole program, in which everything has run and nothing has left feedback.

pub mod steps;

use std::process::Command;
use sunbeam_beam::Opcode;
use sunbeam_beam::{Body, File, Functions, Literals, Operand, Site, Type};
use sunbeam_compiler::{
    Bif, Callee, FunctionId, Import, Layout, Options, Profile, Program, Routine, TooLarge,
};
use sunbeam_compiler::{Record, UNCOUNTED};
use sunbeam_term::bits::construct::Segment;
use sunbeam_term::fun::{Digest, FunEntry, LambdaId, Origin};
use sunbeam_term::{Heap, Term, atom, external};

/// What a call of any other module leads to.
const SOME_BIF: Callee = Callee {
    function: FunctionId(0x8000),
    bif: Some(Bif { entry: 0x9000, takes_vm: false, shortcut: None }),
};

/// What the host's OTP writes when it evaluates this.
pub fn erl(script: &str) -> Vec<u8> {
    let output = Command::new("erl")
        .args(["-noshell", "-eval", &format!("{script}, halt().")])
        .output()
        .expect("erl is on PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    output.stdout
}

pub struct Module {
    file: File<'static>,
    functions: Functions,
    literals: Vec<Term>,
    types: Vec<Type>,
    heap: Heap,
    pub has_records: bool,
    pub on_work: Box<dyn Fn(usize) -> Result<(), TooLarge>>,
}

impl Module {
    pub fn new(bytes: Vec<u8>) -> Module {
        let (file, mut heap) = (File::parse(bytes.leak()).unwrap(), Heap::default());
        let inflate =
            |table: Literals| miniz_oxide::inflate::decompress_to_vec_zlib(table.compressed).unwrap();
        let table = file.literals.map_or(vec![0; 4], inflate);
        let decode = |encoded| external::decode(&mut heap, encoded).unwrap().0;
        let literals: Vec<_> = Literals::split(&table).unwrap().into_iter().map(decode).collect();
        Module {
            functions: file.scan(literals.len(), drop).unwrap(),
            types: Type::parse_table(file.types),
            file,
            literals,
            heap,
            has_records: false,
            on_work: Box::new(|_| Ok(())),
        }
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.functions.list.iter().map(|function| self.file.atoms[function.name as usize]).collect()
    }

    pub fn code_bytes(&self, index: usize) -> usize {
        self.functions.list[index].bytes.len()
    }

    /// Compiles and encodes the function with this index.
    pub fn compile(
        &mut self,
        index: usize,
        speculate: bool,
        listing: Option<&mut dyn std::fmt::Write>,
    ) -> Result<(), TooLarge> {
        let unit = sunbeam_compiler::compile(
            self,
            FunctionId(index),
            Options { speculate, check: true, ..Options::default() },
            listing,
        )?;
        let (positions, size) = unit.assembly.layout();
        unit.assembly.encode(&positions, 0x10_0000, &mut vec![0; size], &|| {}).or(Err(TooLarge))
    }

    fn atom(&self, index: u32) -> Term {
        atom::intern(self.file.atoms[index as usize]).unwrap()
    }
}

impl Program for Module {
    fn layout(&self) -> Layout {
        Layout {
            heap_top: 0,
            heap_limit: 8,
            wants_collection: 16,
            pid: 24,
            next_message: 48,
            end_of_messages: 56,
            x_registers: 32,
            fun_entry: 40,
        }
    }

    fn routine(&self, routine: Routine) -> u32 {
        0x1000 + 0x100 * routine as u32
    }

    fn spend(&self, work: usize) -> Result<(), TooLarge> {
        (self.on_work)(work)
    }

    fn profile(&self, id: FunctionId) -> Profile {
        let function = &self.functions.list[id.0];
        let lambda = self.file.lambdas.iter().find(|lambda| lambda.label == function.entry_label());
        let free_count = lambda.map_or(0, |lambda| lambda.free as usize);
        Profile {
            arity: function.arity.into(),
            free_count,
            size: function.site_count as usize,
            may_inline: true,
        }
    }

    fn decode(&mut self, id: FunctionId) -> Result<Body, TooLarge> {
        let mut body = Body::default();
        body.decode(self.file.code, &self.functions.list[id.0]).unwrap();
        Ok(body)
    }

    fn feedback(&self, _: FunctionId, _: Site) -> u8 {
        0
    }

    /// Made up, for every other function.
    fn record(&self, id: FunctionId) -> Record {
        let mut body = Body::default();
        body.decode(self.file.code, &self.functions.list[id.0]).unwrap();
        let count = |site: Site| match body.instruction(site).0 {
            Opcode::Label if site == body.entry_site() => 100,
            Opcode::Label => ((site + id.0) * 37 % 7 * 16) as u32,
            _ => UNCOUNTED,
        };
        if self.has_records && id.0 % 2 == 1 {
            Record::new(body.sites().map(count).collect())
        } else {
            Record::default()
        }
    }

    fn sole_callee(&self, _: FunctionId, _: Site) -> Option<&'static FunEntry> {
        None
    }

    fn constant(&mut self, _: FunctionId, _: &Body, operand: Operand) -> Option<Term> {
        match operand {
            Operand::Atom(index) => Some(self.atom(index)),
            Operand::Literal(index) => Some(self.literals[index as usize]),
            Operand::Integer(value) => self.heap.integer(value).ok(),
            // The code is not run, so any big integer will do.
            Operand::BigInteger { .. } => self.heap.integer(u64::MAX).ok(),
            _ => Some(Term::NIL),
        }
    }

    fn atom_name(&self, _: FunctionId, index: u32) -> &'static str {
        self.file.atoms[index as usize]
    }

    fn type_hint(&mut self, _: FunctionId, index: u32) -> Type {
        self.types.get(index as usize).copied().unwrap_or(Type::ANY)
    }

    fn strings(&self, _: FunctionId) -> &[u8] {
        self.file.strings
    }

    fn local(&self, _: FunctionId, label: u32) -> Callee {
        Callee { function: FunctionId(self.functions.entered_at(label).unwrap()), bif: None }
    }

    fn import(&self, id: FunctionId, index: usize) -> Option<Import> {
        let import = self.file.imports[index];
        let entry =
            FunEntry::export(self.atom(import.module), self.atom(import.function), import.arity as u8)
                .ok()?;
        Some(Import {
            entry,
            module: self.atom_name(id, import.module),
            name: self.atom_name(id, import.function),
        })
    }

    fn lambda(&self, _: FunctionId, index: usize) -> Option<&'static FunEntry> {
        let lambda = self.file.lambdas[index];
        let (arity, free_count) = ((lambda.arity - lambda.free) as u8, lambda.free as u8);
        let id = LambdaId {
            module: self.atom(1),
            index: index as u32,
            uniq: lambda.old_unique,
            arity,
            free_count,
        };
        FunEntry::lambda(id, Digest::Known([0; 16])).ok()
    }

    fn resolve(&mut self, entry: &'static FunEntry) -> Option<Callee> {
        Some(match &entry.origin {
            Origin::Lambda(lambda) => {
                self.local(FunctionId(0), self.file.lambdas[lambda.id.index as usize].label)
            }
            Origin::Export { .. } => SOME_BIF,
        })
    }

    fn send(&self) -> Callee {
        SOME_BIF
    }

    fn segments(&self, _: FunctionId, _: &[Operand]) -> (Vec<Segment>, Vec<Operand>) {
        // Reading them is the runtime's work, and `native_tests.erl` checks what comes of it.
        (Vec::new(), Vec::new())
    }

    fn keep_plan(&mut self, _: Vec<Segment>) -> u64 {
        0xa000
    }
}
