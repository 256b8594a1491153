//! Processes, and the scheduler that runs them.
//!
//! There is one processor, so a signal acts at once on its receiver, and a message is copied straight
//! to the receiver's heap. A killed process vanishes from the table at once; the scheduler tells its
//! links and monitors when its turn comes, so a cascade of exits needs no recursion and starves no one.

mod abbreviate;
mod bifs;
pub mod build;
mod charges;
mod dictionary;
mod exit;
pub mod machine_stack;
mod mailbox;
mod out_of_memory;
mod registry;
mod relations;
mod report;
mod scheduler;
mod send;
mod settings;
mod sharded_map;
mod small_map;
mod spawn;
mod system_monitor;
mod table;
mod time_zone;
mod timers;
mod traced;
mod trim;
mod yielding;

use alloc::boxed::Box;

pub use abbreviate::abbreviated;
pub use bifs::{FAMILIES, emulator_version, memory, system_version};
use dictionary::Dictionary;
pub use mailbox::Mailbox;
pub use out_of_memory::Shortage;
pub use relations::{Item, Relations, Watch};
pub use scheduler::Scheduler;
use settings::Settings;
use sunbeam_term::fun::FunEntry;
use sunbeam_term::{Collection, Collector, Context, Global, Heap, Result, Term, atom};
pub use timers::MILLISECOND;
use timers::ReceiveTimer;
pub use traced::{Collected, take_traced_collections};

use crate::emulator::Paused;
use crate::stack::{RED_ZONE, Stack};

const BYTES_PER_REDUCTION: usize = 1000;

/// How many there have been, and the words that they freed.
static COLLECTIONS: Global<(usize, usize)> = Global::new((0, 0));

#[repr(C)]
pub struct Process {
    /// First, so that the engines reach the heap from the process's address.
    pub context: Context,
    pub stack: Stack,
    pub mailbox: Mailbox,
    /// The BIF that it is in the middle of.
    pub paused: Option<Box<Paused>>,
    pub error_handler: Term,
    pub group_leader: Term,
    pub uses_tables: bool,
    status: Status,
    priority: Priority,
    /// Bits from [`state_flag`]. The scheduler tests them all at once.
    state_flags: u16,
    traps_exits: bool,
    is_system: bool,
    account: charges::Account,
    yield_state: Option<Box<yielding::YieldState>>,
    queue_link: table::QueueLink,
    /// Those of its finished turns. Below zero during a first turn that has been shortened.
    reductions: i64,
    receive_timer: ReceiveTimer,
    relations: Relations,
    dictionary: Option<Box<Dictionary>>,
    /// `None` while they are the defaults.
    settings: Option<Box<Settings>>,
    parent: Term,
    /// `None` for a process that was spawned with a fun.
    initial_call: Option<&'static FunEntry>,
    /// Why it was killed.
    exit_reason: Term,
}

// The allocator has a class of this size, and the next would make an idle process 5% larger.
const _: () = assert!(size_of::<Process>() <= 448);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    /// For a message or a timeout.
    Waiting,
    Hibernating,
    Queued,
    Running,
    /// Its turn came while it was suspended.
    Parked,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Priority {
    Normal,
    High,
    Max,
    Low,
}

/// Each flag is a reason why a process whose turn has come may not simply run.
mod state_flag {
    pub const KILLED: u16 = 1;
    pub const SUSPENDED: u16 = 2;
    pub const HEAP_TOO_LARGE: u16 = 4;
    pub const TRACED: u16 = 8;
    /// It has yielded in an operation, or has resumed or abandoned one in this turn.
    pub const MID_OPERATION: u16 = 16;
    pub const LOW_PRIORITY: u16 = 32;
    /// The top three bits count the turns that a process of low priority has passed up.
    pub const TURN_PASSED: u16 = 1 << 13;
}

