//! A network of the test's own, in which it may make devices and from which nothing leaves.

use crate::support::{Drive, assert_contains};
use std::process::Command;
use std::{env, thread};

const INSIDE: &str = "SUNBEAM_TEST_IN_NAMESPACE";

/// Starts the current test again in a new namespace, and there calls `test`.
pub fn in_namespace(test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        ip("link set lo up");
        return test();
    }
    let mut again = Command::new("unshare");
    again.args(["--map-root-user", "--net"]).arg(env::current_exe().unwrap()).env(INSIDE, "");
    again.args(["--exact", thread::current().name().unwrap(), "--include-ignored", "--nocapture"]);
    let output = again.finish().output();
    assert_contains(&output, "1 passed");
    print!("{output}");
}

pub fn ip(arguments: &str) {
    assert!(env::var_os(INSIDE).is_some());
    Command::new("ip").args(arguments.split(' ')).finish().output();
}

/// The tap `guest`, for `--tap`.
pub fn make_tap() {
    ip("tuntap add guest mode tap");
    ip("link set guest up");
}
