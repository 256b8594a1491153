//! The command line.

mod disk;
pub mod erl_flags;
pub mod network;
pub mod node;
mod training;

use crate::host::installation::{Hints, Installation};
use crate::host::terminal::Terminal;
use crate::options::network::Network;
use crate::options::node::Node;
use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};
pub use disk::DiskChoice;
use std::ffi::OsString;
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use sunbeam_ir::profile::Profile;
pub use sunbeam_wire::marker::Mode as CounterMode;
pub use training::Training;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Engine {
    /// Never compile
    Emulator,
    /// Compile every function at its first call
    Native,
    /// Compile what is hot
    #[default]
    Adaptive,
    /// Run the stack machine of the HiPE paper, on byte code that the host compiles
    Jam,
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Engine::Emulator => "emulator",
            Engine::Native => "native",
            Engine::Adaptive => "adaptive",
            Engine::Jam => "jam",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq, ValueEnum)]
pub enum Backend {
    /// The one that the kernel has too
    #[default]
    Sunbeam,
    /// LLVM's opt and llc, which `sunbeam setup llvm` gets
    Llvm,
}

/// In the order in which they are preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Tool {
    Gleam,
    Mix,
    Rebar3,
}

impl Tool {
    pub fn name(self) -> &'static str {
        ["gleam", "mix", "rebar3"][self as usize]
    }
}

/// The most RAM that the machine can have, in megabytes.
pub const MOST_MEMORY: u32 = 2048;

/// What was settled when a board booted, or means nothing to one.
const FOR_QEMU: [&str; 13] = [
    "disk",
    "engine",
    "backend",
    "memory",
    "log",
    "counters",
    "strict",
    "qemu_arguments",
    "erl_flags",
    "forwards",
    "tap",
    "gdb",
    "boot_arguments",
];

#[derive(Args, Clone, Debug, Default)]
pub struct OtpOption {
    /// The OTP to use: 27, 28, 29, a longer version, or an installation's folder [default: that of .tool-versions or
    /// mise.toml, else the erl on PATH]
    #[arg(long, value_name = "VERSION")]
    pub otp: Option<String>,
}

impl OtpOption {
    /// With the OTP that suits this option and a program.
    pub fn installation(&self, paths: &[PathBuf]) -> anyhow::Result<Installation> {
        Installation::find_for(Hints { option: self.otp.as_deref(), paths })
    }
}

#[derive(Args, Clone, Debug, Default)]
pub struct Common {
    #[command(flatten)]
    pub otp: OtpOption,

    /// How Erlang code is executed
    #[arg(long, value_enum, default_value_t = Engine::Adaptive)]
    pub engine: Engine,

    /// The back end for what is compiled ahead of time. Under `bench` it implies --trained [default: sunbeam]
    #[arg(long, value_enum)]
    pub backend: Option<Backend>,

    /// The machine's RAM
    #[arg(long, value_name = "MB", default_value_t = 128, value_parser = value_parser!(u32).range(32..=MOST_MEMORY.into()))]
    pub memory: u32,

    /// Stop the machine after this long, with status 124
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    /// Add a file or folder to the image; a relative GUEST is in the working directory
    #[arg(long = "file", value_name = "HOST:GUEST", value_parser = extra_file)]
    pub files: Vec<ExtraFile>,

    /// Keep the guest's files on this disk file, or only in RAM [default for run and shell: one for each program and node]
    #[arg(long, value_name = "FILE|none", overrides_with = "disk", value_parser = PathBufValueParser::new().map(DiskChoice::from))]
    pub disk: Option<DiskChoice>,

    /// Trust the certificates in this PEM file, in place of the host's
    #[arg(long, value_name = "FILE")]
    pub cacerts: Option<PathBuf>,

    /// Show the kernel's diagnostics down to this level, on standard error
    #[arg(long, value_name = "LEVEL", value_parser = ["off", "error", "warn", "info", "debug", "trace"])]
    pub log: Option<String>,

