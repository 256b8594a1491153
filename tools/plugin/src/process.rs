//! Modelling a Linux process under `qemu-sparc64`, which is how the peer is measured.
//!
//! Each thread has a model of its own, and each `getpid` is a reading of their sum. Nothing that Linux would
//! execute is seen. That includes spills and fills: QEMU moves the window itself, and tries again.

use crate::qemu::{Block, PerProcessor, Processor};
use crate::settings;
use crate::trace::{Code, TRACERS, Tracer};
use std::sync::Mutex;
use sunbeam_model::{Counts, Mapping};

const GETPID: i64 = 20;

/// As of each thread's last system call. A thread that waits has made one.
static TOTALS: Mutex<Counts> = Mutex::new(Counts::ZERO);
static IN_TOTALS: PerProcessor<Counts> = PerProcessor::new();

pub extern "C" fn instrument(_plugin: u64, block: Block) {
    for stretch in block.instructions().split_inclusive(|instruction| moves_window(instruction.word())) {
        stretch[0].call_before(enter, Code::watch(stretch));
    }
}

/// `flushw`, `return`, `save` or `restore`.
fn moves_window(word: u32) -> bool {
    word >> 30 == 2 && matches!(word >> 19 & 0x3F, 0x2B | 0x39 | 0x3C | 0x3D)
}

extern "C" fn enter(mut processor: Processor, code: &'static Code) {
    let tracer = TRACERS.of(&mut processor).get_or_insert_with(|| Tracer::new(Mapping::SmallPages));
    if let Some(last) = tracer.running() {
        let tries_again = code.len() == 1 && code.start + 4 == last.start + 4 * last.len() as u64;
        tracer.catch_up(last.len() - usize::from(tries_again));
    }
    tracer.enter(Some(code));
}

pub extern "C" fn system_call(_plugin: u64, mut processor: Processor, number: i64) {
    let Some(now) = TRACERS.of(&mut processor).as_ref().map(|tracer| tracer.model.counts()) else { return };
    let before = IN_TOTALS.of(&mut processor).replace(Box::new(now)).map_or(Counts::ZERO, |before| *before);
    let mut totals = TOTALS.lock().unwrap();
    *totals = Counts::from_fn(|event| totals[event] + now[event] - before[event]);
    if let (GETPID, Some(readings)) = (number, &settings().readings) {
        readings.add(&totals);
    }
}
