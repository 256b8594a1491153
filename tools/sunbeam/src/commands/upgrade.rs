//! `sunbeam upgrade`. The host's `erl` does the talking, as it does for `remsh`.

use crate::host::files::UnnamedFile;
use crate::host::installation::Installation;
use crate::host::{ERL_FLAGS, compiled};
use crate::image::ImageFile;
use crate::options::node::reach;
use anyhow::{Context, Result};
use clap::{Args, value_parser};
use std::path::PathBuf;

#[derive(Args, Debug)]
pub struct Upgrade {
    /// A machine that has booted from its disk, as NAME@HOST
    node: String,

    /// A file from `sunbeam build` [default: only show what the slots hold]
    image: Option<PathBuf>,

    /// Go back to the image that is in the other slot
    #[arg(long, conflicts_with = "image")]
    roll_back: bool,

    /// How long the image has to declare itself healthy, from its start
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = value_parser!(u32).range(1..=1_000_000))]
    trial: u32,

    /// More flags for the host's `erl`
    #[arg(last = true, value_name = "ERL_FLAGS")]
    erl_flags: Vec<String>,
}

pub fn run(installation: &Installation, options: &Upgrade) -> Result<u8> {
    let file = options.image.as_deref().map(ImageFile::open).transpose()?;
    let for_slot = UnnamedFile::new(&file.as_ref().map_or(Ok(Vec::new()), ImageFile::for_slot)?)?;
    let task = match (&file, options.roll_back) {
        (Some(_), _) => "upgrade",
        (None, true) => "roll_back",
        (None, false) => "show",
    };
    let code = compiled(installation, &installation.root.join("erlang/host/sunbeam_upgrader.erl"))?;
    let start = "[File | Arguments] = init:get_plain_arguments(), {ok, Code} = file:read_file(File), \
        {module, Module} = code:load_binary(sunbeam_upgrader, File, Code), Module:main(Arguments).";
    let mut erl = crate::host::tethered(installation.otp.join("bin/erl"));
    erl.env("ERL_CRASH_DUMP_SECONDS", "0").args([ERL_FLAGS, "+Bd", "-noinput", "-boot", "no_dot_erlang"]);
    let node = reach(Some(&options.node), &mut erl)?;
    erl.args(&options.erl_flags).args(["-eval", start, "-extra", &code.path(), task, &node]);
    let status =
        erl.args([options.trial.to_string(), for_slot.path()]).status().context("cannot start erl")?;
    Ok(status.code().with_context(|| format!("the host's Erlang failed ({status})"))? as u8)
}
