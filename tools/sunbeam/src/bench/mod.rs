//! `sunbeam bench`: instructions and modelled cycles per round, beside the peer's. `docs/benchmarks.md` has the method.

mod guest;
mod modelled;
mod peer;
mod table;

use crate::machine::Machine;
use crate::module::Module;
use crate::options::{Bench, CounterMode};
use crate::program::{Program, Purpose};
use crate::{profile, status};
use anyhow::{Result, ensure};
use guest::Measurement;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::sync::{Mutex, mpsc};
use std::thread;

const BOOT: &str = "boot";
const MACHINES_AT_ONCE: usize = 2;

/// Measures and prints. The status tells whether every benchmark ran and gave the right checksum.
pub fn run(machine: &Machine, options: &Bench) -> Result<u8> {
    let installation = machine.installation;
    let in_checkout = |path| installation.checkout.join(path);
    let peer = peer::read(&options.peer.clone().unwrap_or_else(|| in_checkout("bench/peer.tsv")))?;
    let program = Program::load(
        installation,
        &[options.folder.clone().unwrap_or_else(|| in_checkout("bench/programs"))],
        Purpose::Run,
    )?;
    let names = chosen(&program.modules, options)?;
    let kernel_symbols = profile::kernel_symbols(installation)?;

    let progress = ProgressBar::new(names.len() as u64);
    progress.set_style(ProgressStyle::with_template("{bar:30} {pos}/{len} measuring {msg}")?);
    let print = |line: &str| progress.suspend(|| writeln!(io::stdout(), "{line}"));
    let is_modelled = matches!(options.common.counters, Some(CounterMode::Model | CounterMode::Trap));
    print(&if options.tsv { table::tsv_heading(is_modelled) } else { table::heading(is_modelled) })?;

    let (mut ratios, mut failures) = (Vec::new(), 0);
    let measure = |name: &str| {
        progress.set_message(name.to_owned());
        match name {
            BOOT => guest::measure_boot(machine, options),
            _ => guest::measure(machine, &program, name, options),
        }
    };
    let mut show = |name: &str, measured: Result<Measurement>| -> Result<()> {
        let Measurement { figure: ours, compiling, report, native_code } = measured?;
        // A benchmark with other rounds is another program than the one the peer ran.
        let theirs = peer.get(name).filter(|theirs| theirs.rounds == ours.rounds);
        if let Some(theirs) = theirs {
            ensure!(
                ours.checksum == theirs.checksum,
                "wrong checksum {}, not {}",
                ours.checksum,
                theirs.checksum
            );
            ratios.push(table::ratios(table::cost(&ours), table::cost(theirs)));
        }
        print(&match name {
            _ if options.tsv => table::tsv_row(name, &ours, compiling),
            BOOT => table::row("boot to halt()", table::cost(&ours), peer::BOOT.map(Some), None),
            _ => table::row(
                name,
                table::cost(&ours),
                theirs.map(table::cost).unwrap_or_default(),
                Some(compiling),
            ),
        })?;
        if let Some(rows) = options.profile {
            print(&report.listing(kernel_symbols.iter().chain(&native_code), rows))?;
        }
        Ok(())
    };
    let finished = in_parallel(&names, measure, |name, measured| {
        progress.inc(1);
        match show(name, measured) {
            // What fails on this side of the wire would fail for every other benchmark too.
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => {
                failures += 1;
                progress.suspend(|| status::report(&error.context(name.to_owned())));
            }
            Ok(()) => {}
        }
        Ok(())
    });
    progress.finish_and_clear();
    finished?;

    match table::summaries(&ratios) {
        _ if ratios.is_empty() => {}
        summary if options.tsv => writeln!(io::stderr(), "{summary}")?,
        summary => print(&format!("\n{summary}"))?,
    }
    ensure!(failures == 0, "{failures} of {} benchmarks failed", names.len());
    Ok(0)
}

fn chosen<'a>(modules: &'a [Module], options: &'a Bench) -> Result<Vec<&'a str>> {
    let is_benchmark = |module: &&Module| {
        ["run/1", "rounds/0"].iter().all(|wanted| module.exports.iter().any(|export| export == wanted))
    };
    let mut names: Vec<_> = modules.iter().filter(is_benchmark).map(|module| &*module.name).collect();
    ensure!(!names.is_empty(), "no module here exports run/1 and rounds/0");
    ensure!(!names.contains(&BOOT), "a benchmark cannot be called {BOOT}");
    if options.only.is_empty() {
        // Rows shaped like the peer's are for the programs alone.
        names.extend((options.folder.is_none() && !options.tsv).then_some(BOOT));
        return Ok(names);
    }
    for name in &options.only {
        ensure!(name == BOOT || names.contains(&&**name), "there is no benchmark called {name}");
    }
    Ok(options.only.iter().map(String::as_str).collect())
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
