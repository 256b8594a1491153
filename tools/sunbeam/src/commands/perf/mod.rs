//! `sunbeam perf`: counting events for one evaluation, and presenting them.

mod code;
mod compare;
mod flame;
mod html;
mod options;
mod passes;
mod plan;
mod report;
mod table;

use crate::host::files::write_with_folder;
use crate::host::symbols::kernel_symbols;
use crate::machine::Machine;
use anyhow::{Context, Result};
pub use options::Perf;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn run(machine: &Machine, mut perf: Perf) -> Result<u8> {
    if let [old, new] = &perf.compare[..] {
        return compare::run(old, new, perf.threshold);
    }
    let measured = match passes::measure(machine, &mut perf)? {
        Ok(measured) => measured,
        Err(status) => return Ok(status),
    };
    let report = &measured.report;
    let text = if perf.json { serde_json::to_string_pretty(report)? + "\n" } else { table::render(report) };
    io::stdout().write_all(text.as_bytes())?;

    if let Some(file) = &perf.folded {
        save(file, &flame::folded(report))?;
    }
    if let Some(file) = &perf.html {
        let (costs, kernel) =
            (measured.profile.unwrap_or_default().costs(), fs::read(machine.installation.kernel()?)?);
        let hot = code::HotCode::find(&costs, &measured.code, &kernel, kernel_symbols(machine.installation)?);
        save(file, &html::page(report, &hot))?;
    }
    Ok(0)
}

fn save(file: &Path, text: &str) -> Result<()> {
    write_with_folder(file, text.as_bytes()).with_context(|| file.display().to_string())
}
