//! Units that the host has compiled into the image. Each is linked when its function is first called, and from then
//! on is a unit like any other.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_compiler::stored::{self, Atom, Name, Reader, Reference};
use sunbeam_term::fun::FunEntry;
use sunbeam_term::{Term, fallible};

use super::program::{Assumed, function_at, handle_of};
use super::unit::Origin;
use crate::emulator::has_room;
use crate::{Code, Engine, FunctionRef, ModuleRef, Moment};

/// About what linking takes for a byte of a stored unit, in instructions and in memory.
const WORK_PER_BYTE: usize = 8;
const MEMORY_PER_BYTE: usize = 6;
/// An exit translates its function with no pause. With more bytes of BEAM code than this, that is done beforehand.
const LONGEST_TRANSLATED_AT_AN_EXIT: usize = 16 << 10;

impl Engine {
    pub(crate) fn has_precompiled(&self, function: FunctionRef) -> bool {
        self.stored_unit(function).is_some()
    }

    fn stored_unit(&self, function: FunctionRef) -> Option<Reader> {
        let module = function.module?;
        let file = module.precompiled.get_or_init(|| {
            let name =
                module.name.as_atom().filter(|_| module.stamp().is_some() && self.options.uses_precompiled());
            name.and_then(|name| self.platform.precompiled_units(name)).unwrap_or_default()
        });
        stored::find(file, function.index).filter(|_| !self.options.dumps(function))
    }

    /// `None` if something that the unit assumes is not loaded, is another version or is traced, or if memory is short.
    pub(super) fn install_precompiled(&mut self, function: FunctionRef) -> Option<()> {
        let mut stored = self.stored_unit(function)?;
        let (stamps, size) = (stored.stamps()?, stored.size());
        let mut modules = fallible::with_capacity(stamps.len()).ok()?;
        for stamp in stamps {
            modules.push(self.code.current_with(stamp)?);
        }
        (modules.first().copied() == function.module && has_room(size * MEMORY_PER_BYTE)).then_some(())?;
        if function.code_bytes() > LONGEST_TRANSLATED_AT_AN_EXIT
            && self.translate_if_large(function).ok()?.is_pending()
        {
            return None;
        }
        self.during(Moment::Compiling, |vm| {
            vm.make_room_for_code();
            vm.pay_for_code(size * WORK_PER_BYTE);
            vm.link_stored(function, stored, modules)
        })
    }

    fn link_stored(&mut self, function: FunctionRef, stored: Reader, modules: Vec<ModuleRef>) -> Option<()> {
        let resolver = Resolver { code: &self.code, modules: &modules };
        let unit = Box::new(stored.unit(|reference| resolver.handle(reference))?);
        let (tables, mut assumed) = (&mut *self.native.tables, Assumed::of(modules));
        for call in &unit.direct_calls {
            tables.links.prepare(self.scheduler.platform, &mut tables.memory, function_at(call.callee))?;
        }
        let linked = tables.link(unit, &mut assumed).ok()?;
        self.install(function, linked, assumed, Origin::Image).ok()
    }
}

/// Finds what a stored unit refers to, as [`Loaded`](super::program::Loaded) would name it.
struct Resolver<'a> {
    code: &'a Code,
    modules: &'a [ModuleRef],
}

impl Resolver<'_> {
    #[inline(always)]
    fn handle(&self, reference: Reference) -> Option<u64> {
        let module = |slot: usize| self.modules[slot];
        match reference {
            Reference::Atom(atom) => Some(self.atom(atom).raw()),
            Reference::Literal(slot, index) => Some(module(slot).literals()[index].raw()),
            Reference::BigInteger(slot, digits) => module(slot).big_integer(digits).ok().map(Term::raw),
            Reference::String(slot, offset) => Some(module(slot).file().strings[offset..].as_ptr() as u64),
            Reference::Export(name) => {
                let (module, function, arity) = self.mfa(name);
                FunEntry::export(module, function, arity).ok().map(|entry| self.bound(entry))
            }
            Reference::Lambda(slot, index) => {
                module(slot).lambda_entry(index).ok().map(|entry| self.bound(entry))
            }
            Reference::Function(slot, index) => untraced(module(slot).function(index)),
            Reference::Builtin(name) => untraced(self.code.builtin_function(self.mfa(name))?),
            Reference::Plan(index) => Some(index as u64),
            Reference::Routine(routine) => Some(routine as u64),
        }
    }

    #[inline]
    fn atom(&self, atom: Atom) -> Term {
        match atom {
            Atom::Predefined(index) => sunbeam_term::atom::predefined(index),
            Atom::In(slot, index) => self.modules[slot].atom(index as u32),
        }
    }

    fn mfa(&self, name: Name) -> sunbeam_code::Mfa {
        (self.atom(name.module), self.atom(name.function), name.arity)
    }

    /// A call through an entry that is not bound would take an exit.
    fn bound(&self, entry: &'static FunEntry) -> u64 {
        self.code.resolve(entry);
        handle_of(entry)
    }
}

/// The host has compiled as if nothing were traced.
fn untraced(function: FunctionRef) -> Option<u64> {
    let proxy = function.module.and_then(|module| module.proxy(&function));
    (!function.is_traced.get() && proxy.is_none_or(|proxy| !proxy.is_traced.get()))
        .then_some(function.address() as u64)
}
