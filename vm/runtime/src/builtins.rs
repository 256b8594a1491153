//! Every BIF and NIF, by name. Each takes the place of its module's stub.

use sunbeam_code::Mfa;
use sunbeam_compiler::BifTables;
use sunbeam_distribution as distribution;
use sunbeam_engine::{self as engine, Builtin, Engine};
use sunbeam_io as io;
use sunbeam_observe::{lab, trace};
use sunbeam_term::{Bif, BifEntry, Context, atom};

use crate::vm::Vm;

pub type Families = &'static [&'static [Bif<Context>]];

pub static CONTEXT_FAMILIES: &[Families] =
    &[sunbeam_bif::FAMILIES, sunbeam_bytes::FAMILIES, sunbeam_ets::FAMILIES, sunbeam_regex::FAMILIES];

static ENGINE_FAMILIES: &[&[&[Bif<Engine>]]] = &[engine::FAMILIES, &[lab::BIFS]];

static VM_FAMILIES: &[&[&[Bif<Vm>]]] =
    &[crate::bifs::FAMILIES, &io::families(), &trace::families(), &distribution::families()];

#[repr(transparent)]
struct Exported(&'static [BifTables<*const ()>]);

// SAFETY: it never changes, and nothing in the kernel reads or writes through its pointers.
unsafe impl Sync for Exported {}

/// For the compiler on the host. Its name is [`BifTables::SYMBOL`].
#[used]
#[unsafe(export_name = "sunbeam_compiler_bifs")]
static TABLES: Exported = Exported(&[
    BifTables::of(&CONTEXT_FAMILIES, false),
    BifTables::of(&ENGINE_FAMILIES, true),
    BifTables::of(&VM_FAMILIES, true),
]);

pub fn all(optional: &[Families]) -> impl Iterator<Item = (Mfa, Builtin)> {
    fn named<Host>(
        families: &'static [&[Bif<Host>]],
        builtin: fn(BifEntry<Host>) -> Builtin,
    ) -> impl Iterator<Item = (Mfa, Builtin)> {
        families.iter().copied().flatten().filter(|bif| bif.exists()).filter_map(move |bif| {
            Some((
                (atom::intern_lasting(bif.module).ok()?, atom::intern_lasting(bif.name).ok()?, bif.arity),
                builtin(bif.entry),
            ))
        })
    }
    let local = CONTEXT_FAMILIES.iter().chain(optional).flat_map(|all| named(all, Builtin::Local));
    let of_engine = ENGINE_FAMILIES.iter().flat_map(|all| named(all, Builtin::System));
    local.chain(of_engine).chain(VM_FAMILIES.iter().flat_map(|all| named(all, Builtin::of_host)))
}
