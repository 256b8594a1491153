//! Putting a batch on the disk.

use alloc::rc::Rc;
use alloc::vec::Vec;

use redb::ReadableTable;
use sunbeam_block::DiskError;
use sunbeam_image::checksum;
use sunbeam_ramfs::store::{BLOCK, Batch, Committed, Extent, Id, Location, NewBlock};

use crate::Error;
use crate::area::Area;
use crate::header::Header;
use crate::index::{Failed, Index, ROWS_BETWEEN_PAUSES, Rows};
use crate::rows::{Row, extent_key, name_key, node_key};
use crate::slots::Slots;

/// How many slots a block is offered, if they turn out bad.
const ATTEMPTS: usize = 4;

pub struct Writer {
    area: Rc<Area>,
    index: Index,
    slots: Slots,
}

impl Writer {
    /// `generation` is what the caller believes the disk to hold.
    pub fn open(area: &Rc<Area>, generation: u64) -> Result<Writer, Error> {
        let (mut slots, area) = (Slots::new(area.slots()?), area.clone());
        let Some(header) = Header::read(&area)? else {
            (generation == 0).then_some(()).ok_or(Error::Changed)?;
            return Ok(Writer { index: Index::create(&area)?, area, slots });
        };
        let mut look = |copy| {
            let (mut found, mut is_sound) = (0, true);
            slots = Slots::new(area.slots()?);
            Index::open(&area, header, copy, false)?.each_row(&mut |row| match row {
                Row::Generation(count) => found = count,
                Row::Extent(_, extent) => is_sound &= slots.mark(extent.location.slot),
                _ => {}
            })?;
            (found == generation || found == generation + 1).then_some(()).ok_or(Error::Changed)?;
            is_sound.then_some(copy).ok_or(Error::Damaged)
        };
        let copy = look(0).or_else(|_| look(1))?;
        Ok(Writer { index: Index::open(&area, header, copy, true)?, area, slots })
    }

    pub fn commit(&mut self, batch: &Batch, generation: u64) -> Result<Committed, Error> {
        let locations = batch.blocks.iter().map(|block| self.write(block)).collect::<Result<Vec<_>, _>>()?;
        let mut freed = Vec::new();
        self.index.change(&mut |rows| {
            let mut editor = Editor { rows, freed: &mut freed, pause: self.area.pause, count: 0 };
            editor.apply(batch, &locations)?;
            editor.put(Row::Generation(generation))
        })?;
        // Until now, a power cut would have brought their blocks back.
        freed.into_iter().for_each(|slot| self.slots.free(slot));
        Ok(Committed { locations, slots_used: self.slots.count, bytes_written: self.area.written.get() })
    }

    fn write(&mut self, block: &NewBlock) -> Result<Location, Error> {
        let bytes = &block.bytes[..block.valid.get().into()];
        for _ in 0..ATTEMPTS {
            // A bad one stays marked until the disk is next opened.
            let slot = self.slots.allocate()?;
            match self.area.write(self.area.slot_start(slot), bytes) {
                Err(DiskError::BadBlock) => {}
                done => {
                    return Ok(done.map(|()| Location {
                        slot,
                        length: block.valid,
                        checksum: checksum(bytes),
                    })?);
                }
            }
        }
        Err(DiskError::BadBlock.into())
    }
}

struct Editor<'a, 'b> {
    rows: &'a mut Rows<'b>,
    freed: &'a mut Vec<u32>,
    pause: fn(),
    count: usize,
}

impl Editor<'_, '_> {
    fn apply(&mut self, batch: &Batch, locations: &[Location]) -> Result<(), Failed> {
        for &id in &batch.removed {
            self.remove_between(&node_key(id), &node_key(id + 1))?;
        }
        for (id, attributes, cut) in &batch.nodes {
            self.put(Row::Node(*id, attributes.clone()))?;
            cut.map(|size| self.cut(*id, size)).transpose()?;
        }
        for (id, name, binding) in &batch.names {
            match binding {
                Some(binding) => self.put(Row::Name(*id, name.clone(), *binding))?,
                None => self.remove(&name_key(*id, name))?,
            }
        }
        batch.blocks.iter().zip(locations).try_for_each(|(block, &location)| {
            self.put(Row::Extent(
                block.node,
                Extent { index: block.index, location, valid: block.valid.get() },
            ))
        })
    }

    fn cut(&mut self, id: Id, size: u64) -> Result<(), Failed> {
        self.remove_between(&extent_key(id, size.div_ceil(BLOCK as u64) as u32), &name_key(id, &[]))?;
        let key = extent_key(id, (size / BLOCK as u64) as u32);
        let last = self.rows.get(&*key)?.and_then(|value| Row::parse(&key, value.value()));
        if let Some(Row::Extent(id, extent)) = last {
            let valid = extent.valid.min((size % BLOCK as u64) as u16);
            let [key, value] = Row::Extent(id, Extent { valid, ..extent }).encode();
            self.rows.insert(&*key, &*value)?;
        }
        Ok(())
    }

    fn put(&mut self, row: Row) -> Result<(), Failed> {
        let [key, value] = row.encode();
        let old = self.rows.insert(&*key, &*value)?.and_then(|old| Row::parse(&key, old.value()));
        self.note(old);
        Ok(())
    }

    fn remove(&mut self, key: &[u8]) -> Result<(), Failed> {
        let old = self.rows.remove(key)?.and_then(|old| Row::parse(key, old.value()));
        self.note(old);
        Ok(())
    }

    fn remove_between(&mut self, start: &[u8], end: &[u8]) -> Result<(), Failed> {
        loop {
            let last =
                self.rows.range(start..end)?.next_back().transpose()?.map(|(key, _)| key.value().to_vec());
            let Some(key) = last else { return Ok(()) };
            self.remove(&key)?;
        }
    }

    /// Of a row that has been replaced or removed.
    fn note(&mut self, old: Option<Row>) {
        if let Some(Row::Extent(_, extent)) = old {
            self.freed.push(extent.location.slot);
        }
        self.count += 1;
        if self.count.is_multiple_of(ROWS_BETWEEN_PAUSES / 4) {
            (self.pause)();
        }
    }
}
