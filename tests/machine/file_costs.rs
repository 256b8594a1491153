//! What an operation on files costs does not grow with their number or size.

use crate::support::{Drive, Folder, checkout, sunbeam};

#[test]
fn a_file_costs_the_same_beside_ten_times_as_many() {
    let folder = Folder::new();
    [500, 5_000]
        .iter()
        .for_each(|count| _ = folder.file(&format!("packed_{count}"), "0123456789".repeat(10 * count)));
    let mut command = sunbeam("run");
    command.current_dir(folder.path()).arg(checkout("tests/file_costs.erl"));
    let output = command.args(["--count", "--engine", "emulator", "--file", ".:."]).finish().output();
    assert_eq!(output.lines().count(), 8, "{output}");
    for row in output.lines() {
        let costs = Vec::from_iter(row.split(' ').skip(1).map(|cost| cost.parse::<u32>().unwrap()));
        assert!(costs[1] <= costs[0] * 5 / 4, "{output}");
    }
}
