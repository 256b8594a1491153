//! The native compiler. `docs/compiler.md` explains the design.
//!
//! | Stage | From | To |
//! |---|---|---|
//! | `source` | a function's bytes | BEAM instructions, with the registers live at each |
//! | `build` | those of a function and its callees | one SSA graph, typed, folded and inlined |
//! | `constants` | the graph | the same, with the constants that its loops keep in registers |
//! | `analysis` | the graph | what is dead, what is virtual, and what is live where |
//! | `lower` | the graph | SPARC instructions with registers, and the [`Points`] that describe frames |
//! | `sunbeam_sparc` | those | words, scheduled and with delay slots filled |
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod analysis;
mod build;
mod constants;
pub mod convention;
pub mod cost;
mod facts;
mod ir;
mod lower;
mod points;
mod print;
mod program;
mod record;
mod source;
mod types;

use alloc::vec::Vec;
use core::fmt::Write;

pub use points::{Frame, Location, Point, Points};
pub use program::{Bif, Callee, FunctionId, Import, Layout, Profile, Program, Routine, feedback};
pub use record::{Record, UNCOUNTED};
use sunbeam_sparc::{Assembly, Label};

/// The function needs more registers, slots, code or work than the compiler deals in. It stays emulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// A direct call to another unit, for the runtime to aim, and to aim again when the callee changes.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// Marks the second word after a `call`, or the third after the `sethi` of a tail call's `jmpl`.
    pub after: Label,
    pub callee: FunctionId,
    pub is_tail_call: bool,
}

/// The frame at a call of Rust that has no point, for a walk of the stack while that has yielded.
#[derive(Clone, Copy, Debug)]
pub struct HelperCall {
    /// How far the stack pointer has moved since entry, in words.
    pub depth: u8,
    /// `None` if it is in its slot.
    pub return_address: Option<sunbeam_sparc::Register>,
}

/// A compiled function, with all that it inlines. The code starts with the entry for funs.
pub struct Unit {
    pub assembly: Assembly,
    pub entry: Label,
    pub links: Vec<Link>,
    /// Where each call returns to, and the index of its point.
    pub returns: Vec<(Label, u32)>,
    /// Where each of these returns to.
    pub helper_calls: Vec<(Label, HelperCall)>,
    /// Once the unit is invalid, each return address gets a branch to here.
    pub abandon: Label,
    /// The return address of the call that all exits end in.
    pub after_exit: Label,
    pub points: Points,
    /// The nodes of its graph. Unlike the length of its code, it does not depend on any address.
    pub node_count: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether to assume what the feedback has not yet contradicted.
    pub speculate: bool,
    pub inline: bool,
    /// Whether to compile only the paths and callees that were recorded.
    pub trace: bool,
    /// Whether frequencies decide the order of blocks and tests, and what a loop keeps in registers.
    pub coagulate: bool,
    pub schedule: bool,
    /// Whether to check the registers that were chosen, and the schedule. A mistake panics.
    pub check: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { speculate: true, inline: true, trace: true, coagulate: true, schedule: true, check: false }
    }
}

/// Compiles a function, and prints each stage to `listing`.
pub fn compile(
    program: &mut dyn Program,
    function: FunctionId,
    options: Options,
    mut listing: Option<&mut dyn Write>,
) -> Result<Unit, TooLarge> {
    let mut show = |title: &str, stage: &dyn core::fmt::Display| {
        if let Some(listing) = &mut listing {
            _ = write!(listing, "== {title}\n{stage}");
        }
    };
    let (mut graph, sources) = build::build(program, function, options)?;
    sources.iter().for_each(|source| show("BEAM", &source.body));
    if options.coagulate {
        constants::hold(program, &mut graph)?;
    }
    let analysis = analysis::analyse(program, &mut graph)?;
    show("SSA", &print::Listing { graph: &graph, analysis: &analysis });
    let mut unit = lower::lower(program, &graph, &analysis, &sources, options)?;
    show("machine", &unit.assembly);
    let on_batch = || _ = program.spend(cost::BATCH);
    if options.schedule {
        let before = options.check.then(|| unit.assembly.instructions.clone());
        unit.assembly.schedule(&on_batch);
        assert!(before.is_none_or(|before| unit.assembly.is_schedule_of(&before)), "the schedule is wrong");
    }
    unit.assembly.fill_delay_slots(&on_batch);
    show("SPARC", &unit.assembly);
    program.spend(cost::UNIT).map(|()| unit)
}
