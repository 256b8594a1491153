//! The part of QEMU's plugin interface that the plugin uses: version 1 up to QEMU 8, and 2 from QEMU 9.
//!
//! They differ only in how translated code adds to a counter. Each has functions that the other lacks, so
//! those are linked weakly.

use std::cell::UnsafeCell;
use std::ffi::{c_int, c_uint, c_void};
use std::marker::PhantomData;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicI32, AtomicU32, AtomicU64, Ordering::Relaxed};

/// No block is longer.
pub const MOST_INSTRUCTIONS: usize = 512;
/// A process has one for each of its threads.
const MOST_PROCESSORS: usize = 64;

pub const PAGE: u64 = 8192;

/// Where sun4u has its PROM, and where in it the processor starts.
const PROM: u64 = 0x1FF_F000_0000;
const PROM_SIZE: usize = 4 << 20;
const POWER_ON: usize = 0x20;

const INLINE_ADD: c_int = 0;
const NO_REGISTERS: c_int = 0;
const READS_AND_WRITES: c_int = 3;

#[unsafe(export_name = "qemu_plugin_version")]
static VERSION: AtomicI32 = AtomicI32::new(1);

/// QEMU reads the version before it calls anything, so the dynamic loader has to set it.
#[used]
#[unsafe(link_section = ".init_array")]
static CHOOSE_VERSION: extern "C" fn() = {
    extern "C" fn choose() {
        if qemu_plugin_scoreboard_new.is_some() {
            VERSION.store(2, Relaxed);
        }
    }
    choose
};

/// A block of guest code, while QEMU translates it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Block<'a>(*mut c_void, PhantomData<&'a ()>);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Instruction<'a>(*mut c_void, PhantomData<&'a ()>);

/// Only QEMU makes one, for a callback. No two callbacks of one processor run at once.
#[repr(transparent)]
pub struct Processor(c_uint);

/// Version 2's counter: a scoreboard, and an offset in each processor's part of it.
#[derive(Clone, Copy)]
#[repr(C)]
struct Score(usize, usize);

