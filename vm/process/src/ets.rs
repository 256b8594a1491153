//! The ETS tables of a process that exits.

use core::sync::atomic::Ordering::Relaxed;

use sunbeam_ets::registry::{self, Transfer};
use sunbeam_platform::ATTENTION;
use sunbeam_term::{Result, Term};

use crate::{Host, Scheduler, deliver_with};

/// Called when a process that has used tables exits.
pub fn release_tables(vm: &mut impl Host, owner: Term) {
    while let Some(transfer) = registry::release(owner, |heir| vm.is_alive(heir)) {
        announce_transfer(vm, transfer);
    }
}

/// Tries again with the tables that were held when their owners exited.
pub fn release_overdue_tables(vm: &mut impl Host) {
    for owner in registry::take_overdue() {
        release_tables(vm, owner);
    }
    if registry::free_some_remains() {
        ATTENTION.store(true, Relaxed);
    }
}

pub fn announce_transfer(vm: &mut impl Host, transfer: Transfer) {
    if let Some(process) = vm.lookup_mut(transfer.to) {
        process.uses_tables = true;
    }
    if !transfer.is_silent {
        deliver_with(vm, transfer.to, |heap| transfer.into_message(heap));
    }
}

impl Scheduler {
    /// Frees the rows of deleted tables. The running process may yield.
    pub fn free_table_remains(&mut self) -> Result<()> {
        self.may_yield(|_| {
            registry::free_remains();
            Ok(())
        })
    }
}
