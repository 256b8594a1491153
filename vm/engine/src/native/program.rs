//! The loaded code, as the compiler sees it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::mem::offset_of;

use sunbeam_beam::{Body, Operand, Site, Type};
use sunbeam_compiler::{
    Bif, Callee, FunctionId, Import, Layout, Profile, Program, Record, Routine, TooLarge, cost,
};
use sunbeam_process::{Process, offset};
use sunbeam_term::bits::construct::Segment;
use sunbeam_term::fun::FunEntry;
use sunbeam_term::{Term, atom};

use super::budget::Budget;
use super::crossings::Crossing;
use super::policy::Threshold;
use super::routines;
use crate::emulator::{Callees, feedback};
use crate::function::Function;
use crate::{Builtin, Engine, FunctionRef, ModuleRef};

const _: () = assert!(
    feedback::FLOAT == sunbeam_compiler::feedback::FLOAT
        && feedback::OTHER == sunbeam_compiler::feedback::OTHER
);

/// A callee is worth inlining once it has had this fraction of the calls that make it hot, or this many.
const WARM_FRACTION: i32 = 8;
const WARM: i32 = 40;

/// Bytes of BEAM code.
const DECODED_AT_ONCE: usize = 2048;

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

fn shortcut(bif: FunctionRef) -> Option<Crossing> {
    match bif.mfa() {
        (atom::LISTS, atom::REVERSE, 2) => Some(Crossing::Reverse),
        (atom::LISTS, atom::MEMBER, 2) => Some(Crossing::Member),
        (atom::LISTS, atom::KEYFIND, 3) => Some(Crossing::Keyfind),
        _ => None,
    }
}

fn callee(function: FunctionRef) -> Callee {
    // `apply` must stay a tail call, and ends in the emulator anyway.
    let bif = function.builtin.filter(|_| function.name != atom::APPLY && !function.is_traced.get());
    let bif = bif.map(|builtin| Bif {
        entry: function.engine.native.plain.get(),
        takes_vm: matches!(builtin, Builtin::System(_)),
        shortcut: shortcut(function).map(Crossing::address),
    });
    Callee { function: id_of(function), bif }
}

pub struct Loaded<'a> {
    budget: &'a Budget<'a>,
    threshold: Threshold,
    /// The runtime looks at it while the compiler pauses.
    assumed: &'a RefCell<Assumed>,
}

impl<'a> Loaded<'a> {
    pub fn new(budget: &'a Budget, function: FunctionRef, assumed: &'a RefCell<Assumed>) -> Loaded<'a> {
        assumed.borrow_mut().add(function);
        Loaded { budget, threshold: budget.turns.with_vm(|vm| vm.native.threshold), assumed }
    }
}

