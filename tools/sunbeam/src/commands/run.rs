//! `sunbeam run` and `sunbeam shell`.

use super::training::prepare_or_record;
use super::usual_disk;
use crate::host::symbols::kernel_symbols;
use crate::image::{ImageFile, payload};
use crate::machine::inbox::Inbox;
use crate::machine::{Machine, Measure, Streams};
use crate::options::node::RemoteShell;
use crate::options::{Common, Run, Shell};
use crate::program::Program;
use crate::sources::Purpose;
use anyhow::Result;
use std::io::{self, Write};

pub fn run(machine: &Machine, mut run: Run) -> Result<u8> {
    let measure = match run {
        Run { profile: Some(_), .. } => Measure::ProfileAll,
        Run { count: true, .. } => Measure::Count,
        _ => Measure::Nothing,
    };
    run.common.keeps_debug_info = true;
    let remote_shell = run.node.set_up(&mut run.common)?;
    let (image, is_installed) = (ImageFile::to_run(&run)?, run.paths.is_empty() && run.eval.is_none());
    if is_installed {
        ImageFile::check_options(&run)?;
    }
    let paths = if image.is_some() { &[][..] } else { &run.paths };
    let (program, mut inbox) = (Program::load(machine.installation, paths, Purpose::Run)?, Inbox::default());
    let recording =
        prepare_or_record(machine.installation, &program, &run.training, &mut run.common, &mut inbox)?;
    // A count should not depend on where the output goes.
    let terminal = if measure == Measure::Nothing { run.common.share_terminal() } else { None };
    let streams = Streams { follows_reboots: true, ..Streams::standard(terminal, inbox) };
    let choose_disk = |options: &mut Common, payload: &[u8]| match measure {
        Measure::Nothing => usual_disk::choose(options, &program, &run.paths, "eval", payload),
        _ => Ok(()),
    };
    let outcome = if is_installed {
        machine.boot_disk(&run.common, measure, streams)?
    } else if let Some(image) = image {
        choose_disk(&mut run.common, &image.image.payload)?;
        machine.boot_image(&image, &run.common, measure, streams)?
    } else {
        run.common.share_time_zone();
        let payload = payload::for_run(machine.installation, &program, run.eval.as_deref(), &run.common)?;
        choose_disk(&mut run.common, &payload)?;
        let _cookie_home = remote_shell.map(RemoteShell::announce).transpose()?;
        machine.boot(&payload, &run.common, measure, streams)?
    };
    recording.map(|recording| recording.save(&run.training)).transpose()?;
    if let Some(report) = outcome.report {
        writeln!(io::stderr(), "sunbeam: {} instructions", report.instructions)?;
        if let Some(rows) = run.profile {
            write!(io::stderr(), "{}", report.listing(&kernel_symbols(machine.installation)?, rows))?;
        }
    }
    Ok(outcome.status)
}

pub fn shell(machine: &Machine, mut shell: Shell) -> Result<u8> {
    shell.common.keeps_debug_info = true;
    let remote_shell = shell.node.set_up(&mut shell.common)?;
    let (program, mut inbox) =
        (Program::load(machine.installation, &shell.paths, Purpose::Run)?, Inbox::default());
    let recording =
        prepare_or_record(machine.installation, &program, &shell.training, &mut shell.common, &mut inbox)?;
    let terminal = shell.common.share_terminal();
    shell.common.share_time_zone();
    let payload = payload::for_shell(machine.installation, &program, shell.iex, &shell.common)?;
    usual_disk::choose(&mut shell.common, &program, &shell.paths, "shell", &payload)?;
    let _cookie_home = remote_shell.map(RemoteShell::announce).transpose()?;
    let streams = Streams { follows_reboots: true, ..Streams::standard(terminal, inbox) };
    let status = machine.boot(&payload, &shell.common, Measure::Nothing, streams)?.status;
    recording.map(|recording| recording.save(&shell.training)).transpose()?;
    Ok(status)
}
