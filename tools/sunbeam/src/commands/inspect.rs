//! `sunbeam inspect`.

use crate::image::parts::{self, grouped, printable};
use crate::image::{ImageFile, secrets};
use crate::options::erl_flags::{groups, split_extra};
use anyhow::Result;
use clap::Args;
use std::io::{self, Write};
use std::path::PathBuf;
use sunbeam_image::{Archive, header};

#[derive(Args, Debug)]
pub struct Inspect {
    /// What `sunbeam build` wrote
    image: PathBuf,

    /// List every file, in place of the parts
    #[arg(long)]
    files: bool,

    /// Show the values of all flags and variables, the cookie among them
    #[arg(long)]
    secrets: bool,
}

const HIDDEN: &str = "***";
/// Those whose values only say how the machine starts. Any other flag may be given a password.
const PUBLIC_FLAGS: &str = "-bindir -boot -boot_var -config -epmd_module -epmd_port -erl_epmd_port -home -mode -name \
    -pa -progname -proto_dist -pz -root -sname -start_epmd -user";

pub fn run(options: &Inspect) -> Result<u8> {
    let ImageFile { bytes, image } = &ImageFile::open(&options.image)?;
    let (archive, mut out) = (Archive::parse(&image.payload)?, io::stdout().lock());
    let environment = Vec::from_iter(archive.environment.iter().map(|&(name, value)| {
        format!(
            "{name}={}",
            if options.secrets || secrets::is_public_variable(name) { value } else { HIDDEN }
        )
    }));
    let arguments = if options.secrets { archive.arguments.clone() } else { without_secrets(&archive) };
    for (fact, value) in [
        (
            "format",
            format!("{}, version {}", image.format.name(), image.header.number(header::field::VERSION)),
        ),
        ("size", format!("{} bytes", grouped(bytes.len()))),
        ("checksum", format!("{:016x}, correct", image.checksum)),
        ("arguments", arguments.join(" ")),
        ("environment", environment.join(" ")),
        ("secrets", secrets::summary(&archive)?.unwrap_or("none".into())),
    ] {
        writeln!(out, "{fact:12}{}", printable(&value))?;
    }
    writeln!(out)?;
    if options.files {
        for entry in archive.entries.iter().filter(|entry| !entry.is_directory()) {
            writeln!(out, "{:>11}  {}", grouped(entry.size), printable(entry.path))?;
        }
    } else {
        write!(out, "{}", parts::table(&parts::of(image)?))?;
    }
    Ok(0)
}

fn without_secrets<'a>(archive: &Archive<'a>) -> Vec<&'a str> {
    let is_application = |flag: &str| {
        let resource = format!("/ebin/{}.app", flag.trim_start_matches('-'));
        archive.entries.iter().any(|entry| entry.path.ends_with(&resource))
    };
    // The flag itself is at index 0.
    let is_public = |group: &[&str], index: usize| match *group {
        ["-s" | "-run", module, ..] => index <= 2 || module.starts_with("sunbeam_"),
        [flag, ..] if flag.starts_with('+') => index <= 1,
        [flag, ..] if PUBLIC_FLAGS.split(' ').any(|public| public == flag) => true,
        [flag, ..] if is_application(flag) => index == 0 || index % 2 == 1,
        _ => index == 0,
    };
    let (flags, extra) = split_extra(&archive.arguments);
    let shown = groups(flags).chain([extra]).flat_map(|group| {
        group.iter().enumerate().map(|(index, &word)| if is_public(group, index) { word } else { HIDDEN })
    });
    shown.collect()
}
