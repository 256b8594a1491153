//! Making and inspecting funs.

use alloc::string::ToString;

use sunbeam_term::fun::{Fun, FunEntry, Origin, Purpose};
use sunbeam_term::{Bif, Context, Fault, OrBadarg, Result, Term, atom, bifs};

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "make_fun"/3 => |context, module, function, arity| {
            let arity = arity.as_small().and_then(|arity| arity.try_into().ok()).or_badarg()?;
            (module.is_atom() && function.is_atom()).or_badarg()?;
            context.heap.fun(FunEntry::export_for(Purpose::Data, module, function, arity)?, &[])
        },
        "fun_info"/2 => |context, fun, item| {
            let value = info(context, fun.as_fun().or_badarg()?, item)?;
            context.heap.tuple(&[item, value])
        },
        "fun_info_mfa"/1 => |context, fun| {
            let entry = fun.as_fun().or_badarg()?.entry;
            context.heap.tuple(&[entry.module, name(entry), Term::small(entry.arity.into())])
        },
        "fun_to_list"/1 => |context, fun| context.heap.string(&fun.as_fun().or_badarg()?.entry.to_string()),
    }
};

/// Nil for a lambda whose module is not loaded.
fn name(entry: &FunEntry) -> Term {
    match &entry.origin {
        Origin::Export { function } => *function,
        Origin::Lambda(lambda) => lambda.name().unwrap_or(Term::NIL),
    }
}

fn info(context: &mut Context, Fun { entry, environment }: Fun, item: Term) -> Result {
    match (item, &entry.origin) {
        (atom::MODULE, _) => Ok(entry.module),
        (atom::NAME, _) => Ok(name(entry)),
        (atom::ARITY, _) => Ok(Term::small(entry.arity.into())),
        (atom::ENV, _) => context.heap.list(environment.iter().copied()),
        (atom::TYPE, Origin::Export { .. }) => Ok(atom::EXTERNAL),
        (atom::TYPE, Origin::Lambda(_)) => Ok(atom::LOCAL),
        (atom::INDEX | atom::NEW_INDEX, Origin::Lambda(lambda)) => Ok(Term::small(lambda.id.index.into())),
        (atom::UNIQ, Origin::Lambda(lambda)) => Ok(Term::small(lambda.id.uniq.into())),
        (atom::NEW_UNIQ, Origin::Lambda(lambda)) => context.heap.binary(&lambda.md5()),
        // OTP 27 names the first process as the creator of every fun.
        (atom::PID, Origin::Lambda(_)) => Ok(Term::pid(0)),
        // Entries are never freed, so their one owner is their table.
        (atom::REFC, Origin::Lambda(_)) => Ok(Term::small(1)),
        (atom::INDEX | atom::NEW_INDEX | atom::UNIQ | atom::NEW_UNIQ | atom::PID | atom::REFC, _) => {
            Ok(atom::UNDEFINED)
        }
        _ => Err(Fault::Badarg),
    }
}
