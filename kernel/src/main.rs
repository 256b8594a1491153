//! The bootable image. It finds the machine, takes it over from the firmware and starts the runtime.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch, explicit_tail_calls, rustc_attrs)]
#![expect(incomplete_features, internal_features)]

extern crate alloc;
extern crate sunbeam_memops;

mod allocation;
mod console;
mod counters;
mod crypto;
mod dma;
mod ethernet;
mod halt;
mod logger;
mod memory;
mod network;
mod platform;
mod seed;
mod self_test;
mod task;
mod time;

use alloc::boxed::Box;
use core::fmt::{Display, Write};

use spin::Once;
use sunbeam_boot::firmware::Firmware;
use sunbeam_boot::physical::Physical;
use sunbeam_boot::{cpu, trap};
use sunbeam_drivers::machine::Machine;
use sunbeam_drivers::sabre::{ETHERNET_INTERRUPT, Sabre};
use sunbeam_image::Archive;
use sunbeam_ramfs::RamFs;
use sunbeam_wire::{FRAMED_ARGUMENT, LOG_ARGUMENT, SELF_TEST_ARGUMENT};

static MACHINE: Once<Machine> = Once::new();

/// Runs on the boot stack, while the firmware still serves traps.
#[unsafe(no_mangle)]
extern "C" fn kernel_main(firmware: Firmware) -> ! {
    let machine =
        MACHINE.try_call_once(|| Machine::discover(&firmware)).unwrap_or_else(|part| give_up(firmware, part));
    let stack = memory::map(&machine.memory).unwrap_or_else(|| give_up(firmware, "enough memory"));
    let handlers = trap::Handlers {
        timer: time::on_interrupt,
        device: |interrupt| counters::in_interrupt(|| on_device_interrupt(interrupt)),
        fault: halt::on_fault,
    };
    // SAFETY: RAM is mapped, the stack is set aside, and the firmware has no more to tell.
    unsafe { trap::take_over(handlers, stack, start) }
}

fn give_up(mut firmware: Firmware, missing: impl Display) -> ! {
    let _ = write!(firmware, "sunbeam: this machine does not have {missing}\r\n");
    firmware.exit()
}

extern "C" fn start() -> ! {
    let machine = MACHINE.wait();
    let mut boot_arguments = machine.boot_arguments.split_whitespace();
    let framed = boot_arguments.clone().any(|argument| argument == FRAMED_ARGUMENT);
    // SAFETY: the device tree gave these addresses, and each goes to its own driver.
    let (uart, clock) =
        unsafe { (Physical::new(machine.uart), machine.clock.map(|clock| Physical::new(clock))) };
    console::start(uart, framed);
    logger::start(boot_arguments.find_map(|argument| argument.strip_prefix(LOG_ARGUMENT)));
    time::start(machine.ticks_per_second, clock);
    memory::start();
    sabre().enable(machine.uart_interrupt);
    cpu::enable_interrupts();
    log::info!("{machine:x?}");
    if machine.boot_arguments.split_whitespace().any(|argument| argument == SELF_TEST_ARGUMENT) {
        halt::exit(self_test::run());
    }

    let archive = memory::payload().and_then(Archive::parse).unwrap_or_else(|error| halt::fail(error));
    let (arguments, environment) = (archive.arguments.clone(), archive.environment.clone());
    let files = Box::new(RamFs::from_archive(archive));
    let network = network::stack(&machine.boot_arguments, ethernet::find(machine));
    let nifs = crypto::nifs(&platform::Sun4u);
    sunbeam_runtime::boot(&platform::Sun4u, files, network, nifs, &arguments, &environment)
}

fn sabre() -> Sabre<Physical> {
    // SAFETY: the device tree gave this address for the bridge.
    Sabre(unsafe { Physical::new(MACHINE.wait().sabre) })
}

fn on_device_interrupt(interrupt: u8) {
    if interrupt == MACHINE.wait().uart_interrupt {
        console::poll();
    } else if interrupt == ETHERNET_INTERRUPT {
        ethernet::on_interrupt();
    } else {
        return;
    }
    sabre().finish(interrupt);
}
