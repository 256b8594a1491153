//! The BIFs of `re`: regular expressions in the dialect of PCRE 8 or of PCRE2, on bytes or UTF-8.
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
mod dialect;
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
        "version"/0 => |context| context.heap.binary(dialect::version()),
        "compile"/1 => |context, source| pattern::compile(context, source, Term::NIL),
        "compile"/2 => pattern::compile,
        "import"/1 since 28 => pattern::import,
        "inspect"/2 => pattern::inspect,
        "run"/2 => |context, subject, pattern| run::run(context, subject, pattern, Term::NIL, true),
        "run"/3 => |context, subject, pattern, options| run::run(context, subject, pattern, options, true),
        "internal_run"/4 => |context, subject, pattern, options, first| {
            run::run(context, subject, pattern, options, first.as_bool().or_badarg()?)
        },
    }
}];
