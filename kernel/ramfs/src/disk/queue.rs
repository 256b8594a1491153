//! The work that the store has yet to do, and when to give it more.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::mem::take;
use core::ops::Range;
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_platform::memory::Pressure;
use sunbeam_platform::{ATTENTION, DiskProgress, Errno, Ticket, memory};

use super::batch;
use super::cache::Cache;
use super::journal::Changes;
use super::store::{Batch, Committed, Location, Reply, Request, Store};
use crate::tree::{Inode, Tree};

/// In nanoseconds: how long a change waits for others to share its commit.
const COMMIT_DELAY: u64 = 1_000_000_000;
/// Those who make changes wait while this many are unsaved, so that a batch is quick to make.
const MOST_CHANGES: usize = 512;
/// What the store may allocate for a commit. It cannot be refused any without losing all that it holds.
const STORE_MEMORY: usize = 768 << 10;
const MOST_FAILED_READS: usize = 64;

enum Job {
    Commit,
    Read(Inode, Range<u32>),
}

enum Running {
    Commit { changes: Changes, batch: Rc<Batch>, owners: Vec<Inode> },
    Read(Inode, Vec<(u32, Location)>),
}

pub struct Queue {
    store: Box<dyn Store>,
    /// They have the tickets after that of the running one.
    jobs: VecDeque<Job>,
    running: Option<Running>,
    issued: Ticket,
    served: Ticket,
    pub awaited: Ticket,
    /// A commit that has not started, and so will take in any change that is made now.
    next_commit: Option<Ticket>,
    commit_due: Option<u64>,
    last_good_commit: Ticket,
    /// Why the last commit failed, if it did.
    failure: Option<Errno>,
    /// Each is reported once, and then tried again.
    failed_reads: VecDeque<(Location, Errno)>,
    slots_used: u32,
    pub bytes_written: u64,
    cache: Cache,
}

/// How full the journal is, where 2 is the limit.
fn fullness(changes: &Changes) -> usize {
    let most_bytes = (memory::ram() / 32).clamp(512 << 10, 4 << 20);
    (2 * changes.bytes / most_bytes).max(2 * changes.count() / MOST_CHANGES) * usize::from(changes.are_wanted)
}

fn has_memory_for_store() -> bool {
    let has_room = || memory::free().saturating_sub(STORE_MEMORY) >= memory::reserve() / 4;
    has_room() || Pressure::now() < Pressure::Critical && has_room()
}

impl Queue {
    pub fn new(store: Box<dyn Store>, slots_used: u32) -> Queue {
        let none = Ticket::default();
        Queue {
            store,
            jobs: VecDeque::new(),
            running: None,
            issued: none,
            served: none,
            awaited: none,
            next_commit: None,
            commit_due: None,
            last_good_commit: none,
            failure: None,
            failed_reads: VecDeque::new(),
            slots_used,
            bytes_written: 0,
            cache: Cache::default(),
        }
    }

    fn add(&mut self, job: Job) -> Ticket {
        self.jobs.push_back(job);
        self.issued.0 += 1;
        ATTENTION.store(true, Relaxed);
        self.issued
    }

    pub fn commit(&mut self) -> Ticket {
        let ticket = self.next_commit.unwrap_or_else(|| self.add(Job::Commit));
        *self.next_commit.insert(ticket)
    }

    pub fn outcome(&self, commit: Ticket) -> Result<(), Errno> {
        if self.last_good_commit >= commit { Ok(()) } else { Err(self.failure.unwrap_or(Errno::Again)) }
    }

    /// Gives the error for one who needs the block at `location`, which is among `blocks`.
    pub fn fetch(&mut self, inode: Inode, blocks: Range<u32>, location: Location) -> Errno {
        let failure = self.failed_reads.iter().position(|&(failed, _)| failed == location);
        failure.and_then(|at| self.failed_reads.remove(at)).map(|(_, errno)| errno).unwrap_or_else(|| {
            self.awaited = self.add(Job::Read(inode, blocks));
            Errno::Again
        })
    }

    /// The commit to wait for, if the journal is full.
    pub fn backlog(&mut self, tree: &Tree) -> Option<Ticket> {
        let fullness = fullness(&tree.journal.changes);
        // It starts at half, so that the disk works while the rest fills.
        (fullness >= 1).then(|| self.commit()).filter(|_| fullness >= 2)
    }

    /// Checks that the next batch could take so many more blocks.
    pub fn make_room(&mut self, tree: &Tree, blocks: usize) -> Result<(), Errno> {
        let (changes, slots) = (&tree.journal.changes, tree.journal.capacity.slots as usize);
        let in_flight = match &self.running {
            Some(Running::Commit { owners, .. }) => Some(owners.len()),
            _ => None,
        };
        let needed = self.slots_used as usize + in_flight.unwrap_or(0) + changes.blocks.len() + blocks;
        if self.backlog(tree).is_none() && needed <= slots {
            return Ok(());
        }
        if in_flight.is_none() && changes.count() == 0 {
            return Err(Errno::NoSpace);
        }
        self.awaited = self.commit();
        Err(self.failure.unwrap_or(Errno::Again))
    }

