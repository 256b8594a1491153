//! Each crate depends only on what docs/architecture.md allows it.

use crate::support::{Drive, checkout};
use std::path::Path;
use std::process::Command;

/// For the crates in a folder, the folders that they may use. The first row that fits counts.
const ALLOWED: &[(&str, &[&str])] = &[
    // These know nothing of Erlang.
    ("boot", &["boot", "drivers", "kernel/image", "kernel/memops", "kernel/volume", "kernel/wire"]),
    ("drivers", &["drivers/block", "vm/platform"]),
    // These know no device.
    ("vm/platform", &[]),
    ("vm/release", &[]),
    ("vm/beam", &["vm/release"]),
    ("vm/sparc", &[]),
    ("vm/term", &["vm/platform", "vm/release"]),
    ("vm/flags", &["vm/release"]),
    // The graph knows no machine, and only its back end does.
    ("vm/ir", &["vm/beam", "vm/platform", "vm/term"]),
    ("vm/compiler", &["vm/beam", "vm/ir", "vm/sparc", "vm/term"]),
    // The parts of the runtime. Since they are crates, no type can have methods in two of them.
    ("vm/code", &["vm/beam", "vm/ir", "vm/term"]),
    ("vm/process", &["vm/ets", "vm/flags", "vm/platform", "vm/term"]),
    ("vm/io", &["vm/bytes", "vm/flags", "vm/platform", "vm/process", "vm/term"]),
    ("vm/distribution", &["vm/io", "vm/platform", "vm/process", "vm/term"]),
    (
        "vm/engine",
        &[
            "vm/beam",
            "vm/code",
            "vm/compiler",
            "vm/flags",
            "vm/ir",
            "vm/jam",
            "vm/platform",
            "vm/process",
            "vm/sparc",
            "vm/term",
        ],
    ),
    (
        "vm/observe",
        &[
            "vm/beam",
            "vm/code",
            "vm/distribution",
            "vm/engine",
            "vm/ets",
            "vm/io",
            "vm/jam",
            "vm/platform",
            "vm/process",
            "vm/term",
        ],
    ),
    ("vm/runtime", &["vm"]),
    ("vm/crypto", &["vm/crypto", "vm/platform", "vm/term"]),
    ("vm/", &["vm/platform", "vm/term"]),
    // The kernel's libraries build on the host, and only its `main` joins everything.
    (
        "kernel/",
        &["drivers/block", "kernel/image", "kernel/ramfs", "kernel/volume", "vm/platform", "vm/sparc"],
    ),
    ("kernel", &["boot", "drivers", "kernel", "vm"]),
    ("tools", &["drivers", "kernel/", "tools", "vm"]),
];

#[test]
fn dependencies_point_one_way() {
    let edges = edges();
    assert!(edges.len() > 60, "{edges:?}");
    assert_eq!(faults(&edges), [""; 0]);
}

#[test]
fn a_planted_dependency_is_found() {
    let mut edges = edges();
    edges.extend(
        [("vm/process", "vm/io"), ("vm/engine", "vm/distribution")]
            .map(|(user, used)| (user.into(), used.into())),
    );
    assert_eq!(faults(&edges), ["vm/process uses vm/io", "vm/engine uses vm/distribution"]);
}

fn faults(edges: &[(String, String)]) -> Vec<String> {
    let is_allowed = |user: &str, used: &str| {
        let row = ALLOWED.iter().find(|(prefix, _)| user.starts_with(prefix));
        row.is_some_and(|(_, allowed)| allowed.iter().any(|prefix| used.starts_with(prefix)))
    };
    let faults = edges.iter().filter(|(user, used)| !is_allowed(user, used));
    faults.map(|(user, used)| format!("{user} uses {used}")).collect()
}

/// The folder of each crate, with that of each crate of the workspace that it uses.
fn edges() -> Vec<(String, String)> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--workspace", "--all-features", "--offline", "--no-dedupe"]);
    cargo.args(["--edges", "normal", "--depth", "1", "--prefix", "depth"]).current_dir(checkout(""));
    let (tree, root) = (cargo.finish().output(), checkout("").canonicalize().unwrap());
    let (mut user, mut edges) = ("", Vec::new());
    for line in tree.lines() {
        let path = line
            .split_once(" (")
            .and_then(|(_, rest)| Path::new(rest.strip_suffix(')')?).strip_prefix(&root).ok());
        match path.and_then(Path::to_str) {
            Some(folder) if line.starts_with('0') => user = folder,
            Some(folder) => edges.push((user.into(), folder.into())),
            None => {}
        }
    }
    edges
}
