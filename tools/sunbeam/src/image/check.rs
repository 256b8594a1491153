//! Finds what would keep an image from starting its job, while it is still easy to mend.

use super::strip::is_code;
use crate::host;
use crate::host::installation::Installation;
use anyhow::{Result, anyhow, bail, ensure};
use sunbeam_flags::{Flags, ProcessDefaults};
use sunbeam_image::Archive;

/// With less than these, OTP's own start fails, here as under ERTS.
const FEWEST_ATOMS: usize = 9_000;
const SMALLEST_HEAP_LIMIT: usize = 10_000;

pub fn check(installation: &Installation, archive: &Archive) -> Result<()> {
    for entry in archive.entries.iter().filter(|entry| is_code(entry)) {
        let Some(name) = entry.path.rsplit('/').next().and_then(|name| name.strip_suffix(".beam")) else {
            continue;
        };
        let (bytes, refusal) = (entry.read()?, |reason| anyhow!("cannot load module {name}: {reason}"));
        let module = sunbeam_beam::File::parse_for(&bytes, installation.release).map_err(refusal)?;
        module.scan(usize::MAX, drop).map_err(refusal)?;
        ensure!(module.module_name() == name, "{name}.beam holds module {}", module.module_name());
    }

    let flags = Flags::parse(&archive.arguments, &archive.environment).map_err(anyhow::Error::msg)?;
    let ProcessDefaults { max_heap_size, max_heap_kills, .. } = flags.process_defaults;
    let kills_at_boot =
        matches!(max_heap_size, Some(1..SMALLEST_HEAP_LIMIT)) && max_heap_kills != Some(false);
    ensure!(!kills_at_boot, "OTP cannot start with +hmax below {SMALLEST_HEAP_LIMIT}");
    ensure!(flags.limits.atoms >= FEWEST_ATOMS, "OTP cannot start with +t below {FEWEST_ATOMS}");

    let files = Vec::from_iter(archive.entries.iter().filter(|entry| {
        let kinds = [".app", ".beam", ".boot", ".config", ".ez", "/etc/job", "inetrc", "/resolv.conf"];
        !entry.is_directory() && kinds.iter().any(|kind| entry.path.ends_with(kind))
    }));
    match host::ask_about_files(installation, "sunbeam_check.erl", &flags.init_arguments, &files)?.first() {
        Some([reason]) => bail!("the image could not start: {}", host::text(reason)),
        None => Ok(()),
    }
}
