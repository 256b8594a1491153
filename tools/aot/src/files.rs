//! The code that a kernel would have loaded: its BIFs, and modules with their feedback.

use crate::{Kernel, Module};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use sunbeam_compiler::{Compiler, Options, TooLarge, Unit};
use sunbeam_ir::name::{self, NameTable, Names};
use sunbeam_ir::profile::{FunctionProfile, Profile};
use sunbeam_ir::{Entry, FunctionId, Symbol, SymbolKind};

pub(crate) struct Function {
    pub module: String,
    pub name: String,
    pub arity: u8,
    /// Its module and its index there. A BIF that is called by its external name has none.
    pub code: Option<(Rc<Module>, usize)>,
    /// An index in the kernel's BIFs.
    pub builtin: Option<usize>,
    pub profile: FunctionProfile,
}

/// What an entry leads to.
#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub entry: Entry,
    pub function: FunctionId,
    pub is_export: bool,
}

/// What a symbol stands for, unless it is a function, a plan or a routine.
pub(crate) enum Meaning {
    Atom(String),
    Literal(Rc<Module>, usize),
    BigInteger(Rc<Module>, Vec<u8>),
    String(Rc<Module>, usize),
    Export(String, String, u8),
    Lambda(Rc<Module>, usize),
}

/// A handle here is the number of a name.
pub struct Files<'a> {
    pub(crate) kernel: &'a Kernel,
    pub(crate) names: NameTable,
    pub(crate) functions: HashMap<FunctionId, Function>,
    /// By the names of the entries.
    pub(crate) bindings: HashMap<String, Binding>,
    pub(crate) meanings: HashMap<Symbol, Meaning>,
    /// If there is such a list, calls to other modules go through their entries, as if those were not loaded.
    pub(crate) may_assume: Option<HashSet<String>>,
    /// The words that atoms will be in the kernel, by their names, as far as they are known. A unit that searches
    /// among other atoms may be refused when it is linked.
    pub atom_words: HashMap<String, u64>,
}

impl<'a> Files<'a> {
    /// Takes the modules to be loaded. Feedback on another version of a module is skipped.
    pub fn new(
        kernel: &'a Kernel,
        modules: impl IntoIterator<Item = Rc<Module>>,
        profile: &Profile,
    ) -> Files<'a> {
        let mut files = Files {
            kernel,
            names: NameTable::default(),
            functions: HashMap::new(),
            bindings: HashMap::new(),
            meanings: HashMap::new(),
            may_assume: None,
            atom_words: HashMap::new(),
        };
        modules.into_iter().for_each(|module| files.add_module(&module, profile));
        (0..kernel.builtins.len()).for_each(|index| files.add_builtin(index));
        files
    }

    fn add_function(&mut self, name: &str, function: Function) -> FunctionId {
        let id = FunctionId(self.names.intern(name) as usize);
        self.functions.insert(id, function);
        id
    }

    pub(crate) fn symbol(&mut self, kind: SymbolKind, name: &str, meaning: Meaning) -> Symbol {
        let symbol = Symbol::new(kind, self.names.intern(name));
        self.meanings.insert(symbol, meaning);
        symbol
    }

    pub(crate) fn export(&mut self, module: &str, function: &str, arity: u8) -> Entry {
        let meaning = Meaning::Export(module.into(), function.into(), arity);
        Entry {
            symbol: self.symbol(SymbolKind::Entry, &name::function(module, function, arity), meaning),
            arity,
            free_count: 0,
        }
    }

    fn bind(&mut self, binding: Binding) {
        self.bindings.insert(self.names.name(binding.entry.symbol), binding);
    }

    fn add_module(&mut self, module: &Rc<Module>, profile: &Profile) {
        let name = name::atom(module.name());
        let profile = profile.versions(&name).find(|it| it.digest == module.digest);
        let profiles: HashMap<_, _> =
            profile.iter().flat_map(|it| &it.functions).map(|it| (&it.name, it)).collect();
        let ids = Vec::from_iter(module.functions.list.iter().enumerate().map(|(index, code)| {
            let name = module.function_name(index);
            let function = Function {
                module: module.name().into(),
                name: module.atom(code.name).into(),
                arity: code.arity,
                code: Some((module.clone(), index)),
                builtin: None,
                profile: profiles.get(&name).copied().cloned().unwrap_or_default(),
            };
            self.add_function(&name, function)
        }));
        for export in &module.file.exports {
            let entry = self.export(module.name(), module.atom(export.function), export.arity as u8);
            self.bind(Binding { entry, function: ids[module.function_at(export.label)], is_export: true });
        }
        for (place, lambda) in module.file.lambdas.iter().enumerate() {
            let name = name::lambda(module.name(), lambda.index);
            let symbol = self.symbol(SymbolKind::Entry, &name, Meaning::Lambda(module.clone(), place));
            let entry =
                Entry { symbol, arity: (lambda.arity - lambda.free) as u8, free_count: lambda.free as u8 };
            self.bind(Binding { entry, function: ids[module.function_at(lambda.label)], is_export: false });
        }
    }

    /// A BIF takes the place of its module's stub, and of the stub's export.
    fn add_builtin(&mut self, index: usize) {
        let crate::Builtin { module, name, arity, .. } = self.kernel.builtins[index].clone();
        let (export, own_name) =
            (name::function(&module, &name, arity), name::builtin(&module, &name, arity));
        let entry = self.export(&module, &name, arity);
        if let Some(stub) = self.find(&export).and_then(|stub| self.functions.get_mut(&stub)) {
            stub.builtin = Some(index);
        }
        let function =
            Function { module, name, arity, code: None, builtin: Some(index), profile: Default::default() };
        let function = self.add_function(&own_name, function);
        self.bind(Binding { entry, function, is_export: true });
    }

    /// A function of BEAM code, by its [name](name::function).
    pub fn find(&self, name: &str) -> Option<FunctionId> {
        let id = FunctionId(self.names.find(name)? as usize);
        self.functions.get(&id).is_some_and(|function| function.builtin.is_none()).then_some(id)
    }

    pub fn compile(&mut self, function: FunctionId, options: Options) -> Result<Unit, TooLarge> {
        Compiler { layout: &self.kernel.layout, options, spend: &|_| Ok(()), listing: None }
            .compile(self, function)
    }

    /// The value of a symbol that the kernel's file settles: a routine or a BIF.
    pub fn kernel_value(&self, symbol: Symbol) -> Option<u64> {
        match symbol.kind() {
            SymbolKind::Routine => Some(self.kernel.routines[symbol.routine() as usize]),
            SymbolKind::Bif => {
                Some(self.kernel.builtins[self.functions.get(&symbol.function())?.builtin?].entry)
            }
            _ => None,
        }
    }
}
