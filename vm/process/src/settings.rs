//! What few processes ever change: their flags, and the limit of their heaps.

use alloc::boxed::Box;

use sunbeam_flags::ProcessDefaults;
use sunbeam_term::build::{Build, Map, name};
use sunbeam_term::{Collection, Heap, HeapUse, OrBadarg, Result, Term, atom, flat_size, map};

use crate::process::state_flag;
use crate::report::log_heap_limit;
use crate::small_map::SmallMap;
use crate::{Host, Priority, Process, Scheduler, kill};

#[derive(Clone, Copy)]
pub struct Flags {
    /// Heaps start smaller than the default says, and keep to a minimum only if one was asked for.
    pub min_heap_size: usize,
    pub min_bin_vheap_size: usize,
    pub fullsweep_after: usize,
    pub heap_limit: HeapLimit,
    pub message_queue_data: Term,
    pub save_calls: usize,
    pub sensitive: bool,
    pub async_dist: bool,
    /// To the one scheduler.
    pub is_bound: bool,
}

impl Flags {
    pub const DEFAULT: Flags = Flags {
        min_heap_size: 233,
        min_bin_vheap_size: 46422,
        fullsweep_after: 65535,
        heap_limit: HeapLimit { size: 0, kill: true, error_logger: true, include_shared_binaries: false },
        message_queue_data: atom::ON_HEAP,
        save_calls: 0,
        sensitive: false,
        async_dist: false,
        is_bound: false,
    };

    pub(crate) fn starting_with(defaults: ProcessDefaults) -> Flags {
        let Flags { min_heap_size, min_bin_vheap_size, fullsweep_after, heap_limit, .. } = Flags::DEFAULT;
        Flags {
            min_heap_size: defaults.min_heap_size.map_or(min_heap_size, erts_heap_size),
            min_bin_vheap_size: defaults.min_bin_vheap_size.map_or(min_bin_vheap_size, erts_heap_size),
            fullsweep_after: defaults.fullsweep_after.unwrap_or(fullsweep_after),
            heap_limit: HeapLimit {
                size: defaults.max_heap_size.unwrap_or(heap_limit.size),
                kill: defaults.max_heap_kills.unwrap_or(heap_limit.kill),
                error_logger: defaults.max_heap_logs.unwrap_or(heap_limit.error_logger),
                include_shared_binaries: defaults
                    .max_heap_includes_binaries
                    .unwrap_or(heap_limit.include_shared_binaries),
            },
            message_queue_data: if defaults.off_heap_messages { atom::OFF_HEAP } else { atom::ON_HEAP },
            async_dist: defaults.async_dist,
            ..Flags::DEFAULT
        }
    }

    pub fn get(&self, heap: &mut Heap, flag: &str) -> Result {
        match flag {
            "min_heap_size" => self.min_heap_size.build(heap),
            "min_bin_vheap_size" => self.min_bin_vheap_size.build(heap),
            "fullsweep_after" => self.fullsweep_after.build(heap),
            "max_heap_size" => self.heap_limit.build(heap),
            "message_queue_data" => Ok(self.message_queue_data),
            "save_calls" => self.save_calls.build(heap),
            "sensitive" => self.sensitive.build(heap),
            "async_dist" => self.async_dist.build(heap),
            "scheduler" => usize::from(self.is_bound).build(heap),
            _ => None.or_badarg(),
        }
    }

    /// `None` for a bad flag or value.
    pub fn set(&mut self, flag: &str, value: Term) -> Option<()> {
        match flag {
            "min_heap_size" => {
                self.min_heap_size = erts_heap_size(value.as_usize()?).max(Flags::DEFAULT.min_heap_size)
            }
            "min_bin_vheap_size" => self.min_bin_vheap_size = erts_heap_size(value.as_usize()?),
            "fullsweep_after" => self.fullsweep_after = value.as_usize()?,
            "max_heap_size" => self.heap_limit = self.heap_limit.changed(value)?,
            "message_queue_data" if matches!(name(value), "on_heap" | "off_heap") => {
                self.message_queue_data = value
            }
            "save_calls" => self.save_calls = value.as_usize().filter(|&count| count <= 10_000)?,
            "sensitive" => self.sensitive = value.as_bool()?,
            "async_dist" => self.async_dist = value.as_bool()?,
            "scheduler" => self.is_bound = value.as_usize().filter(|&scheduler| scheduler <= 1)? == 1,
            _ => return None,
        }
        Some(())
    }
}

