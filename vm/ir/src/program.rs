//! What the builder asks about the code that it compiles. The kernel answers from its loaded modules, and the
//! host from `.beam` files and a [profile](crate::profile).

use crate::name::Names;
use crate::{BlockCounts, Constant, FunctionId, Routine, Symbol, TooLarge, Type};
use alloc::vec::Vec;
use sunbeam_beam::{Body, Operand, Site};
use sunbeam_term::bits::matching::Flags;
use sunbeam_term::{Term, atom};

/// A call with more targets than this is left indirect.
pub const MOST_CALLEES: usize = 4;

/// The bits of a site's feedback byte.
pub mod feedback {
    /// The emulator met a float here.
    pub const FLOAT: u8 = 1;
    /// The emulator met something that is neither a small integer nor a float.
    pub const OTHER: u8 = 2;
    /// Native code left here because its first guess was wrong.
    pub const MISSED: u8 = 4;
    /// Native code left here because it expected floats.
    pub const MISSED_FLOAT: u8 = 8;
    /// Native code left here for a path that had not been recorded.
    pub const UNRECORDED: u8 = 16;
}

#[derive(Clone, Copy, Debug)]
pub struct FunctionInfo {
    /// Includes a lambda's free variables, which come last.
    pub arity: usize,
    pub free_count: usize,
    /// In instructions.
    pub size: usize,
    /// Whether it is plain BEAM code that has run often enough.
    pub may_inline: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Callee {
    pub function: FunctionId,
    pub bif: Option<Bif>,
}

#[derive(Clone, Copy, Debug)]
pub struct Bif {
    /// Whether its first argument is the VM rather than the process.
    pub takes_vm: bool,
    /// What to call in place of [`Routine::CallLocalBif`].
    pub fast_path: Option<Routine>,
}

impl Bif {
    /// `None` for `apply`, which is called like any function: it must stay a tail call.
    #[inline]
    pub fn new(mfa: (Term, Term, u8), takes_vm: bool) -> Option<Bif> {
        let fast_path = match mfa {
            (_, atom::APPLY, _) => return None,
            (atom::LISTS, atom::REVERSE, 2) => Some(Routine::Reverse),
            (atom::LISTS, atom::MEMBER, 2) => Some(Routine::Member),
            (atom::LISTS, atom::KEYFIND, 3) => Some(Routine::Keyfind),
            _ => None,
        };
        Some(Bif { takes_vm, fast_path })
    }
}

/// What a fun or an external call names, whether or not that is loaded.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub symbol: Symbol,
    /// Without the free variables.
    pub arity: u8,
    pub free_count: u8,
}

#[derive(Clone, Copy)]
pub struct Import {
    pub entry: Entry,
    pub module: &'static str,
    pub name: &'static str,
}

/// Indices and operands are those of the module of the `function` that is passed with them.
/// `None` means that memory ran out, unless said otherwise.
pub trait Program: Names {
    fn info(&self, function: FunctionId) -> FunctionInfo;
    fn decode(&mut self, function: FunctionId) -> Result<Body, TooLarge>;

    fn feedback(&self, function: FunctionId, site: Site) -> u8;
    fn block_counts(&self, function: FunctionId) -> BlockCounts;
    /// What a call of a fun or through `apply` has reached, the commonest first. It is empty if there were more
    /// than [`MOST_CALLEES`].
    fn callees(&self, function: FunctionId, site: Site) -> Vec<Entry>;

    /// An atom, integer or literal. See [`Constant::of_term`].
    fn constant(&mut self, function: FunctionId, body: &Body, operand: Operand) -> Option<(Constant, Type)>;
    /// The word that an atom is expected to be. It only decides the order of a binary search, which
    /// [linking checks](crate::graph::Graph::sorted).
    fn expected_word(&self, atom: Symbol) -> u64;
    fn atom_name(&self, function: FunctionId, index: u32) -> &'static str;
    fn type_hint(&mut self, function: FunctionId, index: u32) -> sunbeam_beam::Type;
    /// The flags of a segment, which are nil or a literal list.
    fn flags(&self, function: FunctionId, flags: Operand) -> Flags;
    /// The index of the literal that is the template of the native record with this atom for a name. `None` if the
    /// module defines no such record.
    fn record_template(&self, function: FunctionId, name: u32) -> Option<u32>;
    fn strings(&self, function: FunctionId) -> &'static [u8];
    /// The address of a byte of those strings.
    fn string_symbol(&mut self, function: FunctionId, offset: usize) -> Symbol;

    fn local(&self, function: FunctionId, label: u32) -> Callee;
    fn import(&mut self, function: FunctionId, index: usize) -> Option<Import>;
    fn lambda(&mut self, function: FunctionId, index: usize) -> Option<Entry>;
    /// What an entry calls now, if that is loaded. The unit must be invalidated when it changes.
    fn resolve(&mut self, entry: Entry) -> Option<Callee>;
    /// The module and function atoms of an entry that has been resolved. `None` for a lambda's.
    fn exported_as(&mut self, entry: Entry) -> Option<[(Constant, Type); 2]>;
    /// `erlang:send/2`.
    fn send(&self) -> Callee;
}
