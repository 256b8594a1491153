//! Distribution, against stock OTP nodes on the host.

use crate::support::{Drive, Folder, assert_contains, checkout, sunbeam};

const PROTOCOL_TESTS: [&str; 2] = ["tests/test_runner.erl", "tests/distribution/protocol_tests.erl"];

#[test]
fn the_protocol_holds_in_its_corners() {
    let output = sunbeam("run").args(PROTOCOL_TESTS.map(checkout)).finish().output();
    assert_contains(&output, " tests, 0 failed\n");
}

#[test]
fn the_protocol_tests_pass_on_the_hosts_otp() {
    let folder = Folder::new();
    folder.compile(&PROTOCOL_TESTS.map(checkout));
    assert_contains(&crate::erlang::on_the_host(&folder).finish().output(), " tests, 0 failed\n");
}
