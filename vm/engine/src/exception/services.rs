//! OTP's code that does work on behalf of others, and catches what goes wrong with it.
//!
//! A process that runs out of memory in there has been given too much, and is not itself at fault. So it gets a
//! `system_limit` error instead of being killed, and the client hears of that as of any other bad request.

use sunbeam_code::otp;
use sunbeam_process::Process;
use sunbeam_term::{Class, Collection, Result, Term, atom, work};

use crate::Engine;
use crate::machine::Ip;

impl Engine {
    pub fn is_serving(&self, process: &Process) -> bool {
        self.has_frame(process, |function| otp::is_service(function.module_name))
    }

    /// Raises the error at the innermost catch of such code. If there is none, the stack is gone.
    pub(crate) fn fail_request(&mut self) -> Option<Ip> {
        self.process_mut().paused = None;
        self.pop_to_service().ok().filter(|&is_found| is_found)?;
        // What the request has built is garbage now.
        self.process_mut().abort_receive();
        self.collect_once(Collection::Major, 0, 0).ok()?;
        let captured =
            self.capture_trace(Class::Error, super::plain(Class::Error, atom::SYSTEM_LIMIT), None).ok()?;
        self.unwind(Class::Error, atom::SYSTEM_LIMIT, captured).ok()
    }

    fn pop_to_service(&mut self) -> Result<bool> {
        work::check()?;
        while let Some((handler, _)) = self.pop_to_handler()? {
            let Some(handler) = handler else {
                self.emulate_newest_frame()?;
                continue;
            };
            let position = self.interpreted_position(handler.offset(size_of::<Term>() as isize).address());
            if position.is_some_and(|position| otp::is_service(position.function.module_name)) {
                return Ok(true);
            }
            let stack = &mut self.process_mut().stack;
            stack.discard(
                1 + stack.words().iter().take_while(|&&word| Ip::from_catch_mark(word).is_none()).count(),
            );
        }
        Ok(false)
    }
}
