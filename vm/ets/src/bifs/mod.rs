//! The BIFs of module `ets`, but for the few that the runtime lists, which involve other processes.

mod info;
pub mod lifecycle;
mod rows;
mod scan;
pub mod select;
mod update;

use sunbeam_term::{Bif, Context, Term, atom, bifs};

use self::rows::{Yield, step};
use self::scan::Action;
use crate::spec::Program;
use crate::store::Direction::{Backward, Forward};

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    ets {
        "delete"/1 => lifecycle::delete,
        "rename"/2 => lifecycle::rename,
        "whereis"/1 => lifecycle::whereis,
        "info"/1 => info::all,
        "info"/2 => info::one,

        "insert"/2 => rows::insert,
        "insert_new"/2 => rows::insert_new,
        "lookup"/2 => rows::lookup,
        "lookup_element"/3 => |context, table, key, position| {
            rows::lookup_element(context, table, key, position, None)
        },
        "lookup_element"/4 => |context, table, key, position, default| {
            rows::lookup_element(context, table, key, position, Some(default))
        },
        "member"/2 => rows::member,
        "take"/2 => rows::take,
        "delete"/2 => rows::delete,
        "delete_object"/2 => rows::delete_object,
        "internal_delete_all"/2 => |context, table, _| lifecycle::delete_all(context, table),
        "slot"/2 => rows::slot,

        "update_counter"/3 => |context, table, key, changes| {
            update::counter(context, table, key, changes, None)
        },
        "update_counter"/4 => |context, table, key, changes, default| {
            update::counter(context, table, key, changes, Some(default))
        },
        "update_element"/3 => |context, table, key, changes| {
            update::element(context, table, key, changes, None)
        },
        "update_element"/4 => |context, table, key, changes, default| {
            update::element(context, table, key, changes, Some(default))
        },

        "first"/1 => |context, table| step(context, table, Forward, None, Yield::Key),
        "last"/1 => |context, table| step(context, table, Backward, None, Yield::Key),
        "next"/2 => |context, table, key| step(context, table, Forward, Some(key), Yield::Key),
        "prev"/2 => |context, table, key| step(context, table, Backward, Some(key), Yield::Key),
        "first_lookup"/1 => |context, table| step(context, table, Forward, None, Yield::Rows),
        "last_lookup"/1 => |context, table| step(context, table, Backward, None, Yield::Rows),
        "next_lookup"/2 => |context, table, key| step(context, table, Forward, Some(key), Yield::Rows),
        "prev_lookup"/2 => |context, table, key| step(context, table, Backward, Some(key), Yield::Rows),

        "select"/1 => select::resume,
        "select"/2 => |context, table, spec| select::all(context, table, spec, Action::Collect, Forward),
        "select"/3 => |context, table, spec, limit| select::chunk(context, table, spec, limit, Forward),
        "select_reverse"/1 => select::resume,
        "select_reverse"/2 => |context, table, spec| {
            select::all(context, table, spec, Action::Collect, Backward)
        },
        "select_reverse"/3 => |context, table, spec, limit| {
            select::chunk(context, table, spec, limit, Backward)
        },
        "select_count"/2 => |context, table, spec| select::all(context, table, spec, Action::Count, Forward),
        "select_replace"/2 => |context, table, spec| {
            select::all(context, table, spec, Action::Replace, Forward)
        },
        "internal_select_delete"/2 => |context, table, spec| {
            select::all(context, table, spec, Action::Delete, Forward)
        },
        "match"/1 => select::resume,
        "match"/2 => |context, table, pattern| {
            select::matching(context, table, pattern, atom::ALL_VARIABLES, None)
        },
        "match"/3 => |context, table, pattern, limit| {
            select::matching(context, table, pattern, atom::ALL_VARIABLES, Some(limit))
        },
        "match_object"/1 => select::resume,
        "match_object"/2 => |context, table, pattern| {
            select::matching(context, table, pattern, atom::WHOLE_OBJECT, None)
        },
        "match_object"/3 => |context, table, pattern, limit| {
            select::matching(context, table, pattern, atom::WHOLE_OBJECT, Some(limit))
        },

        "match_spec_compile"/1 => select::compile,
        "is_compiled_ms"/1 => |_, term| Ok(Term::from(term.as_resource::<Program>().is_some())),
        "match_spec_run_r"/3 => |context, objects, program, results| {
            select::run_on_list(context, &[objects, program, results])
        },
    }
};
