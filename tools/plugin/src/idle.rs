//! Sleeping while the guest idles. An interrupt waits for the end of a nap, so naps start short.

use crate::qemu::Processor;
use std::sync::Mutex;
use std::thread::sleep;
use std::time::{Duration, Instant};
use sunbeam_wire::marker::IDLE_NANOSECONDS;

const SHORTEST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_nanos(IDLE_NANOSECONDS);

/// When the last nap ended, and its length.
static LAST: Mutex<Option<(Instant, Duration)>> = Mutex::new(None);

pub extern "C" fn nap(_: Processor, _: &()) {
    let mut last = LAST.lock().unwrap();
    let length = match *last {
        // The guest has had no time to do anything since.
        Some((ended, length)) if ended.elapsed() < SHORTEST_NAP => (length * 5 / 4).min(LONGEST_NAP),
        _ => SHORTEST_NAP,
    };
    sleep(length);
    *last = Some((Instant::now(), length));
}

/// Where time follows the instruction count, the guest moves its clock on by this much itself.
pub extern "C" fn longest_nap(_: Processor, _: &()) {
    sleep(LONGEST_NAP);
}
