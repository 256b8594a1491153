//! From a profile to the native code of an image.

use crate::files::Meaning;
use crate::{Files, Kernel, Llvm, Module};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;
use sunbeam_compiler::{Options, Unit, stored};
use sunbeam_ir::graph::Graph;
use sunbeam_ir::profile::Profile;
use sunbeam_ir::{FunctionId, build, name};
use sunbeam_term::atom;

/// The kernel links a unit with no pause for other processes.
const MOST_WORDS: usize = 32 << 10;

/// What an image holds for one module.
#[derive(Default)]
pub struct Precompiled {
    /// See [`stored`].
    pub units: Vec<u8>,
    /// The kernel must make these in alphabetical order.
    pub searched_atoms: BTreeSet<String>,
    /// For comparing back ends: how many units there are, how many of them are LLVM's, and their instructions.
    pub count: usize,
    pub by_llvm: usize,
    pub words: usize,
}

pub struct Precompiler<'a> {
    files: Files<'a>,
    always_loaded: &'a [String],
}

impl<'a> Precompiler<'a> {
    /// `modules` are all that may be compiled or inlined.
    pub fn new(
        kernel: &'a Kernel,
        modules: &[Rc<Module>],
        profile: &Profile,
        always_loaded: &'a [String],
    ) -> Self {
        let mut files = Files::new(kernel, modules.iter().cloned(), profile);
        files.atom_words = expected_words(modules);
        Precompiler { files, always_loaded }
    }
    /// Compiles each function of the module that the profile has. `None` if there are none.
    /// What `llvm` cannot take is left to the other back end.
    pub fn compile(&mut self, module: &Module, llvm: Option<&Llvm>) -> Result<Option<Precompiled>> {
        let (mut units, mut graphs) = (Vec::new(), Vec::new());
        for index in 0..module.functions.list.len() {
            let function = self.files.find(&module.function_name(index));
            let Some(function) = function.filter(|id| self.files.functions[id].profile.calls() > 0) else {
                continue;
            };
            let Some(unit) = self.unit(function) else { continue };
            graphs.extend(llvm.and_then(|_| self.graph(function)).map(|graph| (units.len(), graph)));
            units.push((index as u32, unit));
        }
        let (mut compiled, (places, graphs)) =
            (Precompiled::default(), graphs.into_iter().unzip::<_, _, Vec<_>, Vec<_>>());
        if let Some(llvm) = llvm.filter(|_| !graphs.is_empty()) {
            for (place, unit) in places.into_iter().zip(llvm.compile(&self.files.kernel.layout, graphs)?) {
                if let Some(unit) = unit.filter(|unit| unit.word_count() <= MOST_WORDS) {
                    (units[place].1, compiled.by_llvm) = (unit, compiled.by_llvm + 1);
                }
            }
        }
        let stored = BTreeMap::from_iter(
            units.iter().filter_map(|(index, unit)| Some((*index, self.files.store(unit)?))),
        );
        let searched =
            units.iter().flat_map(|(_, unit)| unit.searched_atoms()).map(|atom| &self.files.meanings[&atom]);
        let texts = searched
            .filter_map(|atom| if let Meaning::Atom(text) = atom { Some(text.clone()) } else { None });
        Ok((!stored.is_empty()).then(|| Precompiled {
            units: stored::file(&stored),
            searched_atoms: texts.collect(),
            count: units.len(),
            words: units.iter().map(|(_, unit)| unit.word_count()).sum(),
            ..compiled
        }))
    }

    /// That of the unit that was compiled last, but with no inner entry.
    fn graph(&mut self, function: FunctionId) -> Option<Graph> {
        let options =
            build::Options { speculate: true, inline: true, trace: true, coagulate: true, agree: false };
        build::build(&mut self.files, &|_| Ok(()), function, options, &mut |_| ()).ok()
    }
    /// A unit is of no use until all that it assumes is loaded. So it assumes only the modules that it gains most
    /// from, which are those that it inlines, and those that cost nothing to assume.
    fn unit(&mut self, function: FunctionId) -> Option<Unit> {
        self.files.may_assume = None;
        let trial = self.files.compile(function, Options::default()).ok()?;
        let module_of = |id: &FunctionId| self.files.functions[id].module.clone();
        let names = HashSet::from_iter(
            trial.points.functions.iter().map(module_of).chain(self.always_loaded.iter().cloned()),
        );
        let unit = if trial.direct_calls.iter().all(|call| names.contains(&module_of(&call.callee))) {
            trial
        } else {
            self.files.may_assume = Some(names);
            self.files.compile(function, Options::default()).ok()?
        };
        (unit.word_count() <= MOST_WORDS).then_some(unit)
    }
}

/// Words in the atoms' alphabetical order. They lie just above the predefined atoms, as the real ones will, for the
/// sake of a search that has integers too.
fn expected_words(modules: &[Rc<Module>]) -> HashMap<String, u64> {
    let texts = BTreeSet::from_iter(modules.iter().flat_map(|module| module.file.atoms.iter().copied()));
    let last = atom::predefined(atom::PREDEFINED.len() - 1).raw();
    texts.into_iter().map(name::atom).zip(last + 1..).collect()
}
