//! OTP's code that does work on behalf of others, and catches what goes wrong with it.
//!
//! A process that runs out of memory in there has been given too much, and is not itself at fault. So it gets a
//! `system_limit` error instead of being killed, and the client hears of that as of any other bad request.

use sunbeam_term::{Class, Collection, Result, Term, atom, work};

use crate::code::Function;
use crate::emulator::Ip;
use crate::process::Process;
use crate::vm::Vm;

/// The I/O servers format for their clients, and a handler of the logger formats in whichever process logs.
const MODULES: [&str; 7] = [
    "code_server",
    "erl_prim_loader",
    "file_io_server",
    "group",
    "logger_h_common",
    "standard_error",
    "user_drv",
];

fn is_service(function: &Function) -> bool {
    function.module_name.as_atom().is_some_and(|name| MODULES.contains(&name))
}

impl Vm {
    pub fn is_serving(&self, process: &Process) -> bool {
        self.has_frame(process, is_service)
    }

    /// Raises the error at the innermost catch of such code. If there is none, the stack is gone.
    pub fn fail_request(&mut self) -> Option<Ip> {
        self.process.paused = None;
        self.pop_to_service().ok().filter(|&is_found| is_found)?;
        // What the request has built is garbage now.
        self.process.abort_receive();
        self.collect_once(Collection::Major, 0, 0).ok()?;
        let captured =
            self.capture_trace(Class::Error, super::plain(Class::Error, atom::SYSTEM_LIMIT), None).ok()?;
        self.unwind(Class::Error, atom::SYSTEM_LIMIT, captured).ok()
    }

    fn pop_to_service(&mut self) -> Result<bool> {
        work::check()?;
        while let Some((handler, _)) = self.pop_to_handler()? {
            let position = self.code.position_before(handler.offset(size_of::<Term>() as isize).address());
            if position.is_some_and(|position| is_service(position.function)) {
                return Ok(true);
            }
            let stack = &mut self.process.stack;
            stack.discard(
                1 + stack.words().iter().take_while(|&&word| Ip::from_catch_mark(word).is_none()).count(),
            );
        }
        Ok(false)
    }
}
