//! The BIFs of `re`: regular expressions in the dialect of PCRE 8, on bytes or UTF-8.
//!
//! `compile` turns a pattern into a `program`, and `search` runs it by backtracking. Neither
//! recurses. A search can stop at any step and go on later; compiling, and a step that is long by
//! itself, [pay](sunbeam_term::work) as they go. As in ERTS, `re.erl` handles the
//! `global` option and converts Unicode lists.

#![no_std]
#![feature(allocator_api)]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

extern crate alloc;

mod byte_table;
mod cache;
mod capture;
mod class;
mod compile;
mod flags;
mod options;
mod pattern;
mod program;
mod property;
mod run;
mod search;
mod start;
mod text;

use sunbeam_term::{Bif, Context, OrBadarg, Term, bifs};

pub static FAMILIES: &[&[Bif<Context>]] = &[bifs! { Context;
    re {
        // The dialect, and a date that no PCRE has: Elixir runs the PCRE bytecode in its modules if this
        // equals the version that compiled them.
        "version"/0 => |context| context.heap.binary(b"8.45 2026-12-25"),
        "compile"/1 => |context, source| pattern::compile(context, source, Term::NIL),
        "compile"/2 => pattern::compile,
        "inspect"/2 => pattern::inspect,
        "run"/2 => |context, subject, pattern| run::run(context, subject, pattern, Term::NIL, true),
        "run"/3 => |context, subject, pattern, options| run::run(context, subject, pattern, options, true),
        "internal_run"/4 => |context, subject, pattern, options, first| {
            run::run(context, subject, pattern, options, first.as_bool().or_badarg()?)
        },
    }
}];
