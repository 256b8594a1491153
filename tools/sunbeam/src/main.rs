use anyhow::Result;
use clap::Parser;
use std::io::{self, Write};
use std::process::ExitCode;
use sunbeam::inbox::Inbox;
use sunbeam::installation::Installation;
use sunbeam::machine::{Machine, Measure, Streams};
use sunbeam::options::{Bench, Common, CounterMode, Run, Shell, Test};
use sunbeam::{bench, payload, perf, profile, self_test, status, testing};

/// Runs Erlang programs on an emulated UltraSPARC, with no operating system
#[derive(Parser)]
#[command(name = "sunbeam", version)]
enum Command {
    /// Boot a program, print its output and exit with its status
    Run(Run),
    /// Boot into the Erlang shell, or IEx
    Shell(Shell),
    /// Run EUnit, ExUnit and Common Test tests in the guest
    Test(Test),
    /// Count the processor's events for one evaluation, or compare two such counts
    Perf(perf::Perf),
    /// Count benchmarks' instructions and modelled cycles, beside stock ERTS
    Bench(Bench),
    /// Check the performance counters against loops whose counts follow from the manual
    SelfTest(Common),
}

fn main() -> ExitCode {
    // A background job that reads its terminal should find no input there, not be stopped.
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGTTIN, libc::SIG_IGN) };
    execute(Command::parse()).unwrap_or_else(|error| status::report(&error)).into()
}

fn execute(command: Command) -> Result<u8> {
    let installation = &Installation::find()?;
    let machine = &Machine::new(installation)?;
    match command {
        Command::Run(mut run) => {
            let measure = match run {
                Run { profile: Some(_), .. } => Measure::ProfileAll,
                Run { count: true, .. } => Measure::Count,
                _ => Measure::Nothing,
            };
            // A count should not depend on where the output goes.
            let terminal = if measure == Measure::Nothing { run.common.share_terminal() } else { None };
            let remote_shell = run.node.set_up(&mut run.common)?;
            let payload = payload::for_run(installation, &run)?;
            tell_how_to_connect(remote_shell)?;
            let outcome = machine.boot(
                &payload,
                &run.common,
                measure,
                Streams::standard(terminal, Inbox::default()),
            )?;
            if let Some(report) = outcome.report {
                writeln!(io::stderr(), "sunbeam: {} instructions", report.instructions)?;
                if let Some(rows) = run.profile {
                    write!(
                        io::stderr(),
                        "{}",
                        report.listing(&profile::kernel_symbols(installation)?, rows)
                    )?;
                }
            }
            Ok(outcome.status)
        }
        Command::Shell(mut shell) => {
            let terminal = shell.common.share_terminal();
            let remote_shell = shell.node.set_up(&mut shell.common)?;
            let payload = payload::for_shell(installation, &shell)?;
            tell_how_to_connect(remote_shell)?;
            let streams = Streams::standard(terminal, Inbox::default());
            Ok(machine.boot(&payload, &shell.common, Measure::Nothing, streams)?.status)
        }
        Command::Test(test) => testing::run(machine, test),
        Command::Perf(options) => perf::run(machine, options),
        Command::Bench(mut options) => {
            options.common.counters.get_or_insert(CounterMode::Model);
            bench::run(machine, &options)
        }
        Command::SelfTest(options) => self_test::run(machine, options),
    }
}

fn tell_how_to_connect(command: Option<String>) -> io::Result<()> {
    command.map_or(Ok(()), |command| writeln!(io::stderr(), "sunbeam: connect with: {command}"))
}
