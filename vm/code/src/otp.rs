//! All that the runtime knows of particular modules of OTP, apart from their BIFs.

use sunbeam_term::{Term, atom};

use crate::Mfa;

/// What ERTS builds in, less the modules of `socket`, which OTP uses only if they are there.
pub const PRELOADED: [&str; 19] = [
    "erts_code_purger",
    "erl_init",
    "init",
    "prim_buffer",
    "prim_eval",
    "prim_inet",
    "prim_file",
    "zlib",
    "prim_zip",
    "erl_prim_loader",
    "erlang",
    "erts_internal",
    "erl_tracer",
    "erts_literal_area_collector",
    "erts_trace_cleaner",
    "erts_dirty_process_signal_handler",
    "atomics",
    "counters",
    "persistent_term",
];

/// The module whose `format_error/2` explains the errors of a module's BIFs. NIFs have none.
pub fn explainer(module: Term) -> Option<Term> {
    match module {
        atom::ERLANG | atom::ERTS_INTERNAL | atom::ATOMICS | atom::COUNTERS | atom::PERSISTENT_TERM => {
            Some(atom::ERL_ERTS_ERRORS)
        }
        atom::BINARY | atom::ETS | atom::LISTS | atom::MAPS | atom::MATH | atom::RE | atom::UNICODE => {
            Some(atom::ERL_STDLIB_ERRORS)
        }
        atom::CODE | atom::ERL_DDLL | atom::OS => Some(atom::ERL_KERNEL_ERRORS),
        _ => None,
    }
}

/// Whether a module works on behalf of other processes, and catches what goes wrong with their requests.
/// The I/O servers format for their clients, and a handler of the logger formats in whichever process logs.
pub fn is_service(module: Term) -> bool {
    matches!(
        module,
        atom::CODE_SERVER
            | atom::ERL_PRIM_LOADER
            | atom::FILE_IO_SERVER
            | atom::GROUP
            | atom::LOGGER_H_COMMON
            | atom::STANDARD_ERROR
            | atom::USER_DRV
    )
}

/// Whether ERTS too has a built-in function as a BIF. The others are NIFs there, or Erlang code that is replaced here.
pub fn is_bif((module, name, arity): Mfa) -> bool {
    let [module, name] = [module, name].map(sunbeam_term::build::name);
    const MODULES: &str = "atomics binary code erl_ddll erl_debugger erlang error_logger erts_debug erts_internal ets file io \
        lists maps math net_kernel os persistent_term prim_file re records string unicode";
    let is_replaced = matches!(
        (module, name, arity),
        ("erlang", "apply" | "memory" | "yield", _)
            | ("erlang", "spawn" | "spawn_link", 1)
            | ("erlang", "hibernate", 0)
            | ("os", "do_cmd", _)
    );
    MODULES.split(' ').any(|known| known == module) && !name.ends_with("_nif") && !is_replaced
}