/// ERTS rounds a minimum up to one of its heap sizes, and reports that. They grow like Fibonacci's numbers, and
/// then by a fifth.
fn erts_heap_size(words: usize) -> usize {
    const LAST_FIBONACCI: usize = 833_026;
    let (mut size, mut next) = (12, 38);
    while size < words {
        (size, next) = (next, if next < LAST_FIBONACCI { size + next + 1 } else { next + next / 5 });
    }
    if size < 1 << 59 { size } else { words }
}

#[derive(Clone, Copy)]
pub struct HeapLimit {
    /// The most words, or 0 for no limit.
    pub size: usize,
    kill: bool,
    error_logger: bool,
    include_shared_binaries: bool,
}

impl HeapLimit {
    fn changed(mut self, value: Term) -> Option<HeapLimit> {
        let field = |key| map::get(value.is_map().then_some(value)?, atom::existing(key)?);
        self.size = if value.is_map() { field("size")? } else { value }.as_usize()?;
        for (key, flag) in [
            ("kill", &mut self.kill),
            ("error_logger", &mut self.error_logger),
            ("include_shared_binaries", &mut self.include_shared_binaries),
        ] {
            if let Some(value) = field(key) {
                *flag = value.as_bool()?;
            }
        }
        (self.size == 0 || self.size >= Flags::DEFAULT.min_heap_size).then_some(self)
    }
}

impl Build for HeapLimit {
    fn build(self, heap: &mut Heap) -> Result {
        Map(&[
            ("error_logger", self.error_logger.into()),
            ("include_shared_binaries", self.include_shared_binaries.into()),
            ("kill", self.kill.into()),
            ("size", self.size.into()),
        ])
        .build(heap)
    }
}

pub struct Settings {
    pub flags: Flags,
    /// How often it has suspended each process.
    pub suspending: SmallMap<Term, usize>,
    /// How many processes keep it suspended.
    pub suspenders: usize,
    /// Its heap as the current collection found it.
    pub before_collection: Option<HeapUse>,
    /// While it is traced: the young words that collections have taken away, and the words that it has received.
    pub words_counted: usize,
    /// A test can have its heap grow instead.
    pub may_collect: bool,
}

impl Settings {
    pub fn new(flags: Flags) -> Box<Settings> {
        Box::new(Settings {
            flags,
            suspending: SmallMap::default(),
            suspenders: 0,
            before_collection: None,
            words_counted: 0,
            may_collect: true,
        })
    }

    pub fn adjust(&mut self, collection: Collection, heap: &Heap) -> Collection {
        let is_due =
            self.before_collection.insert(heap.usage()).minor_collections >= self.flags.fullsweep_after;
        if collection == Collection::Routine && is_due { Collection::Major } else { collection }
    }
}

impl Priority {
    const NAMES: [(&str, Priority); 4] = [
        ("low", Priority::Low),
        ("normal", Priority::Normal),
        ("high", Priority::High),
        ("max", Priority::Max),
    ];

    pub fn from_atom(priority: Term) -> Option<Priority> {
        Priority::NAMES.iter().find(|known| known.0 == name(priority)).map(|known| known.1)
    }

    pub fn is_below(self, other: Priority) -> bool {
        let rank = |priority| Priority::NAMES.iter().position(|known| known.1 == priority);
        rank(self) < rank(other)
    }

    pub fn name(self) -> &'static str {
        Priority::NAMES.iter().find(|known| known.1 == self).map_or("", |known| known.0)
    }
}

