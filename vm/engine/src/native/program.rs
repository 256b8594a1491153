//! The loaded code, as the compiler sees it.
//!
//! The handle of a symbol here is its value or the address of its function, so linking looks little up.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};

use sunbeam_beam::{Body, Operand, Site};
use sunbeam_compiler::cost;
use sunbeam_ir::name::Names;
use sunbeam_ir::{
    Bif, BlockCounts, Callee, Constant, Entry, FunctionId, FunctionInfo, Import, Program, Symbol, SymbolKind,
    TooLarge, Type,
};
use sunbeam_term::bits::construct::Segment;
use sunbeam_term::bits::matching::Flags;
use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Term, WordMap, atom};

use super::budget::Budget;
use super::interface::INTERFACE;
use super::links::Links;
use super::names;
use super::policy::Threshold;
use crate::emulator::feedback;
use crate::{Builtin, FunctionRef, ModuleRef};

const _: () = assert!(
    feedback::FLOAT == sunbeam_compiler::feedback::FLOAT
        && feedback::OTHER == sunbeam_compiler::feedback::OTHER
);

/// A callee is worth inlining once it has had this fraction of the calls that make it hot, or this many.
const WARM_FRACTION: i32 = 8;
const WARM: i32 = 40;

/// Bytes of BEAM code.
const DECODED_AT_ONCE: usize = 2048;
const SMALLEST_BIG: i64 = Term::SMALL_MAX + 1;

/// How to build a bitstring.
pub struct Plan(pub Vec<Segment>);

/// What a unit relies on.
#[derive(Default)]
pub struct Assumed {
    modules: Vec<ModuleRef>,
    #[expect(clippy::vec_box, reason = "the code holds their addresses")]
    plans: Vec<Box<Plan>>,
}

impl Assumed {
    pub fn of(modules: Vec<ModuleRef>) -> Assumed {
        Assumed { modules, plans: Vec::new() }
    }

    /// Gives a unit's plans addresses that last as long as it does.
    pub fn keep_plans(&mut self, plans: &[Vec<Segment>]) {
        self.plans = plans.iter().map(|plan| Box::new(Plan(plan.clone()))).collect();
    }

    /// For linking, once the plans are kept and the direct calls prepared.
    #[inline]
    pub fn value_of(&self, links: &Links, symbol: Symbol) -> Option<u64> {
        let function = || function_at(symbol.function());
        Some(match symbol.kind() {
            SymbolKind::Atom
            | SymbolKind::Literal
            | SymbolKind::String
            | SymbolKind::Entry
            | SymbolKind::Function => symbol.handle(),
            SymbolKind::Code => links.target(function())?.into(),
            SymbolKind::Bif => function().engine.native.plain.get().into(),
            SymbolKind::Plan => core::ptr::from_ref(&**self.plans.get(symbol.handle() as usize)?) as u64,
            SymbolKind::Routine
                if links.traces_receipts
                    && let Some(traced) = super::routines::traced(symbol.routine()) =>
            {
                traced as u64
            }
            SymbolKind::Routine => INTERFACE.0.routines[symbol.routine() as usize] as u64,
        })
    }

    pub fn includes(&self, module: ModuleRef) -> bool {
        self.modules.contains(&module)
    }

    fn add(&mut self, function: FunctionRef) {
        self.modules.extend(function.module.filter(|&module| !self.includes(module)));
    }
}

pub fn id_of(function: FunctionRef) -> FunctionId {
    FunctionId(function.address())
}

pub fn function_at(id: FunctionId) -> FunctionRef {
    // SAFETY: the compiler only hands back what `id_of` gave it, and a module outlives the units that assume it.
    unsafe { FunctionRef::from_address(id.0) }
}

fn module_of(id: FunctionId) -> ModuleRef {
    function_at(id).module.expect("only BEAM code is compiled")
}

pub fn handle_of(entry: &'static FunEntry) -> u64 {
    core::ptr::from_ref(entry) as u64
}

fn entry_of(entry: &'static FunEntry) -> Entry {
    let symbol = Symbol::new(SymbolKind::Entry, handle_of(entry));
    Entry { symbol, arity: entry.arity, free_count: entry.free_count() as u8 }
}

