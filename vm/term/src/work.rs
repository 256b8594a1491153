//! Paying for work that grows with its input.
//!
//! A loop over a term or a binary tells [`pay`] roughly how many instructions it has taken. They become the
//! process's reductions. A slice's worth ends its turn at the next call. If a second comes first, the process
//! *yields* right there: the scheduler sets the Rust stack aside, runs others, and comes back. The heap is not
//! collected meanwhile, so terms and slices stay good.
//! Only operators and BIFs that see nothing but their own process yield so. They must
//! take anything that they share with other processes through [`lock`].
//!
//! An operation is *abandoned* when its process is killed, or when it has no memory and no way to say so.
//! [`step`] then fails, comparisons and hashes give any answer, and the process ends as the operation returns.

use core::cell::{RefCell, RefMut};
use core::ops::Range;
use core::sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed};

use spin::Once;
use sunbeam_platform::{Job, Task};

use crate::{Fault, Result};

pub const INSTRUCTIONS_PER_REDUCTION: usize = 128;
/// About as long as a time slice of ordinary code takes.
const SLICE: usize = 3 << 17;
/// What [`pieces`] and [`pay_if_long`] pay at once, at the most and at the least.
const LONGEST_PIECE: usize = 1 << 16;
const SHORTEST_PAID: usize = 512;
/// How many turns of a loop a [`Meter`] pays for at once. A shorter loop is free.
const BATCH: usize = 16;

/// What the runtime does for an operation, which cannot reach it otherwise.
pub trait Scheduler: Sync {
    /// A slice's worth has been paid.
    fn preempt(&self);
    /// Lets every other process run, whatever its priority. False if this is no place to yield.
    fn yield_to_all(&self) -> bool;
    /// Sees to it that the running process does not act on the operation's result.
    fn abandon(&self);
    fn task(&self, job: Job) -> Option<alloc::boxed::Box<dyn Task>>;
}

pub(crate) static SCHEDULER: Once<&'static dyn Scheduler> = Once::new();
/// The instructions that have not been turned into reductions yet.
static UNSETTLED: AtomicUsize = AtomicUsize::new(0);
static FATE: AtomicU8 = AtomicU8::new(GOES_ON);

const GOES_ON: u8 = 0;
const ABANDONED: u8 = 1;
/// Inside [`to_the_end`].
const COMMITTED: u8 = 2;
const COMMITTED_THEN_ABANDONED: u8 = 3;

/// Whether an operation is abandoned, while its process is off the processor.
pub struct Fate(u8);

pub fn set_scheduler(scheduler: &'static dyn Scheduler) {
    SCHEDULER.call_once(|| scheduler);
}

#[inline(always)]
pub fn pay(instructions: usize) {
    let total = UNSETTLED.load(Relaxed) + instructions;
    UNSETTLED.store(total, Relaxed);
    if total >= SLICE {
        preempt();
    }
}

#[cold]
#[inline(never)]
fn preempt() {
    SCHEDULER.get().map_or_else(|| _ = settle(), |scheduler| scheduler.preempt());
}

/// Pays for `count` items, unless they are too few to matter.
#[inline(always)]
pub fn pay_if_long(count: usize, cost: usize) {
    if count > SHORTEST_PAID / cost {
        core::hint::cold_path();
        pay(count * cost);
    }
}

/// Like [`pay`], for a loop that memory does not bound, and that must therefore stop if it is abandoned.
#[inline(always)]
pub fn step(instructions: usize) -> Result<()> {
    pay(instructions);
    check()
}

/// Fails if the operation is abandoned. Call it before changing shared state on the word of a comparison.
#[inline(always)]
pub fn check() -> Result<()> {
    if is_abandoned() { Err(Fault::OutOfMemory) } else { Ok(()) }
}

/// Cuts `0..count` into short ranges, and pays `cost` for each item before it gives their range.
#[inline(always)]
pub fn pieces(count: usize, cost: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    let length = LONGEST_PIECE / cost.next_power_of_two();
    let ranges = (0..count.div_ceil(length)).map(move |nth| nth * length..count.min((nth + 1) * length));
    ranges.inspect(move |piece| pay(piece.len() * cost))
}

/// Pays `COST` for each item.
#[inline(always)]
pub fn paying<const COST: usize, I: IntoIterator>(items: I) -> impl Iterator<Item = I::Item> {
    let mut meter = Meter::<COST>::default();
    items.into_iter().inspect(move |_| meter.pay())
}

/// Counts the turns of a loop that each take `COST` instructions, in a register.
pub struct Meter<const COST: usize> {
    left: usize,
}

impl<const COST: usize> Default for Meter<COST> {
    #[inline(always)]
    fn default() -> Self {
        Meter { left: BATCH }
    }
}

impl<const COST: usize> Meter<COST> {
    #[inline(always)]
    pub fn pay(&mut self) {
        _ = self.step();
    }

    #[inline(always)]
    pub fn step(&mut self) -> Result<()> {
        self.left -= 1;
        if self.left != 0 {
            return Ok(());
        }
        core::hint::cold_path();
        self.left = BATCH;
        step(BATCH * COST)
    }
}

/// Borrows what processes share. If another has yielded while it held the cell, this waits for it.
#[inline(always)]
pub fn lock<T: ?Sized>(cell: &RefCell<T>) -> Result<RefMut<'_, T>> {
    cell.try_borrow_mut().or_else(|_| wait_for(cell))
}

#[cold]
#[inline(never)]
fn wait_for<T: ?Sized>(cell: &RefCell<T>) -> Result<RefMut<'_, T>> {
    loop {
        if !SCHEDULER.get().is_some_and(|scheduler| scheduler.yield_to_all()) {
            return Err(Fault::SystemLimit);
        }
        check()?;
        if let Ok(value) = cell.try_borrow_mut() {
            return Ok(value);
        }
    }
}

/// Gives up the running operation, whose answer will be arbitrary.
#[cold]
pub fn abandon() {
    FATE.store(ABANDONED, Relaxed);
    SCHEDULER.get().inspect(|scheduler| scheduler.abandon());
}

/// Runs a change that must not be left half made if its process is killed. Memory must bound it.
pub fn to_the_end<T>(change: impl FnOnce() -> Result<T>) -> Result<T> {
    check()?;
    FATE.store(COMMITTED, Relaxed);
    let result = change();
    match FATE.load(Relaxed) {
        COMMITTED => FATE.store(GOES_ON, Relaxed),
        _ => abandon(),
    }
    result
}

#[inline(always)]
pub fn is_abandoned() -> bool {
    FATE.load(Relaxed) == ABANDONED
}

impl Fate {
    /// For the scheduler, when the operation's process leaves the processor.
    #[inline(always)]
    pub fn take() -> Fate {
        let fate = Fate(FATE.load(Relaxed));
        FATE.store(GOES_ON, Relaxed);
        fate
    }

    pub fn is_abandoned(&self) -> bool {
        self.0 == ABANDONED
    }

    pub fn restore(self, is_killed: bool) {
        match self.0 {
            GOES_ON if is_killed => abandon(),
            COMMITTED if is_killed => FATE.store(COMMITTED_THEN_ABANDONED, Relaxed),
            fate => FATE.store(fate, Relaxed),
        }
    }
}

/// The reductions that have been paid since [`settle`].
#[inline(always)]
pub fn unsettled() -> usize {
    UNSETTLED.load(Relaxed) / INSTRUCTIONS_PER_REDUCTION
}

/// Like [`unsettled`], and starts again from none.
#[inline(always)]
pub fn settle() -> usize {
    let reductions = unsettled();
    UNSETTLED.store(0, Relaxed);
    reductions
}
