//! A second back end: from the compiler's graph to LLVM's text, through `opt` and `llc`, to a [`Unit`].
//!
//! LLVM has no calling convention for SPARC that suits Erlang, and no stack maps for it. So a unit is one *naked*
//! function, which runs in the native code's own register window. Its entry, calls, returns and exits are inline
//! assembly that names the convention's registers. Each call and exit also leaves a *note* in a section of its own,
//! with its address and the registers that LLVM chose for its operands, and the points are made from those.
//! `docs/llvm.md` compares the result with that of `sunbeam_compiler`.

#![forbid(unsafe_code)]

mod condition_codes;
mod emit;
mod object_file;
mod tools;

use anyhow::Result;
use emit::Function;
use object_file::ObjectFile;
use std::thread;
use sunbeam_compiler::{Layout, Unit};
use sunbeam_ir::analysis::{Analysis, analyse};
use sunbeam_ir::graph::Graph;
pub use tools::Llvm;

/// A graph on its way through LLVM.
struct Job {
    graph: Graph,
    analysis: Analysis,
    function: Function,
}

impl Llvm {
    /// The graphs may have no inner entry. A unit is `None` if it would need LLVM's own stack frame or data,
    /// or if LLVM has kept the condition codes across a call.
    pub fn compile(&self, layout: &Layout, graphs: Vec<Graph>) -> Result<Vec<Option<Unit>>> {
        let job = |mut graph| {
            let analysis = analyse(&|_| Ok(()), &mut graph).ok()?;
            let function = emit::function(layout, &graph, &analysis)?;
            Some((self.name_of(&function), Job { graph, analysis, function }))
        };
        let jobs = Vec::from_iter(graphs.into_iter().map(job));
        let build = |has_calls| {
            let functions = jobs.iter().flatten().map(|(name, job)| (&**name, &job.function));
            self.build(functions.filter(|it| it.1.has_calls == has_calls).collect(), has_calls)
        };
        thread::scope(|scope| {
            let without_calls = scope.spawn(|| build(false));
            build(true).and(without_calls.join().expect("it does not panic"))
        })?;
        let unit =
            |(name, job): (String, Job)| Ok(ObjectFile::parse(&self.object_file(&name)?)?.unit(&name, job));
        jobs.into_iter().map(|job| job.map_or(Ok(None), unit)).collect()
    }
}
