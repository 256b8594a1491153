//! `sunbeam bench`: instructions and modelled cycles per round, beside the peer's. `docs/benchmarks.md` has the method.

mod curve;
mod guest;
mod modelled;
mod peer;
mod queue;
mod table;
mod variants;

use crate::host::symbols::{Symbol, kernel_symbols};
use crate::machine::Machine;
use crate::options::{Bench, Common, CounterMode};
use crate::program::Program;
use crate::sources::Purpose;
use crate::sources::module::Module;
use crate::status;
use anyhow::{Result, ensure};
use guest::{Guest, Measurement};
use std::io::{self, Write};
use variants::Comparison;

const BOOT: &str = "boot";
/// The programs of `bench/real` are named so.
const REAL_PREFIX: &str = "real_";

/// Measures and prints. The status tells whether every benchmark ran and gave the right checksum.
pub fn run(machine: &Machine, options: &Bench) -> Result<u8> {
    let is_own = options.folder.is_none();
    let (real, others): (Vec<_>, Vec<_>) =
        options.only.iter().cloned().partition(|name| is_own && name.starts_with(REAL_PREFIX));
    if options.curve || !is_own {
        return run_folder(machine, options, options.curve && is_own && others.is_empty(), &options.only);
    }
    let is_everything = options.only.is_empty() && options.peer.is_none() && is_table(options);
    // The libraries come from Debian, and the other programs can do without them.
    let has_libraries = || set_up_libraries(machine).inspect_err(|error| _ = status::report(error)).is_ok();
    if is_everything && has_libraries() || !real.is_empty() {
        run_folder(machine, options, true, &real)?;
        if !is_everything && others.is_empty() {
            return Ok(0);
        }
        print("")?;
    }
    run_folder(machine, options, false, &others)
}

fn set_up_libraries(machine: &Machine) -> Result<()> {
    machine.installation.set_up(&["bench-libraries"])
}

fn is_table(options: &Bench) -> bool {
    !(options.tsv || options.ablate || options.cold)
}

fn run_folder(machine: &Machine, options: &Bench, is_real: bool, only: &[String]) -> Result<u8> {
    let paths = if is_real {
        set_up_libraries(machine)?;
        vec![installed(machine, "bench/real"), machine.installation.toolchain.join("bench-libraries")]
    } else {
        vec![options.folder.clone().unwrap_or_else(|| installed(machine, "bench/programs"))]
    };
    let program = Program::load(machine.installation, &paths, Purpose::Run)?;
    let is_curve = is_real || options.curve;
    let mut names = chosen(program.modules.iter().chain(program.project.own_modules()), only, !is_curve)?;
    names.extend(
        (only.is_empty() && options.folder.is_none() && !is_curve && is_table(options)).then_some(BOOT),
    );
    let guest = Guest {
        machine,
        program: &program,
        common: &options.common,
        profiles: options.profile.is_some(),
        is_trained: options.trained || options.common.backend.is_some(),
    };
    match Comparison::asked_for(options) {
        Some(comparison) => beside_each_other(guest, &names, &comparison, options.cold),
        None if is_curve => curves(guest, &names, options),
        None => beside_the_peer(guest, &names, options),
    }
}

fn installed(machine: &Machine, path: &str) -> std::path::PathBuf {
    machine.installation.root.join(path)
}

fn is_modelled(common: &Common) -> bool {
    matches!(common.counters, Some(CounterMode::Model | CounterMode::Trap))
}

