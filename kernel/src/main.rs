//! The bootable image. It finds the machine, takes it over from the firmware and starts the runtime.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch, explicit_tail_calls, rustc_attrs)]
#![expect(incomplete_features, internal_features)]

extern crate alloc;
extern crate sunbeam_memops;

mod allocation;
mod arguments;
mod bridge;
mod console;
mod coroutine;
mod counters;
mod debugger;
mod dma;
mod drives;
mod ethernet;
mod failure;
mod firmware;
mod halt;
mod interrupts;
mod logger;
mod maintenance;
mod memory;
mod netboot;
mod network;
mod nvram;
mod optional;
mod origin;
mod platform;
mod precompiled;
mod reboot;
mod seed;
mod self_test;
mod storage;
mod task;
mod time;

use alloc::boxed::Box;
use core::fmt::{Display, Write};

use sunbeam_boot::firmware::Firmware;
use sunbeam_boot::{cpu, trap};
use sunbeam_drivers::machine::Machine;
use sunbeam_image::{Archive, second_stage};
use sunbeam_ramfs::RamFs;
use sunbeam_wire::{FRAMED_ARGUMENT, LENT_ARGUMENT, LOG_ARGUMENT, SELF_TEST_ARGUMENT};

use console::{PORT, port};
use firmware::{FIRMWARE, MACHINE};

/// Runs on the boot stack, while the firmware still serves traps.
#[unsafe(no_mangle)]
extern "C" fn kernel_main(
    firmware: Firmware,
    _: usize,
    mark: usize,
    header: *const u8,
    _: usize,
    choice: *const origin::Choice,
) -> ! {
    // SAFETY: the entry code has left these registers alone.
    unsafe { origin::remember(mark, header, choice) };
    let mut machine = Machine::discover(&firmware).unwrap_or_else(|part| give_up(firmware, part));
    arguments::add_settings(&mut machine);
    let machine = MACHINE.call_once(|| machine);
    FIRMWARE.call_once(|| firmware);
    PORT.call_once(|| port::Choice::make(machine, firmware));
    let lent = machine.argument(LENT_ARGUMENT).and_then(|megabytes| megabytes.parse().ok());
    let stack =
        memory::map(&machine.memory, lent.unwrap_or(0)).unwrap_or_else(|| give_up(firmware, "enough memory"));
    let handlers = trap::Handlers {
        timer: interrupts::serve_timer,
        device: |interrupt| counters::in_interrupt(|| interrupts::serve_device(interrupt)),
        corrected_error: failure::on_corrected_error,
        fault: failure::on_fault,
    };
    // SAFETY: RAM is mapped, and the stack is set aside.
    unsafe { trap::take_over(handlers, stack, start) }
}

fn give_up(mut firmware: Firmware, missing: impl Display) -> ! {
    let _ = write!(firmware, "sunbeam: this machine does not have {missing}\r\n");
    if reboot::is_on_trial() {
        reboot::through(firmware);
    }
    firmware.exit()
}

extern "C" fn start() -> ! {
    let machine = MACHINE.wait();
    console::start(PORT.wait().open(), machine.has_argument(FRAMED_ARGUMENT));
    time::start(machine.ticks_per_second);
    logger::start(machine.argument(LOG_ARGUMENT));
    time::set_date(nvram::unix_time());
    failure::chosen_ending()
        .unwrap_or_else(|| halt::fail("the boot argument on-fault= takes halt, reboot or prompt"));
    memory::start();
    bridge::stop_firmware_timer();
    match PORT.wait().interrupt() {
        Some(interrupt) => bridge::route(interrupt, true),
        None => time::start_polling(),
    }
    failure::watchdog::time_the_trial();
    cpu::enable_interrupts();
    log::debug!("{machine:x?}");
    if machine.has_argument(SELF_TEST_ARGUMENT) {
        halt::exit(self_test::run(machine));
    }

    let mut link = ethernet::find(machine);
    // SAFETY: the payload is first read below.
    if let Some(client) = second_stage::Client::new(unsafe { memory::payload_body() }) {
        netboot::fetch(client, link.as_deref_mut());
    }
    let archive = memory::payload().and_then(Archive::parse).unwrap_or_else(|error| halt::fail(error));
    let archive = &*Box::leak(Box::new(archive));
    failure::symbols::take_from(archive);
    precompiled::take_from(&archive.entries);
    let mut arguments = arguments::for_runtime(&archive.arguments, &machine.boot_arguments);

    let mut files = Box::new(RamFs::from_archive(archive));
    storage::mount(&mut files, machine);
    let mut environment = archive.environment.clone();
    storage::release::follow_permanent(&mut *files, &mut arguments, &mut environment);
    let network = network::stack(&machine.boot_arguments, link);
    let [crypto, zstd] = optional::nifs(&platform::Sun4u);
    let nifs = &[crypto, zstd, [maintenance::BIFS].to_vec().leak()];
    failure::watchdog::start();
    sunbeam_runtime::boot(&platform::Sun4u, files, network, nifs, &arguments, &environment)
}
