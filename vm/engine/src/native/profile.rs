//! Takes a [`Profile`] of the loaded code: what `program` would tell the compiler now.

use alloc::string::ToString;
use core::cell::Cell;

use sunbeam_ir::UNCOUNTED;
use sunbeam_ir::profile::{FILE_NAME, FunctionProfile, ModuleProfile, Profile};

use super::names;
use super::policy::Threshold;
use super::program::may_inline;
use crate::emulator::Threaded;
use crate::{Code, Engine, FunctionRef};

impl Engine {
    /// The machine is about to halt.
    pub fn send_profile(&self) {
        if self.options.train {
            let text = take(&self.code, self.native.threshold).to_string();
            _ = self.platform.send_file(FILE_NAME, text.as_bytes());
        }
    }
}

pub fn take(code: &Code, threshold: Threshold) -> Profile {
    let modules = code.current_modules().map(|module| {
        let functions = module.functions().filter_map(|function| of_function(function, threshold));
        ModuleProfile {
            name: names::of_atom(module.name),
            digest: module.code_digest(),
            functions: functions.collect(),
        }
    });
    Profile { modules: modules.collect() }
}

/// `None` if there is nothing to tell.
fn of_function(function: FunctionRef, threshold: Threshold) -> Option<FunctionProfile> {
    function.builtin.is_none().then_some(())?;
    // One whose code came with the image has not been emulated.
    let seen = function.engine.threaded.get().map(|code| seen_by(code.newest())).unwrap_or_default();
    let profile = FunctionProfile { may_inline: may_inline(function, threshold), ..seen };
    (profile != FunctionProfile::default())
        .then(|| FunctionProfile { name: names::of_function(function), ..profile })
}

fn seen_by(code: &Threaded) -> FunctionProfile {
    let callees = |site| {
        let seen = code.record.callees(site).map(Cell::get).unwrap_or_default();
        seen.entries().map(move |entry| (site, names::of_entry(entry)))
    };
    let counts = code.record.counts.iter().map(|count| count.get()).enumerate();
    let feedback = code.feedback.iter().map(|bits| bits.get()).enumerate();
    FunctionProfile {
        counts: counts.filter(|&(_, count)| count != UNCOUNTED).collect(),
        feedback: feedback.filter(|&(_, bits)| bits != 0).collect(),
        callees: (0..code.record.counts.len()).flat_map(callees).collect(),
        ..FunctionProfile::default()
    }
}
