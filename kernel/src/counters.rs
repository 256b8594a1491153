//! The performance counters, from the processor or from QEMU's plugin. Nothing is set up before their first use.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use spin::Once;
use sunbeam_boot::counters::Processor;
use sunbeam_boot::cpu::{self, without_interrupts};
use sunbeam_boot::plugin::{self, Markers};
use sunbeam_drivers::counters::{Account, CounterRegisters, Totals};
use sunbeam_platform::counters::{Counters, Event, Pair, Source};
use sunbeam_platform::mark;
use sunbeam_wire::marker::Mode;

use crate::time;

/// In nanoseconds. On hardware a counter needs seconds to wrap. Under the model time goes by
/// instructions, and each would have to take 170 cycles to fill half a counter in this time.
const SETTLE_PERIOD: u64 = 100_000_000;

static PROCESSOR: Unit<Processor> = Unit(Totals::new(Processor));
static MARKERS: Unit<Markers> = Unit(Totals::new(Markers));
static FOUND: Once<Option<&dyn Driver>> = Once::new();
static RUNNING: AtomicBool = AtomicBool::new(false);
static HOLDING: AtomicBool = AtomicBool::new(false);

struct Unit<R>(Totals<R>);

trait Driver: Counters + Sync {
    fn settle(&self, account: Account);
}

pub fn find() -> Option<&'static dyn Counters> {
    let found = FOUND.call_once(|| match plugin::mode() {
        Some(Mode::Instructions | Mode::Model) => Some(&MARKERS),
        Some(Mode::Trap) | None => Processor::has_counters().then_some(&PROCESSOR),
    });
    found.map(|driver| driver as &dyn Counters)
}

/// Charges `handler` to interrupts. Its interrupt also keeps the totals from missing a wrap.
#[inline]
pub fn in_interrupt<T>(handler: impl FnOnce() -> T) -> T {
    mark!(Interrupts);
    settle(Account::Program);
    let result = handler();
    settle(Account::Interrupts);
    mark!(InterruptEnd);
    result
}

#[inline]
fn settle(account: Account) {
    if RUNNING.load(Relaxed)
        && let Some(Some(driver)) = FOUND.get()
    {
        driver.settle(account);
    }
}

/// Asks for the interrupt that the counters need next.
pub fn schedule_settling() {
    time::set_settling(RUNNING.load(Relaxed).then_some(SETTLE_PERIOD));
}

/// Runs `wait` with interrupts on, even if a measurement holds them back.
#[inline]
pub fn letting_interrupts_in(wait: impl FnOnce()) {
    cpu::enable_interrupts();
    wait();
    if HOLDING.load(Relaxed) {
        cpu::disable_interrupts();
    }
}

impl<R: CounterRegisters + Sync> Unit<R> {
    fn set(&self, pair: Option<Pair>) {
        without_interrupts(|| {
            RUNNING.store(pair.is_some(), Relaxed);
            schedule_settling();
            self.0.select(pair);
        });
    }
}

impl<R: CounterRegisters + Sync> Driver for Unit<R> {
    fn settle(&self, account: Account) {
        self.0.settle(account);
    }
}

impl<R: CounterRegisters + Sync> Counters for Unit<R> {
    fn source(&self) -> Source {
        if plugin::mode().is_some() { Source::Model } else { Source::Hardware }
    }

    fn is_available(&self, event: Event) -> bool {
        event == Event::Instructions || plugin::mode() != Some(Mode::Instructions)
    }

    fn select(&self, pair: Pair) {
        self.set(Some(pair));
    }

    fn stop(&self) {
        self.set(None);
    }

    fn read(&self) -> [u64; 2] {
        self.0.read()
    }

    fn read_interrupts(&self) -> [u64; 2] {
        without_interrupts(|| self.0.settled(Account::Interrupts))
    }

    fn hold_interrupts(&self, hold: bool) {
        HOLDING.store(hold, Relaxed);
        letting_interrupts_in(|| {});
    }
}
