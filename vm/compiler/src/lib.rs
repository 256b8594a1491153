//! The native compiler: the SPARC back end of [`sunbeam_ir`], and the pipeline that drives both.
//! `docs/compiler.md` explains the design.
//!
//! | Stage | From | To |
//! |---|---|---|
//! | [`sunbeam_ir::build`] | BEAM code and feedback | an SSA graph |
//! | `hoist` | the graph | the same, with the constants that its loops keep in registers |
//! | [`sunbeam_ir::analysis`] | the graph | what is dead, what is virtual, and what is live where |
//! | `lower` | the graph | SPARC instructions with registers, and the [`Points`] that describe frames |
//! | [`sunbeam_sparc`] | those | words with relocations, scheduled and with delay slots filled |
//! | [`stored`] | those, on the host | bytes in an image, and the same again in the kernel |
//! | [`Unit::link`] | those, and the values of symbols | code that can run |
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod convention;
pub mod cost;
mod hoist;
mod interface;
mod listing;
mod lower;
mod points;
mod recorder;
pub mod stored;
mod unit;

use core::fmt::{Display, Write};

use cost::Spend;
pub use interface::{BifTables, Interface, Layout};
pub use listing::LinkedListing;
pub use lower::order::by_weight as hottest_first;
pub use points::{Frame, Handler, Header, Location, Locations, Point, Points};
pub use recorder::Recorder;
use sunbeam_ir::graph::Graph;
use sunbeam_ir::name::Names;
use sunbeam_ir::text::Listing;
pub use sunbeam_ir::{FunctionId, TooLarge, UNCOUNTED, feedback};
use sunbeam_ir::{Program, analysis, build};
pub use unit::{DirectCall, HelperCall, LinkError, Unit, Words, direct_calls};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether to assume what the feedback has not yet contradicted.
    pub speculate: bool,
    pub inline: bool,
    /// Whether to compile only the paths and callees that were recorded.
    pub trace: bool,
    /// Whether frequencies decide the order of blocks and tests, what a loop keeps in registers, and how
    /// a unit calls itself.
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

/// All that a compilation needs besides the code.
pub struct Compiler<'a> {
    /// That of the kernel that the code is for.
    pub layout: &'a Layout,
    pub options: Options,
    pub spend: Spend<'a>,
    /// Gets each stage as text.
    pub listing: Option<&'a mut dyn Write>,
}

impl Compiler<'_> {
    pub fn compile(&mut self, program: &mut dyn Program, function: FunctionId) -> Result<Unit, TooLarge> {
        let Options { speculate, inline, trace, coagulate, .. } = self.options;
        let options = build::Options { speculate, inline, trace, coagulate, agree: coagulate };
        let graph =
            build::build(program, self.spend, function, options, &mut |body| self.show("BEAM", body))?;
        self.compile_graph(graph, program)
    }

    /// The stages after the builder. `names` is only for the listing.
    pub fn compile_graph(&mut self, mut graph: Graph, names: &dyn Names) -> Result<Unit, TooLarge> {
        let Compiler { layout, options, spend, .. } = *self;
        if options.coagulate {
            hoist::hoist_constants(spend, &mut graph)?;
        }
        let analysis = analysis::analyse(spend, &mut graph)?;
        self.show("SSA", &Listing { graph: &graph, names, analysis: Some(&analysis) });
        let mut code = lower::lower(spend, layout, &graph, &analysis, options)?;
        self.show("machine", &listing::Instructions(&code, names));
        let on_batch = || _ = spend(cost::BATCH);
        if options.schedule {
            let before = options.check.then(|| code.assembly.instructions.clone());
            code.assembly.schedule(&on_batch);
            assert!(
                before.is_none_or(|before| code.assembly.is_schedule_of(&before)),
                "the schedule is wrong"
            );
            code.assembly.fill_annulled_slots(&code.repeated_exits);
        }
        code.assembly.fill_delay_slots(&on_batch);
        self.show("SPARC", &listing::Instructions(&code, names));
        let unit = Unit::assemble(code, graph, &on_batch)?;
        spend(cost::UNIT)?;
        self.show("points", &listing::PointList(&unit, names));
        Ok(unit)
    }

    fn show(&mut self, title: &str, stage: &dyn Display) {
        if let Some(listing) = &mut self.listing {
            _ = write!(listing, "== {title}\n{stage}");
        }
    }
}
