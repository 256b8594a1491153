//! How results are printed and summed up.

use super::peer::Figure;
use indicatif::HumanCount;

/// So that one deleted loop cannot carry the mean.
const RATIO_CAP: f64 = 20.0;

pub const TSV_HEADING: &str = "benchmark\trounds\tchecksum\tinstructions_per_round\tcompile_instructions";

pub fn tsv_row(name: &str, ours: &Figure, compiling: u64) -> String {
    format!("{name}\t{}\t{}\t{}\t{compiling}", ours.rounds, ours.checksum, ours.instructions_per_round)
}

pub fn heading() -> String {
    columns("benchmark", ["Sunbeam", "peer", "ratio", "compiling"].map(String::from))
}

pub fn row(name: &str, ours: u64, peer: Option<u64>, compiling: Option<u64>) -> String {
    let count = |number: Option<u64>| number.map_or("-".into(), |number| HumanCount(number).to_string());
    let ratio = peer.map_or("-".into(), |peer| format!("{:.2}", ratio(ours, peer)));
    columns(name, [count(Some(ours)), count(peer), ratio, count(compiling)])
}

fn columns(name: &str, [ours, peer, ratio, compiling]: [String; 4]) -> String {
    format!("{name:<18}{ours:>14}{peer:>14}{ratio:>8}{compiling:>15}")
}

pub fn ratio(ours: u64, peer: u64) -> f64 {
    peer as f64 / ours.max(1) as f64
}

pub fn summary(ratios: &[f64]) -> Option<String> {
    let mut capped: Vec<_> = ratios.iter().map(|ratio| ratio.min(RATIO_CAP)).collect();
    capped.sort_by(f64::total_cmp);
    let count = capped.len();
    let median = (capped.get(count / 2)? + capped[(count - 1) / 2]) / 2.0;
    let mean = (capped.iter().map(|ratio| ratio.ln()).sum::<f64>() / count as f64).exp();
    Some(format!("peer ÷ Sunbeam over {count}: geometric mean {mean:.2}, median {median:.2}"))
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
