//! The database of nodes, names and extents.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;

use redb::{Database, ReadableDatabase, ReadableTable, Table, TableDefinition, TableError};
use sunbeam_ramfs::store::{Id, SavedNode};

use crate::Error;
use crate::area::Area;
use crate::header::Header;
use crate::mirror::{Backend, Mirror, Mode};
use crate::rows::Row;

/// One table, so that a file's attributes and its last extent mostly share a page.
const ROWS: TableDefinition<&[u8], &[u8]> = TableDefinition::new("rows");

/// It also bounds the pages that redb sums between two calls of its backend, and so between two pauses.
const CACHE_BYTES: usize = 256 << 10;
pub const ROWS_BETWEEN_PAUSES: usize = 32;

pub type Rows<'a> = Table<'a, &'static [u8], &'static [u8]>;

/// That a call of redb has failed. The mirror knows why.
pub struct Failed;

impl<E: Into<redb::Error>> From<E> for Failed {
    fn from(_: E) -> Failed {
        Failed
    }
}

pub struct Index {
    database: Database,
    mirror: Rc<Mirror>,
    pause: fn(),
}

impl Index {
    /// Checks every page, since redb trusts those that it reads later.
    pub fn open(area: &Rc<Area>, header: Header, copy: usize, writes: bool) -> Result<Index, Error> {
        let mirror = Mirror::new(area, header, copy, if writes { Mode::Writing } else { Mode::Looking });
        // redb would make a new database.
        (header.index_length > 0).then_some(()).ok_or(Error::Damaged)?;
        if writes {
            mirror.mend_other()?;
        }
        Index::over(mirror, area.pause)
    }

    pub fn create(area: &Rc<Area>) -> Result<Index, Error> {
        let index = Index::over(Mirror::new(area, Header::default(), 0, Mode::Creating), area.pause)?;
        index.mirror.publish().map(|()| index)
    }

    fn over(mirror: Rc<Mirror>, pause: fn()) -> Result<Index, Error> {
        let mut builder = Database::builder();
        builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(true);
        match builder.create_with_backend(Backend(mirror.clone())) {
            Ok(database) => Ok(Index { database, mirror, pause }),
            Err(_) => Err(mirror.first_failure.get().unwrap_or(Error::Damaged)),
        }
    }

    fn explain<T>(&self, attempt: impl FnOnce() -> Result<T, Failed>) -> Result<T, Error> {
        attempt().map_err(|Failed| self.mirror.first_failure.get().unwrap_or(Error::Damaged))
    }

    pub fn each_row(&self, visit: &mut dyn FnMut(Row)) -> Result<(), Error> {
        self.explain(|| {
            let rows = match self.database.begin_read()?.open_table(ROWS) {
                Err(TableError::TableDoesNotExist(_)) => return Ok(()),
                other => other?,
            };
            for (count, row) in rows.iter()?.enumerate() {
                let (key, value) = row?;
                visit(Row::parse(key.value(), value.value()).ok_or(Failed)?);
                if count % ROWS_BETWEEN_PAUSES == 0 {
                    (self.pause)();
                }
            }
            Ok(())
        })
    }

    /// With the generation.
    pub fn read_all(&self) -> Result<(u64, BTreeMap<Id, SavedNode>), Error> {
        let (mut generation, mut nodes) = (0, BTreeMap::<Id, SavedNode>::new());
        self.each_row(&mut |row| match row {
            Row::Generation(count) => generation = count,
            Row::Node(id, attributes) => nodes.entry(id).or_default().attributes = Some(attributes),
            Row::Extent(id, extent) => nodes.entry(id).or_default().extents.push(extent),
            Row::Name(id, name, binding) => nodes.entry(id).or_default().names.push((name, binding)),
        })?;
        Ok((generation, nodes))
    }

    pub fn change(&self, edit: &mut dyn FnMut(&mut Rows) -> Result<(), Failed>) -> Result<(), Error> {
        self.explain(|| {
            let mut transaction = self.database.begin_write()?;
            // The first flush covers the slots too. And a damaged commit is then an error, for the other copy to
            // mend, where it would otherwise pass for one that a power cut has interrupted.
            transaction.set_two_phase_commit(true);
            edit(&mut transaction.open_table(ROWS)?)?;
            Ok(transaction.commit()?)
        })
    }
}

impl Drop for Index {
    fn drop(&mut self) {
        self.mirror.mode.set(Mode::Closed);
    }
}
