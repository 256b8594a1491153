//! `ets:info`.

use sunbeam_term::{Context, Fault, Heap, Result, Term, atom, node};

use super::lifecycle::KINDS;
use crate::store::Store;
use crate::table::{Access, Table, with_table_or};

const LISTED: [Term; 15] = [
    atom::ID,
    atom::DECENTRALIZED_COUNTERS,
    atom::READ_CONCURRENCY,
    atom::WRITE_CONCURRENCY,
    atom::COMPRESSED,
    atom::MEMORY,
    atom::OWNER,
    atom::HEIR,
    atom::NAME,
    atom::SIZE,
    atom::NODE,
    atom::NAMED_TABLE,
    atom::TYPE,
    atom::KEYPOS,
    atom::PROTECTION,
];

fn inspect(context: &mut Context, table: Term, read: impl FnOnce(&mut Heap, &Table) -> Result) -> Result {
    let missing = |_: &mut Context| Ok(atom::UNDEFINED);
    with_table_or(context, table, Access::Inspect, missing, |context, table| read(&mut context.heap, table))
}

pub fn all(context: &mut Context, table: Term) -> Result {
    inspect(context, table, |heap, table| {
        heap.list_with(LISTED, |heap, name| {
            let value = item(heap, table, name)?;
            heap.tuple(&[name, value])
        })
    })
}

pub fn one(context: &mut Context, table: Term, name: Term) -> Result {
    inspect(context, table, |heap, table| item(heap, table, name))
}

fn item(heap: &mut Heap, table: &Table, name: Term) -> Result {
    let store = &table.store;
    Ok(match name {
        atom::ID => table.identifier(heap)?,
        // As in ERTS with one scheduler.
        atom::DECENTRALIZED_COUNTERS | atom::WRITE_CONCURRENCY => atom::FALSE,
        atom::READ_CONCURRENCY => table.hints.read_concurrency.into(),
        atom::COMPRESSED => table.hints.compressed.into(),
        atom::MEMORY => table.bytes().div_ceil(size_of::<Term>()).into(),
        atom::OWNER => table.owner,
        atom::HEIR => table.heir.as_ref().map_or(atom::NONE, |heir| heir.pid),
        atom::NAME => table.name,
        atom::SIZE => store.size().into(),
        atom::NODE => node::name(),
        atom::NAMED_TABLE => table.is_named.into(),
        atom::TYPE => KINDS[store.kind as usize].0,
        atom::KEYPOS => (store.key_index + 1).into(),
        atom::PROTECTION => table.others_may.protection(),
        atom::FIXED => (!table.fixers.is_empty()).into(),
        atom::SAFE_FIXED | atom::SAFE_FIXED_MONOTONIC_TIME => fixation(heap, table, name)?,
        atom::STATS if store.is_ordered() => atom::FALSE,
        atom::STATS => chain_statistics(heap, store)?,
        atom::BINARY => binaries(heap, store)?,
        _ => return Err(Fault::Badarg),
    })
}

fn fixation(heap: &mut Heap, table: &Table, name: Term) -> Result {
    const MILLION: i64 = 1_000_000;
    if table.fixers.is_empty() {
        return Ok(atom::FALSE);
    }
    let since = if name == atom::SAFE_FIXED {
        let micros = table.fixed_since.system / 1000;
        heap.tuple(
            &[micros / MILLION / MILLION, micros / MILLION % MILLION, micros % MILLION].map(Term::small),
        )?
    } else {
        heap.integer(table.fixed_since.monotonic)?
    };
    let fixers = heap.list_with(&table.fixers, |heap, &(pid, count)| heap.tuple(&[pid, count.into()]))?;
    heap.tuple(&[since, fixers])
}

/// The number of chains; their mean length, its deviation and the expected deviation; the shortest and
/// the longest; the deleted keys that fixation keeps; and the number of locks.
fn chain_statistics(heap: &mut Heap, store: &Store) -> Result {
    let lengths = || (0..store.chain_count()).map(|index| store.chain(index).count());
    let chains = store.chain_count() as f64;
    let mean = lengths().sum::<usize>() as f64 / chains;
    let mean_square = lengths().map(|length| length * length).sum::<usize>() as f64 / chains;
    let statistics = [
        store.chain_count().into(),
        heap.float(mean)?,
        heap.float(libm::sqrt((mean_square - mean * mean).max(0.0)))?,
        heap.float(libm::sqrt(mean * (1.0 - 1.0 / chains)))?,
        lengths().min().unwrap_or(0).into(),
        lengths().max().unwrap_or(0).into(),
        store.buried_count().into(),
        Term::small(1),
    ];
    heap.tuple(&statistics)
}

/// The address, size and number of holders of each shared binary.
fn binaries(heap: &mut Heap, store: &Store) -> Result {
    let buffers = store.held_rows().flat_map(|row| row.buffers());
    heap.list_with(buffers, |heap, buffer| {
        let (bytes, holders) = (buffer.used_bits.get().div_ceil(8), alloc::rc::Rc::strong_count(&buffer) - 1);
        heap.tuple(&[buffer.start().addr(), bytes, holders].map(Term::from))
    })
}
