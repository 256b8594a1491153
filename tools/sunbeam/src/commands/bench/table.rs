//! How results are printed and summed up.

use super::modelled::Modelled;
use super::peer::Figure;
use indicatif::HumanCount;

/// So that one deleted loop cannot carry the mean.
const RATIO_CAP: f64 = 20.0;

/// Instructions and modelled cycles, where they are known.
pub type Cost = [Option<u64>; 2];

pub fn cost(figure: &Figure) -> Cost {
    [Some(figure.instructions_per_round), figure.modelled.map(Modelled::cycles)]
}

pub fn tsv_heading(is_modelled: bool) -> String {
    let modelled = if is_modelled { format!("\t{}", Modelled::columns().join("\t")) } else { String::new() };
    format!("benchmark\trounds\tchecksum\tinstructions_per_round\tcompile_instructions{modelled}")
}

pub fn tsv_row(name: &str, ours: &Figure, compiling: u64) -> String {
    let modelled: String =
        ours.modelled.iter().flat_map(|counts| counts.0).map(|count| format!("\t{count}")).collect();
    format!(
        "{name}\t{}\t{}\t{}\t{compiling}{modelled}",
        ours.rounds, ours.checksum, ours.instructions_per_round
    )
}

pub fn heading(is_modelled: bool) -> String {
    let titles = |unit: &str| [unit, "peer", "ratio"].map(String::from);
    columns("benchmark", titles("instructions"), is_modelled.then(|| titles("model cycles")), "compiling")
}

pub fn row(name: &str, ours: Cost, peer: Cost, compiling: Option<u64>) -> String {
    let count = |number: Option<u64>| number.map_or("-".into(), |number| HumanCount(number).to_string());
    let [instructions, cycles] = [0, 1].map(|unit| {
        let ratio = ratios(ours, peer)[unit].map_or("-".into(), |ratio| format!("{ratio:.2}"));
        [count(ours[unit]), count(peer[unit]), ratio]
    });
    columns(name, instructions, ours[1].and(Some(cycles)), &count(compiling))
}

fn columns(name: &str, instructions: [String; 3], cycles: Option<[String; 3]>, compiling: &str) -> String {
    let three = |[ours, peer, ratio]: [String; 3]| format!("{ours:>14}{peer:>14}{ratio:>8}");
    format!("{name:<18}{}{}{compiling:>15}", three(instructions), cycles.map(three).unwrap_or_default())
}

pub fn ratios(ours: Cost, peer: Cost) -> [Option<f64>; 2] {
    [0, 1].map(|unit| Some(peer[unit]? as f64 / ours[unit]?.max(1) as f64))
}

/// A line for each unit that has ratios.
pub fn summaries(ratios: &[[Option<f64>; 2]]) -> String {
    let line = |(unit, name): (usize, &str)| {
        Some(format!("{name}, {}", summary(&Vec::from_iter(ratios.iter().filter_map(|both| both[unit])))?))
    };
    Vec::from_iter(["instructions", "modelled cycles"].into_iter().enumerate().filter_map(line)).join("\n")
}

fn summary(ratios: &[f64]) -> Option<String> {
    let mut capped: Vec<_> = ratios.iter().map(|ratio| ratio.min(RATIO_CAP)).collect();
    capped.sort_by(f64::total_cmp);
    let count = capped.len();
    let median = (capped.get(count / 2)? + capped[(count - 1) / 2]) / 2.0;
    let mean = geometric_mean(&capped);
    Some(format!("peer ÷ Sunbeam over {count}: geometric mean {mean:.2}, median {median:.2}"))
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_ratio_counts_as_the_cap() {
        assert_eq!(
            summary(&[1000.0, 5.0]).unwrap(),
            "peer ÷ Sunbeam over 2: geometric mean 10.00, median 12.50"
        );
        assert_eq!(
            summary(&[8.0, 1.0, 1.0]).unwrap(),
            "peer ÷ Sunbeam over 3: geometric mean 2.00, median 1.00"
        );
        assert_eq!(summary(&[]), None);
    }
}
