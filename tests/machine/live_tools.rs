//! The tools of a live node, and what they need in the image.

use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, eval, sunbeam};

#[test]
fn each_works_in_the_guest() {
    let files = ["tests/test_runner.erl", "tests/live_tools_tests.erl"].map(checkout);
    assert_contains(&sunbeam("run").args(files).finish().output(), "13 tests, 0 failed\n");
}

#[test]
fn debug_information_takes_none_of_the_machines_memory() {
    let megabytes = "io:write(map_get(total, sunbeam_vm:memory_statistics()) bsr 20)";
    let total: u32 = eval(megabytes).args(["--memory", "32"]).finish().output().parse().unwrap();
    assert!((29..32).contains(&total), "{total}");
}

#[test]
fn an_image_has_debug_information_only_on_request() {
    let (folder, job) = (Folder::new(), "io:write([element(1, code:get_doc(M)) || M <- [lists, own]])");
    let own = folder.file("own.erl", "-module(own).\n-moduledoc \"Mine\".");
    for (flags, expected) in [(&[][..], "[error,error]"), (&["--debug-info"], "[ok,ok]")] {
        let image = folder.path().join("image.elf");
        bare_sunbeam("build")
            .arg(&own)
            .args(["--eval", job])
            .args(flags)
            .arg("-o")
            .arg(&image)
            .finish()
            .exits(0);
        sunbeam("run").arg(&image).finish().prints(expected);
    }
}
