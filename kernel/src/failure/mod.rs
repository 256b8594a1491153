//! When the kernel fails: the report, and what follows it.

pub mod symbols;
pub mod watchdog;

use core::fmt::{Display, Write};
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use heapless::String;
use spin::Once;
use sunbeam_boot::cpu;
use sunbeam_boot::fault::{self, Fault};
use sunbeam_runtime::FailedVm;
use sunbeam_wire::FAULT_STATUS;

use crate::firmware::MACHINE;
use crate::halt::{self, Ending};
use crate::{console, logger, origin};

const ARGUMENT: &str = "on-fault=";
const SHOWN_CALLERS: usize = 24;

/// The first words of the first failure.
static SLOGAN: Once<String<240>> = Once::new();
static NEXT_STEP: AtomicUsize = AtomicUsize::new(0);

/// Any of these may fail in turn, on what the failure has left. The report then goes on with the next.
const STEPS: [fn(&Fault); 5] = [
    |fault| console::log(format_args!("kernel fault: {fault}")),
    show_backtrace,
    |_| logger::show_last_events(),
    |_| failed_vm().iter().for_each(|vm| console::log(vm.running_process())),
    |_| failed_vm().iter().for_each(|vm| vm.save_dump(SLOGAN.wait())),
];

fn failed_vm() -> Option<FailedVm> {
    // SAFETY: only the report runs from now on, and it survives the failure of a step.
    unsafe { FailedVm::find() }
}

/// Also called at boot, which is the time to hear of a mistake in the argument.
pub fn chosen_ending() -> Option<Ending> {
    let usual = if is_unattended() { "reboot" } else { "halt" };
    ending_named(MACHINE.wait().argument(ARGUMENT).unwrap_or(usual))
}

/// A machine that boots from a slot of its disk runs a service, and has no one to switch it on again.
fn is_unattended() -> bool {
    origin::slot().is_some()
}

/// Erlang has halted. To a service, a status other than 0 is a failure like the kernel's own.
pub fn on_exit(status: u8) -> ! {
    let ending = chosen_ending().filter(|_| status != 0 && is_unattended());
    halt::end(status, ending.unwrap_or(Ending::SwitchOff))
}

pub fn ending_named(name: &str) -> Option<Ending> {
    match name {
        "halt" => Some(Ending::SwitchOff),
        "reboot" => Some(Ending::Reboot),
        "prompt" => Some(Ending::Prompt),
        _ => None,
    }
}

fn begin(cause: impl Display) {
    cpu::disable_interrupts();
    // SAFETY: interrupts are off, and every caller ends the kernel.
    unsafe { console::seize() };
    SLOGAN.call_once(|| {
        let mut slogan = String::new();
        _ = write!(slogan, "{cause}");
        slogan
    });
}

pub fn on_fault(fault: &Fault) -> ! {
    begin(format_args!("kernel fault: {}", fault.cause()));
    while let Some(step) = STEPS.get(NEXT_STEP.fetch_add(1, Relaxed)) {
        step(fault);
    }
    halt::end(FAULT_STATUS, chosen_ending().unwrap_or(Ending::SwitchOff))
}

/// A bad bit is met again and again, so only the 1st, 2nd, 4th and so on are logged.
pub fn on_corrected_error(address: u64) {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let count = COUNT.fetch_add(1, Relaxed) + 1;
    if count.is_power_of_two() {
        log::warn!("a memory error at physical address {address:#x} was corrected: {count} so far");
    }
}

fn show_backtrace(fault: &Fault) {
    console::log("backtrace:");
    for address in [fault.pc()].into_iter().chain(fault.callers().take(SHOWN_CALLERS)) {
        console::log(format_args!("  {}", symbols::name(address)));
    }
}

/// Reports a failure that is no trap.
fn abort(cause: impl Display) -> ! {
    let is_first = !SLOGAN.is_completed();
    begin(&cause);
    if is_first {
        console::log(cause);
    }
    fault::abort()
}

#[panic_handler]
fn on_panic(panic: &PanicInfo) -> ! {
    crate::coroutine::end_on(panic);
    abort(format_args!("kernel {panic}"))
}
