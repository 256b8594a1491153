//! How near the machine is to running out of memory. Its allocator writes this, and the VM reads it.
//!
//! The last of RAM is a reserve. Small blocks may come out of it, so that the collector, a report and the
//! runtime's own structures go on working while the VM looks for the process to blame.

use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use spin::Once;

use crate::ATTENTION;

const LARGEST_RESERVE: usize = 4 << 20;

static RAM: AtomicUsize = AtomicUsize::new(1 << 31);
static RESERVE: AtomicUsize = AtomicUsize::new(0);
static FREE: AtomicUsize = AtomicUsize::new(usize::MAX);
static LEAST_FREE: AtomicUsize = AtomicUsize::new(usize::MAX);
static IS_CRITICAL: AtomicBool = AtomicBool::new(false);
static IS_LENT: AtomicBool = AtomicBool::new(false);
static ALARM: AtomicBool = AtomicBool::new(false);
static LAST_REFUSED: AtomicUsize = AtomicUsize::new(0);
static RECOUNT: Once<fn()> = Once::new();
static IN_PLACE_RESIZING: Once<InPlaceResizing> = Once::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pressure {
    None,
    /// The reserve has been touched.
    Low,
    /// Half of it is gone.
    Severe,
    /// Three quarters are, and Erlang code gets no more.
    Critical,
}

impl Pressure {
    #[inline]
    pub fn at(free: usize) -> Pressure {
        match RESERVE.load(Relaxed) {
            reserve if free >= reserve => Pressure::None,
            reserve if free >= reserve / 2 => Pressure::Low,
            reserve if free >= reserve / 4 => Pressure::Severe,
            _ => Pressure::Critical,
        }
    }

    /// By the last count, which may not know of small blocks that have been freed since.
    #[inline]
    pub fn last_noted() -> Pressure {
        Pressure::at(FREE.load(Relaxed))
    }

    pub fn now() -> Pressure {
        recount();
        Pressure::last_noted()
    }
}

/// Brings a large block from its old size to a new one. It can only grow if the memory after it is free.
pub type InPlaceResizing = unsafe fn(*mut u8, usize, usize) -> bool;

pub fn offer_in_place_resizing(resize: InPlaceResizing) {
    IN_PLACE_RESIZING.call_once(|| resize);
}

pub fn in_place_resizing() -> Option<InPlaceResizing> {
    IN_PLACE_RESIZING.get().copied()
}

/// No request for more than this could ever be granted.
#[inline]
pub fn ram() -> usize {
    RAM.load(Relaxed)
}

pub fn reserve() -> usize {
    RESERVE.load(Relaxed)
}

/// The free bytes of RAM, by the allocator's last count.
#[inline]
pub fn free() -> usize {
    FREE.load(Relaxed)
}

/// The fewest that have been free since boot.
pub fn least_free() -> usize {
    LEAST_FREE.load(Relaxed)
}

/// `recount` has the allocator gather what is free, and call [`note_free`].
pub fn keep_reserve(ram: usize, recount: fn()) {
    RAM.store(ram, Relaxed);
    RESERVE.store((ram / 16).min(LARGEST_RESERVE), Relaxed);
    RECOUNT.call_once(|| recount);
}

fn recount() {
    RECOUNT.get().inspect(|recount| recount());
}

/// Whether the allocator may hand out a large block.
#[inline]
pub fn admits(bytes: usize, free: usize) -> bool {
    let reserve = RESERVE.load(Relaxed);
    free.checked_sub(bytes).is_some_and(|left| left >= reserve || bytes <= reserve / 2 && left >= reserve / 4)
}

#[inline]
pub fn note_free(bytes: usize) {
    let (before, now) = (Pressure::last_noted(), Pressure::at(bytes));
    FREE.store(bytes, Relaxed);
    LEAST_FREE.store(least_free().min(bytes), Relaxed);
    IS_CRITICAL.store(now == Pressure::Critical, Relaxed);
    if now > before {
        ALARM.store(true, Relaxed);
        ATTENTION.store(true, Relaxed);
    }
}

#[cold]
pub fn note_refusal(bytes: usize) {
    LAST_REFUSED.store(bytes, Relaxed);
}

/// The size of the last block that was refused, if one has been since the last call.
pub fn take_refusal() -> Option<usize> {
    Some(LAST_REFUSED.swap(0, Relaxed)).filter(|&bytes| bytes > 0)
}

/// Whether the pressure has risen since the last call.
#[inline]
pub fn take_alarm() -> bool {
    ALARM.load(Relaxed) && ALARM.swap(false, Relaxed)
}

/// Whatever lets Erlang code pile up memory asks here first, so that the last of the reserve is the runtime's.
#[inline(always)]
pub fn is_exhausted(bytes: usize) -> bool {
    IS_CRITICAL.load(Relaxed) && confirm_exhaustion(bytes)
}

#[cold]
fn confirm_exhaustion(bytes: usize) -> bool {
    note_refusal(bytes);
    let is_critical = Pressure::now() == Pressure::Critical;
    is_critical && !(IS_LENT.load(Relaxed) && FREE.load(Relaxed) >= RESERVE.load(Relaxed) / 8)
}

/// Lends `action` half of what is the runtime's, for a signal that its receiver is not to blame for.
#[inline(always)]
pub fn with_loan<T>(action: impl FnOnce() -> T) -> T {
    IS_LENT.store(true, Relaxed);
    let result = action();
    IS_LENT.store(false, Relaxed);
    result
}

/// For what no process's death would free, such as files and atoms. They stop well short of the reserve.
pub fn can_spare(bytes: usize) -> bool {
    let has_room = || FREE.load(Relaxed).saturating_sub(bytes) >= RESERVE.load(Relaxed) / 2 * 3;
    has_room() || {
        recount();
        has_room()
    }
}
