//! Each top-level module of these crates uses only those that are listed before it.

use crate::support::{Folder, checkout};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const COMMAND: &str = "status guest host options sources program image machine commands";
const KERNEL: &str = "firmware origin reboot memory time bridge console counters task coroutine allocation logger dma drives halt nvram \
    ethernet seed netboot network failure storage interrupts self_test arguments optional debugger precompiled maintenance platform";

#[test]
fn the_command_is_a_pipeline() {
    assert_eq!(faults(&checkout("tools/sunbeam/src"), COMMAND), [""; 0]);
}

#[test]
fn the_kernel_has_no_cycle() {
    assert_eq!(faults(&checkout("kernel/src"), KERNEL), [""; 0]);
}

/// The other way is allowed: native code leaves through the emulator.
#[test]
fn the_emulator_knows_no_other_engine() {
    let used = used_by(&checkout("vm/engine/src/emulator"), 1);
    assert!(
        used.contains(&"machine".into()) && !used.contains(&"native".into()) && !used.contains(&"jam".into()),
        "{used:?}"
    );
}

#[test]
fn nor_does_jam() {
    let used = used_by(&checkout("vm/engine/src/jam"), 1);
    assert!(
        used.contains(&"machine".into())
            && !used.contains(&"native".into())
            && !used.contains(&"emulator".into()),
        "{used:?}"
    );
}

#[test]
fn a_planted_cycle_is_found() {
    let folder = Folder::files(&[
        ("lib.rs", "use crate::c;"),
        ("a.rs", "use crate::{\n    a::{c, d},\n    b,\n};\n// crate::c\nmod tests { use super::*; }"),
        ("b/mod.rs", "fn f() { crate::a::g(); super::c::g() }"),
        ("b/inner.rs", "use super::c;\nuse super::super::d;"),
        ("c.rs", "use crate::{a, b};"),
        ("d.rs", ""),
        ("e.rs", ""),
    ]);
    assert_eq!(faults(folder.path(), "a b c d"), ["a uses b", "b uses c", "b uses d", "e is not listed"]);
}

fn faults(source: &Path, order: &str) -> Vec<String> {
    let rank = |module: &str| order.split_whitespace().position(|listed| listed == module);
    let mut faults = BTreeSet::new();
    for entry in fs::read_dir(source).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        match rank(module) {
            _ if ["lib", "main"].contains(&module) => {}
            None => _ = faults.insert(format!("{module} is not listed")),
            own => {
                let later = used_by(&path, 1).into_iter().filter(|used| rank(used) > own);
                faults.extend(later.map(|used| format!("{module} uses {used}")));
            }
        }
    }
    faults.into_iter().collect()
}

/// What a file or folder names of the crate's root, which is `depth` modules above it.
fn used_by(path: &Path, depth: usize) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return entries
            .flat_map(|path| used_by(&path, depth + usize::from(!path.ends_with("mod.rs"))))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = String::from_iter(text.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]));
    code.replace(&"super::".repeat(depth), "crate::").split("crate::").skip(1).flat_map(first_names).collect()
}

/// The first name of a path, or that of each path in a pair of braces.
fn first_names(path: &str) -> Vec<String> {
    let name =
        |path: &str| path.trim_start().chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect();
    let (mut names, mut depth) = (vec![name(path)], 0);
    for (at, character) in path.char_indices() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        match (character, depth) {
            (_, 0) => break,
            ('{' | ',', 1) => names.push(name(&path[at + 1..])),
            _ => {}
        }
    }
    names
}
