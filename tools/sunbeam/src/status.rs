//! Failures of the command itself, and the exit statuses they get.

use std::time::Duration;
use std::{fmt, io};

pub const FAILURE: u8 = 1;
/// `perf --compare` found the newer counts worse.
pub const REGRESSED: u8 = 3;
/// As `timeout` gives.
pub const TIMED_OUT: u8 = 124;
/// As a shell reports death by SIGPIPE.
pub const OUTPUT_CLOSED: u8 = 141;

#[derive(Debug)]
pub struct TimedOut(pub Duration);

impl fmt::Display for TimedOut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "timed out after {} s", self.0.as_secs_f64())
    }
}

impl std::error::Error for TimedOut {}

/// Tells the user about a failure and gives the status to exit with.
pub fn report(error: &anyhow::Error) -> u8 {
    use io::Write;
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return OUTPUT_CLOSED;
    }
    // If standard error is gone too, the status is all that is left to say.
    _ = writeln!(io::stderr(), "sunbeam: {error:#}");
    if error.is::<TimedOut>() { TIMED_OUT } else { FAILURE }
}
