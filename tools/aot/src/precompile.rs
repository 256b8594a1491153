//! From a profile to the native code of an image.

use crate::files::Meaning;
use crate::{Files, Kernel, Module};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;
use sunbeam_compiler::{Options, Unit, stored};
use sunbeam_ir::profile::Profile;
use sunbeam_ir::{FunctionId, name};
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
    pub fn compile(&mut self, module: &Module) -> Option<Precompiled> {
        let (mut units, mut searched_atoms) = (BTreeMap::new(), BTreeSet::new());
        for index in 0..module.functions.list.len() {
            let function = self.files.find(&module.function_name(index));
            let function = function.filter(|id| self.files.functions[id].profile.calls() > 0);
            let Some(unit) = function.and_then(|function| self.unit(function)) else { continue };
            units.extend(self.files.store(&unit).map(|bytes| (index as u32, bytes)));
            searched_atoms.extend(unit.searched_atoms().filter_map(|atom| {
                match &self.files.meanings[&atom] {
                    Meaning::Atom(text) => Some(text.clone()),
                    _ => None,
                }
            }));
        }
        (!units.is_empty()).then(|| Precompiled { units: stored::file(&units), searched_atoms })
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
