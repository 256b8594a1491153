//! Holds the performance counters against loops whose counts follow from the processor's manual.

use alloc::{format, vec};

use sunbeam_boot::loops;
use sunbeam_platform::counters::Event::{self, *};
use sunbeam_platform::counters::{Counters, Pair};
use sunbeam_wire::Kind;

use crate::{console, counters};

const TURNS: u64 = 1 << 18;
/// Enough divisions for more than 2³³ cycles.
const TURNS_TO_WRAP_TWICE: u64 = 1 << 25;
/// Fills the caches and trains the branches.
const WARM_UP: u64 = 1 << 14;
/// Four times the D-cache, and half of it.
const LARGE_WORDS: usize = 8192;
const SMALL_WORDS: usize = 1024;

/// Prints a line for each count, and gives the exit status.
pub fn run() -> u8 {
    let Some(counters) = counters::find() else {
        console::write(Kind::Error, b"sunbeam: this processor has no performance counters\n");
        return 1;
    };
    console::write(Kind::Output, format!("counters: {}\n", counters.source().name()).as_bytes());
    let words = &vec![0; LARGE_WORDS];
    let strided = |length, stride| move |turns| loops::strided_loads(turns, &words[..length], stride);
    // Predictions are for two turns.
    let check = |name, run: &dyn Fn(u64), predicted| check(counters, name, TURNS, run, predicted);
    let passed = [
        check("integer operations", &loops::integers, [(Cycles, 8), (Instructions, 16)]),
        check("8 KB, stride 32", &strided(SMALL_WORDS, 4), [(DcReads, 2), (DcReadHits, 2)]),
        check("64 KB, stride 8", &strided(LARGE_WORDS, 1), [(DcReads, 2), (DcReadHits, 1)]),
        check("64 KB, stride 32", &strided(LARGE_WORDS, 4), [(DcReads, 2), (DcReadHits, 0)]),
        check("64 KB, stride 32", &strided(LARGE_WORDS, 4), [(EcReadHits, 2), (EcHits, 2)]),
        check("chained loads", &loops::chained_loads, [(LoadUseStalls, 8), (Cycles, 16)]),
        check("chained floats", &loops::chained_floats, [(Cycles, 24), (FpUseStalls, 16)]),
        check("uneven branch", &loops::uneven_branch, [(Cycles, 6), (MispredictStalls, 1)]),
        self::check(
            counters,
            "two wraps",
            TURNS_TO_WRAP_TWICE,
            &loops::divisions,
            [(Cycles, 546), (Instructions, 12)],
        ),
    ];
    u8::from(passed.contains(&false))
}

/// A count may be off by one in a hundred turns, which leaves room for the call and for interrupts.
fn check(
    counters: &dyn Counters,
    name: &str,
    turns: u64,
    run: &dyn Fn(u64),
    predicted: [(Event, u64); 2],
) -> bool {
    counters.select(Pair::new(predicted[0].0, predicted[1].0).expect("each event suits its counter"));
    run(WARM_UP);
    let before = counters.read();
    run(turns);
    let after = counters.read();

    let mut passed = true;
    for (counter, (event, in_two_turns)) in predicted.into_iter().enumerate() {
        if counters.is_available(event) {
            let (count, predicted) = (after[counter] - before[counter], in_two_turns * turns / 2);
            let is_close = count.abs_diff(predicted) <= turns / 100;
            passed &= is_close;
            let (verdict, event) = (if is_close { "ok" } else { "WRONG" }, event.name());
            let line = format!("{verdict:<6}{name:<20}{event:<18}{count:>11}, predicted {predicted:>11}\n");
            console::write(Kind::Output, line.as_bytes());
        }
    }
    passed
}