    pub fn poll(&mut self, tree: &mut Tree, now: u64) -> DiskProgress {
        if self.commit_due.take_if(|due| *due <= now).is_some() {
            self.commit();
        }
        self.advance(tree);
        if tree.journal.changes.are_wanted && self.next_commit.is_none() {
            self.commit_due.get_or_insert(now + COMMIT_DELAY);
        }
        DiskProgress { served: self.served, due: self.commit_due }
    }

    pub fn settle(&mut self, tree: &mut Tree) -> Result<(), Errno> {
        let commit = self.commit();
        self.advance(tree);
        while self.running.is_some() {
            self.store.wait();
            self.advance(tree);
        }
        self.outcome(commit)
    }

    /// Afterwards a job is running, or there is none.
    fn advance(&mut self, tree: &mut Tree) {
        // First, so that what arrives now stays until the next poll at least.
        self.cache.trim(tree);
        if self.running.is_some()
            && let Some(reply) = self.store.take_reply()
        {
            self.served.0 += 1;
            match (self.running.take(), reply) {
                (Some(Running::Read(inode, wanted)), Ok(Reply::Read(blocks))) => wanted
                    .into_iter()
                    .zip(blocks)
                    .for_each(|(at, bytes)| self.end_read(tree, inode, at, bytes)),
                (Some(Running::Read(inode, wanted)), _) => {
                    wanted.into_iter().for_each(|at| self.end_read(tree, inode, at, Err(Errno::Io)))
                }
                (Some(Running::Commit { batch, owners, .. }), Ok(Reply::Committed(committed))) => {
                    self.end_commit(tree, &batch, &owners, committed)
                }
                (Some(Running::Commit { changes, .. }), reply) => {
                    self.failure = Some(reply.err().unwrap_or(Errno::Io));
                    tree.journal.changes.absorb(changes);
                }
                (None, _) => {}
            }
            tree.journal.refusal = self.failure.filter(|_| fullness(&tree.journal.changes) >= 2);
        }
        while self.running.is_none()
            && let Some(job) = self.jobs.pop_front()
        {
            self.running = match job {
                Job::Commit => self.start_commit(tree),
                Job::Read(inode, blocks) => self.start_read(tree, inode, blocks),
            };
            self.served.0 += u64::from(self.running.is_none());
        }
    }

    fn start_commit(&mut self, tree: &mut Tree) -> Option<Running> {
        let ticket = self.next_commit.take()?;
        self.commit_due = None;
        let is_for_room = tree.journal.changes.count() > 0 && self.awaited == ticket;
        if !tree.journal.changes.are_wanted && !is_for_room {
            self.last_good_commit = ticket;
            return None;
        }
        if !has_memory_for_store() {
            self.cache.shrink(tree, 0);
        }
        if !has_memory_for_store() {
            self.failure = Some(Errno::NoMemory);
            return None;
        }
        let mut changes = take(&mut tree.journal.changes);
        let (batch, owners) = batch::make(tree, &mut changes);
        let batch = Rc::new(batch);
        self.store.start(Request::Commit(batch.clone()));
        Some(Running::Commit { changes, batch, owners })
    }

    fn end_commit(&mut self, tree: &mut Tree, batch: &Batch, owners: &[Inode], committed: Committed) {
        (self.last_good_commit, self.failure, self.slots_used) = (self.served, None, committed.slots_used);
        self.bytes_written = committed.bytes_written;
        for ((saved, &inode), location) in batch.blocks.iter().zip(owners).zip(committed.locations) {
            if let Some(block) = tree[inode].blocks_mut().and_then(|file| file.get_mut(saved.index))
                && block.bytes.as_ref().is_some_and(|bytes| Rc::ptr_eq(bytes, &saved.bytes))
            {
                block.location = Some(location);
                self.cache.add(inode, saved.index, location, saved.bytes.capacity());
            }
        }
    }

    fn start_read(&mut self, tree: &Tree, inode: Inode, blocks: Range<u32>) -> Option<Running> {
        let file = tree[inode].blocks()?;
        let wanted = Vec::from_iter(blocks.filter_map(|index| Some((index, file.get(index)?.missing()?))));
        wanted.first()?;
        self.store.start(Request::Read(wanted.iter().map(|&(_, location)| location).collect()));
        Some(Running::Read(inode, wanted))
    }

    fn end_read(
        &mut self,
        tree: &mut Tree,
        inode: Inode,
        (index, location): (u32, Location),
        bytes: Result<Vec<u8>, Errno>,
    ) {
        let block = tree[inode].blocks_mut().and_then(|file| file.get_mut(index));
        match (block.filter(|block| block.missing() == Some(location)), bytes) {
            (Some(block), Ok(bytes)) => {
                self.cache.add(inode, index, location, bytes.capacity());
                block.bytes = Some(Rc::new(bytes));
            }
            (Some(_), Err(errno)) => {
                self.failed_reads.truncate(MOST_FAILED_READS);
                self.failed_reads.push_front((location, errno));
            }
            (None, _) => {}
        }
    }
}
