//! Times are nanoseconds since boot.

pub const MILLISECOND: u64 = 1_000_000;
pub const SECOND: u64 = 1000 * MILLISECOND;
pub const NEVER: u64 = u64::MAX;

/// How soon to try again when the link has no room.
pub const RETRY: u64 = MILLISECOND;
