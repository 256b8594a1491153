//! Making, configuring, handing over and deleting tables.

use alloc::vec::Vec;

use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Context, Fault, OrBadarg, OwnedTerm, Result, Term, atom};

use crate::registry;
use crate::store::{Kind, Remains, Store};
use crate::table::{Access, Heir, Hints, Moment, Table, with_table, with_table_or};

pub(super) const KINDS: [(Term, Kind); 4] = [
    (atom::SET, Kind::Set),
    (atom::ORDERED_SET, Kind::OrderedSet),
    (atom::BAG, Kind::Bag),
    (atom::DUPLICATE_BAG, Kind::DuplicateBag),
];

/// Reads what follows `heir` in the option.
fn parse_heir(details: &[Term]) -> Result<Option<Heir>> {
    match *details {
        [atom::NONE] => Ok(None),
        [pid, gift] if pid.as_pid().is_some() => {
            Ok(Some(Heir { pid, gift: OwnedTerm::new(gift)?, is_silent: false }))
        }
        [pid] if pid.as_pid().is_some() && release::has(Feature::SilentHeirs) => {
            Ok(Some(Heir { pid, gift: OwnedTerm::default(), is_silent: true }))
        }
        _ => Err(Fault::Badarg),
    }
}

/// An option that ERTS has for its tests.
fn is_lock_count(option: Term) -> bool {
    option.as_array().is_some_and(|[name, count]| {
        name.as_atom() == Some("debug_hash_fixed_number_of_locks")
            && matches!(count.as_small(), Some(1..=32768))
    })
}

pub fn new(context: &mut Context, name: Term, options: Term, heir_is_alive: bool) -> Result {
    name.is_atom().or_badarg()?;
    let (mut kind, mut key_index, mut others_may) = (Kind::Set, 0, Access::Read);
    let (mut is_named, mut heir, mut hints) = (false, None, Hints::default());
    for option in options.elements()? {
        match option.as_tuple().unwrap_or(&[]) {
            [] if option == atom::NAMED_TABLE => is_named = true,
            [] if option == atom::COMPRESSED => hints.compressed = true,
            [] if option == atom::SET => {}
            [] => match KINDS.iter().find(|known| known.0 == option) {
                Some(known) => kind = known.1,
                None => others_may = Access::from_protection(option).or_badarg()?,
            },
            [atom::KEYPOS, position] => {
                key_index = position.as_usize().and_then(|at| at.checked_sub(1)).or_badarg()?
            }
            [atom::HEIR, details @ ..] => heir = parse_heir(details)?,
            [atom::READ_CONCURRENCY, wanted] => hints.read_concurrency = wanted.as_bool().or_badarg()?,
            [atom::WRITE_CONCURRENCY, wanted] if *wanted == atom::AUTO || is_lock_count(*wanted) => {}
            [atom::WRITE_CONCURRENCY | atom::DECENTRALIZED_COUNTERS, wanted] => {
                _ = wanted.as_bool().or_badarg()?
            }
            _ => return Err(Fault::Badarg),
        }
    }
    if is_named && registry::is_taken(name)? {
        return Err(context.badarg_because(atom::ALREADY_EXISTS));
    }
    let identifier = registry::add(Table {
        owner: context.pid,
        others_may,
        store: Store::new(kind, key_index),
        number: 0,
        name,
        is_named,
        heir: heir.filter(|_| heir_is_alive),
        hints,
        fixers: Vec::new(),
        fixed_since: Moment::default(),
    })?;
    if is_named { Ok(name) } else { context.heap.resource(identifier) }
}

pub fn delete(context: &mut Context, table: Term) -> Result {
    let number = with_table(context, table, Access::Write, |_, table| Ok((table.number as usize).into()))?;
    registry::delete(number.as_usize().or_badarg()? as u64).free();
    Ok(atom::TRUE)
}

pub fn delete_all(context: &mut Context, table: Term) -> Result {
    let mut remains = Remains::default();
    let size = with_table(context, table, Access::Write, |_, table| {
        let size = table.store.size();
        remains = table.store.clear();
        Ok(size.into())
    });
    remains.free();
    size
}

pub fn rename(context: &mut Context, table: Term, name: Term) -> Result {
    with_table(context, table, Access::Write, |context, table| {
        name.is_atom().or_badarg()?;
        if table.is_named {
            registry::named(name).is_none().or_badarg()?;
            registry::rename(table.name, name)?;
        }
        table.name = name;
        table.name_or_identifier(&mut context.heap)
    })
}

pub fn whereis(context: &mut Context, name: Term) -> Result {
    name.is_atom().or_badarg()?;
    with_table_or(
        context,
        name,
        Access::Inspect,
        |_| Ok(atom::UNDEFINED),
        |context, table| table.identifier(&mut context.heap),
    )
}

pub fn setopts(context: &mut Context, table: Term, options: Term, heir_is_alive: bool) -> Result {
    with_table(context, table, Access::Write, |context, table| {
        let (mut heir, mut others_may) = (None, None);
        for option in options.elements()? {
            match option.as_tuple().or_badarg()? {
                [atom::HEIR, details @ ..] if heir.is_none() => heir = Some(parse_heir(details)?),
                [atom::PROTECTION, protection] if others_may.is_none() => {
                    others_may = Some(Access::from_protection(*protection).or_badarg()?);
                }
                _ => return Err(Fault::Badarg),
            }
        }
        (table.owner == context.pid).or_badarg()?;
        if let Some(heir) = heir {
            table.heir = heir.filter(|_| heir_is_alive);
        }
        table.others_may = others_may.unwrap_or(table.others_may);
        Ok(atom::TRUE)
    })
}

pub fn give_away(
    context: &mut Context,
    table: Term,
    to: Term,
    to_is_alive: bool,
    gift: OwnedTerm,
) -> Result<registry::Transfer> {
    let mut transfer = None;
    with_table(context, table, Access::Write, |context, table| {
        to_is_alive.or_badarg()?;
        if table.owner != context.pid {
            return Err(context.badarg_because(atom::NOT_OWNER));
        }
        if to == table.owner {
            return Err(context.badarg_because(atom::OWNER));
        }
        transfer = Some(registry::transfer(table, to, gift));
        Ok(atom::TRUE)
    })?;
    transfer.or_badarg()
}

pub fn safe_fixtable(context: &mut Context, table: Term, fix: Term, now: Moment) -> Result {
    let access = if fix == atom::FALSE { Access::Inspect } else { Access::Read };
    with_table(context, table, access, |context, table| {
        if fix.as_bool().or_badarg()? {
            table.fix(context.pid, now)?;
        } else {
            table.unfix(context.pid, 1);
        }
        registry::note_concern(table, context.pid);
        Ok(atom::TRUE)
    })
}
