use anyhow::{Result, ensure};
use clap::{CommandFactory, Parser};
use std::io::{self, Write};
use std::process::ExitCode;
use sunbeam::commands::{
    bench, build, disk, doctor, inspect, netboot, perf, remsh, run, self_test, test, upgrade,
};
use sunbeam::host::installation::Installation;
use sunbeam::host::tool;
use sunbeam::machine::Machine;
use sunbeam::options::node::Remsh;
use sunbeam::options::{Bench, Common, CounterMode, OtpOption, Run, Shell, Test};
use sunbeam::status;
use sunbeam_release::Release;

/// Runs Erlang programs on UltraSPARC, with no operating system
#[derive(Parser)]
#[command(name = "sunbeam", version)]
enum Command {
    /// Boot a program, print its output and exit with its status
    Run(Run),
    /// Boot into the Erlang shell, or IEx
    Shell(Shell),
    /// Run EUnit, ExUnit and Common Test tests in the guest
    Test(Test),
    /// Open a shell on a guest that is running as a node
    Remsh(Remsh),
    /// Send an image to a machine that boots from its disk, and see whether it is kept
    Upgrade(upgrade::Upgrade),
    /// Count the processor's events for one evaluation, or compare two such counts
    Perf(perf::Perf),
    /// Count benchmarks' instructions and modelled cycles, beside stock ERTS
    Bench(Bench),
    /// Write one file that a real machine, or QEMU by itself, can boot
    Build(build::Build),
    /// Check a built image and list its contents
    Inspect(inspect::Inspect),
    /// Serve a built image to a real machine's `boot net`
    Netboot(netboot::Netboot),
    /// List, read, write or check the files on a guest's disk
    #[command(subcommand)]
    Disk(disk::DiskCommand),
    /// Have the kernel check QEMU's machine, as the boot argument self-test checks a real one
    SelfTest(Common),
    /// Say what is missing, and how to get it
    Doctor,
    /// Fetch and build now what the first use would, and install these tools too
    Setup {
        #[arg(value_name = "TOOL", value_parser = ["qemu", "rebar3", "elixir", "gleam", "llvm"])]
        tools: Vec<String>,
        #[command(flatten)]
        otp: OtpOption,
    },
    /// Print a script that completes this command's arguments
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    // A background job that reads its terminal should find no input there, not be stopped.
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGTTIN, libc::SIG_IGN) };
    execute(Command::parse()).unwrap_or_else(|error| status::report(&error)).into()
}

fn execute(command: Command) -> Result<u8> {
    match command {
        Command::Run(run) => {
            run::run(&Machine::new(&run.common.otp.installation(&run.paths)?, &run.common)?, run)
        }
        Command::Shell(shell) => {
            run::shell(&Machine::new(&shell.common.otp.installation(&shell.paths)?, &shell.common)?, shell)
        }
        Command::Test(test) => {
            test::run(&Machine::new(&test.common.otp.installation(&test.paths)?, &test.common)?, test)
        }
        Command::Perf(perf) => {
            perf::run(&Machine::new(&perf.common.otp.installation(&perf.paths)?, &perf.common)?, perf)
        }
        Command::Bench(mut options) => {
            ensure!(options.common.serial.is_none(), "benchmarks are counted by QEMU: on a board, use perf");
            options.common.counters.get_or_insert(CounterMode::Model);
            // The peer's figures are of the oldest.
            options.common.otp.otp.get_or_insert(Release::OLDEST.to_string());
            bench::run(&Machine::new(&options.common.otp.installation(&[])?, &options.common)?, &options)
        }
        Command::SelfTest(options) => {
            ensure!(options.serial.is_none(), "a board tests itself when it boots: boot net self-test");
            self_test::run(&Machine::new(&Installation::find()?, &options)?, options)
        }
        Command::Build(options) => build::run(options),
        Command::Remsh(options) => remsh::run(&Installation::find()?, &options),
        Command::Upgrade(options) => upgrade::run(&Installation::find()?, &options),
        Command::Inspect(options) => inspect::run(&options),
        Command::Netboot(options) => netboot::run(&options),
        Command::Disk(command) => disk::run(command),
        Command::Doctor => doctor::run(),
        Command::Setup { tools, otp } => {
            let installation = otp.installation(&[])?;
            let packages = tools.iter().map(|package| tool::suited(&installation, package));
            installation.set_up(&Vec::from_iter(packages)).map(|()| 0)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "sunbeam", &mut script);
            Ok(io::stdout().write_all(&script).map(|()| 0)?)
        }
    }
}
