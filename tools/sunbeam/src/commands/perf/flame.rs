//! The sampled stacks: folded into lines, or merged into the tree that a flame graph draws.

use super::report::Report;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Frame<'a> {
    /// With its callees'.
    pub count: u64,
    pub callees: BTreeMap<&'a str, Frame<'a>>,
}

fn weighed(report: &Report) -> impl Iterator<Item = (&[String], u64)> {
    let stacks =
        report.stacks.iter().filter_map(|stack| Some((&stack.frames[..], *stack.counts.get(report.unit())?)));
    stacks.filter(|&(_, count)| count > 0)
}

pub fn tree(report: &Report) -> Frame<'_> {
    let mut root = Frame::default();
    for (names, count) in weighed(report) {
        let innermost = names.iter().fold(&mut root, |frame, name| {
            frame.count += count;
            frame.callees.entry(name).or_default()
        });
        innermost.count += count;
    }
    root
}

/// A semicolon in a name is spelled as Erlang would escape it, since it separates frames.
pub fn folded(report: &Report) -> String {
    let line = |(names, count): (&[String], u64)| {
        format!("{} {count}\n", Vec::from_iter(names.iter().map(|name| name.replace(';', r"\073"))).join(";"))
    };
    weighed(report).map(line).collect()
}
