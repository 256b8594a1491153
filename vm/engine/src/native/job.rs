//! Work for the running process that takes as many of its turns as it needs, and whose failure is only its own.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::cell::Cell;
use core::ptr::NonNull;
use core::task::Poll;

use sunbeam_platform::coroutine::{Coroutine, OnPanic, Progress};

use crate::Engine;

/// It must be advanced to its end or abandoned, or its memory is lost.
pub struct Job<T> {
    coroutine: Box<dyn Coroutine>,
    turns: Rc<Turns>,
    result: Rc<Cell<Option<T>>>,
}

/// The work's way to the VM. No reference to the VM can be held across a pause.
pub struct Turns {
    /// Is there while the work runs, and is not using it.
    vm: Cell<Option<NonNull<Engine>>>,
    pause: Cell<fn()>,
    is_abandoned: Cell<bool>,
}

pub struct Panicked;

impl<T: 'static> Job<T> {
    pub fn new(vm: &Engine, on_panic: OnPanic, work: impl FnOnce(&Turns) -> T + 'static) -> Job<T> {
        let turns = Turns { vm: Cell::new(None), pause: Cell::new(|| {}), is_abandoned: Cell::new(false) };
        let (turns, result) = (Rc::new(turns), Rc::new(Cell::new(None)));
        let shared = (turns.clone(), result.clone());
        let job = move |pause| {
            let (turns, result) = shared;
            turns.pause.set(pause);
            result.set(Some(work(&turns)));
        };
        Job { coroutine: vm.platform.coroutine(Box::new(job), on_panic), turns, result }
    }

    pub fn advance(&mut self, vm: &mut Engine) -> Poll<Result<T, Panicked>> {
        self.turns.vm.set(Some(vm.into()));
        let progress = self.coroutine.resume();
        self.turns.vm.set(None);
        if progress == Progress::Paused {
            Poll::Pending
        } else {
            Poll::Ready(self.result.take().ok_or(Panicked))
        }
    }

    /// Has it pause no more, and end as soon as it can.
    pub fn abandon(&self) {
        self.turns.is_abandoned.set(true);
    }
}

impl Turns {
    pub fn with_vm<R>(&self, action: impl FnOnce(&mut Engine) -> R) -> R {
        let mut vm = self.vm.take().expect("the VM is lent once at a time");
        // SAFETY: `advance` has the VM to itself until the work pauses, which it cannot while the cell is empty.
        let result = action(unsafe { vm.as_mut() });
        self.vm.set(Some(vm));
        result
    }

    /// Takes the work out of the running process's turn, and pauses if that is then over.
    pub fn pay(&self, instructions: usize) {
        if !self.is_abandoned() && self.with_vm(|vm| vm.pay_for_code(instructions)) {
            self.pause.get()();
        }
    }

    pub fn is_abandoned(&self) -> bool {
        self.is_abandoned.get()
    }
}
