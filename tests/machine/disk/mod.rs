//! Files on a disk.

mod command;
mod power_cuts;
mod release;
mod usual;

use crate::support::{Drive, Folder, assert_contains, checkout, eval, sunbeam};
use std::fs::File;
use std::process::Command;

/// With the disk that is called `a.disk` in the folder.
fn on_disk(mut command: Command, folder: &Folder) -> Command {
    command.current_dir(folder.path()).args(["--disk", "a.disk"]);
    command
}

#[test]
fn the_tests_of_files_pass_on_a_disk() {
    let folder = Folder::new();
    let mut command = on_disk(sunbeam("run"), &folder);
    command.args(
        ["test_runner.erl", "erlang/file_tests.erl", "erlang/storage_tests.erl"]
            .map(|it| checkout("tests").join(it)),
    );
    assert_contains(&command.args(["--", "-env", "TMPDIR", "/home"]).finish().output(), " tests, 0 failed\n");
}

#[test]
fn a_write_waits_for_the_disk_only_if_asked() {
    let program = r#"Written = fun() -> {ok, #{written := Bytes}} = sunbeam_vm:disk_statistics("."), Bytes end,
        Before = Written(), ok = prim_file:write_file("a", "b"), io:write(Written() > Before)"#;
    for (argument, has_waited) in [("watchdog=0", "false"), ("sync", "true")] {
        let finished =
            on_disk(eval(program), &Folder::new()).args(["--count", "--boot-arg", argument]).finish();
        assert_eq!(finished.output(), has_waited);
    }
}

#[test]
fn a_small_disk_fills_and_has_its_crash_dump() {
    let folder = Folder::new();
    File::create(folder.path().join("a.disk")).unwrap().set_len(24 << 20).unwrap();
    let program = r#"{ok, F} = file:open("big", [write, raw]), {ok, #{free := Free}} = sunbeam_vm:disk_statistics("."),
        Fill = fun Fill(N) -> case file:write(F, <<0:65536/unit:8>>) of ok -> Fill(N + 65536); Error -> {Free - N < 65536, Error} end end,
        io:format("~w ~w~n", [Fill(0), file:sync(F)]), ok = file:close(F), ok = file:delete("big"), halt("last words")"#;
    assert_eq!(on_disk(eval(program), &folder).finish().exits(1).stdout, "{true,{error,enospc}} ok\n");
    assert_contains(&command::disk(&folder, "get a.disk erl_crash.dump").output(), "Slogan: last words\n");
}

#[test]
fn a_file_is_whole_though_memory_has_run_out() {
    let folder = Folder::new();
    let mut command = on_disk(sunbeam("run"), &folder);
    assert_eq!(
        command.arg(checkout("tests/disk/crowded.erl")).args(["--memory", "32"]).finish().output(),
        "true"
    );
}

/// `make disk-bench` asks for a gigabyte.
#[test]
fn a_file_larger_than_ram_is_cheap_and_delays_no_timer() {
    let (folder, size) = (Folder::new(), std::env::var("MEGABYTES").unwrap_or("40".into()));
    let mut command = on_disk(sunbeam("run"), &folder);
    let memory = if size == "40" { "32" } else { "64" };
    command
        .arg(checkout("bench/disk/disk_bench.erl"))
        .args(["--count", "--memory", memory, "--", "large", &size]);
    let output = command.finish().output();
    print!("{output}");
    assert_eq!(output.lines().count(), 3);
    for line in output.lines() {
        let figures = Vec::from_iter(line.split(' ').filter_map(|word| word.parse::<f64>().ok()));
        assert!(matches!(figures[..], [..=30.0, ..=1.7, ..=5e6]), "{line}");
    }
}
