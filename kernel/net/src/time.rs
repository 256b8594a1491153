//! Times are nanoseconds since boot, except inside smoltcp.
//!
//! smoltcp never retransmits in less than a second of its time, which would make a lossy link crawl.
//! So its clock runs five times too fast, for the 200 ms of Linux.

use smoltcp::time::{Duration, Instant};

pub const MILLISECOND: u64 = 1_000_000;
pub const SECOND: u64 = 1000 * MILLISECOND;
pub const NEVER: u64 = u64::MAX;

const SMOLTCP_MICROSECOND: u64 = 1000 / 5;

pub fn instant(time: u64) -> Instant {
    Instant::from_micros((time / SMOLTCP_MICROSECOND) as i64)
}

pub const fn duration(length: u64) -> Duration {
    Duration::from_micros(length / SMOLTCP_MICROSECOND)
}

pub fn from_instant(instant: Option<Instant>) -> u64 {
    instant.map_or(NEVER, |instant| instant.total_micros() as u64 * SMOLTCP_MICROSECOND)
}