impl Program for Loaded<'_> {
    fn layout(&self) -> Layout {
        Layout {
            heap_top: offset_of!(Process, context.heap.top) as i32,
            heap_limit: offset_of!(Process, context.heap.limit) as i32,
            wants_collection: offset_of!(Process, context.heap.wants_collection) as i32,
            pid: offset_of!(Process, context.pid) as i32,
            next_message: offset::NEXT_MESSAGE as i32,
            end_of_messages: offset::END_OF_MESSAGES as i32,
            x_registers: offset_of!(Engine, x) as i32,
            fun_entry: offset_of!(Function, engine.native.for_funs) as i32,
        }
    }

    fn routine(&self, routine: Routine) -> u32 {
        routines::address(routine)
    }

    fn spend(&self, work: usize) -> Result<(), TooLarge> {
        self.budget.spend(work)
    }

    fn profile(&self, id: FunctionId) -> Profile {
        let function = function_at(id);
        let (arity, threshold) = (function.arity.into(), self.threshold.calls_for(function));
        let Some(module) = function.module.filter(|_| function.builtin.is_none()) else {
            return Profile { arity, free_count: 0, size: 0, may_inline: false };
        };
        let layout = &module.layout.list[function.index as usize];
        let lambda = module.file().lambdas.iter().find(|lambda| lambda.label == layout.entry_label());
        let is_warm = function.engine.threaded.get().is_some_and(|code| {
            code.recording.get().is_some()
                || function.engine.heat.get() <= threshold - (threshold / WARM_FRACTION).min(WARM)
        });
        Profile {
            arity,
            free_count: lambda.map_or(0, |lambda| lambda.free as usize),
            size: layout.site_count as usize,
            may_inline: !function.is_traced.get() && (is_warm || function.engine.native.plain.get() != 0),
        }
    }

    fn decode(&mut self, id: FunctionId) -> Result<Body, TooLarge> {
        let (mut body, mut decoded) = (Body::default(), 0);
        while decoded < function_at(id).code_bytes() {
            let start = decoded;
            decoded = module_of(id).decode_part(&function_at(id), &mut body, start..start + DECODED_AT_ONCE);
            self.spend((decoded - start) * cost::DECODING_BYTE)?;
        }
        Ok(body)
    }

    fn feedback(&self, id: FunctionId, site: Site) -> u8 {
        function_at(id).engine.threaded.get().map_or(0, |code| code.newest().feedback[site].get())
    }

    fn record(&self, id: FunctionId) -> Record {
        let function = function_at(id);
        let counts = function.engine.threaded.get().map_or(&[][..], |code| &code.newest().record.counts);
        Record::new(counts.iter().map(Cell::get).collect())
    }

    fn sole_callee(&self, id: FunctionId, site: Site) -> Option<&'static FunEntry> {
        let function = function_at(id);
        let Callees::Sole(entry) = function.engine.threaded.get()?.newest().record.callees(site)?.get()
        else {
            return None;
        };
        Some(entry)
    }

    fn constant(&mut self, id: FunctionId, body: &Body, operand: Operand) -> Option<Term> {
        module_of(id).constant(body, operand).inspect_err(|_| self.budget.note_refusal()).ok()
    }

    fn atom_name(&self, id: FunctionId, index: u32) -> &'static str {
        module_of(id).atom_text(index)
    }

    fn type_hint(&mut self, id: FunctionId, index: u32) -> Type {
        let module = module_of(id);
        self.budget.turns.with_vm(|vm| {
            let table = vm.native.tables.types.entry(module.address());
            let table = table.or_insert_with(|| Type::parse_table(module.file().types));
            table.get(index as usize).copied().unwrap_or(Type::ANY)
        })
    }

    fn strings(&self, id: FunctionId) -> &[u8] {
        // SAFETY: a module outlives the compilations that assume it.
        unsafe { &*core::ptr::from_ref(module_of(id).file().strings) }
    }

    fn local(&self, id: FunctionId, label: u32) -> Callee {
        callee(module_of(id).function_at(label))
    }

    fn import(&self, id: FunctionId, index: usize) -> Option<Import> {
        let module = module_of(id);
        let (import, name) = (module.file().imports[index], |index: u32| module.atom_text(index));
        Some(Import {
            entry: module.import_entry(index).ok()?,
            module: name(import.module),
            name: name(import.function),
        })
    }

    fn lambda(&self, id: FunctionId, index: usize) -> Option<&'static FunEntry> {
        module_of(id).lambda_entry(index).ok()
    }

    fn resolve(&mut self, entry: &'static FunEntry) -> Option<Callee> {
        let function = self.budget.turns.with_vm(|vm| vm.code.resolve(entry))?;
        self.assumed.borrow_mut().add(function);
        Some(callee(function))
    }

    fn send(&self) -> Callee {
        let send = self.budget.turns.with_vm(|vm| vm.code.builtin_function((atom::ERLANG, atom::SEND, 2)));
        callee(send.expect("it is built in"))
    }

    fn segments(&self, id: FunctionId, items: &[Operand]) -> (Vec<Segment>, Vec<Operand>) {
        // SAFETY: a module outlives the units that assume it.
        unsafe { module_of(id).segments(items) }
    }

    fn keep_plan(&mut self, segments: Vec<Segment>) -> u64 {
        let plan = Box::new(Plan(segments));
        let address = core::ptr::from_ref(&*plan) as u64;
        self.assumed.borrow_mut().plans.push(plan);
        address
    }
}
