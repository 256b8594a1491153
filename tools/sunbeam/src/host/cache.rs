//! Archives that are slow to make, kept from one run of the command to the next.

use super::installation::Installation;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::os::unix::fs::FileExt;
use sunbeam_image::{Archive, Builder};

/// Part of every key: raise it when anything that is cached is packed differently.
const LAYOUT_VERSION: u32 = 10;

/// The archive that `fill` makes, from the cache if it was made from the same `inputs`.
///
/// Commands that run at once take turns under the file's lock, and a write that was cut short does not parse.
pub fn cached(
    installation: &Installation,
    name: &str,
    inputs: impl Hash,
    fill: impl FnOnce(&mut Builder) -> Result<()>,
) -> Result<Vec<u8>> {
    let mut hasher = DefaultHasher::new();
    (LAYOUT_VERSION, &installation.otp, fs::read(installation.script())?, inputs).hash(&mut hasher);
    let key = hasher.finish().to_string();

    let path = installation.cache.join(name);
    let open = || {
        fs::create_dir_all(&installation.cache)?;
        File::options().read(true).write(true).create(true).truncate(false).open(&path)
    };
    let mut file = open().with_context(|| path.display().to_string())?;
    file.lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    if !Archive::parse(&bytes).is_ok_and(|archive| archive.arguments == [&key]) {
        let mut archive = Builder::default();
        archive.arguments.push(key);
        fill(&mut archive)?;
        bytes = archive.finish()?;
        file.set_len(0)?;
        file.write_all_at(&bytes, 0)?;
    }
    Ok(bytes)
}
