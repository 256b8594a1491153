//! The command line of `sunbeam perf`.

use crate::options::{Common, Training};
use clap::Args;
use std::path::PathBuf;

const USUAL_EVENTS: &str = "phases,context_switches,collections,exits,load_use_stalls,load_use_raw_stalls,ic_miss_stalls,\
    mispredict_stalls,store_buffer_stalls,fp_use_stalls,ic_references,ic_hits,dc_reads,dc_read_hits,dc_writes,\
    dc_write_hits,ec_references,ec_hits";

#[derive(Clone, Copy, Debug)]
pub enum WarmUp {
    Times(u16),
    Auto,
}

#[derive(Args, Debug)]
pub struct Perf {
    /// .erl, .beam and .ex files, folders of them, or a rebar3, Mix or Gleam project
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// The expressions to measure. They are compiled, not interpreted
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, required_unless_present = "compare")]
    pub eval: Option<String>,

    /// What to count besides instructions and cycles, or `all` [default: phases, collections, exits, stalls and caches]
    #[arg(long, value_name = "EVENT,...", value_delimiter = ',')]
    events: Vec<String>,

    /// Whose work is counted
    #[arg(long, default_value = "machine", value_parser = ["process", "offspring", "machine"])]
    pub scope: String,

    /// Hold back interrupts, and the processes that are not counted
    #[arg(long)]
    pub quiet: bool,

    /// Evaluate this often beforehand, to leave loading and compiling out. `auto` goes on until the compiler is done
    #[arg(long, value_name = "TIMES|auto", default_value = "0", value_parser = warm_up)]
    pub warm_up: WarmUp,

    /// Print one JSON object in place of the table
    #[arg(long)]
    pub json: bool,

    /// Write a page with a flame graph, the stalls, and the hottest functions' code
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,

    /// Write the flame graph's stacks, folded, for other tools
    #[arg(long, value_name = "FILE")]
    pub folded: Option<PathBuf>,

    /// Compare two files that --json made, and exit with 3 if the second is worse
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], action = clap::ArgAction::Set)]
    #[arg(conflicts_with_all = ["paths", "eval", "events", "json", "html", "folded"])]
    pub compare: Vec<PathBuf>,

    /// The rise in instructions or cycles that --compare takes for worse
    #[arg(long, value_name = "PERCENT", default_value_t = 1.0, value_parser = percentage, conflicts_with = "eval")]
    pub threshold: f64,

    #[command(flatten)]
    pub common: Common,

    #[command(flatten)]
    pub training: Training,
}

impl Perf {
    /// `has_model` is false where only instructions can be counted.
    pub fn events(&self, has_model: bool) -> Vec<&str> {
        let usual = USUAL_EVENTS.split(',').take(if has_model { usize::MAX } else { 4 });
        let given = self.events.iter().map(|event| event.trim());
        let stacks = (self.html.is_some() || self.folded.is_some()).then_some("stacks");
        given.chain(usual.filter(|_| self.events.is_empty())).chain(stacks).collect()
    }
}

fn warm_up(text: &str) -> Result<WarmUp, &'static str> {
    match text {
        "auto" => Ok(WarmUp::Auto),
        _ => text.parse().map(WarmUp::Times).or(Err("expected a number up to 65535, or auto")),
    }
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|number| (0.0..f64::INFINITY).contains(number)).ok_or("expected a percentage, such as 0.5")
}
