//! The part of QEMU's plugin interface, version 1, that the plugin uses.

use std::ffi::{c_int, c_uint, c_void};
use std::marker::PhantomData;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

pub const VERSION: c_int = 1;

const INLINE_ADD: c_int = 0;
const NO_REGISTERS: c_int = 0;

/// A block of guest code, while QEMU translates it.
#[repr(transparent)]
pub struct Block<'a>(*mut c_void, PhantomData<&'a ()>);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Instruction<'a>(*mut c_void, PhantomData<&'a ()>);

unsafe extern "C" {
    pub safe fn qemu_plugin_register_vcpu_tb_trans_cb(plugin: u64, callback: extern "C" fn(u64, Block));
    fn qemu_plugin_tb_n_insns(block: *mut c_void) -> usize;
    fn qemu_plugin_tb_get_insn(block: *mut c_void, index: usize) -> *mut c_void;
    safe fn qemu_plugin_insn_data(instruction: Instruction) -> *const [u8; 4];
    safe fn qemu_plugin_insn_vaddr(instruction: Instruction) -> u64;
    safe fn qemu_plugin_insn_haddr(instruction: Instruction) -> *mut u8;
    safe fn qemu_plugin_register_vcpu_insn_exec_inline(
        at: Instruction,
        op: c_int,
        to: &'static AtomicU64,
        amount: u64,
    );
    fn qemu_plugin_register_vcpu_insn_exec_cb(
        at: Instruction,
        callback: *const c_void,
        flags: c_int,
        data: *const c_void,
    );
}

impl<'a> Block<'a> {
    pub fn instructions(&self) -> Vec<Instruction<'a>> {
        // SAFETY: only QEMU makes a `Block`, for the length of a callback, and each index is in range.
        unsafe {
            let indices = 0..qemu_plugin_tb_n_insns(self.0);
            indices.map(|index| Instruction(qemu_plugin_tb_get_insn(self.0, index), PhantomData)).collect()
        }
    }
}

impl Instruction<'_> {
    pub fn word(self) -> u32 {
        // SAFETY: every SPARC instruction has four bytes.
        u32::from_be_bytes(unsafe { *qemu_plugin_insn_data(self) })
    }

    pub fn address(self) -> u64 {
        qemu_plugin_insn_vaddr(self)
    }

    /// The aligned word of guest RAM at `offset` from this instruction, if it is in the same page.
    pub fn word_nearby(self, offset: usize) -> Option<&'static AtomicU64> {
        const PAGE: u64 = 8192;
        let here = NonNull::new(qemu_plugin_insn_haddr(self))?;
        let there = self.address() % PAGE + offset as u64;
        // SAFETY: the word is aligned, and lies in a page of guest RAM, which stays until QEMU ends.
        (there < PAGE && there.is_multiple_of(8)).then(|| unsafe { here.add(offset).cast().as_ref() })
    }

    /// Has the translated code add to `counter`, without a call, each time it reaches this instruction.
    pub fn add_before(self, counter: &'static AtomicU64, amount: u64) {
        qemu_plugin_register_vcpu_insn_exec_inline(self, INLINE_ADD, counter, amount);
    }

    pub fn call_before<T: Sync>(self, callback: extern "C" fn(c_uint, &'static T), data: &'static T) {
        let data = std::ptr::from_ref(data).cast();
        // SAFETY: QEMU calls `callback` with the processor's number and `data`, as its type says.
        unsafe { qemu_plugin_register_vcpu_insn_exec_cb(self, callback as *const c_void, NO_REGISTERS, data) }
    }
}
