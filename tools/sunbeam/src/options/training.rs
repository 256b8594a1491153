//! The flags for compiling ahead of time.

use clap::{Args, value_parser};
use std::path::PathBuf;

const LEAST_CALLS: u32 = 4;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Compiling ahead of time")]
pub struct Training {
    /// Evaluate these expressions in a throwaway machine first, and compile ahead of time what was hot
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    pub train: Option<String>,

    /// Keep the profile of --train in this file. Without that, `run` and `shell` keep their own
    #[arg(long, value_name = "FILE")]
    pub save_profile: Option<PathBuf>,

    /// Compile ahead of time what this profile names
    #[arg(long, value_name = "FILE")]
    pub use_profile: Option<PathBuf>,

    /// A new profile takes a function for hot if it was called this often
    #[arg(long, value_name = "CALLS", default_value_t = LEAST_CALLS, value_parser = value_parser!(u32).range(2..=1000))]
    pub hot: u32,
}

impl Training {
    pub fn on(expression: String) -> Training {
        Training { train: Some(expression), save_profile: None, use_profile: None, hot: LEAST_CALLS }
    }

    pub fn is_asked_for(&self) -> bool {
        self.train.is_some() || self.save_profile.is_some() || self.use_profile.is_some()
    }
}
