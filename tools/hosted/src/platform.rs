//! The platform, made of the host's clock, threads and standard streams.

use crate::allocator;
use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{process, thread};
use sunbeam::host::terminal::{self, Terminal};
use sunbeam::status;
use sunbeam_net::{Setup, Stack};
use sunbeam_platform::{
    ATTENTION, Errno, Input, Job, MemoryUse, Platform, Progress, Seed, Stream, Task, WindowSize,
};

/// Standard input is read ahead by at most twice this.
const INPUT_CHUNK: usize = 4096;

pub struct Hosted {
    started: Instant,
    boot_time: i64,
    memory: usize,
    terminal: Option<Terminal>,
    state: Mutex<State>,
    /// Signalled on each change of the state, and when attention is raised.
    changed: Condvar,
}

#[derive(Default)]
struct State {
    alarm: Option<u64>,
    input: VecDeque<u8>,
    input_ended: bool,
}

impl Hosted {
    pub fn start(memory: usize, terminal: Option<Terminal>) -> anyhow::Result<&'static Hosted> {
        allocator::limit_to(memory);
        let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let hosted: &Hosted = Box::leak(Box::new(Hosted {
            started: Instant::now(),
            boot_time: since_epoch.as_nanos() as i64,
            memory,
            terminal,
            state: Mutex::default(),
            changed: Condvar::new(),
        }));
        thread::spawn(|| hosted.ring_alarms());
        thread::spawn(|| hosted.gather_input());
        if let Some(terminal) = terminal {
            terminal.on_resize(|| hosted.raise_attention(&hosted.state()))?;
        }
        Ok(hosted)
    }

    /// A network that reaches nothing outside the process.
    pub fn loopback(&'static self) -> Stack {
        Stack::new(Setup {
            clock: Box::new(|| self.monotonic_time()),
            seed: Box::new(|| i128::from(self.boot_time).to_ne_bytes()),
            memory: self.memory,
            link: None,
            addressing: None,
        })
    }

    fn exit_on_failure(&self, outcome: anyhow::Result<()>) {
        if let Err(error) = outcome {
            terminal::restore();
            self.exit(status::report(&error));
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Takes the locked state, since only under the lock can `idle` not miss the signal.
    fn raise_attention(&self, _locked: &State) {
        ATTENTION.store(true, SeqCst);
        self.changed.notify_all();
    }

    fn ring_alarms(&self) {
        let mut state = self.state();
        loop {
            match state.alarm.map(|deadline| deadline.saturating_sub(self.monotonic_time())) {
                None => state = self.changed.wait(state).unwrap(),
                Some(0) => {
                    state.alarm = None;
                    self.raise_attention(&state);
                }
                Some(left) => state = self.changed.wait_timeout(state, Duration::from_nanos(left)).unwrap().0,
            }
        }
    }

    fn gather_input(&self) {
        let mut buffer = [0; INPUT_CHUNK];
        loop {
            let length = io::stdin().read(&mut buffer).unwrap_or(0);
            let mut state =
                self.changed.wait_while(self.state(), |state| state.input.len() > INPUT_CHUNK).unwrap();
            state.input.extend(&buffer[..length]);
            state.input_ended = length == 0;
            self.raise_attention(&state);
            if state.input_ended {
                return;
            }
        }
    }
}

impl Platform for Hosted {
    fn monotonic_time(&self) -> u64 {
        self.started.elapsed().as_nanos() as u64
    }

    fn boot_time(&self) -> i64 {
        self.boot_time
    }

    fn set_alarm(&self, deadline: Option<u64>) {
        self.state().alarm = deadline;
        self.changed.notify_all();
    }

    fn idle(&self) {
        drop(self.changed.wait_while(self.state(), |_| !ATTENTION.load(SeqCst)));
    }

    fn write(&self, stream: Stream, bytes: &[u8]) {
        let written = match stream {
            Stream::Output => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Stream::Error => io::stderr().write_all(bytes),
        };
        self.exit_on_failure(written.map_err(Into::into));
    }

    fn read(&self, buffer: &mut [u8]) -> Input {
        let mut state = self.state();
        if state.input.is_empty() && state.input_ended {
            return Input::End;
        }
        let length = buffer.len().min(state.input.len());
        buffer.iter_mut().zip(state.input.drain(..length)).for_each(|(place, byte)| *place = byte);
        self.changed.notify_all();
        Input::Bytes(length)
    }

    fn take_keys(&self) {
        self.exit_on_failure(self.terminal.map_or(Ok(()), Terminal::pass_keys));
    }

    fn window_size(&self) -> WindowSize {
        let (columns, rows) = self.terminal.map_or((0, 0), Terminal::size);
        WindowSize { columns, rows }
    }

    fn send_file(&self, _: &str, _: &[u8]) -> Result<(), Errno> {
        Err(Errno::NotSupported)
    }

    fn seed(&self) -> Option<Seed> {
        sunbeam::host::seed::fresh().ok()
    }

    fn memory_use(&self) -> MemoryUse {
        MemoryUse { total: self.memory, free: allocator::free(), ..MemoryUse::default() }
    }

    fn is_short_of_memory(&self) -> bool {
        self.memory_use().free < self.memory / 3
    }

    fn instruction_count(&self) -> Option<u64> {
        None
    }

    /// SPARC code never runs here.
    fn publish_code(&self, _: Range<usize>) {}

    fn task(&self, job: Job) -> Option<Box<dyn Task>> {
        Some(Box::new(InOneSlice(job)))
    }

    fn exit(&self, status: u8) -> ! {
        terminal::restore();
        process::exit(status.into())
    }
}

/// A task that is not preempted, which keeps it in the debugger's backtrace.
struct InOneSlice(Job);

impl Task for InOneSlice {
    fn advance(&mut self) -> Progress {
        (self.0)();
        Progress::Done
    }
}
