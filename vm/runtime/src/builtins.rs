//! Every BIF and NIF, by name. Each takes the place of its module's stub.

use sunbeam_term::{Bif, BifEntry, Context, Term, atom};

use crate::vm::Vm;

pub type Families = &'static [&'static [Bif<Context>]];

pub static CONTEXT_FAMILIES: &[Families] = &[
    sunbeam_bif::FAMILIES,
    sunbeam_bytes::FAMILIES,
    sunbeam_ets::FAMILIES,
    sunbeam_regex::FAMILIES,
    // More crates of families.
];

static VM_FAMILIES: &[&[&[Bif<Vm>]]] = &[
    crate::process::FAMILIES,
    crate::io::FAMILIES,
    crate::tables::FAMILIES,
    crate::code::FAMILIES,
    crate::trace::FAMILIES,
    crate::distribution::FAMILIES,
    &[crate::emulator::BIFS, crate::exception::BIFS, crate::native::BIFS, crate::lab::BIFS],
];

#[derive(Clone, Copy)]
pub enum Builtin {
    /// Takes the running process's context, which has the same address as the process.
    Local(BifEntry<Context>),
    System(BifEntry<Vm>),
}

impl Builtin {
    /// # Safety
    /// `arguments` must point at as many terms as it takes.
    #[inline(always)]
    pub unsafe fn call(self, vm: &mut Vm, arguments: *const Term) -> Term {
        // SAFETY: as the caller promises.
        unsafe {
            match self {
                Builtin::Local(entry) => entry(vm.context(), arguments),
                Builtin::System(entry) => entry(vm, arguments),
            }
        }
    }
}

pub type Mfa = (Term, Term, u8);

pub fn all(optional: Families) -> impl Iterator<Item = (Mfa, Builtin)> {
    fn named<Host>(
        families: &'static [&[Bif<Host>]],
        builtin: fn(BifEntry<Host>) -> Builtin,
    ) -> impl Iterator<Item = (Mfa, Builtin)> {
        families.iter().copied().flatten().filter_map(move |bif| {
            Some((
                (atom::intern_lasting(bif.module).ok()?, atom::intern_lasting(bif.name).ok()?, bif.arity),
                builtin(bif.entry),
            ))
        })
    }
    let local = CONTEXT_FAMILIES.iter().copied().chain([optional]).flat_map(|all| named(all, Builtin::Local));
    local.chain(VM_FAMILIES.iter().flat_map(|all| named(all, Builtin::System)))
}
