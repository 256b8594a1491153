//! What is traced of a process.

use sunbeam_term::build::name;
use sunbeam_term::{Term, atom};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Flags(pub u32);

macro_rules! flags {
    ($($constant:ident $name:literal $bit:literal,)*) => {
        impl Flags {
            $(pub const $constant: Flags = Flags(1 << $bit);)*
        }

        /// In the order of `trace_info/2`.
        const NAMES: &[(&str, Flags)] = &[$(($name, Flags::$constant),)*];
    };
}

// The bits are those that `process_info(_, trace)` shows in ERTS.
flags! {
    RUNNING_PROCS "running_procs" 21,
    RUNNING_PORTS "running_ports" 20,
    PORTS "ports" 22,
    SCHEDULER_ID "scheduler_id" 23,
    SILENT "silent" 17,
    RETURN_TO "return_to" 16,
    ARITY "arity" 15,
    GARBAGE_COLLECTION "garbage_collection" 14,
    EXITING "exiting" 24,
    RUNNING "running" 13,
    SET_ON_FIRST_LINK "set_on_first_link" 9,
    SET_ON_LINK "set_on_link" 8,
    SET_ON_FIRST_SPAWN "set_on_first_spawn" 7,
    PROCS "procs" 11,
    CALL "call" 10,
    SET_ON_SPAWN "set_on_spawn" 6,
    RECEIVE "receive" 5,
    SEND "send" 4,
    MONOTONIC_TIMESTAMP "monotonic_timestamp" 2,
    STRICT_MONOTONIC_TIMESTAMP "strict_monotonic_timestamp" 1,
    TIMESTAMP "timestamp" 0,
}

impl Flags {
    pub const NONE: Flags = Flags(0);

    /// Whether it has any of these.
    pub fn has(self, flags: Flags) -> bool {
        self.0 & flags.0 != 0
    }

    pub fn with(self, flags: Flags) -> Flags {
        Flags(self.0 | flags.0)
    }

    pub fn without(self, flags: Flags) -> Flags {
        Flags(self.0 & !flags.0)
    }

    pub fn named(flag: Term) -> Option<Flags> {
        match name(flag) {
            "all" => Some(NAMES.iter().fold(Flags::NONE, |all, &(_, flag)| all.with(flag))),
            text => NAMES.iter().find(|(known, _)| *known == text).map(|&(_, flag)| flag),
        }
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES.iter().filter(move |&&(_, flag)| self.has(flag)).map(|&(name, _)| name)
    }

    /// A list of flags, and the tracer if it names one.
    pub fn parse(list: Term) -> Option<(Flags, Option<Term>)> {
        let (mut flags, mut tracer) = (Flags::NONE, None);
        for option in list.elements().ok()? {
            match option.as_tuple() {
                Some([key, named @ ..]) if name(*key) == "tracer" => tracer = Some(parse_tracer(named)?),
                _ => flags = flags.with(Flags::named(option)?),
            }
        }
        Some((flags, tracer))
    }
}

/// A local pid or port, perhaps as the state of `erl_tracer`. Any other tracer module would be a NIF.
pub fn parse_tracer(named: &[Term]) -> Option<Term> {
    let (&[tracer] | &[atom::ERL_TRACER, tracer]) = named else { return None };
    tracer.as_pid().or(tracer.as_port()).map(|_| tracer)
}