fn entry_at(symbol: Symbol) -> &'static FunEntry {
    // SAFETY: the compiler only hands back what `entry_of` gave it, and entries are never freed.
    unsafe { &*(symbol.handle() as *const FunEntry) }
}

#[inline(always)]
fn constant_of(term: Term) -> (Constant, Type) {
    Constant::of_term(term, || term.raw())
}

fn callee(function: FunctionRef) -> Callee {
    let bif = function.builtin.filter(|_| !function.is_traced.get());
    let bif = bif.and_then(|builtin| Bif::new(function.mfa(), matches!(builtin, Builtin::System(_))));
    Callee { function: id_of(function), bif }
}

/// For a function of BEAM code.
pub fn may_inline(function: FunctionRef, threshold: Threshold) -> bool {
    let calls = threshold.calls_for(function);
    let is_warm = function.engine.threaded.get().is_some_and(|code| {
        code.recording.get().is_some()
            || function.engine.heat.get() <= calls - (calls / WARM_FRACTION).min(WARM)
    });
    !function.is_traced.get() && (is_warm || function.engine.native.plain.get() != 0)
}

pub struct Loaded<'a> {
    budget: &'a Budget<'a>,
    threshold: Threshold,
    /// The runtime looks at it while the compiler pauses.
    assumed: &'a RefCell<Assumed>,
    /// The literal for each big integer, by its module's name and its digits, so that it has one symbol.
    big_integers: WordMap<(Term, Vec<u8>), Term>,
}

impl<'a> Loaded<'a> {
    pub fn new(budget: &'a Budget, function: FunctionRef, assumed: &'a RefCell<Assumed>) -> Loaded<'a> {
        assumed.borrow_mut().add(function);
        let threshold = budget.turns.with_vm(|vm| vm.native.threshold);
        Loaded { budget, threshold, assumed, big_integers: WordMap::default() }
    }

    #[cold]
    fn big_integer(&mut self, module: ModuleRef, body: &Body, operand: Operand) -> sunbeam_term::Result {
        let key = (module.name, sunbeam_ir::name::digits(body, operand));
        let term = self.big_integers.get(&key).copied().map_or_else(|| module.constant(body, operand), Ok)?;
        self.big_integers.insert(key, term);
        Ok(term)
    }
}

impl Names for Loaded<'_> {
    fn name(&self, symbol: Symbol) -> String {
        let modules = &self.assumed.borrow().modules;
        match symbol.kind() {
            SymbolKind::Function | SymbolKind::Code | SymbolKind::Bif => {
                names::of_function(function_at(symbol.function()))
            }
            SymbolKind::Entry => names::of_entry(entry_at(symbol)),
            SymbolKind::String => names::of_string(modules, symbol.handle() as usize),
            // SAFETY: `constant_of` made the handle from an atom.
            SymbolKind::Atom => names::of_atom(unsafe { Term::from_raw(symbol.handle()) }),
            _ => names::of_literal(modules, &self.big_integers, |term| {
                constant_of(term).0 == Constant::Symbol(symbol)
            }),
        }
    }
}

