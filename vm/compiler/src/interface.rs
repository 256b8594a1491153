//! What a kernel tells the compiler about itself. The compiler in the kernel reads this table from memory, and the
//! one on the host reads the same table from the kernel's file.

use core::mem::offset_of;

use sunbeam_ir::{Field, Routine};
use sunbeam_term::Bif;

/// The offset of each [`Field`], in bytes.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Layout(pub [u64; Field::ALL.len()]);

impl Layout {
    #[inline]
    pub fn offset(&self, field: Field) -> i64 {
        self.0[field as usize] as i64
    }
}

/// Every field is made of 64-bit words. `Address` is a pointer in the kernel, and a number on the host.
#[repr(C)]
pub struct Interface<Address> {
    pub version: u64,
    pub layout: Layout,
    /// For each [`Routine`].
    pub routines: [Address; Routine::ALL.len()],
    /// The names of the predefined atoms, an array of `&str`. Code holds these atoms as plain words.
    pub atoms: Address,
    pub atom_count: u64,
}

impl<Address> Interface<Address> {
    /// Changes with this structure, a field, a routine, the layout of terms, the calling convention, or the form of
    /// points and stored units.
    pub const VERSION: u64 = 4;
    /// Its symbol in the kernel's file.
    pub const SYMBOL: &'static str = "sunbeam_compiler_interface";
}

/// The runtime's own tables of BIFs, which the host walks in place. A slice is an address and then a length.
#[repr(C)]
pub struct BifTables<Address> {
    /// Where a `&[&[&[Bif]]]` is.
    pub tables: Address,
    /// The size of a `Bif`, and the offsets of its fields.
    pub size: u64,
    pub module: u64,
    pub name: u64,
    pub arity: u64,
    pub releases: u64,
    pub entry: u64,
    /// 1 if these take the VM, and 0 if they take the process.
    pub takes_vm: u64,
}

impl<Address> BifTables<Address> {
    /// The symbol of a slice of them.
    pub const SYMBOL: &'static str = "sunbeam_compiler_bifs";
}

impl BifTables<*const ()> {
    pub const fn of<Host>(tables: &'static &[&[&[Bif<Host>]]], takes_vm: bool) -> Self {
        BifTables {
            tables: core::ptr::from_ref(tables).cast(),
            size: size_of::<Bif<Host>>() as u64,
            module: offset_of!(Bif<Host>, module) as u64,
            name: offset_of!(Bif<Host>, name) as u64,
            arity: offset_of!(Bif<Host>, arity) as u64,
            releases: offset_of!(Bif<Host>, releases) as u64,
            entry: offset_of!(Bif<Host>, entry) as u64,
            takes_vm: takes_vm as u64,
        }
    }
}
