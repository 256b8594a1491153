//! Holds the performance counters against loops whose counts follow from the processor's manual.

use alloc::vec;

use sunbeam_boot::loops;
use sunbeam_platform::counters::Event::{self, *};
use sunbeam_platform::counters::{Counters, Pair};

use super::{Matched, Report};

const TURNS: u64 = 1 << 18;
/// Enough divisions for more than 2³³ cycles.
const TURNS_TO_WRAP_TWICE: u64 = 1 << 25;
/// Fills the caches and trains the branches.
const WARM_UP: u64 = 1 << 14;
/// Four times the D-cache, and half of it.
const LARGE_WORDS: usize = 8192;
const SMALL_WORDS: usize = 1024;

pub fn check(report: &mut Report) {
    let Some(counters) = crate::counters::find() else {
        return report.add(Matched::Untested, "counters", "this processor has none");
    };
    report.add(true, "counters", counters.source().name());
    let words = &vec![0; LARGE_WORDS];
    let strided = |length, stride| move |turns| loops::strided_loads(turns, &words[..length], stride);
    // Predictions are for two turns.
    let mut check =
        |name, run: &dyn Fn(u64), predicted| compare(report, counters, name, TURNS, run, predicted);
    check("integer operations", &loops::integers, [(Cycles, 8), (Instructions, 16)]);
    check("8 KB, stride 32", &strided(SMALL_WORDS, 4), [(DcReads, 2), (DcReadHits, 2)]);
    check("64 KB, stride 8", &strided(LARGE_WORDS, 1), [(DcReads, 2), (DcReadHits, 1)]);
    check("64 KB, stride 32", &strided(LARGE_WORDS, 4), [(DcReads, 2), (DcReadHits, 0)]);
    check("64 KB, stride 32", &strided(LARGE_WORDS, 4), [(EcReadHits, 2), (EcHits, 2)]);
    check("chained loads", &loops::chained_loads, [(LoadUseStalls, 8), (Cycles, 16)]);
    check("chained floats", &loops::chained_floats, [(Cycles, 24), (FpUseStalls, 16)]);
    check("uneven branch", &loops::uneven_branch, [(Cycles, 6), (MispredictStalls, 1)]);
    let predicted = [(Cycles, 546), (Instructions, 12)];
    compare(report, counters, "two wraps", TURNS_TO_WRAP_TWICE, &loops::divisions, predicted);
    counters.stop();
}

/// A count may be off by one in a hundred turns, which leaves room for the call and for interrupts.
fn compare(
    report: &mut Report,
    counters: &dyn Counters,
    name: &str,
    turns: u64,
    run: &dyn Fn(u64),
    predicted: [(Event, u64); 2],
) {
    counters.select(Pair::new(predicted[0].0, predicted[1].0).expect("each event suits its counter"));
    run(WARM_UP);
    let before = counters.read();
    run(turns);
    let after = counters.read();

    for (counter, (event, in_two_turns)) in predicted.into_iter().enumerate() {
        if counters.is_available(event) {
            let (count, predicted) = (after[counter] - before[counter], in_two_turns * turns / 2);
            let finding = format_args!("{:<18}{count:>11}, predicted {predicted:>11}", event.name());
            report.add(count.abs_diff(predicted) <= turns / 100, name, finding);
        }
    }
}
