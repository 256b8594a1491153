//! Measuring a few benchmarks at a time, and printing their rows in order.

use crate::status;
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::sync::{Mutex, mpsc};
use std::thread;

const MACHINES_AT_ONCE: usize = 2;

/// Prints what `show` makes of each measurement. One that fails is reported, and the rest go on.
pub fn print_each<T: Send>(
    names: &[&str],
    measure: impl Fn(&str) -> Result<T> + Sync,
    mut show: impl FnMut(&str, T) -> Result<String>,
) -> Result<Failures> {
    let progress = ProgressBar::new(names.len() as u64);
    progress.set_style(ProgressStyle::with_template("{bar:30} {pos}/{len} measuring {msg}")?);
    let mut failures = Failures { failed: 0, tried: names.len() };
    let work = |name: &str| {
        progress.set_message(name.to_owned());
        measure(name)
    };
    let finished = in_parallel(names, work, |name, measured| {
        progress.inc(1);
        match measured.and_then(|measured| show(name, measured)) {
            Ok(text) => progress.suspend(|| writeln!(io::stdout(), "{text}"))?,
            // What fails on this side of the wire would fail for every other benchmark too.
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => {
                failures.failed += 1;
                progress.suspend(|| status::report(&error.context(name.to_owned())));
            }
        }
        Ok(())
    });
    progress.finish_and_clear();
    finished.map(|()| failures)
}

pub struct Failures {
    failed: usize,
    tried: usize,
}

impl Failures {
    pub fn status(self) -> Result<u8> {
        ensure!(self.failed == 0, "{} of {} benchmarks failed", self.failed, self.tried);
        Ok(0)
    }
}

/// Does `work` for a few names at a time, and hands the results to `take` in order until it fails.
fn in_parallel<T: Send>(
    names: &[&str],
    work: impl Fn(&str) -> T + Sync,
    mut take: impl FnMut(&str, T) -> Result<()>,
) -> Result<()> {
    let (senders, receivers): (Vec<_>, Vec<_>) = names.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(names.iter().zip(senders));
    let next = || queue.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..MACHINES_AT_ONCE {
            scope.spawn(|| std::iter::from_fn(next).all(|(name, sender)| sender.send(work(name)).is_ok()));
        }
        names.iter().zip(receivers).try_for_each(|(name, receiver)| take(name, receiver.recv()?))
    })
}
