//! Which tool a folder is for.

use crate::host::files::{files_with_extension, walk};
use crate::options::Tool;
use crate::sources::{Purpose, Request};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::io::{self, Write};
use std::path::Path;

/// Of several, the one that was asked for, or else the one that has tests to run.
pub fn tool_of(folder: &Path, request: Request) -> Result<Option<Tool>> {
    let tools =
        Vec::from_iter(Tool::value_variants().iter().copied().filter(|&tool| can_build(tool, folder)));
    if let Some(tool) = request.tool {
        ensure!(tools.is_empty() || tools.contains(&tool), "it is no {} project", tool.name());
        return Ok(tools.first().and(Some(tool)));
    }
    if request.purpose != Purpose::Test || tools.len() < 2 {
        return Ok(tools.first().copied());
    }
    let files = ["test", "apps"].map(|part| walk(&folder.join(part), u64::MAX).unwrap_or_default()).concat();
    let has_tests = |tool: &Tool| {
        let ending = match tool {
            Tool::Gleam => ".gleam",
            Tool::Mix => "_test.exs",
            Tool::Rebar3 => ".erl",
        };
        let mut paths = files.iter().filter_map(|(path, _)| path.strip_prefix(folder).ok());
        paths.any(|path| path.iter().any(|part| part == "test") && path.to_string_lossy().ends_with(ending))
    };
    Ok(match Vec::from_iter(tools.iter().copied().filter(has_tests))[..] {
        [first, second, ..] => {
            let (first_name, second) = (first.name(), second.name());
            writeln!(io::stderr(), "sunbeam: running {first_name}'s tests; --tool {second} runs the others")?;
            Some(first)
        }
        [only] => Some(only),
        // Tests in the sources are rebar3's, which is last.
        [] => tools.last().copied(),
    })
}

fn can_build(tool: Tool, folder: &Path) -> bool {
    match tool {
        Tool::Gleam => folder.join("gleam.toml").is_file(),
        Tool::Mix => folder.join("mix.exs").is_file(),
        Tool::Rebar3 => {
            ["rebar.config", "rebar.config.script"].iter().any(|file| folder.join(file).is_file())
                || files_with_extension(&folder.join("src"), "src").is_ok_and(|files| !files.is_empty())
        }
    }
}
