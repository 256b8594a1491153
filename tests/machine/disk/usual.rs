//! The disk that `run` and `shell` have unless they are told otherwise.

use crate::support::{Drive, Folder, TIMEOUT, assert_contains, bare_sunbeam, checkout};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// Each argument is a step: it prints the file, adds to it, or waits for a line.
const STEPS: &str = r#"main(Steps) -> lists:foreach(fun step/1, Steps).
    step("read") -> io:format("~p~n", [element(2, file:read_file("notes"))]);
    step("add") -> ok = file:write_file("notes", "x", [append]);
    step("sync") -> ok = file:write_file("notes", "y", [append, sync]);
    step("wait") -> io:get_line("waiting\n")."#;

fn run(folder: &Folder, words: &str) -> Command {
    let mut command = bare_sunbeam("run");
    command.current_dir(folder.path()).args(["--timeout", TIMEOUT, "--isolated"]).args(words.split(' '));
    command
}

fn with_steps() -> Folder {
    let folder = Folder::new();
    folder.beam("steps", STEPS);
    folder
}

#[test]
fn it_is_made_at_the_first_write_for_each_program_and_node() {
    let folder = with_steps();
    run(&folder, "steps.beam -- read").finish().prints("enoent\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    let news = run(&folder, "steps.beam -- add").finish().exits(0).stderr;
    let file = fs::read_dir(folder.path().join(".sunbeam")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(news, format!("sunbeam: the guest's files are kept in {}\n", file.display()));
    run(&folder, "./steps.beam -- add read").finish().prints("<<\"xx\">>\n");
    for other in [
        "steps.beam --count -- read",
        "steps.beam -- read -sname other -setcookie a",
        "--eval steps:main([\"read\"]) --file .:.",
    ] {
        assert_eq!(run(&folder, other).finish().output(), "enoent\n", "{other}");
    }
}

#[test]
fn readers_conflict_with_nothing_and_a_second_writer_is_refused() {
    let folder = with_steps();
    let start = |steps: &str| {
        let mut command = run(&folder, &format!("steps.beam -- {steps}"));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(
            BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(),
            "waiting"
        );
        move || {
            child.stdin.take().unwrap().write_all(b"\n").unwrap();
            let output = child.wait_with_output().unwrap();
            (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
        }
    };
    run(&folder, "steps.beam -- add").finish().exits(0);
    let early = start("wait read sync");
    let writer = start("sync wait add");
    run(&folder, "steps.beam -- read").finish().prints("<<\"xy\">>\n");
    run(&folder, "steps.beam -- add").finish().refuses(1, "another run is writing to this disk");
    assert_eq!(writer(), (Some(0), String::new()));
    let (status, words) = early();
    assert!(status == Some(1) && words.starts_with("<<\"x\">>\n"), "{words}");
    assert_contains(&words, "another run is writing to this disk, or has since this one began");
    run(&folder, "steps.beam -- read").finish().prints("<<\"xyx\">>\n");
}

#[test]
fn a_project_has_it_in_its_build_folder_and_nothing_stale_hides_its_files() {
    let source = |version| format!("-module(till). -export([version/0]). version() -> {version}.");
    let project = Folder::files(&[
        ("src/till.app.src", r#"{application, till, [{description, ""}, {vsn, "1"}]}."#),
        ("src/till.erl", &source(1)),
        ("priv/prices", "old"),
    ]);
    let run = |expression| {
        let path = format!("{}:{}", checkout(".toolchain/bin").display(), std::env::var("PATH").unwrap());
        run(&project, ". --eval")
            .arg(expression)
            .env("PATH", path)
            .env("HOME", project.path())
            .finish()
            .exits(0)
    };
    let news = run(
        r#"{ok, _} = file:copy(code:which(till), "till.beam"), ok = file:write_file("priv/prices", "mine")"#,
    )
    .stderr;
    assert_contains(&news, "/_build/sunbeam/files.disk\n");

    project.file("src/till.erl", source(22));
    project.file("priv/prices", "new");
    let finished = run(
        r#"io:format("~p", [[till:version() | [file:read_file(["priv/prices", End]) || End <- ["", ".disk-old"]]]])"#,
    );
    assert_eq!(finished.stdout, r#"[22,{ok,<<"new">>},{ok,<<"mine">>}]"#);
    assert_contains(&finished.stderr, "the image brings a new /home/priv/prices");
}