    /// Give the guest performance counters, and let its time follow the instruction count
    #[arg(long, value_name = "MODE", value_parser = counter_mode())]
    pub counters: Option<CounterMode>,

    /// Emulate an UltraSPARC-I, and fail at anything that QEMU forgives and that chip does not
    #[arg(long)]
    pub strict: bool,

    /// Use the image that is running on the board at this serial port, and not QEMU
    #[arg(long, value_name = "DEVICE", conflicts_with_all = FOR_QEMU)]
    pub serial: Option<PathBuf>,

    /// The serial port's speed
    #[arg(long, default_value_t = 9600, requires = "serial", value_parser = value_parser!(u32).range(50..))]
    pub baud: u32,

    /// Pass one more argument to QEMU
    #[arg(long = "qemu-arg", value_name = "ARG", allow_hyphen_values = true)]
    pub qemu_arguments: Vec<OsString>,

    /// Flags for `erl`, and plain arguments for main/1
    #[arg(last = true, value_name = "ERL_FLAGS")]
    pub erl_flags: Vec<String>,

    /// Wait for a debugger on this port of 127.0.0.1
    #[arg(long, value_name = "PORT", num_args = 0..=1, require_equals = true, default_missing_value = "1234")]
    pub gdb: Option<NonZeroU16>,

    /// Give the kernel one more boot argument, such as watchdog=0
    #[arg(long = "boot-arg", value_name = "ARG")]
    pub boot_arguments: Vec<String>,

    #[command(flatten)]
    pub network: Network,

    /// Applications to pack, though nothing mentions them.
    #[arg(skip)]
    pub applications: Vec<String>,

    /// The payload is for an image. It has no compiler, headers or documentation unless they are asked for, and no
    /// path of the host.
    #[arg(skip)]
    pub is_for_image: bool,

    /// Whether OTP's and Elixir's modules keep their debug information and documentation, and an image's own do.
    #[arg(skip)]
    pub keeps_debug_info: bool,

    /// What to compile ahead of time, besides the stock profile's functions.
    #[arg(skip)]
    pub profile: Option<Arc<Profile>>,

    /// The host's `TZ`.
    #[arg(skip)]
    pub inherited_zone: Option<String>,

    /// Boots into the kernel's self-test, and not into Erlang.
    #[arg(skip)]
    pub self_test: bool,
}

impl Common {
    /// Tells the guest that it has our terminal, if we have one.
    pub fn share_terminal(&mut self) -> Option<Terminal> {
        let terminal = Terminal::find()?;
        self.erl_flags.splice(..0, terminal.erl_flags());
        Some(terminal)
    }
}

#[derive(Args, Debug)]
pub struct Run {
    /// .erl, .beam and .ex files, folders of them, a rebar3, Mix or Gleam project, an OTP release, or a built image
    /// [default: the image that is installed on --disk]
    #[arg(value_name = "PATH", required_unless_present_any = ["eval", "disk"])]
    pub paths: Vec<PathBuf>,

    /// Evaluate these expressions in place of calling main/1 or main/0
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    pub eval: Option<String>,

    /// Let guest time follow the instruction count, and print the count on standard error
    #[arg(long, conflicts_with = "serial")]
    pub count: bool,

    /// As --count, and list where the instructions went
    #[arg(long, value_name = "ROWS", num_args = 0..=1, require_equals = true, default_missing_value = "30")]
    #[arg(conflicts_with = "serial")]
    pub profile: Option<usize>,

    #[command(flatten)]
    pub common: Common,

    #[command(flatten)]
    pub node: Node,

    #[command(flatten)]
    pub training: Training,
}

#[derive(Args, Debug)]
pub struct Shell {
    /// .erl, .beam and .ex files, folders of them, or a rebar3, Mix or Gleam project
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// Start Elixir's shell
    #[arg(long)]
    pub iex: bool,

    #[command(flatten)]
    pub common: Common,

    #[command(flatten)]
    pub node: Node,

    #[command(flatten)]
    pub training: Training,
}