pub type Callback<T> = extern "C" fn(Processor, &'static T);

unsafe extern "C" {
    pub safe fn qemu_plugin_register_vcpu_tb_trans_cb(plugin: u64, callback: extern "C" fn(u64, Block));
    /// The callback ignores the system call's arguments, which follow its number.
    pub safe fn qemu_plugin_register_vcpu_syscall_cb(
        plugin: u64,
        callback: extern "C" fn(u64, Processor, i64),
    );
    fn qemu_plugin_tb_n_insns(block: Block) -> usize;
    fn qemu_plugin_tb_get_insn(block: Block, index: usize) -> *mut c_void;
    safe fn qemu_plugin_insn_vaddr(instruction: Instruction) -> u64;
    safe fn qemu_plugin_insn_haddr(instruction: Instruction) -> *mut u8;
    fn qemu_plugin_register_vcpu_tb_exec_cb(
        at: Block,
        callback: *const c_void,
        flags: c_int,
        data: *const c_void,
    );
    fn qemu_plugin_register_vcpu_insn_exec_cb(
        at: Instruction,
        callback: *const c_void,
        flags: c_int,
        data: *const c_void,
    );
    safe fn qemu_plugin_register_vcpu_mem_cb(
        at: Instruction,
        callback: extern "C" fn(Processor, u32, u64, usize),
        flags: c_int,
        accesses: c_int,
        data: usize,
    );
    safe fn qemu_plugin_mem_is_store(access: u32) -> bool;
    safe fn qemu_plugin_get_hwaddr(access: u32, address: u64) -> Option<NonNull<c_void>>;
    fn qemu_plugin_hwaddr_is_io(place: NonNull<c_void>) -> bool;
    fn qemu_plugin_hwaddr_phys_addr(place: NonNull<c_void>) -> u64;

    #[linkage = "extern_weak"]
    safe static qemu_plugin_register_vcpu_insn_exec_inline:
        Option<extern "C" fn(Instruction, c_int, &'static AtomicU64, u64)>;
    #[linkage = "extern_weak"]
    safe static qemu_plugin_register_vcpu_insn_exec_inline_per_vcpu:
        Option<extern "C" fn(Instruction, c_int, Score, u64)>;
    #[linkage = "extern_weak"]
    safe static qemu_plugin_scoreboard_new: Option<extern "C" fn(usize) -> usize>;
    #[linkage = "extern_weak"]
    safe static qemu_plugin_scoreboard_find: Option<extern "C" fn(usize, c_uint) -> &'static AtomicU64>;
}

/// A count that translated code adds to without a call. It is for a machine with one processor.
pub struct Counter {
    pub value: &'static AtomicU64,
    score: Score,
}

impl Counter {
    /// The processor must exist already.
    pub fn new() -> Self {
        match qemu_plugin_scoreboard_new.zip(qemu_plugin_scoreboard_find) {
            Some((new, find)) => {
                let scoreboard = new(size_of::<u64>());
                Counter { value: find(scoreboard, 0), score: Score(scoreboard, 0) }
            }
            None => Counter { value: Box::leak(Box::default()), score: Score(0, 0) },
        }
    }

    pub fn add_before(&self, instruction: Instruction, amount: u64) {
        if let Some(register) = qemu_plugin_register_vcpu_insn_exec_inline_per_vcpu {
            register(instruction, INLINE_ADD, self.score, amount);
        } else if let Some(register) = qemu_plugin_register_vcpu_insn_exec_inline {
            register(instruction, INLINE_ADD, self.value, amount);
        }
    }
}

/// State that each processor's callbacks use without a lock.
pub struct PerProcessor<T>([UnsafeCell<Option<Box<T>>>; MOST_PROCESSORS]);

// SAFETY: each cell is reached only through its `Processor`.
unsafe impl<T: Send> Sync for PerProcessor<T> {}

impl<T> PerProcessor<T> {
    pub const fn new() -> Self {
        PerProcessor([const { UnsafeCell::new(None) }; _])
    }

    #[inline]
    pub fn of<'a>(&'a self, processor: &'a mut Processor) -> &'a mut Option<Box<T>> {
        // SAFETY: this is the only `Processor` with its number, and it stays borrowed.
        unsafe { &mut *self.0[processor.0 as usize].get() }
    }
}

impl<'a> Block<'a> {
    pub fn instructions(self) -> Vec<Instruction<'a>> {
        // SAFETY: only QEMU makes a `Block`, for the length of a callback, and each index is in range.
        unsafe {
            let indices = 0..qemu_plugin_tb_n_insns(self);
            indices.map(|index| Instruction(qemu_plugin_tb_get_insn(self, index), PhantomData)).collect()
        }
    }

    pub fn call_before<T: Sync>(self, callback: Callback<T>, data: &'static T) {
        let data = std::ptr::from_ref(data).cast();
        // SAFETY: QEMU calls `callback` with the processor's number and `data`, as its type says.
        unsafe { qemu_plugin_register_vcpu_tb_exec_cb(self, callback as *const c_void, NO_REGISTERS, data) }
    }
}

impl Instruction<'_> {
    /// Zero, which is illegal, if it is not in memory.
    pub fn word(self) -> u32 {
        let bytes = NonNull::new(qemu_plugin_insn_haddr(self));
        // SAFETY: every SPARC instruction has four bytes.
        bytes.map_or(0, |bytes| u32::from_be_bytes(unsafe { bytes.cast().read() }))
    }

    pub fn address(self) -> u64 {
        qemu_plugin_insn_vaddr(self)
    }

    /// The instruction that is `distance` words away, if it is in the same page.
    pub fn neighbour(self, distance: isize) -> Option<u32> {
        let here = NonNull::new(qemu_plugin_insn_haddr(self))?.cast::<[u8; 4]>();
        let is_near = (self.address() % PAGE).checked_add_signed(4 * distance as i64)? < PAGE;
        // SAFETY: it lies in the same page of guest memory.
        is_near.then(|| u32::from_be_bytes(unsafe { here.offset(distance).read() }))
    }

    /// The aligned word of guest RAM at `offset` from this instruction, if it is in the same page.
    pub fn word_nearby(self, offset: usize) -> Option<&'static AtomicU64> {
        let here = NonNull::new(qemu_plugin_insn_haddr(self))?;
        let there = self.address() % PAGE + offset as u64;
        // SAFETY: the word is aligned, and lies in a page of guest RAM, which stays until QEMU ends.
        (there < PAGE && there.is_multiple_of(8)).then(|| unsafe { here.add(offset).cast().as_ref() })
    }

    /// The words of the PROM, if this is the first instruction after power-on.
    pub fn prom(self) -> Option<&'static [AtomicU32]> {
        let here = NonNull::new(qemu_plugin_insn_haddr(self))?;
        // SAFETY: QEMU keeps the PROM in one writable piece of its memory until it ends, and this instruction is in it.
        let words =
            || unsafe { std::slice::from_raw_parts(here.sub(POWER_ON).cast().as_ptr(), PROM_SIZE / 4) };
        (self.address() == PROM + POWER_ON as u64).then(words)
    }

    /// Comes before what a [`Counter`] adds here, if it is asked for first.
    pub fn call_before<T: Sync>(self, callback: Callback<T>, data: &'static T) {
        let data = std::ptr::from_ref(data).cast();
        // SAFETY: QEMU calls `callback` with the processor's number and `data`, as its type says.
        unsafe { qemu_plugin_register_vcpu_insn_exec_cb(self, callback as *const c_void, NO_REGISTERS, data) }
    }

    /// The callback gets a description of each access, its virtual address, and `data`.
    pub fn call_after_access(self, callback: extern "C" fn(Processor, u32, u64, usize), data: usize) {
        qemu_plugin_register_vcpu_mem_cb(self, callback, NO_REGISTERS, READS_AND_WRITES, data);
    }
}

pub fn is_store(access: u32) -> bool {
    qemu_plugin_mem_is_store(access)
}

/// For the access that a callback is being told of. `None` for a device.
pub fn physical_address(access: u32, address: u64) -> Option<u64> {
    let place = qemu_plugin_get_hwaddr(access, address)?;
    // SAFETY: the handle is good until the callback returns.
    unsafe { (!qemu_plugin_hwaddr_is_io(place)).then(|| qemu_plugin_hwaddr_phys_addr(place)) }
}