impl Process {
    #[inline(always)]
    fn new(pid: Term, heap: Heap) -> Process {
        Process {
            context: Context::new(pid, heap),
            stack: Stack::default(),
            mailbox: Mailbox::default(),
            paused: None,
            error_handler: atom::ERROR_HANDLER,
            group_leader: pid,
            uses_tables: false,
            status: Status::Waiting,
            priority: Priority::Normal,
            state_flags: 0,
            traps_exits: false,
            is_system: false,
            account: charges::Account::default(),
            yield_state: None,
            queue_link: table::QueueLink::default(),
            reductions: 0,
            receive_timer: ReceiveTimer::default(),
            relations: Relations::default(),
            dictionary: None,
            settings: None,
            parent: atom::UNDEFINED,
            initial_call: None,
            exit_reason: Term::NIL,
        }
    }

    /// Stands in as the running process while there is none.
    pub fn idle() -> Box<Process> {
        Box::new(Process::new(Term::NONE, Heap::default()))
    }

    #[inline(always)]
    pub fn pid(&self) -> Term {
        self.context.pid
    }

    pub fn name(&self) -> Option<Term> {
        self.relations.name
    }

    pub fn parent(&self) -> Term {
        self.parent
    }

    /// Those on this node.
    pub fn links(&self) -> impl Iterator<Item = Term> {
        self.relations.links()
    }

    #[inline(always)]
    fn has_state_flag(&self, state_flag: u16) -> bool {
        self.state_flags & state_flag != 0
    }

    fn set_priority(&mut self, priority: Priority) {
        self.priority = priority;
        self.state_flags &= state_flag::LOW_PRIORITY - 1;
        if priority == Priority::Low {
            self.state_flags |= state_flag::LOW_PRIORITY;
        }
    }

    /// Leaves any `receive` that it is in.
    #[inline(always)]
    pub fn abort_receive(&mut self) {
        self.receive_timer.stop();
        self.mailbox.rewind();
    }

    /// Collects its heap. `show_engine_roots` shows those of the stack and the engine.
    pub fn collect_with(
        &mut self,
        collection: Collection,
        need: usize,
        mut show_engine_roots: impl FnMut(&mut Stack, Option<&mut Paused>, &mut Collector),
    ) -> Result<()> {
        if self.yield_state.is_some() {
            self.join_heaps()?;
        }
        let collection = match &mut self.settings {
            Some(settings) => settings.adjust(collection, &self.context.heap),
            None => collection,
        };
        let (before, start) = (self.words_in_heap(), system_monitor::before_collection());
        let binary_work = self.binary_work();
        let outcome = self.context.heap.collect(collection, need, &mut |collector| {
            show_engine_roots(&mut self.stack, self.paused.as_deref_mut(), collector);
            self.mailbox.show_roots(collector);
            if let Some(dictionary) = &mut self.dictionary {
                dictionary.show_roots(collector);
            }
            collector.root(&mut self.group_leader);
            collector.root(&mut self.exit_reason);
        });
        if let Some(start) = start {
            system_monitor::after_collection(self, start);
        }
        outcome?;
        let freed = before.saturating_sub(self.words_in_heap());
        COLLECTIONS.with(|(count, words)| (*count, *words) = (*count + 1, *words + freed));
        if self.status == Status::Running {
            self.context.spend(binary_work);
        } else {
            self.reductions += binary_work as i64;
        }
        if self.settings.is_some() {
            self.check_heap_limit();
            self.note_collection();
        }
        Ok(())
    }

    /// The reductions owed for large binaries, which the next collection charges. Many bytes bring one on.
    #[inline]
    fn binary_work(&self) -> usize {
        self.context.heap.young_shared_bytes() / BYTES_PER_REDUCTION
    }

    #[inline]
    fn words_in_heap(&self) -> usize {
        let usage = self.context.heap.usage();
        usage.young_used + usage.old_used
    }

    /// The words of both generations and the stack.
    fn total_heap_size(&self) -> usize {
        self.heaps().map(Heap::usage).map(|usage| usage.young_size + usage.old_size).sum::<usize>()
            + self.stack.room()
    }

    /// All the bytes that it has to itself.
    pub fn memory(&self) -> usize {
        size_of::<Process>()
            + (self.total_heap_size() + RED_ZONE) * size_of::<Term>()
            + self.mailbox.bytes()
            + self.yielded_bytes()
            + self.relations.bytes()
            + self.dictionary.as_ref().map_or(0, |dictionary| dictionary.bytes())
    }
}
