//! The `+` flags: every emulator flag of `erl`, and Sunbeam's own. The runtime obeys what is read here, and the
//! command reads them first, so that it makes no image whose flags the runtime would refuse.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod syntax;

use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_release::Release;

pub use syntax::MOST_PROCESSES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    Emulator,
    Native,
    #[default]
    Adaptive,
}

/// How loudly something is reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Severity {
    Least,
    #[default]
    Warning,
    Error,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimeWarp {
    None,
    Single,
    #[default]
    Multiple,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BreakHandling {
    #[default]
    Menu,
    Disabled,
    Ignored,
}

/// The process flags that every process starts with. Sizes are in words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProcessDefaults {
    pub min_heap_size: Option<usize>,
    pub min_bin_vheap_size: Option<usize>,
    pub fullsweep_after: Option<usize>,
    pub max_heap_size: Option<usize>,
    pub max_heap_kills: Option<bool>,
    pub max_heap_logs: Option<bool>,
    pub max_heap_includes_binaries: Option<bool>,
    pub off_heap_messages: bool,
    pub async_dist: bool,
}

/// How many of each there may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// A power of two, or [`MOST_PROCESSES`]. So is `ports`.
    pub processes: usize,
    pub ports: usize,
    pub atoms: usize,
    /// `ets_limit`, which as in ERTS is reported but not enforced.
    pub tables: usize,
    /// Bytes that wait to be sent to one node, before their senders are suspended.
    pub distribution_buffer: usize,
    pub system_requests: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            processes: 1 << 20,
            ports: 1 << 16,
            atoms: 1 << 20,
            tables: 8192,
            distribution_buffer: 1 << 20,
            system_requests: 2,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// The folder of the modules that ERTS would have built in.
    pub preloaded: String,
    pub engine: Engine,
    /// Modules run on JAM if they have byte code, and under `engine` if not. Only then has the kernel that machine.
    pub has_jam: bool,
    /// The compiler's techniques that `+without` switches off.
    pub without: Vec<String>,
    /// The compiler checks its work.
    pub check: bool,
    /// A test mode: keep turning native frames back into emulator frames.
    pub deoptimize: bool,
    /// Every function records from its first call, and halting sends the host a profile.
    pub train: bool,
    /// `MODULE:FUNCTION`, whose compiler stages are printed.
    pub dump: Option<String>,
    /// A person is at the console, and it understands ANSI control sequences.
    pub terminal: bool,
    /// In kilobytes: the most machine code that is kept.
    pub code_cache: Option<usize>,

    pub limits: Limits,
    pub process_defaults: ProcessDefaults,
    /// Any printable code points make a string, not only Latin-1.
    pub printable_unicode: bool,
    /// Each byte of a file's name, or of an environment variable, is a character.
    pub latin1_names: bool,
    /// How to report a file name that is not UTF-8.
    pub bad_names: Severity,
    /// What `error_logger` makes of warnings.
    pub warnings: Severity,
    pub break_handling: BreakHandling,
    pub compresses_tables: bool,
    pub omits_lines: bool,
    pub time_warp: TimeWarp,
    pub no_time_correction: bool,
    pub compatible_release: Option<usize>,
    /// In milliseconds.
    pub halt_flush_timeout: Option<usize>,
    /// Print the version, and do not start.
    pub wants_version: bool,

    /// All that is not a `+` flag or its value, for `init`.
    pub init_arguments: Vec<String>,
}

/// Whether all that follows this word is for the program, however it looks.
pub fn ends_flags(word: &str) -> bool {
    matches!(word, "-extra" | "-S")
}

impl Flags {
    /// A later flag overrides an earlier one, and any flag the environment.
    pub fn parse(arguments: &[&str], environment: &[(&str, &str)]) -> Result<Flags, String> {
        let variable = |wanted| environment.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value);
        let number = |name| variable(name).and_then(|value| value.parse().ok());
        let mut flags = Flags::default();
        flags.process_defaults.fullsweep_after = number("ERL_FULLSWEEP_AFTER");
        flags.limits.ports = number("ERL_MAX_PORTS").map_or(flags.limits.ports, table_size);
        flags.limits.tables = flags.limits.tables.max(number("ERL_MAX_ETS_TABLES").unwrap_or(0));
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(variable).find(|name| !name.is_empty());

