//! Funs, and the entries that say what they call.

use alloc::boxed::Box;
use core::cell::Cell;

use crate::{Fault, Global, Heap, Kind, Result, Term, WordMap};

/// What a fun or an external call names. There is one entry for each name, and it is never freed, so
/// its address is its identity.
#[repr(C)]
pub struct FunEntry {
    /// The runtime's function object, or null until a call has looked it up.
    pub target: Cell<*const ()>,
    /// The number of arguments that a caller gives.
    pub arity: u8,
    pub module: Term,
    pub origin: Origin,
}

pub enum Origin {
    Export { function: Term },
    Lambda(Lambda),
}

pub struct Lambda {
    pub id: LambdaId,
    pub digest: Cell<Digest>,
}

/// A `fun` expression in one version of a module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LambdaId {
    pub module: Term,
    pub index: u32,
    /// The compiler's hash of the module's code.
    pub uniq: u32,
    pub arity: u8,
    pub free_count: u8,
}

/// The MD5 of a lambda's module, which few funs are ever asked for.
#[derive(Clone, Copy)]
pub enum Digest {
    Known([u8; 16]),
    /// The module puts `Known` here before it is freed.
    Deferred(&'static dyn LambdaSource),
}

/// The loaded module of a lambda.
pub trait LambdaSource {
    fn md5(&self) -> [u8; 16];

    /// The name of the function behind the lambda with this [`LambdaId::index`].
    fn lambda_name(&self, index: u32) -> Option<Term>;
}

impl Lambda {
    /// Known while its module is loaded.
    pub fn name(&self) -> Option<Term> {
        match self.digest.get() {
            Digest::Known(_) => None,
            Digest::Deferred(module) => module.lambda_name(self.id.index),
        }
    }

    pub fn md5(&self) -> [u8; 16] {
        match self.digest.get() {
            Digest::Known(md5) => md5,
            Digest::Deferred(module) => module.md5(),
        }
    }
}

type Entries<K> = Global<WordMap<K, &'static FunEntry>>;

static EXPORTS: Entries<(Term, Term, usize)> = Global::new(WordMap::new());
static LAMBDAS: Entries<LambdaId> = Global::new(WordMap::new());

/// What an entry is wanted for. No entry is ever freed, so there is a limit, which the less needful reach first.
#[derive(Clone, Copy)]
pub enum Purpose {
    Data,
    Spawn,
    Code,
}

impl Purpose {
    pub fn check_limit(self) -> Result<()> {
        let ram_per_entry = match self {
            Purpose::Data => 1024,
            Purpose::Spawn => 768,
            Purpose::Code => return Ok(()),
        };
        let count = EXPORTS.with(|exports| exports.len()) + LAMBDAS.with(|lambdas| lambdas.len());
        if count < sunbeam_platform::memory::ram() / ram_per_entry { Ok(()) } else { Err(Fault::SystemLimit) }
    }
}

impl FunEntry {
    fn leak(module: Term, arity: u8, origin: Origin) -> &'static FunEntry {
        Box::leak(Box::new(FunEntry { target: Cell::new(core::ptr::null()), arity, module, origin }))
    }

    /// The entry for `module:function/arity`; both must be atoms.
    pub fn export(module: Term, function: Term, arity: u8) -> Result<&'static FunEntry> {
        EXPORTS.with(|exports| {
            exports.try_reserve(1)?;
            let new = || FunEntry::leak(module, arity, Origin::Export { function });
            Ok(*exports.get_or_insert_with((module, function, arity.into()), new))
        })
    }

    /// The same for names that a program has made or received, of which there may be no end.
    #[inline]
    pub fn export_for(
        purpose: Purpose,
        module: Term,
        function: Term,
        arity: u8,
    ) -> Result<&'static FunEntry> {
        let create = || purpose.check_limit().and_then(|()| FunEntry::export(module, function, arity));
        FunEntry::existing_export(module, function, arity.into()).map_or_else(create, Ok)
    }

    #[inline]
    pub fn existing_export(module: Term, function: Term, arity: usize) -> Option<&'static FunEntry> {
        EXPORTS.with(|exports| exports.get(&(module, function, arity)).copied())
    }

    /// The entry for a lambda. `digest` is used if it is new.
    pub fn lambda(id: LambdaId, digest: Digest) -> Result<&'static FunEntry> {
        LAMBDAS.with(|lambdas| {
            lambdas.try_reserve(1)?;
            let origin = Origin::Lambda(Lambda { id, digest: Cell::new(digest) });
            Ok(*lambdas.get_or_insert_with(id, || FunEntry::leak(id.module, id.arity, origin)))
        })
    }

    pub fn existing_lambda(id: LambdaId) -> Option<&'static Lambda> {
        match &LAMBDAS.with(|lambdas| lambdas.get(&id).copied())?.origin {
            Origin::Lambda(lambda) => Some(lambda),
            Origin::Export { .. } => None,
        }
    }

    /// How many terms a fun of this entry carries.
    #[inline]
    pub fn free_count(&self) -> usize {
        match &self.origin {
            Origin::Export { .. } => 0,
            Origin::Lambda(lambda) => lambda.id.free_count.into(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Fun<'heap> {
    pub entry: &'static FunEntry,
    pub environment: &'heap [Term],
}

impl Term {
    #[inline(always)]
    pub fn as_fun<'heap>(self) -> Option<Fun<'heap>> {
        let fields = self.fields(Kind::Fun)?;
        // SAFETY: a fun's first field is the address of its entry.
        Some(unsafe {
            Fun {
                entry: &*(fields.get_unchecked(0).raw() as *const FunEntry),
                environment: fields.get_unchecked(1..),
            }
        })
    }
}

impl Heap {
    pub fn fun(&mut self, entry: &'static FunEntry, environment: &[Term]) -> Result {
        assert_eq!(environment.len(), entry.free_count());
        // SAFETY: an aligned address has an immediate's tag.
        let address = unsafe { Term::from_raw(core::ptr::from_ref(entry) as u64) };
        let mut fields = core::iter::once(address).chain(environment.iter().copied());
        self.object_with(Kind::Fun, 1 + environment.len(), |_| fields.next().unwrap_or(Term::NIL))
    }
}
