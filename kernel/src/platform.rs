//! The machine as the VM sees it.

use alloc::boxed::Box;
use core::fmt::Display;
use core::ops::Range;
use core::sync::atomic::Ordering;

use sunbeam_boot::{cpu, plugin};
use sunbeam_platform::coroutine::{self, Coroutine, OnPanic};
use sunbeam_platform::counters::Counters;
use sunbeam_platform::{
    ATTENTION, BlockUse, Errno, Input, Job, MemoryUse, Platform, Seed, Stream, Task, Visitor, WindowSize,
};
use sunbeam_wire::{CRASH_DUMP, DEBUGGER_ARGUMENT, DiskUse, Kind};

use crate::failure::watchdog;
use crate::firmware::MACHINE;
use crate::{console, counters, debugger, memory, precompiled, seed, storage, task, time};

pub struct Sun4u;

impl Platform for Sun4u {
    fn monotonic_time(&self) -> u64 {
        time::now()
    }

    fn boot_time(&self) -> i64 {
        time::boot_time()
    }

    fn set_alarm(&self, deadline: Option<u64>) {
        time::set_alarm(deadline);
    }

    /// UltraSPARC has no instruction that waits for an interrupt.
    fn idle(&self) {
        counters::letting_interrupts_in(|| {
            while !ATTENTION.load(Ordering::Relaxed) {
                time::idle();
            }
        });
    }

    fn write(&self, stream: Stream, bytes: &[u8]) {
        let kind = match stream {
            Stream::Output => Kind::Output,
            Stream::Error => Kind::Error,
        };
        console::write(kind, bytes);
    }

    fn read(&self, buffer: &mut [u8]) -> Input {
        console::read(buffer)
    }

    fn take_keys(&self) {
        console::take_keys();
    }

    fn window_size(&self) -> WindowSize {
        console::window_size()
    }

    fn send_file(&self, name: &str, contents: &[u8]) -> Result<(), Errno> {
        console::send_file(name, contents)
    }

    fn send_crash_dump(&self, contents: &dyn Display) {
        console::send_text_file(CRASH_DUMP, contents);
    }

    fn keeps_crash_dump(&self) -> bool {
        // A run that has written nothing should leave no disk behind, and its host has the dump.
        storage::MOUNTED.is_completed() && !MACHINE.wait().has_argument(DiskUse::Usual.argument())
    }

    fn poll_disks(&self) -> Option<u64> {
        storage::thread::poll()
    }

    fn heartbeat(&self) {
        watchdog::feed();
    }

    fn has_break(&self) -> bool {
        console::take_break()
    }

    fn visitor(&self) -> Option<&dyn Visitor> {
        Some(&console::OnTheLine)
    }

    fn seed(&self) -> Option<Seed> {
        seed::fresh()
    }

    fn memory_use(&self) -> MemoryUse {
        memory::usage()
    }

    fn is_short_of_memory(&self) -> bool {
        memory::is_short()
    }

    fn block_use(&self) -> [BlockUse; 2] {
        memory::ALLOCATOR.block_use()
    }

    fn instruction_count(&self) -> Option<u64> {
        plugin::instruction_count()
    }

    fn take_reading(&self) -> Option<u64> {
        plugin::take_reading()
    }

    fn counters(&self) -> Option<&dyn Counters> {
        counters::find()
    }

    fn publish_code(&self, code: Range<usize>) {
        cpu::flush_instructions(code);
    }

    fn precompiled_units(&self, module: &str) -> Option<&'static [u8]> {
        precompiled::units(module)
    }

    fn ordered_atoms(&self) -> &'static str {
        precompiled::ordered_atoms()
    }

    fn name_code(&self, code: Range<usize>, name: &dyn Display) {
        if MACHINE.wait().has_argument(DEBUGGER_ARGUMENT) {
            debugger::name(code, name);
        }
    }

    fn task(&self, job: Job) -> Option<Box<dyn Task>> {
        Some(Box::new(task::Task::new(job)?))
    }

    fn coroutine(&self, job: coroutine::Job, on_panic: OnPanic) -> Box<dyn Coroutine> {
        Box::new(crate::coroutine::Coroutine::new(job, on_panic))
    }

    fn exit(&self, status: u8) -> ! {
        crate::failure::on_exit(status)
    }
}