        let mut rest = arguments.iter().copied().peekable();
        while let Some(word) = rest.next() {
            if word.starts_with('+') {
                let (name, value) = syntax::read(word, &mut rest)?;
                flags.obey(name, value, locale.unwrap_or_default());
                continue;
            }
            flags.init_arguments.push(word.into());
            if ends_flags(word) {
                flags.init_arguments.extend(rest.by_ref().map(String::from));
            }
        }
        match flags.process_defaults {
            ProcessDefaults { max_heap_size: Some(most @ 1..), min_heap_size: least, .. }
                if most < least.unwrap_or(233) =>
            {
                Err("+hmax is less than the size that a heap starts with".into())
            }
            _ => Ok(flags),
        }
    }

    /// The version of ERTS that the preloaded modules are from, which their folder's name has.
    pub fn erts_version(&self) -> &str {
        self.preloaded.rsplit('/').find_map(|folder| folder.strip_prefix("erts-")).unwrap_or_default()
    }

    pub fn release(&self) -> Option<Release> {
        Release::of_erts(self.erts_version())
    }

    /// Whether the image's native code is used. It was compiled with every technique, and it does not record.
    pub fn uses_precompiled(&self) -> bool {
        self.engine == Engine::Adaptive && self.without.is_empty() && !self.train && !self.has_jam
    }

    /// `value` is one that the flag takes.
    fn obey(&mut self, name: &str, value: &str, locale: &str) {
        let (number, is_true) = (value.parse().ok(), value == "true");
        let (limits, defaults) = (&mut self.limits, &mut self.process_defaults);
        match (name, number) {
            ("+check", _) => self.check = true,
            ("+code_cache", _) => self.code_cache = number,
            ("+deoptimize", _) => self.deoptimize = true,
            ("+dump", _) => self.dump = Some(value.into()),
            ("+engine", _) if value == "jam" => (self.engine, self.has_jam) = (Engine::Emulator, true),
            ("+engine", _) if value == "emulator" => self.engine = Engine::Emulator,
            ("+engine", _) if value == "native" => self.engine = Engine::Native,
            ("+engine", _) => self.engine = Engine::Adaptive,
            ("+preloaded", _) => self.preloaded = value.into(),
            ("+terminal", _) => self.terminal = true,
            ("+train", _) => self.train = true,
            ("+without", _) => self.without.push(value.into()),

            ("+e", Some(count)) => limits.tables = count.max(Limits::default().tables),
            ("+P", Some(count)) => limits.processes = table_size(count),
            ("+Q", Some(count)) => limits.ports = table_size(count),
            ("+t", Some(count)) => limits.atoms = count,
            ("+zdbbl", Some(kilobytes)) => limits.distribution_buffer = kilobytes << 10,
            ("+zosrl", Some(count)) => limits.system_requests = count,

            ("+h" | "+hms", _) => defaults.min_heap_size = number,
            ("+hmax", _) => defaults.max_heap_size = number,
            ("+hmaxel", _) => defaults.max_heap_logs = Some(is_true),
            ("+hmaxib", _) => defaults.max_heap_includes_binaries = Some(is_true),
            ("+hmaxk", _) => defaults.max_heap_kills = Some(is_true),
            ("+hmbs", _) => defaults.min_bin_vheap_size = number,
            ("+hmqd", _) => defaults.off_heap_messages = value == "off_heap",
            ("+pad", _) => defaults.async_dist = is_true,

            ("+B", _) if value == "c" => {}
            ("+B", _) if value == "i" => self.break_handling = BreakHandling::Ignored,
            ("+B", _) => self.break_handling = BreakHandling::Disabled,
            ("+C", _) if value == "no_time_warp" => self.time_warp = TimeWarp::None,
            ("+C", _) if value == "single_time_warp" => self.time_warp = TimeWarp::Single,
            ("+C", _) => self.time_warp = TimeWarp::Multiple,
            ("+c", _) => self.no_time_correction = !is_true,
            ("+ec", _) => self.compresses_tables = true,
            ("+fn", _) => {
                let (encoding, severity) = value.split_at(1);
                let is_utf8 = locale.to_ascii_lowercase().replace('-', "").contains("utf8");
                self.latin1_names = encoding == "l" || encoding == "a" && !is_utf8;
                self.bad_names = Severity::from_letter(severity);
            }
            ("+L", _) => self.omits_lines = true,
            ("+pc", _) => self.printable_unicode = value == "unicode",
            ("+R", _) => self.compatible_release = number,
            ("+V", _) => self.wants_version = true,
            ("+W", _) => self.warnings = Severity::from_letter(value),
            ("+zhft", _) => self.halt_flush_timeout = number,
            // The others tune threads, allocators and BeamAsm, which Sunbeam does without.
            _ => {}
        }
    }
}

impl Severity {
    /// `i` stands for `info` or `ignore`.
    fn from_letter(word: &str) -> Severity {
        match word.bytes().next() {
            Some(b'i') => Severity::Least,
            Some(b'e') => Severity::Error,
            _ => Severity::Warning,
        }
    }
}

fn table_size(wanted: usize) -> usize {
    wanted.clamp(1024, MOST_PROCESSES).next_power_of_two().min(MOST_PROCESSES)
}