fn print(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

fn beside_the_peer(guest: Guest, names: &[&str], options: &Bench) -> Result<u8> {
    let peer = peer::read(&peer_table(guest, options, "bench/peer.tsv"), peer::row)?;
    let kernel_symbols = kernel_symbols(guest.machine.installation)?;
    let is_modelled = is_modelled(guest.common);
    print(&if options.tsv { table::tsv_heading(is_modelled) } else { table::heading(is_modelled) })?;

    let mut ratios = Vec::new();
    let measure = |name: &str| if name == BOOT { guest.measure_boot() } else { guest.measure(name) };
    let failures = queue::print_each(names, measure, |name, measured| {
        let Measurement { figure: ref ours, compiling, .. } = measured;
        // A benchmark with other rounds is another program than the one the peer ran.
        let theirs = peer.get(name).filter(|theirs| theirs.rounds == ours.rounds);
        if let Some(theirs) = theirs {
            check(&ours.checksum, &theirs.checksum)?;
            ratios.push(table::ratios(table::cost(ours), table::cost(theirs)));
        }
        let row = match name {
            _ if options.tsv => table::tsv_row(name, ours, compiling),
            BOOT => table::row("boot to halt()", table::cost(ours), peer::BOOT.map(Some), None),
            _ => table::row(
                name,
                table::cost(ours),
                theirs.map(table::cost).unwrap_or_default(),
                Some(compiling),
            ),
        };
        Ok(row + &profile(&measured, &kernel_symbols, options))
    })?;
    summarise(&table::summaries(&ratios), options)?;
    failures.status()
}

fn curves(guest: Guest, names: &[&str], options: &Bench) -> Result<u8> {
    let peer = peer::read(&peer_table(guest, options, "bench/real/peer.tsv"), curve::row)?;
    let kernel_symbols = kernel_symbols(guest.machine.installation)?;
    print(&if options.tsv { curve::tsv_heading(is_modelled(guest.common)) } else { curve::heading() })?;

    let mut all_ratios = Vec::new();
    let failures = queue::print_each(
        names,
        |name| guest.measure_curve(name),
        |name, measured| {
            let ours = &measured.figure;
            let theirs = peer.get(name).filter(|theirs| theirs.rounds == ours.rounds);
            theirs.map_or(Ok(()), |theirs| check(&ours.checksum, &theirs.checksum))?;
            let ratios = ours.ratios(theirs);
            all_ratios.push(ratios);
            let row = if options.tsv { ours.tsv_row(name) } else { ours.rows(name, ratios) };
            Ok(row + &profile(&measured, &kernel_symbols, options))
        },
    )?;
    summarise(&curve::summaries(&all_ratios), options)?;
    failures.status()
}

fn peer_table(guest: Guest, options: &Bench, default: &str) -> std::path::PathBuf {
    options.peer.clone().unwrap_or_else(|| installed(guest.machine, default))
}

fn check(checksum: &str, expected: &str) -> Result<()> {
    ensure!(checksum == expected, "wrong checksum {checksum}, not {expected}");
    Ok(())
}

/// What follows a row, if a profile was asked for.
fn profile<T>(measured: &Measurement<T>, kernel_symbols: &[Symbol], options: &Bench) -> String {
    let symbols = kernel_symbols.iter().chain(&measured.native_code);
    options.profile.map(|rows| format!("\n{}", measured.report.listing(symbols, rows))).unwrap_or_default()
}

fn summarise(summary: &str, options: &Bench) -> io::Result<()> {
    match summary {
        "" => Ok(()),
        _ if options.tsv => writeln!(io::stderr(), "{summary}"),
        _ => print(&format!("\n{summary}")),
    }
}

fn beside_each_other(guest: Guest, names: &[&str], comparison: &Comparison, is_cold: bool) -> Result<u8> {
    print(&comparison.heading(if is_modelled(guest.common) { "model cycles" } else { "instructions" }))?;
    let cost = |name: &str, common: &Common| {
        let guest = Guest { common, ..guest };
        let figure = match name {
            BOOT => guest.measure_boot()?.figure,
            _ if is_cold => guest.measure_cold(name)?,
            _ => guest.measure(name)?.figure,
        };
        let [instructions, cycles] = table::cost(&figure);
        Ok(cycles.or(instructions).unwrap_or_default())
    };
    let mut rows = Vec::new();
    let measure = |name: &str| comparison.measure(|common| cost(name, common));
    let failures = queue::print_each(names, measure, |name, row| {
        let text = row.text(name);
        rows.push(row);
        Ok(text)
    })?;
    print(&format!("\n{}", comparison.means(&rows)))?;
    failures.status()
}

fn chosen<'a>(
    modules: impl Iterator<Item = &'a Module>,
    only: &'a [String],
    has_boot: bool,
) -> Result<Vec<&'a str>> {
    let is_benchmark = |module: &&Module| {
        ["run/1", "rounds/0"].iter().all(|wanted| module.exports.iter().any(|export| export == wanted))
    };
    let names: Vec<_> = modules.filter(is_benchmark).map(|module| &*module.name).collect();
    ensure!(!names.is_empty(), "no module here exports run/1 and rounds/0");
    ensure!(!names.contains(&BOOT), "a benchmark cannot be called {BOOT}");
    if only.is_empty() {
        return Ok(names);
    }
    for name in only {
        ensure!(has_boot && name == BOOT || names.contains(&&**name), "there is no benchmark called {name}");
    }
    Ok(only.iter().map(String::as_str).collect())
}