impl Process {
    #[inline]
    pub fn flags(&self) -> &Flags {
        self.settings.as_ref().map_or(&Flags::DEFAULT, |settings| &settings.flags)
    }

    pub(crate) fn settings(&mut self) -> &mut Settings {
        self.settings.get_or_insert_with(|| Settings::new(Flags::DEFAULT))
    }

    /// Only the exit of a process that has settings looks beyond its links and monitors.
    pub fn take_slow_exit(&mut self) {
        self.settings();
    }

    pub fn may_collect(&self) -> bool {
        self.settings.as_ref().is_none_or(|settings| settings.may_collect)
    }

    /// Tells whether it was allowed before.
    pub fn allow_collection(&mut self, is_allowed: bool) -> bool {
        core::mem::replace(&mut self.settings().may_collect, is_allowed)
    }

    pub fn sends_without_limit(&self) -> bool {
        self.flags().async_dist
    }

    pub fn set_flags(&mut self, flags: Flags) {
        self.settings().flags = flags;
        let is_default = flags.min_heap_size <= Flags::DEFAULT.min_heap_size;
        self.context.heap.set_min_words(if is_default { 0 } else { flags.min_heap_size });
    }

    /// What counts against `max_heap_size`. The room left for growth does not, as there is more of it
    /// than programs written for ERTS allow for.
    fn words_in_use(&self) -> usize {
        let buffers = self.flags().heap_limit.include_shared_binaries.then(|| self.context.heap.buffers());
        let shared_bytes: usize = buffers.into_iter().flatten().map(|buffer| buffer.capacity()).sum();
        self.words_in_heap() + self.stack.depth() + shared_bytes / size_of::<Term>()
    }

    /// Messages that were asked to be off the heap are on it all the same, but do not count.
    fn exempt_words(&self) -> usize {
        let is_exempt = self.flags().message_queue_data != atom::ON_HEAP;
        let messages = if is_exempt { self.mailbox.messages() } else { &[] };
        words_of(messages)
    }

    /// In ERTS a message does not fill the heap of a process that has not looked at it yet.
    #[inline]
    pub(crate) fn forgive_unseen_messages(&mut self) {
        if self.has_state_flag(state_flag::HEAP_TOO_LARGE) && self.flags().message_queue_data == atom::ON_HEAP
        {
            let unseen = words_of(&self.mailbox.messages()[self.mailbox.place()..]);
            if self.words_in_use() <= self.flags().heap_limit.size + unseen {
                self.state_flags &= !state_flag::HEAP_TOO_LARGE;
            }
        }
    }

    /// Called after a collection. The scheduler acts on the outcome.
    pub(crate) fn check_heap_limit(&mut self) {
        let limit = self.flags().heap_limit.size;
        if limit != 0 && self.words_in_use() > limit && self.words_in_use() > limit + self.exempt_words() {
            self.state_flags |= state_flag::HEAP_TOO_LARGE;
            self.context.reductions = 0;
        }
    }
}

fn words_of(messages: &[Term]) -> usize {
    messages.iter().map(|&message| flat_size(message).unwrap_or(0)).sum()
}

impl Scheduler {
    pub fn set_default_flags(&mut self, flags: Flags) {
        self.default_settings = Some(Settings::new(flags));
    }

    /// The flags that a new process gets.
    pub fn default_flags(&self) -> &Flags {
        self.default_settings.as_ref().map_or(&Flags::DEFAULT, |settings| &settings.flags)
    }
}

/// Acts on it if the last collection found the running process over its `max_heap_size`.
pub fn enforce_heap_limit(vm: &mut impl Host) {
    if !vm.process().has_state_flag(state_flag::HEAP_TOO_LARGE) {
        return;
    }
    vm.process_mut().state_flags &= !state_flag::HEAP_TOO_LARGE;
    let limit = vm.process().flags().heap_limit;
    if limit.error_logger {
        log_heap_limit(vm, limit.size, vm.process().words_in_use(), limit.kill);
    }
    if limit.kill {
        kill(vm, vm.pid(), atom::KILLED);
    }
}
