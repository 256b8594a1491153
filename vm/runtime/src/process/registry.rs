//! Registered names, of processes and of ports.

use sunbeam_term::{Fault, OrBadarg, Result, Term, atom};

use crate::vm::Vm;

impl Vm {
    /// The pid or port that has this name.
    #[inline]
    pub fn whereis(&self, name: Term) -> Option<Term> {
        self.scheduler.names.get(&name).copied()
    }

    pub fn register(&mut self, name: Term, who: Term) -> Result<()> {
        let is_local = who.as_pid().or(who.as_port()).is_some();
        (name.is_atom() && name != atom::UNDEFINED && is_local).or_badarg()?;
        self.scheduler.names.try_reserve(1)?;
        let is_taken = self.whereis(name).is_some();
        let cause = match self.relations(who).map(|relations| &mut relations.name) {
            None => atom::NOTALIVE,
            Some(Some(_)) => atom::REGISTERED_NAME,
            Some(None) if is_taken => return Err(Fault::Badarg),
            Some(place) => {
                *place = Some(name);
                self.scheduler.names.insert(name, who);
                return Ok(());
            }
        };
        Err(self.context().badarg_because(cause))
    }

    pub fn unregister(&mut self, name: Term) -> Result<()> {
        let who = self.scheduler.names.remove(&name).or_badarg()?;
        if let Some(relations) = self.relations(who) {
            relations.name = None;
        }
        Ok(())
    }
}
