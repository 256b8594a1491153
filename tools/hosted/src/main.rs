//! Boots the payload that the `sunbeam` command would, in this process.

mod allocator;
mod logger;
mod platform;

use std::convert::Infallible;
use std::process::{self, ExitCode};
use std::thread;

use anyhow::Result;
use clap::Parser;
use platform::Hosted;
use sunbeam::host::terminal;
use sunbeam::image::payload;
use sunbeam::options::{Engine, Run, Shell};
use sunbeam::program::Program;
use sunbeam::sources::Purpose;
use sunbeam::status::{self, TimedOut};
use sunbeam_image::Archive;
use sunbeam_ramfs::RamFs;

/// Runs Sunbeam's VM on the build machine, with the emulator only. Flags that concern QEMU do nothing
#[derive(Parser)]
#[command(name = "sunbeam-hosted", version)]
enum Command {
    /// Boot a program, print its output and exit with its status
    Run(Run),
    /// Boot into the Erlang shell
    Shell(Shell),
}

fn main() -> ExitCode {
    let Err(error) = boot(Command::parse());
    status::report(&error).into()
}

fn boot(mut command: Command) -> Result<Infallible> {
    let (Command::Run(Run { paths, common, node, .. }) | Command::Shell(Shell { paths, common, node, .. })) =
        &mut command;
    let installation = &common.otp.installation(paths)?;
    node.set_up(common)?;
    common.engine = Engine::Emulator;
    common.share_time_zone();
    let terminal = common.share_terminal();
    let (payload, options) = match command {
        Command::Run(run) => {
            let program = Program::load(installation, &run.paths, Purpose::Run)?;
            (payload::for_run(installation, &program, run.eval.as_deref(), &run.common)?, run.common)
        }
        Command::Shell(shell) => {
            let program = Program::load(installation, &shell.paths, Purpose::Run)?;
            (payload::for_shell(installation, &program, shell.iex, &shell.common)?, shell.common)
        }
    };
    logger::start(options.log.as_deref());
    if let Some(limit) = options.timeout {
        thread::spawn(move || {
            thread::sleep(limit);
            terminal::restore();
            process::exit(status::report(&TimedOut(limit).into()).into())
        });
    }
    let archive @ Archive { arguments, environment, .. } =
        &*Box::leak(Box::new(Archive::parse(payload.leak())?));
    let platform = Hosted::start((options.memory as usize) << 20, terminal)?;
    let files = Box::new(RamFs::from_archive(archive));
    let nifs = &[sunbeam_crypto::start(platform), sunbeam_zstd::start()];
    sunbeam_runtime::boot(platform, files, Box::new(platform.loopback()), nifs, arguments, environment)
}
