//! One figure for each of the papers on traces, on coagulation and on LLVM.

use crate::chart::{Bar, Figure, Panel};
use crate::results::{Origin, ratios};
use anyhow::Result;
use std::path::Path;

const MEAN: &str = "geometric mean";

/// Figure 1 of the paper: the time of its code ÷ gcc's.
const COAGULATION: [(&str, f64); 11] = [
    ("bubble", 0.94),
    ("fib", 0.54),
    ("intmm", 1.02),
    ("perm", 0.79),
    ("puzzle", 0.88),
    ("qsort", 0.89),
    ("queens", 0.90),
    ("sieve", 0.76),
    ("tak", 0.50),
    ("towers", 0.67),
    (MEAN, 0.77),
];
/// The combined traces against a compiler that did not combine them.
const TRACES: [(&str, f64); 1] = [("by a method", 2.0)];
/// The time of the paper's LLVM back end ÷ that of its C one.
const LLVM: [(&str, f64); 1] = [(MEAN, 0.87)];

pub fn figures(measurements: &Path) -> Result<Vec<Figure>> {
    let figure = |file, title, tables, published: &[(&str, f64)]| {
        let mut measured = ratios(measurements, tables)?;
        measured.sort_by(|a, b| a.0.cmp(&b.0));
        let mean = (measured.iter().map(|it| it.1.ln()).sum::<f64>() / measured.len() as f64).exp();
        let measured = measured.iter().map(|(name, ratio)| (&**name, *ratio)).chain([(MEAN, mean)]);
        let bar = |origin| {
            move |(name, length): (&str, f64)| Bar { name: name.into(), origin, length, parts: Vec::new() }
        };
        let panels = vec![
            Panel {
                title: "The paper's",
                bars: published.iter().copied().map(bar(Origin::Published)).collect(),
            },
            Panel { title: "Sunbeam's", bars: measured.map(bar(Origin::Sunbeam)).collect() },
        ];
        Ok(Figure { file, title, legend: &[], panels })
    };
    [
        figure(
            "traces.svg",
            "Speed-up of a hidden loop nest by traces",
            ["without-traces", "with-traces"],
            &TRACES,
        ),
        figure(
            "coagulation.svg",
            "Time with coagulation ÷ without",
            ["with-coagulation", "without-coagulation"],
            &COAGULATION,
        ),
        figure(
            "llvm.svg",
            "Time through LLVM ÷ through the other back end",
            ["backend-llvm", "backend-sunbeam"],
            &LLVM,
        ),
    ]
    .into_iter()
    .collect()
}