#[derive(Args, Debug)]
#[command(mut_arg("memory", |memory| memory.default_value("2048")))]
pub struct Test {
    /// Tests and the code that they test: files, folders, or a rebar3, Mix or Gleam project
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,

    /// Run only these: MODULE, MODULE:FUNCTION, SUITE:GROUP:CASE, FILE.exs[:LINE], or an ExUnit tag. May be repeated
    #[arg(long, value_name = "SELECTOR")]
    pub only: Vec<String>,

    /// Run only those that failed when they were last run
    #[arg(long, conflicts_with = "only")]
    pub failed: bool,

    /// The seed of ExUnit's order, and of Common Test's shuffled groups
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,

    /// Report which lines the tests reach, as the project's tool does
    #[arg(long)]
    pub cover: bool,

    /// The tool that builds a project which has the files of several [default: the one that has tests]
    #[arg(long, value_enum)]
    pub tool: Option<Tool>,

    /// Write the results to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,

    /// Where Common Test's logs go, and whatever else the tests leave in /logs
    #[arg(long, value_name = "DIR", default_value = "test-logs")]
    pub logs: PathBuf,

    /// Boot this many connected nodes on a network of their own, and run the tests on the first
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=16))]
    #[arg(conflicts_with_all = ["forwards", "tap", "ip", "serial"])]
    pub nodes: Option<u8>,

    #[command(flatten)]
    pub common: Common,
}

#[derive(Args, Debug)]
pub struct Bench {
    /// A folder of modules that export run/1 and rounds/0 [default: bench/real, then bench/programs]
    #[arg(value_name = "DIR")]
    pub folder: Option<PathBuf>,

    /// Measure only these benchmarks; `boot` is the run from boot to halt()
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub only: Vec<String>,

    /// The peer's figures and the right checksums [default: bench/peer.tsv, or bench/real/peer.tsv for curves]
    #[arg(long, value_name = "FILE")]
    pub peer: Option<PathBuf>,

    /// Print rows shaped like bench/peer.tsv
    #[arg(long)]
    pub tsv: bool,

    /// Measure the first run, the first ten and a warm one, with nothing frozen or subtracted
    #[arg(long, conflicts_with_all = ["ablate", "cold"])]
    pub curve: bool,

    /// Train on one run first, as --train does
    #[arg(long, conflicts_with = "ablate")]
    pub trained: bool,

    /// Show what each of the compiler's techniques is worth, by switching it off
    #[arg(long, conflicts_with_all = ["peer", "tsv", "profile", "cold"])]
    pub ablate: bool,

    /// Measure each benchmark's first run, compiling included, beside the emulator's
    #[arg(long, conflicts_with_all = ["peer", "tsv", "profile"])]
    pub cold: bool,

    /// List where the instructions of each measured run went
    #[arg(long, value_name = "ROWS", num_args = 0..=1, require_equals = true, default_missing_value = "30")]
    #[arg(conflicts_with = "tsv")]
    pub profile: Option<usize>,

    #[command(flatten)]
    pub common: Common,
}

#[derive(Clone, Debug)]
pub struct ExtraFile {
    pub host: PathBuf,
    pub guest: String,
}

pub fn extra_file(text: &str) -> Result<ExtraFile, &'static str> {
    match text.rsplit_once(':') {
        Some((host, guest)) if !host.is_empty() && !guest.is_empty() => {
            Ok(ExtraFile { host: host.into(), guest: guest.into() })
        }
        _ => Err("expected HOST:GUEST"),
    }
}

fn counter_mode() -> impl TypedValueParser<Value = CounterMode> {
    let modes = CounterMode::ALL.map(|mode| {
        PossibleValue::new(mode.name()).help(match mode {
            CounterMode::Instructions => "Count only instructions, which is cheap",
            CounterMode::Model => "Count every event, with a model of the UltraSPARC-I",
            CounterMode::Trap => "As model, through the driver for real hardware",
        })
    });
    PossibleValuesParser::new(modes).try_map(|name| CounterMode::named(&name).ok_or("not a mode"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}
