//! `sunbeam inspect`.

use super::ImageFile;
use super::parts::{self, grouped, printable};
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
}

pub fn inspect(options: &Inspect) -> Result<u8> {
    let ImageFile { bytes, image } = &ImageFile::open(&options.image)?;
    let (archive, mut out) = (Archive::parse(&image.payload)?, io::stdout().lock());
    let environment =
        Vec::from_iter(archive.environment.iter().map(|(name, value)| format!("{name}={value}")));
    for (fact, value) in [
        ("format", format!("{}, version {}", image.format.name(), header::VERSION)),
        ("size", format!("{} bytes", grouped(bytes.len()))),
        ("checksum", format!("{:016x}, correct", image.checksum)),
        ("arguments", archive.arguments.join(" ")),
        ("environment", environment.join(" ")),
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
