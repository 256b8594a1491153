//! `--ablate` and `--cold`: each benchmark under several settings, as ratios to the first of them.

use super::table;
use crate::options::{Bench, Common, Engine};
use anyhow::Result;
use indicatif::HumanCount;

const TECHNIQUES: [&str; 4] = ["inlining", "traces", "coagulation", "scheduling"];

pub struct Comparison {
    pub legend: &'static str,
    pub base: Common,
    pub variants: Vec<(String, Common)>,
}

/// A benchmark's cost under the base settings, and the ratio to it of each variant's.
pub struct Row {
    base: u64,
    ratios: Vec<f64>,
}

impl Comparison {
    pub fn asked_for(options: &Bench) -> Option<Comparison> {
        let common = &options.common;
        let without = |technique: &str| {
            let mut common = common.clone();
            common.erl_flags.splice(..0, ["+without", technique].map(String::from));
            (technique.to_owned(), common)
        };
        if options.ablate {
            let legend = "A round's cost, and how many times that it costs without each technique";
            // Without any one technique, the image's code is not used either.
            Some(Comparison {
                legend,
                base: without("precompiling").1,
                variants: TECHNIQUES.map(without).into(),
            })
        } else if options.cold {
            let legend =
                "The first run's cost under the emulator, and how many times that it costs with compiling";
            let base = Common { engine: Engine::Emulator, ..common.clone() };
            Some(Comparison { legend, base, variants: vec![(common.engine.name().into(), common.clone())] })
        } else {
            None
        }
    }

    pub fn measure(&self, cost: impl Fn(&Common) -> Result<u64>) -> Result<Row> {
        let base = cost(&self.base)?;
        let ratios = self.variants.iter().map(|(_, common)| Ok(cost(common)? as f64 / base.max(1) as f64));
        Ok(Row { base, ratios: ratios.collect::<Result<_>>()? })
    }

    pub fn heading(&self, unit: &str) -> String {
        let titles = self.variants.iter().map(|(title, _)| title.clone());
        format!("{}\n\n{}", self.legend, columns("benchmark", unit, titles))
    }

    pub fn means(&self, rows: &[Row]) -> String {
        let mean = |column| table::geometric_mean(&Vec::from_iter(rows.iter().map(|row| row.ratios[column])));
        columns("geometric mean", "", (0..self.variants.len()).map(|column| format!("{:.3}", mean(column))))
    }
}

impl Row {
    pub fn text(&self, name: &str) -> String {
        columns(
            name,
            &HumanCount(self.base).to_string(),
            self.ratios.iter().map(|ratio| format!("{ratio:.3}")),
        )
    }
}

fn columns(name: &str, base: &str, rest: impl Iterator<Item = String>) -> String {
    format!("{name:<18}{base:>14}{}", String::from_iter(rest.map(|cell| format!("{cell:>13}"))))
}
