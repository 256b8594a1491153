//! The runtime's own `+` flags.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    Emulator,
    Native,
    #[default]
    Adaptive,
}

#[derive(Default)]
pub struct Options {
    /// The folder of the modules that ERTS would have built in.
    pub preloaded: String,
    pub engine: Engine,
    /// `+without TECHNIQUE` switches one off, and `+check` has the compiler check its work.
    pub compiler: sunbeam_compiler::Options,
    /// A test mode: keep turning native frames back into emulator frames.
    pub deoptimize: bool,
    /// `MODULE:FUNCTION`, whose compiler stages are printed.
    pub dump: Option<String>,
    /// `+pc unicode`: any printable code points make a string, not only Latin-1.
    pub printable_unicode: bool,
    /// `+terminal`: a person is at the console, and it understands ANSI control sequences.
    pub terminal: bool,
    /// `+code_cache`, in kilobytes: the most machine code that is kept.
    pub code_cache: Option<usize>,
    /// `+zdbbl`, in kilobytes.
    distribution_busy_limit: Option<usize>,
    /// All that is not ours, for `init`.
    pub init_arguments: Vec<String>,
}

/// Flags of `erl` that tune threads, allocators and table sizes, which Sunbeam does without.
const IDLE_SETTINGS: [&str; 21] = [
    "+A",
    "+C",
    "+c",
    "+e",
    "+K",
    "+P",
    "+Q",
    "+S",
    "+SDcpu",
    "+SDio",
    "+SDPcpu",
    "+SP",
    "+sbt",
    "+sbwt",
    "+sbwtdcpu",
    "+sbwtdio",
    "+stbt",
    "+swt",
    "+swtdcpu",
    "+swtdio",
    "+t",
];
const IDLE_SWITCHES: [&str; 6] = ["+B", "+Bc", "+Bd", "+Bi", "+fna", "+fnu"];

impl Options {
    /// How many bytes may wait to be sent to one node before their senders are suspended.
    pub fn distribution_busy_limit(&self) -> usize {
        self.distribution_busy_limit.unwrap_or(1024) * 1024
    }

    pub fn parse(arguments: &[&str]) -> Result<Options, String> {
        let mut options = Options::default();
        let mut rest = arguments.iter().copied();
        while let Some(argument) = rest.next() {
            let mut value = || rest.next().ok_or_else(|| format!("{argument} needs a value"));
            match argument {
                "+preloaded" => options.preloaded = value()?.into(),
                "+dump" => options.dump = Some(value()?.into()),
                "+pc" => options.printable_unicode = value()? == "unicode",
                "+terminal" => options.terminal = true,
                "+deoptimize" => options.deoptimize = true,
                "+zdbbl" => {
                    let limit = value()?.parse().ok().filter(|limit| (1..1 << 21).contains(limit));
                    options.distribution_busy_limit =
                        Some(limit.ok_or("+zdbbl takes 1 to 2097151 kilobytes")?);
                }
                "+code_cache" => {
                    let limit = value()?.parse().ok().filter(|limit| (16..=1 << 20).contains(limit));
                    options.code_cache = Some(limit.ok_or("+code_cache takes 16 to 1048576 kilobytes")?);
                }
                "+check" => options.compiler.check = true,
                "+without" => match value()? {
                    "inlining" => options.compiler.inline = false,
                    "traces" => options.compiler.trace = false,
                    "coagulation" => options.compiler.coagulate = false,
                    "scheduling" => options.compiler.schedule = false,
                    other => {
                        return Err(format!(
                            "+without takes inlining, traces, coagulation or scheduling, not {other}"
                        ));
                    }
                },
                "+engine" => {
                    options.engine = match value()? {
                        "emulator" => Engine::Emulator,
                        "native" => Engine::Native,
                        "adaptive" => Engine::Adaptive,
                        other => return Err(format!("unknown engine {other}")),
                    }
                }
                "-extra" => {
                    options.init_arguments.extend([argument].into_iter().chain(&mut rest).map(String::from));
                }
                _ if IDLE_SWITCHES.contains(&argument) => {}
                _ if IDLE_SETTINGS.contains(&argument) || argument.starts_with("+M") => _ = value()?,
                _ if argument.starts_with('+') => {
                    return Err(format!("the flag {argument} is not supported"));
                }
                _ => options.init_arguments.push(argument.into()),
            }
        }
        Ok(options)
    }
}
