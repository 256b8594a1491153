//! An input that outlasts a reboot. A thread that waits in a read cannot be called back, so one does all the
//! reading, and each boot takes from it in turn.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

#[derive(Default)]
struct State {
    unread: VecDeque<u8>,
    has_ended: bool,
    boot: usize,
}

#[derive(Clone, Default)]
pub struct LastingInput {
    shared: Arc<(Mutex<State>, Condvar)>,
    boot: usize,
}

impl LastingInput {
    pub fn new(mut source: Box<dyn Read + Send>) -> LastingInput {
        let input = LastingInput::default();
        let mut feed = input.clone();
        thread::spawn(move || {
            _ = io::copy(&mut source, &mut feed);
            feed.change(|state| state.has_ended = true);
        });
        input
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.shared.0.lock().unwrap());
        self.shared.1.notify_all();
    }

    /// Every earlier clone comes to its end.
    pub fn begin_next_boot(&mut self) {
        self.boot += 1;
        self.change(|state| state.boot = self.boot);
    }
}

impl io::Write for LastingInput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (state, changed) = &*self.shared;
        changed
            .wait_while(state.lock().unwrap(), |state| !state.unread.is_empty())
            .unwrap()
            .unread
            .extend(bytes);
        changed.notify_all();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for LastingInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (state, changed) = &*self.shared;
        let must_wait =
            |state: &mut State| state.boot == self.boot && state.unread.is_empty() && !state.has_ended;
        let mut state = changed.wait_while(state.lock().unwrap(), must_wait).unwrap();
        changed.notify_all();
        if state.boot == self.boot { state.unread.read(buffer) } else { Ok(0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;

    #[test]
    fn a_boot_that_is_over_takes_nothing_from_the_next() {
        let (source, mut keys) = io::pipe().unwrap();
        let mut input = LastingInput::new(Box::new(source));
        let first = input.clone();
        let first = thread::spawn(move || io::read_to_string(first).unwrap());
        input.begin_next_boot();
        keys.write_all(b"typed").unwrap();
        drop(keys);
        assert_eq!((&*first.join().unwrap(), &*io::read_to_string(input).unwrap()), ("", "typed"));
    }
}
