//! `sunbeam shell`.

use crate::support::{Drive, Folder, assert_contains, sunbeam};

#[test]
fn evaluates_expressions_and_survives_errors() {
    let output =
        sunbeam("shell").input("X = 6 * 7.\n1 / 0.\n{X, 1 bsl 70}.\nhalt(5).\n").finish().exits(5).stdout;
    for part in ["Eshell", "1> 42", "exception error", "{42,1180591620717411303424}"] {
        assert_contains(&output, part);
    }
}

#[test]
fn ends_with_its_input() {
    assert_contains(&sunbeam("shell").input("1 + 1.\n").finish().output(), "1> 2");
}

#[test]
fn c_compiles_and_loads_a_source_file_in_the_guest() {
    let folder = Folder::new();
    folder.file("factor.hrl", "-define(FACTOR, 2).\n");
    let body =
        "-include(\"factor.hrl\").\n-include_lib(\"kernel/include/file.hrl\").\ntimes(X) -> ?FACTOR * X.";
    let session = "scale:times(100).\n\
                   file:write_file(\"factor.hrl\", \"-define(FACTOR, 3).\\n\").\n\
                   c(scale).\n\
                   scale:times(100).\n\
                   halt().\n";
    let output = sunbeam("shell").arg(folder.module("scale", body)).input(session).finish().output();
    for part in ["1> 200", "{ok,scale}", "4> 300"] {
        assert_contains(&output, part);
    }
}
