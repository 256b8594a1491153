//! Processes: their heaps, stacks and mailboxes, the table and queues that hold them, their timers and signals.
//!
//! There is one processor, so a signal acts at once on its receiver, and a message is copied straight
//! to the receiver's heap. A killed process vanishes from the table at once; its links and monitors are told
//! when its turn comes, so a cascade of exits needs no recursion and starves no one.
//!
//! A method of [`Scheduler`] touches nothing but processes. An operation that may also reach a port, another
//! node or a tracer is a function that takes the [`Host`].

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![feature(allocator_api)]
#![cfg_attr(target_arch = "sparc64", feature(asm_experimental_arch))]

extern crate alloc;

mod abbreviate;
mod charges;
mod collect;
mod dictionary;
mod ets;
mod exit;
mod host;
pub mod machine_stack;
mod mailbox;
mod priority;
mod process;
mod registry;
mod relations;
mod remote;
mod report;
mod scheduler;
mod send;
mod settings;
mod sharded_map;
mod small_map;
mod spawn;
mod stack;
mod suspend;
mod system;
mod table;
mod time_zone;
mod timer_clock;
mod timer_pause;
mod timers;
mod traced;
mod yielding;

pub use abbreviate::abbreviated;
pub use charges::{Account, kill_for_memory};
pub use collect::{Collected, CollectionWatch, Noticed};
pub use dictionary::Dictionary;
pub use ets::{announce_transfer, release_overdue_tables, release_tables};
pub use exit::{
    Reason, exit_for_memory, exit_if_killed, finish_exit, fire_monitor, kill, notify_exit, send_exit,
    trappable_exit,
};
pub use host::{Host, NodeEvents, PortEvents, SystemStep, TraceEvents};
pub use mailbox::Mailbox;
pub use priority::{promote_newest_message, with_priority};
pub use process::{Paused, Priority, Process, offset};
pub use registry::{register, unregister};
pub use relations::{
    Alias, Details, Item, Monitor, Relations, forget_watcher, link, relations_of, try_link, unlink,
};
pub use remote::{RemotePid, RemoteReference, node_of, remote_node};
pub use report::{log_crash, log_error};
pub use scheduler::{SLICE, Scheduler};
pub use send::{BACKLOG, deliver, deliver_with, send, use_alias};
pub use settings::{Flags, enforce_heap_limit};
pub use spawn::{Start, spawn_service, spawn_system_process, spawn_with};
pub use stack::{Cover, RED_ZONE, Stack, UNCHECKED_GROWTH};
pub use table::Status;
pub use time_zone::Zone;
pub use timers::{MILLISECOND, MessageTimer, fire_timers};
pub use yielding::{Site, end_operation};
