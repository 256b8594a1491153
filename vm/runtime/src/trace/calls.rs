//! Entering a traced function.

use sunbeam_term::{Context, Heap, Result, Term, atom, fallible};

use super::breakpoint::{Key, Tally};
use super::flags::Flags;
use super::returns::Purpose;
use super::session::Tracee;
use super::specification::Specification;
use crate::code::Function;
use crate::emulator::Ip;
use crate::process::build::{Build, List};
use crate::vm::Vm;

impl Vm {
    /// The head of a traced function, or of the proxy through which a function's external calls go.
    pub fn enter_traced(&mut self, entered: &'static Function) -> Ip {
        let original = entered.module.map_or(entered, |module| &module.functions()[entered.index as usize]);
        let is_proxy = !core::ptr::eq(entered, original);
        let (function, is_external) = (self.canonical(original), is_proxy || entered.module.is_none());
        // As in ERTS, where it is an instruction.
        let is_apply = function.builtin.is_some() && function.name == atom::APPLY;
        for session in self.tracing.indices().filter(|_| !is_apply) {
            if self.hit(session, function, is_external, !is_proxy).is_err() {
                return self.out_of_memory();
            }
        }
        match function.builtin {
            _ if is_proxy => original.entry.get(),
            Some(builtin) => {
                let value = self.watch(function, |vm| {
                    let arguments = vm.x.as_ptr();
                    // SAFETY: the caller has set the arguments.
                    unsafe { builtin.call(vm, arguments) }
                });
                self.finish_bif(function, value)
            }
            None => self.threaded(function).map(|code| code.entry()).unwrap_or_else(|_| self.out_of_memory()),
        }
    }

    fn hit(
        &mut self,
        session: usize,
        function: &'static Function,
        is_external: bool,
        is_head: bool,
    ) -> Result<()> {
        let key = Key::of(function);
        let Some((_, breakpoint)) = self.tracing.sessions[session].breakpoints.get_mut(&key) else {
            return Ok(());
        };
        let reported = if is_external { breakpoint.global.clone() } else { None };
        if !is_head {
            return reported
                .map_or(Ok(()), |global| self.report_call(session, function, &global, None, false));
        }
        Tally::running(&mut breakpoint.count).into_iter().for_each(|count| *count += 1);
        let is_profiled = breakpoint.profiles.iter_mut().any(|profile| Tally::running(profile).is_some());
        let (is_local, meta) = (breakpoint.local.is_some(), breakpoint.meta.clone());
        if let Some(specification) = reported.or(breakpoint.local.clone()) {
            self.report_call(session, function, &specification, None, is_local)?;
        }
        if let Some((specification, tracer)) = meta {
            if self.tracer_exists(tracer) {
                self.report_call(session, function, &specification, Some(tracer), false)?;
            } else if let Some((_, breakpoint)) = self.tracing.sessions[session].breakpoints.get_mut(&key) {
                breakpoint.meta = Some((specification, Term::NIL));
            }
        }
        if is_profiled { self.start_measuring(session, key) } else { Ok(()) }
    }

    /// Where the running process's calls are reported: to a meta tracer, or else as its own flags say.
    pub(super) fn call_tracee(&mut self, session: usize, meta_tracer: Option<Term>) -> Option<Tracee> {
        match meta_tracer {
            Some(tracer) => (!self.process.is_sensitive()).then(|| Tracee::new(Flags::TIMESTAMP, tracer)),
            None => self.tracee_with(session, self.process.pid(), Flags::CALL),
        }
    }

    fn report_call(
        &mut self,
        session: usize,
        function: &'static Function,
        specification: &Specification,
        meta_tracer: Option<Term>,
        is_local: bool,
    ) -> Result<()> {
        let pid = self.process.pid();
        let Some(before) = self.call_tracee(session, meta_tracer).filter(|tracee| tracee.tracer != pid)
        else {
            return Ok(());
        };
        let (arguments, scratch) =
            (fallible::copied(&self.x[..function.arity.into()])?, &mut Context::new(pid, Heap::default()));
        let Some(verdict) = self.judge(session, specification, scratch, &arguments) else { return Ok(()) };
        // The specification may have changed the flags.
        let tracee = self.call_tracee(session, meta_tracer).unwrap_or(before);
        if verdict.is_reported() && !tracee.flags.has(Flags::SILENT) {
            self.report(tracee, pid, "call", |heap: &mut Heap| {
                let last = if tracee.flags.has(Flags::ARITY) {
                    arguments.len().into()
                } else {
                    List(arguments).build(heap)?
                };
                let call = (function.module_name, function.name, last).build(heap)?;
                fallible::collected([call].into_iter().chain(verdict.addition()))
            });
        }
        if is_local && tracee.flags.has(Flags::RETURN_TO) {
            self.await_return(session, Purpose::ReturnTo)?;
        }
        if verdict.returns {
            let (function, exceptions) = (function.mfa(), verdict.exceptions);
            self.await_return(session, Purpose::Value { function, meta_tracer, exceptions })?;
        }
        Ok(())
    }

    fn start_measuring(&mut self, session: usize, key: Key) -> Result<()> {
        let Some(tracee) = self.tracee_with(session, self.process.pid(), Flags::CALL) else { return Ok(()) };
        self.await_return(session, Purpose::Measure(tracee.measured))?;
        self.measure(session, Some(key));
        self.add_to_profiles(session, key, 1, [0; 2]);
        Ok(())
    }

    /// Charges the function that was being measured, and goes on to another.
    pub(super) fn measure(&mut self, session: usize, next: Option<Key>) {
        let readings = [self.platform.monotonic_time(), self.process.words_allocated() as u64];
        let Some(tracee) = self.tracing.sessions[session].tracees.get_mut(&self.process.pid()) else {
            return;
        };
        let before = core::mem::replace(&mut tracee.readings, readings);
        if let Some(key) = core::mem::replace(&mut tracee.measured, next) {
            self.add_to_profiles(
                session,
                key,
                0,
                [0, 1].map(|kind| readings[kind].saturating_sub(before[kind])),
            );
        }
    }

    pub(super) fn charge_measured(&mut self, session: usize) {
        if let Some(key) = self.tracee(session, self.process.pid()).and_then(|tracee| tracee.measured) {
            self.measure(session, Some(key));
        }
    }

    /// Leaves out the time that the process has spent waiting, and the messages that it has got.
    pub(super) fn restart_measuring(&mut self, session: usize) {
        let tracee = self.tracing.sessions[session].tracees.get_mut(&self.process.pid());
        if let Some(key) = tracee.and_then(|tracee| tracee.measured.take()) {
            self.measure(session, Some(key));
        }
    }

    fn add_to_profiles(&mut self, session: usize, key: Key, calls: u64, amounts: [u64; 2]) {
        let number = self.process.pid().as_pid().unwrap_or_default();
        let Some((_, breakpoint)) = self.tracing.sessions[session].breakpoints.get_mut(&key) else { return };
        for (profile, amount) in breakpoint.profiles.iter_mut().zip(amounts) {
            let Some(profile) = Tally::running(profile) else { continue };
            // A call that began before a restart is not counted.
            let totals =
                if calls > 0 { Some(profile.entry(number).or_default()) } else { profile.get_mut(&number) };
            totals.into_iter().for_each(|totals| *totals = (totals.0 + calls, totals.1 + amount));
        }
    }
}
