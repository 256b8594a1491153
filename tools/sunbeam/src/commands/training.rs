//! `--train`, `--save-profile` and `--use-profile`.

use crate::host::files::{UnnamedFile, write_with_folder};
use crate::host::installation::Installation;
use crate::image::payload::{self, Job};
use crate::machine::inbox::Inbox;
use crate::machine::{Machine, Measure, Streams};
use crate::options::network::Network;
use crate::options::{Common, CounterMode, Engine, Training};
use crate::program::Program;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::sync::Arc;
use sunbeam_ir::profile::{FILE_NAME, Profile};

/// In megabytes. Code that records takes more room.
const LEAST_MEMORY: u32 = 256;

/// Gives `options` the profile that the flags ask for.
pub fn prepare(
    installation: &Installation,
    program: &Program,
    flags: &Training,
    options: &mut Common,
) -> Result<()> {
    check(flags, options)?;
    ensure!(flags.train.is_some() || flags.save_profile.is_none(), "--save-profile needs --train");
    let mut profile = flags.use_profile.as_deref().map(read).transpose()?;
    if let Some(expression) = &flags.train {
        let trained = train(installation, program, expression, flags, options).context("--train")?;
        let both = profile.get_or_insert_default();
        both.overlay(trained);
        flags.save_profile.iter().try_for_each(|file| save(file, both))?;
    }
    options.profile = profile.map(Arc::new);
    Ok(())
}

/// The same for `run` and `shell`, whose own machine records if there is only a file to save to.
pub fn prepare_or_record(
    installation: &Installation,
    program: &Program,
    flags: &Training,
    options: &mut Common,
    inbox: &mut Inbox,
) -> Result<Option<Recording>> {
    if flags.train.is_some() || flags.save_profile.is_none() {
        return prepare(installation, program, flags, options).map(|()| None);
    }
    check(flags, options)?;
    Recording::start(options, inbox).map(Some)
}

fn check(flags: &Training, options: &Common) -> Result<()> {
    if flags.is_asked_for() {
        ensure!(
            options.serial.is_none(),
            "a board runs what its image has: give the profile to `sunbeam build`"
        );
        ensure!(options.engine == Engine::Adaptive, "only --engine adaptive uses a profile");
    }
    Ok(())
}

/// Where a machine's profile arrives when it halts.
pub struct Recording(UnnamedFile);

impl Recording {
    fn start(options: &mut Common, inbox: &mut Inbox) -> Result<Recording> {
        let file = UnnamedFile::new(&[])?;
        inbox.accept(FILE_NAME, Path::new(&file.path()));
        options.erl_flags.insert(0, "+train".into());
        Ok(Recording(file))
    }

    fn profile(self, flags: &Training) -> Result<Profile> {
        let text = String::from_utf8(self.0.read()?)?;
        ensure!(!text.is_empty(), "the machine ended without halting, so there is no profile");
        let mut profile: Profile = text.parse()?;
        profile.keep_hot(flags.hot);
        Ok(profile)
    }

    /// With `--use-profile`, it adds to that one.
    pub fn save(self, flags: &Training) -> Result<()> {
        let mut both = flags.use_profile.as_deref().map(read).transpose()?.unwrap_or_default();
        both.overlay(self.profile(flags)?);
        flags.save_profile.iter().try_for_each(|file| save(file, &both))
    }
}

fn train(
    installation: &Installation,
    program: &Program,
    expression: &str,
    flags: &Training,
    options: &Common,
) -> Result<Profile> {
    // Its time follows the instruction count, so the same program gives the same profile. It takes no port of the host.
    let mut options = Common {
        memory: options.memory.max(LEAST_MEMORY),
        counters: Some(CounterMode::Instructions),
        network: Network {
            isolated: options.network.isolated || options.network.tap.is_some(),
            ..Network::default()
        },
        backend: None,
        disk: None,
        gdb: None,
        strict: false,
        ..options.clone()
    };
    let (mut output, mut errors, mut inbox) = (Vec::new(), Vec::new(), Inbox::default());
    let recording = Recording::start(&mut options, &mut inbox)?;
    let payload = payload::build(installation, program, Job::Eval(expression), &options)?;
    let streams = Streams { inbox, ..Streams::new(&mut output, &mut errors) };
    let status =
        Machine::new(installation, &options)?.boot(&payload, &options, Measure::Nothing, streams)?.status;
    ensure!(
        status == 0,
        "the machine exited with status {status}\n{}",
        String::from_utf8_lossy(&errors).trim()
    );
    recording.profile(flags)
}

fn read(file: &Path) -> Result<Profile> {
    let read = || anyhow::Ok(fs::read_to_string(file)?.trim_start_matches('\u{feff}').parse()?);
    read().with_context(|| file.display().to_string())
}

fn save(file: &Path, profile: &Profile) -> Result<()> {
    write_with_folder(file, profile.to_string().as_bytes()).with_context(|| file.display().to_string())
}
