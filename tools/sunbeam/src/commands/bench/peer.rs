//! The peer's figures: stock ERTS on sparc64 Linux.

use super::modelled::Modelled;
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::fs;
use std::path::Path;

/// Instructions and modelled cycles from its start to the `os:getpid()` of `-eval 'os:getpid(), halt()'`.
pub const BOOT: [u64; 2] = [315_400_000, 420_500_000];

/// A row of `peer.tsv`, or ours for the same benchmark.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub rounds: u64,
    pub checksum: String,
    pub instructions_per_round: u64,
    /// Also per round.
    pub modelled: Option<Modelled>,
}

/// `row` is given the heading and a line.
pub fn read<T>(path: &Path, row: fn(&str, &str) -> Option<(String, T)>) -> Result<HashMap<String, T>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let heading = text.lines().next().unwrap_or_default();
    let rows = (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty());
    rows.map(|(number, line)| {
        row(heading, line).with_context(|| format!("{}:{number}: not a row of figures", path.display()))
    })
    .collect()
}

pub fn row(heading: &str, line: &str) -> Option<(String, Figure)> {
    let [name, rounds, checksum, instructions, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (rounds, instructions_per_round) = (rounds.parse().ok()?, instructions.parse().ok()?);
    let modelled = Modelled::from_row(heading, line, &Modelled::columns());
    Some((name.into(), Figure { rounds, checksum: checksum.into(), instructions_per_round, modelled }))
}
