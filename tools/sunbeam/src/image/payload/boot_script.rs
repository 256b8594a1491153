//! What `-boot` needs in the image.

use crate::guest::{MODIFIED, OTP_ROOT};
use crate::host;
use crate::host::files::{files_with_extension, has_extension};
use crate::host::installation::Installation;
use crate::options::ExtraFile;
use crate::options::erl_flags::values;
use anyhow::Result;
use std::fs;
use std::path::Path;
use sunbeam_image::{Builder, Packing};

/// Adds the script if it is one of OTP's. Gives the applications that it loads, also if it is among `files`.
pub fn add(
    image: &mut Builder,
    installation: &Installation,
    flags: &[&str],
    files: &[ExtraFile],
) -> Result<Vec<String>> {
    let Some(name) = values(flags, "-boot").flatten().next().and_then(|name| Path::new(name).file_name())
    else {
        return Ok(Vec::new());
    };
    let name = format!("{}.boot", name.display());
    let mut scripts = Vec::new();
    if let Ok(script) = fs::read(installation.otp.join("bin").join(&name)) {
        image.add_file(&format!("{}/bin/{name}", OTP_ROOT), &script, MODIFIED, Packing::Plain);
        scripts.push(script);
    }
    for ExtraFile { host, guest } in files {
        let inside = if host.is_dir() { files_with_extension(host, "boot")? } else { Vec::new() };
        let itself = (has_extension(host, "boot") || guest.ends_with(".boot")).then_some(host);
        scripts.extend(inside.iter().chain(itself).filter_map(|file| fs::read(file).ok()));
    }
    // A script is a term in the external format, with paths such as `$OTP_ROOT/lib/sasl-4.2.2/ebin` in plain text.
    let text = host::text(&scripts.concat());
    Ok(text.split("/lib/").skip(1).filter_map(|path| Some(path.split_once('-')?.0.into())).collect())
}
