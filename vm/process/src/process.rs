//! One process.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Context, Heap, Term, atom, work};

use crate::settings::Settings;
use crate::timers::ReceiveTimer;
use crate::{Dictionary, Mailbox, RED_ZONE, Relations, SLICE, Stack, Status};

const BYTES_PER_REDUCTION: usize = 1000;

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
    pub(crate) state: crate::table::State,
    pub(crate) priority: Priority,
    /// Bits from [`state_flag`]. The scheduler tests them all at once.
    pub(crate) state_flags: u16,
    pub traps_exits: bool,
    pub(crate) is_system: bool,
    pub(crate) account: crate::charges::Account,
    pub(crate) yield_state: Option<Box<crate::yielding::YieldState>>,
    pub(crate) queue_link: crate::table::QueueLink,
    /// Those of its finished turns. Below zero during a first turn that has been shortened.
    pub(crate) reductions: i64,
    pub(crate) receive_timer: ReceiveTimer,
    pub relations: Relations,
    pub dictionary: Option<Box<Dictionary>>,
    /// `None` while they are the defaults.
    pub(crate) settings: Option<Box<Settings>>,
    pub(crate) parent: Term,
    /// `None` for a process that was spawned with a fun.
    pub(crate) initial_call: Option<&'static FunEntry>,
    /// Why it was killed.
    pub(crate) exit_reason: Term,
}

/// A BIF that has let other processes run.
pub struct Paused {
    /// The BIF's arguments, for the stack trace should it fail.
    pub arguments: Vec<Term>,
    /// What its next step is given.
    pub state: Vec<Term>,
    /// Which BIF it is and how it goes on, in the engine's own terms. It holds no term of a heap.
    pub call: Box<dyn Any>,
}

/// Where machine code finds what has no public field.
pub mod offset {
    use core::mem::offset_of;

    use crate::{Process, Scheduler};

    /// In the [`Scheduler`]: the address of the running process.
    pub const RUNNING: usize = offset_of!(Scheduler, table) + crate::table::RUNNING;
    /// These are in a [`Process`].
    pub const STACK_POINTER: usize = offset_of!(Process, stack.pointer);
    pub const STACK_LIMIT: usize = offset_of!(Process, stack.limit);
    pub const NEXT_MESSAGE: usize = offset_of!(Process, mailbox.cursor);
    pub const END_OF_MESSAGES: usize = offset_of!(Process, mailbox.end);
}

// The allocator has a class of this size, and the next would make an idle process 5% larger.
const _: () = assert!(size_of::<Process>() <= 448);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Normal,
    High,
    Max,
    Low,
}

/// Each flag is a reason why a process whose turn has come may not simply run.
pub(crate) mod state_flag {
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
    pub(crate) fn new(pid: Term, heap: Heap) -> Process {
        Process {
            context: Context::new(pid, heap),
            stack: Stack::default(),
            mailbox: Mailbox::default(),
            paused: None,
            error_handler: atom::ERROR_HANDLER,
            group_leader: pid,
            uses_tables: false,
            state: crate::table::State::default(),
            priority: Priority::Normal,
            state_flags: 0,
            traps_exits: false,
            is_system: false,
            account: crate::charges::Account::default(),
            yield_state: None,
            queue_link: crate::table::QueueLink::default(),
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

    /// The node halts if such a process exits.
    pub fn is_system(&self) -> bool {
        self.is_system
    }

    pub fn priority(&self) -> Priority {
        self.priority
    }

    #[inline(always)]
    pub fn is_killed(&self) -> bool {
        self.has_state_flag(state_flag::KILLED)
    }

    pub fn initial_call(&self) -> (Term, Term, usize) {
        match self.initial_call.map(|entry| (entry, &entry.origin)) {
            Some((entry, &Origin::Export { function })) => (entry.module, function, entry.arity.into()),
            _ => (atom::ERLANG, atom::APPLY, 2),
        }
    }

    pub fn status_name(&self) -> &'static str {
        match self.status() {
            _ if self.has_state_flag(state_flag::SUSPENDED) => "suspended",
            Status::Waiting | Status::Hibernating => "waiting",
            Status::Queued | Status::Parked => "runnable",
            Status::Running => "running",
            Status::Exiting => "exiting",
        }
    }

    /// The process's reductions, with those of the turn that it is in.
    pub fn reductions_so_far(&self) -> u64 {
        let spent = if self.status() == Status::Running {
            SLICE - self.context.reductions + work::unsettled() as isize
        } else {
            0
        };
        (self.reductions + spent as i64).max(0) as u64
    }

    /// For work that is done in its name while it is not running.
    pub fn charge_reduction(&mut self) {
        self.reductions += 1;
    }

    /// The processes and ports of this node that it is linked to.
    pub fn links(&self) -> impl Iterator<Item = Term> {
        self.relations.links()
    }

    #[inline(always)]
    pub(crate) fn has_state_flag(&self, state_flag: u16) -> bool {
        self.state_flags & state_flag != 0
    }

    pub fn set_priority(&mut self, priority: Priority) {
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

    /// The reductions owed for large binaries, which the next collection charges. Many bytes bring one on.
    #[inline]
    pub fn binary_work(&self) -> usize {
        self.context.heap.young_shared_bytes() / BYTES_PER_REDUCTION
    }

    #[inline]
    pub fn words_in_heap(&self) -> usize {
        let usage = self.context.heap.usage();
        usage.young_used + usage.old_used
    }

    /// The words of both generations and the stack.
    pub fn total_heap_size(&self) -> usize {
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