impl Program for Loaded<'_> {
    fn info(&self, id: FunctionId) -> FunctionInfo {
        let function = function_at(id);
        let arity = function.arity.into();
        let Some(module) = function.module.filter(|_| function.builtin.is_none()) else {
            return FunctionInfo { arity, free_count: 0, size: 0, may_inline: false };
        };
        let layout = &module.layout.list[function.index as usize];
        let lambda = module.file().lambdas.iter().find(|lambda| lambda.label == layout.entry_label());
        FunctionInfo {
            arity,
            free_count: lambda.map_or(0, |lambda| lambda.free as usize),
            size: layout.site_count as usize,
            may_inline: may_inline(function, self.threshold),
        }
    }

    fn decode(&mut self, id: FunctionId) -> Result<Body, TooLarge> {
        let (mut body, mut decoded) = (Body::default(), 0);
        while decoded < function_at(id).code_bytes() {
            let start = decoded;
            decoded = module_of(id).decode_part(&function_at(id), &mut body, start..start + DECODED_AT_ONCE);
            self.budget.spend((decoded - start) * cost::DECODING_BYTE)?;
        }
        Ok(body)
    }

    fn feedback(&self, id: FunctionId, site: Site) -> u8 {
        function_at(id).engine.threaded.get().map_or(0, |code| code.newest().feedback[site].get())
    }

    fn block_counts(&self, id: FunctionId) -> BlockCounts {
        let function = function_at(id);
        let counts = function.engine.threaded.get().map_or(&[][..], |code| &code.newest().record.counts);
        BlockCounts::new(counts.iter().map(Cell::get).collect())
    }
    fn callees(&self, id: FunctionId, site: Site) -> Vec<Entry> {
        let seen = function_at(id)
            .engine
            .threaded
            .get()
            .and_then(|code| Some(code.newest().record.callees(site)?.get()));
        seen.unwrap_or_default().entries().map(entry_of).collect()
    }

    fn constant(&mut self, id: FunctionId, body: &Body, operand: Operand) -> Option<(Constant, Type)> {
        let term = match operand {
            Operand::BigInteger { .. } | Operand::Integer(..Term::SMALL_MIN | SMALLEST_BIG..) => {
                self.big_integer(module_of(id), body, operand)
            }
            _ => module_of(id).constant(body, operand),
        };
        Some(constant_of(term.inspect_err(|_| self.budget.note_refusal()).ok()?))
    }

    fn expected_word(&self, atom: Symbol) -> u64 {
        atom.handle()
    }

    fn atom_name(&self, id: FunctionId, index: u32) -> &'static str {
        module_of(id).atom_text(index)
    }

    fn type_hint(&mut self, id: FunctionId, index: u32) -> sunbeam_beam::Type {
        let module = module_of(id);
        self.budget.turns.with_vm(|vm| {
            let parse = || sunbeam_beam::Type::parse_table(module.file().types);
            let table = vm.native.tables.types.get_or_insert_with(module.address(), parse);
            table.get(index as usize).copied().unwrap_or(sunbeam_beam::Type::ANY)
        })
    }

    fn flags(&self, id: FunctionId, flags: Operand) -> Flags {
        module_of(id).listed_flags(flags)
    }

    fn record_template(&self, function: FunctionId, name: u32) -> Option<u32> {
        let module = module_of(function);
        sunbeam_code::find_record_template(module.file(), module.literals(), module.atom(name))
            .map(|index| index as u32)
    }

    fn strings(&self, id: FunctionId) -> &'static [u8] {
        // SAFETY: a module outlives the compilations that assume it.
        unsafe { &*core::ptr::from_ref(module_of(id).file().strings) }
    }

    fn string_symbol(&mut self, id: FunctionId, offset: usize) -> Symbol {
        Symbol::new(SymbolKind::String, self.strings(id)[offset..].as_ptr() as u64)
    }

    fn local(&self, id: FunctionId, label: u32) -> Callee {
        callee(module_of(id).function_at(label))
    }

    fn import(&mut self, id: FunctionId, index: usize) -> Option<Import> {
        let module = module_of(id);
        let (import, name) = (module.file().imports[index], |index: u32| module.atom_text(index));
        Some(Import {
            entry: entry_of(module.import_entry(index).ok()?),
            module: name(import.module),
            name: name(import.function),
        })
    }

    fn lambda(&mut self, id: FunctionId, index: usize) -> Option<Entry> {
        module_of(id).lambda_entry(index).ok().map(entry_of)
    }

    fn resolve(&mut self, entry: Entry) -> Option<Callee> {
        let function = self.budget.turns.with_vm(|vm| vm.code.resolve(entry_at(entry.symbol)))?;
        self.assumed.borrow_mut().add(function);
        Some(callee(function))
    }

    fn send(&self) -> Callee {
        let send = self.budget.turns.with_vm(|vm| vm.code.builtin_function((atom::ERLANG, atom::SEND, 2)));
        callee(send.expect("it is built in"))
    }

    fn exported_as(&mut self, entry: Entry) -> Option<[(Constant, Type); 2]> {
        let &FunEntry { module, origin: Origin::Export { function }, .. } = entry_at(entry.symbol) else {
            return None;
        };
        Some([module, function].map(constant_of))
    }
}
