//! Each crate depends only on what docs/architecture.md allows it.

use crate::support::{Drive, checkout};
use std::path::Path;
use std::process::Command;

/// For the crates in a folder, the folders that they may use. The first row that fits counts.
const ALLOWED: [(&str, &[&str]); 12] = [
    // These know nothing of Erlang.
    ("boot", &["boot", "drivers", "kernel/image", "kernel/memops", "kernel/wire"]),
    ("drivers", &["vm/platform"]),
    // These know no device.
    ("vm/platform", &[]),
    ("vm/beam", &[]),
    ("vm/sparc", &[]),
    ("vm/term", &["vm/platform"]),
    ("vm/compiler", &["vm/beam", "vm/sparc", "vm/term"]),
    ("vm/runtime", &["vm"]),
    ("vm/", &["vm/platform", "vm/term"]),
    // The kernel's libraries build on the host, and only its `main` joins everything.
    ("kernel/", &["kernel/image", "vm/platform", "vm/sparc"]),
    ("kernel", &["boot", "drivers", "kernel", "vm"]),
    ("tools", &["drivers", "kernel/", "tools", "vm"]),
];

#[test]
fn dependencies_point_one_way() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--workspace", "--all-features", "--offline", "--no-dedupe"]);
    cargo.args(["--edges", "normal", "--depth", "1", "--prefix", "depth"]).current_dir(checkout(""));
    let (tree, root) = (cargo.finish().output(), checkout("").canonicalize().unwrap());
    let (mut user, mut edges) = ("", 0);
    for line in tree.lines() {
        let path = line
            .split_once(" (")
            .and_then(|(_, rest)| Path::new(rest.strip_suffix(')')?).strip_prefix(&root).ok());
        let Some(folder) = path.and_then(Path::to_str) else { continue };
        if line.starts_with('0') {
            user = folder;
            continue;
        }
        let allowed =
            ALLOWED.iter().find(|(prefix, _)| user.starts_with(prefix)).map_or(&[][..], |row| row.1);
        assert!(
            allowed.iter().any(|prefix| folder.starts_with(prefix)),
            "{user} must not depend on {folder}"
        );
        edges += 1;
    }
    assert!(edges > 40, "{tree}");
}
