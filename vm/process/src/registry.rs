//! Registered names, of processes and of ports.

use sunbeam_term::{Fault, OrBadarg, Result, Term, atom};

use crate::{Host, Scheduler, relations_of};

impl Scheduler {
    /// The pid or port that has this name.
    #[inline]
    pub fn whereis(&self, name: Term) -> Option<Term> {
        self.names.get(&name).copied()
    }

    pub fn registered(&self) -> impl Iterator<Item = Term> {
        self.names.keys().copied()
    }
}

pub fn register(vm: &mut impl Host, name: Term, who: Term) -> Result<()> {
    let is_local = who.as_pid().or(who.as_port()).is_some();
    (name.is_atom() && name != atom::UNDEFINED && is_local).or_badarg()?;
    vm.names.try_reserve(1)?;
    let is_taken = vm.whereis(name).is_some();
    let cause = match relations_of(vm, who).map(|relations| &mut relations.name) {
        None => atom::NOTALIVE,
        Some(Some(_)) => atom::REGISTERED_NAME,
        Some(None) if is_taken => return Err(Fault::Badarg),
        Some(place) => {
            *place = Some(name);
            vm.names.insert(name, who);
            return Ok(());
        }
    };
    Err(vm.context().badarg_because(cause))
}

pub fn unregister(vm: &mut impl Host, name: Term) -> Result<()> {
    let who = vm.names.remove(&name).or_badarg()?;
    if let Some(relations) = relations_of(vm, who) {
        relations.name = None;
    }
    Ok(())
}
