//! The tests that failed when they were last run, for `--failed`. They are kept in the cache, by the paths that were tested.

use crate::host::files::write_with_folder;
use crate::host::installation::Installation;
use crate::host::text;
use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

/// Starts the file. Each selector follows, and ends with a zero byte.
const HEADER: &str = "sunbeam failures 1\n";

pub struct Failures {
    file: PathBuf,
    pub selectors: Vec<String>,
}

impl Failures {
    pub fn of(installation: &Installation, paths: &[PathBuf]) -> Result<Failures> {
        let mut hasher = DefaultHasher::new();
        paths.iter().try_for_each(|path| path.canonicalize().map(|path| path.hash(&mut hasher)))?;
        let file = installation.cache.join(format!("failures/{:016x}", hasher.finish()));
        let stored = fs::read_to_string(&file).unwrap_or_default();
        let selectors = stored.strip_prefix(HEADER).unwrap_or_default().split_terminator('\0');
        Ok(Failures { selectors: selectors.map(String::from).collect(), file })
    }

    /// Each outcome is a plus or a minus, a selector and a zero byte. After a run of `only` some tests, the others keep theirs.
    pub fn update(mut self, outcomes: &[u8], only: &[String]) -> Result<()> {
        let outcomes = text(outcomes);
        let outcomes =
            Vec::from_iter(outcomes.split_terminator('\0').filter_map(|it| it.split_at_checked(1)));
        let had_any = !self.selectors.is_empty();
        self.selectors.retain(|old| !only.is_empty() && outcomes.iter().all(|(_, selector)| selector != old));
        self.selectors.extend(outcomes.iter().filter(|it| it.0 == "-").map(|it| it.1.into()));
        let stored = match self.selectors.is_empty() {
            true if had_any => fs::remove_file(&self.file),
            true => Ok(()),
            false => {
                write_with_folder(&self.file, format!("{HEADER}{}\0", self.selectors.join("\0")).as_bytes())
            }
        };
        stored.with_context(|| self.file.display().to_string())
    }
}
