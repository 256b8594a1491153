//! Cutting the power of `tests/disk/ledger.erl` at seeded moments.

use super::command::disk;
use super::on_disk;
use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, sunbeam};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

const STORES: usize = 5;

/// `make power-cuts` asks for more.
#[test]
fn nothing_acknowledged_is_lost() {
    let (folder, cuts) = (Folder::new(), std::env::var("CUTS").map_or(2, |count| count.parse().unwrap()));
    let mut build = bare_sunbeam("build");
    build
        .arg(checkout("tests/disk/ledger.erl"))
        .arg("-o")
        .arg(folder.path().join("ledger.elf"))
        .finish()
        .output();
    let (mut safe, mut random) = (BTreeMap::<String, u64>::new(), fastrand::Rng::with_seed(1));
    for cut in 0..=cuts {
        let mut guest =
            on_disk(sunbeam("run"), &folder).arg("ledger.elf").stdout(Stdio::piped()).spawn().unwrap();
        // A fifth of the cuts come while the stores recover. The first and the last start wait until all are open.
        let is_early = (1..cuts).contains(&cut) && random.u8(..5) == 0;
        let lines = if is_early { random.usize(1..2 * STORES) } else { 2 * STORES + random.usize(1..150) };
        let (mut output, mut count) = (String::new(), 0);
        for line in BufReader::new(guest.stdout.take().unwrap()).split(b'\n') {
            let line = String::from_utf8(line.unwrap()).unwrap();
            output += &format!("{line}\n");
            let words = Vec::from_iter(line.split(' '));
            if let [verb @ ("found" | "acknowledged"), store, number] = words[..] {
                let (known, number) = (safe.entry(store.into()).or_default(), number.parse().unwrap_or(0));
                assert!(
                    verb == "acknowledged" || number >= *known || count >= lines,
                    "cut {cut}: {store} had {known}:\n{output}"
                );
                // What was only found may not be on the disk yet.
                *known = if verb == "acknowledged" { number.max(*known) } else { *known };
            }
            count += usize::from(["opening", "found", "acknowledged"].contains(&words[0]));
            if count == lines {
                std::thread::sleep(Duration::from_micros(
                    random.u64(..if is_early { 400_000 } else { 30_000 }),
                ));
                guest.kill().unwrap();
                count += 1;
            }
        }
        assert_eq!(guest.wait().unwrap().code(), None, "cut {cut}:\n{output}");
    }
    println!("{safe:?}");
    assert!(safe.len() == STORES && safe.values().all(|&number| number > 0), "{safe:?}");
    assert_contains(&disk(&folder, "check a.disk").output(), "sound: ");
}
