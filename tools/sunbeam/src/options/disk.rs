//! `--disk`.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiskChoice {
    None,
    Given(PathBuf),
    /// The file that the command has chosen for the program.
    Usual(PathBuf),
}

impl From<PathBuf> for DiskChoice {
    fn from(word: PathBuf) -> DiskChoice {
        if word.as_os_str() == "none" { DiskChoice::None } else { DiskChoice::Given(word) }
    }
}
