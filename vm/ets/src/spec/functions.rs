//! The functions that a match specification may call. Most are the ordinary BIFs.

use sunbeam_term::{Bif, BifEntry, Context, Global, OrBadarg, Term, WordMap, bifs, node};

type Crates = &'static [&'static [&'static [Bif<Context>]]];

const ALLOWED: &str = "is_atom is_float is_integer is_list is_number is_pid is_port is_reference is_tuple \
    is_map is_binary is_bitstring is_boolean is_function is_record is_map_key abs element hd tl length max \
    min node self round trunc float ceil floor size map_size map_get bit_size byte_size tuple_size binary_part \
    + - * / div rem band bor bxor bnot bsl bsr > >= < =< =:= == =/= /= not xor";

/// Guard functions of our own, in place of the BIFs that may pause or that need the whole VM.
static OWN: &[Bif<Context>] = bifs! { Context;
    erlang {
        "length"/1 => |context, list| {
            let length = list.list_length().or_badarg()?;
            context.spend(length / 16);
            Ok(length.into())
        },
        "self"/0 => |context| Ok(context.pid),
        "node"/0 => |_| Ok(node::name()),
        "node"/1 => |_, term| {
            (term.is_pid() || term.is_port() || term.is_reference()).or_badarg()?;
            let external =
                term.as_external_pid().or(term.as_external_port()).or(term.as_external_reference());
            Ok(external.map_or_else(node::name, |external| external.node))
        },
    }
};

struct Functions {
    crates: Crates,
    found: WordMap<(Term, usize), BifEntry<Context>>,
}

static FUNCTIONS: Global<Functions> = Global::new(Functions { crates: &[], found: WordMap::new() });

/// Says where the BIFs of module `erlang` are.
pub fn take_guards_from(crates: Crates) {
    FUNCTIONS.with(|functions| functions.crates = crates);
}

pub(super) fn find(name: Term, arity: usize) -> Option<BifEntry<Context>> {
    FUNCTIONS.with(|functions| {
        if let Some(&entry) = functions.found.get(&(name, arity)) {
            return Some(entry);
        }
        let text = name.as_atom()?;
        if !ALLOWED.split(' ').any(|allowed| allowed == text) || matches!((text, arity), ("is_record", 1 | 2))
        {
            return None;
        }
        let mut all = OWN
            .iter()
            .chain(functions.crates.iter().copied().flatten().copied().flatten())
            .filter(|bif| bif.exists());
        let bif =
            all.find(|bif| (usize::from(bif.arity), bif.name, bif.module) == (arity, text, "erlang"))?;
        functions.found.insert((name, arity), bif.entry);
        Some(bif.entry)
    })
}

/// Whether the trace dialect has such a function of its own, in a body or else in a guard.
pub(super) fn is_action(name: &str, arity: usize, in_body: bool) -> bool {
    match (name, arity) {
        ("get_tcw" | "is_seq_trace", 0) => true,
        (
            "return_trace" | "exception_trace" | "caller" | "caller_line" | "process_dump" | "get_seq_token",
            0,
        )
        | ("message" | "silent" | "display" | "set_tcw", 1)
        | ("current_stacktrace", 0 | 1)
        | ("enable_trace" | "disable_trace", 1 | 2)
        | ("set_seq_token", 2)
        | ("trace", 2 | 3) => in_body,
        _ => false,
    }
}
