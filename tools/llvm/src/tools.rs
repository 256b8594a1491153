//! Running `opt` and `llc`. They take about 20 ms for a function, so what they make is kept.

use crate::emit::{Function, NAME, PRELUDE};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

/// Vectors would go through a stack frame.
const OPT: [&str; 3] = ["-O2", "-vectorize-loops=false", "-vectorize-slp=false"];
/// Native code has only 32 bits for an address.
const LLC: [&str; 4] = ["-O2", "-code-model=small", "-relocation-model=static", "-filetype=obj"];

/// These passes would keep constants in registers across calls, which ends with them in a stack frame.
const AMID_CALLS: [&str; 3] = ["-disable-machine-licm", "-disable-machine-cse", "-disable-constant-hoisting"];

/// A cache with more functions than this is emptied.
const MOST_CACHED: usize = 50_000;

pub struct Llvm {
    folder: PathBuf,
    /// Has an object file for each function, which is a hard link to that of its batch.
    cache: PathBuf,
    installed: SystemTime,
}

impl Llvm {
    /// `None` unless the folder has the programs.
    pub fn in_folder(folder: &Path, cache: &Path) -> Option<Llvm> {
        let installed = fs::metadata(folder.join("llc")).and_then(|file| file.modified()).ok()?;
        if fs::read_dir(cache).is_ok_and(|files| files.count() > MOST_CACHED) {
            _ = fs::remove_dir_all(cache);
        }
        Some(Llvm { folder: folder.into(), cache: cache.into(), installed })
    }

    pub(crate) fn name_of(&self, function: &Function) -> String {
        let mut hasher = DefaultHasher::new();
        (&function.text, function.has_calls, PRELUDE, OPT, LLC, AMID_CALLS, self.installed).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    /// Compiles those of the functions, by their names, that the cache lacks.
    pub(crate) fn build(&self, mut functions: BTreeMap<&str, &Function>, has_calls: bool) -> Result<()> {
        functions.retain(|name, _| !self.cache.join(name).exists());
        if functions.is_empty() {
            return Ok(());
        }
        fs::create_dir_all(&self.cache).with_context(|| self.cache.display().to_string())?;
        let scratch = tempfile::tempdir_in(&self.cache)?;
        let texts = functions.iter().map(|(name, function)| function.text.replace(NAME, name));
        fs::write(
            scratch.path().join("units.ll"),
            texts.fold(String::from(PRELUDE), |all, text| all + &text),
        )?;
        self.run("opt", &OPT, scratch.path(), ["units.ll", "units.bc"])?;
        let flags = [&LLC[..], if has_calls { &AMID_CALLS } else { &[] }].concat();
        self.run("llc", &flags, scratch.path(), ["units.bc", "units.o"])?;
        // Another command may have been quicker. Any other failure shows when the file is read.
        functions
            .keys()
            .for_each(|name| _ = fs::hard_link(scratch.path().join("units.o"), self.cache.join(name)));
        Ok(())
    }

    fn run(
        &self,
        program: &'static str,
        flags: &[&str],
        folder: &Path,
        [input, output]: [&str; 2],
    ) -> Result<()> {
        let mut command = Command::new(self.folder.join(program));
        let ran =
            command.current_dir(folder).args(flags).args([input, "-o", output]).output().context(program)?;
        ensure!(
            ran.status.success(),
            "LLVM's {program} has failed:\n{}",
            String::from_utf8_lossy(&ran.stderr).trim()
        );
        Ok(())
    }

    pub(crate) fn object_file(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.cache.join(name);
        fs::read(&path).with_context(|| path.display().to_string())
    }
}
