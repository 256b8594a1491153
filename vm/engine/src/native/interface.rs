//! The table from which the compiler learns this kernel's offsets and addresses, here and on the host.

use core::mem::offset_of;

use sunbeam_compiler::{Interface, Layout};
use sunbeam_ir::{Field, Routine};
use sunbeam_process::Process;
use sunbeam_term::fun::FunEntry;
use sunbeam_term::{Buffer, atom};

use super::routines;
use crate::Engine;
use crate::function::Function;

#[repr(transparent)]
pub struct Exported(pub Interface<*const ()>);

// SAFETY: it never changes, and nothing in the kernel reads or writes through its pointers.
unsafe impl Sync for Exported {}

/// Its name is [`Interface::SYMBOL`].
#[used]
#[unsafe(export_name = "sunbeam_compiler_interface")]
pub static INTERFACE: Exported = Exported(Interface {
    version: Interface::<()>::VERSION,
    layout: layout(),
    routines: routines(),
    atoms: atom::PREDEFINED.as_ptr().cast(),
    atom_count: atom::PREDEFINED.len() as u64,
});

const fn offset(field: Field) -> usize {
    match field {
        Field::HeapTop => offset_of!(Process, context.heap.top),
        Field::HeapLimit => offset_of!(Process, context.heap.limit),
        Field::WantsCollection => offset_of!(Process, context.heap.wants_collection),
        Field::Pid => offset_of!(Process, context.pid),
        Field::NextMessage => sunbeam_process::offset::NEXT_MESSAGE,
        Field::EndOfMessages => sunbeam_process::offset::END_OF_MESSAGES,
        Field::XRegisters => offset_of!(Engine, x),
        Field::FunctionCode => offset_of!(Function, engine.native.for_funs),
        Field::EntryFunction => offset_of!(FunEntry, target),
        Field::EntryArity => offset_of!(FunEntry, arity),
        Field::BufferUsedBits => offset_of!(Buffer, used_bits),
        Field::BufferCapacity => Buffer::CAPACITY_OFFSET,
    }
}

const fn layout() -> Layout {
    let (mut offsets, mut index) = ([0; Field::ALL.len()], 0);
    while index < offsets.len() {
        offsets[index] = offset(Field::ALL[index]) as u64;
        index += 1;
    }
    Layout(offsets)
}

const fn routines() -> [*const (); Routine::ALL.len()] {
    let (mut addresses, mut index) = ([core::ptr::null(); Routine::ALL.len()], 0);
    while index < addresses.len() {
        addresses[index] = routines::address(Routine::ALL[index]);
        index += 1;
    }
    addresses
}
