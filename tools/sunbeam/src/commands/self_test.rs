//! `sunbeam self-test`: boots the kernel alone, which checks its machine.

use crate::machine::inbox::Inbox;
use crate::machine::{Machine, Measure, Streams};
use crate::options::{Common, CounterMode};
use anyhow::Result;

pub fn run(machine: &Machine, mut options: Common) -> Result<u8> {
    options.self_test = true;
    options.counters.get_or_insert(CounterMode::Model);
    Ok(machine.boot(&[], &options, Measure::Nothing, Streams::standard(None, Inbox::default()))?.status)
}
