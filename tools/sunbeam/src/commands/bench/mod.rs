//! `sunbeam bench`: instructions and modelled cycles per round, beside the peer's. `docs/benchmarks.md` has the method.

mod guest;
mod modelled;
mod peer;
mod queue;
mod table;
mod variants;

use crate::host::symbols::kernel_symbols;
use crate::machine::Machine;
use crate::options::{Bench, Common, CounterMode};
use crate::program::Program;
use crate::sources::Purpose;
use crate::sources::module::Module;
use anyhow::{Result, ensure};
use guest::{Guest, Measurement};
use std::io::{self, Write};
use variants::Comparison;

const BOOT: &str = "boot";

/// Measures and prints. The status tells whether every benchmark ran and gave the right checksum.
pub fn run(machine: &Machine, options: &Bench) -> Result<u8> {
    let folder = options.folder.clone().unwrap_or_else(|| installed(machine, "bench/programs"));
    let program = Program::load(machine.installation, &[folder], Purpose::Run)?;
    let names = chosen(&program.modules, options)?;
    let guest =
        Guest { machine, program: &program, common: &options.common, profiles: options.profile.is_some() };
    match Comparison::asked_for(options) {
        Some(comparison) => beside_each_other(guest, &names, &comparison, options.cold),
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
    let peer =
        peer::read(&options.peer.clone().unwrap_or_else(|| installed(guest.machine, "bench/peer.tsv")))?;
    let kernel_symbols = kernel_symbols(guest.machine.installation)?;
    let is_modelled = is_modelled(guest.common);
    print(&if options.tsv { table::tsv_heading(is_modelled) } else { table::heading(is_modelled) })?;

    let mut ratios = Vec::new();
    let measure = |name: &str| if name == BOOT { guest.measure_boot() } else { guest.measure(name) };
    let failures = queue::print_each(names, measure, |name, measured| {
        let Measurement { figure: ours, compiling, report, native_code } = measured;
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
        let row = match name {
            _ if options.tsv => table::tsv_row(name, &ours, compiling),
            BOOT => table::row("boot to halt()", table::cost(&ours), peer::BOOT.map(Some), None),
            _ => table::row(
                name,
                table::cost(&ours),
                theirs.map(table::cost).unwrap_or_default(),
                Some(compiling),
            ),
        };
        Ok(match options.profile {
            Some(rows) => {
                format!("{row}\n{}", report.listing(kernel_symbols.iter().chain(&native_code), rows))
            }
            None => row,
        })
    })?;
    match table::summaries(&ratios) {
        _ if ratios.is_empty() => {}
        summary if options.tsv => writeln!(io::stderr(), "{summary}")?,
        summary => print(&format!("\n{summary}"))?,
    }
    failures.status()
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

fn chosen<'a>(modules: &'a [Module], options: &'a Bench) -> Result<Vec<&'a str>> {
    let is_benchmark = |module: &&Module| {
        ["run/1", "rounds/0"].iter().all(|wanted| module.exports.iter().any(|export| export == wanted))
    };
    let mut names: Vec<_> = modules.iter().filter(is_benchmark).map(|module| &*module.name).collect();
    ensure!(!names.is_empty(), "no module here exports run/1 and rounds/0");
    ensure!(!names.contains(&BOOT), "a benchmark cannot be called {BOOT}");
    if options.only.is_empty() {
        let is_plain = options.folder.is_none() && !(options.tsv || options.ablate || options.cold);
        names.extend(is_plain.then_some(BOOT));
        return Ok(names);
    }
    for name in &options.only {
        ensure!(name == BOOT || names.contains(&&**name), "there is no benchmark called {name}");
    }
    Ok(options.only.iter().map(String::as_str).collect())
}
