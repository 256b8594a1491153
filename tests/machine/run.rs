//! `sunbeam run`: jobs, streams, statuses and files.

use crate::support::{Drive, Folder, assert_contains, checkout, eval, release, sunbeam};

#[test]
fn the_example_prints_its_output() {
    let output = sunbeam("run").arg(checkout("examples/hello.erl")).finish().output();
    assert!(output.starts_with("Hello from Erlang/OTP 27 on sparc"), "{output}");
    assert!(
        output.ends_with("through 1000 processes.\n30! = 265252859812191058636308480000000\n"),
        "{output}"
    );
}

#[test]
fn otp_27_runs_kernel_and_stdlib() {
    let expression =
        r#"io:format("~p~n", [{erlang:system_info(otp_release), application:which_applications()}])"#;
    let output = eval(expression).finish().output();
    for part in [&format!("{{\"{}\",", release()), "{kernel,", "{stdlib,"] {
        assert_contains(&output, part);
    }
}

#[test]
fn otp_runs_from_unchanged_code() {
    let print = |md5| format!(r#"[io:format("~w~n", [{md5}]) || M <- [init, code_server, lists]], halt()"#);
    // The host runs a copy of `init` that is built into its emulator, so ask for the files' digests.
    let of_file =
        print("element(2, element(2, beam_lib:md5(code:where_is_file(lists:concat([M, '.beam'])))))");
    let expected = crate::support::otp("erl").args(["-noshell", "-eval", &of_file]).finish().output();
    eval(&print("M:module_info(md5)")).finish().prints(&expected);
}

#[test]
fn halt_gives_the_status_after_all_output() {
    let finished =
        eval(r#"io:format("out"), io:format(standard_error, "err", []), halt(3)."#).finish().exits(3);
    assert_eq!((&*finished.stdout, &*finished.stderr), ("out", "err"));
}

#[test]
fn init_stop_gives_the_status() {
    eval("init:stop(4)").finish().exits(4);
}

#[test]
fn eval_prints_nothing_by_itself_even_if_it_looks_like_a_flag() {
    eval("-1").finish().prints("");
}

#[test]
fn eval_keeps_its_text() {
    eval("io:put_chars(\"$HOME 'é' \\\" -- λ\n\") % done").finish().prints("$HOME 'é' \" -- λ\n");
}

#[test]
fn an_uncaught_exception_goes_to_standard_error_with_its_line() {
    let folder = Folder::new();
    let finished = sunbeam("run").arg(folder.module("crash", "main() ->\n error(boom).")).finish().exits(1);
    assert_eq!(finished.stdout, "");
    assert_contains(&finished.stderr, "exception error: boom");
    assert_contains(&finished.stderr, "crash.erl, line 4");
}

#[test]
fn a_job_that_a_link_brings_down_fails() {
    eval("spawn_link(erlang, exit, [boom]), timer:sleep(infinity)").finish().refuses(1, "boom");
}

#[test]
fn a_folder_of_sources_and_beams_runs_its_main_with_arguments() {
    let folder = Folder::new();
    folder.beam("aide", "shout(Words) -> string:uppercase(lists:join(\" \", Words)).");
    folder.module("tool", "main(Words) -> io:put_chars(aide:shout(Words)).");
    sunbeam("run").arg(folder.path()).args(["--", "café", "-extra", "-b"]).finish().prints("CAFÉ -B");
}

#[test]
fn crlf_and_accents_just_work() {
    let folder = Folder::new();
    folder.file("text.hrl", "-define(TEXT, \"déjà vu\").\r\n");
    let source = "-module(dos).\r\n-export([main/0]).\r\n-include(\"text.hrl\").\r\nmain() -> io:put_chars(?TEXT).\r\n";
    sunbeam("run").arg(folder.file("dos.erl", source)).finish().prints("déjà vu");
}

#[test]
fn input_reaches_the_program_and_ends() {
    let mut command = sunbeam("run");
    command.arg(checkout("examples/word_count.erl")).args(["--", "2"]);
    command.input("Été b a\nété b été").finish().prints("      3 été\n      2 b\n");
}

#[test]
fn more_than_a_window_passes_each_way() {
    let text: String = (0..2_000).map(|line| format!("{line:0100}\n")).collect();
    let copy =
        r#"fun Copy() -> case io:get_line("") of eof -> ok; Line -> io:put_chars(Line), Copy() end end()"#;
    assert!(eval(copy).input(&text).finish().output() == text);
}

#[test]
fn added_files_are_there_and_the_working_directory_is_writable() {
    let folder = Folder::new();
    let (one, two) = (folder.file("one", "1"), folder.file("tree/deep/two", "2"));
    let tree = two.ancestors().nth(2).unwrap();
    let expression = r#"ok = file:write_file("three", "3"),
                        [io:put_chars(element(2, file:read_file(F))) || F <- ["un é", "/data/deep/two", "three"]]"#;
    let files = [format!("--file={}:un é", one.display()), format!("--file={}:/data", tree.display())];
    eval(expression).args(files).finish().prints("123");
}

#[test]
fn an_application_that_is_called_is_packed() {
    let folder = Folder::new();
    let source = folder.module("tree", "main() -> io:write(erl_syntax:type(erl_syntax:atom(a))).");
    sunbeam("run").arg(source).finish().prints("atom");
}

#[test]
fn logs_stay_off_standard_output() {
    let finished = eval("io:put_chars(\"out\")").args(["--log", "info"]).finish().exits(0);
    assert_eq!(finished.stdout, "out");
    assert_ne!(finished.stderr, "");
}

#[test]
fn nothing_is_counted_unless_asked() {
    eval("io:write(sunbeam_vm:instructions())").finish().prints("undefined");
}

#[test]
fn a_loop_that_never_returns_is_compiled_and_preempted() {
    let folder = Folder::new();
    let body = "spin(N) -> spin((N + 1) band 255).
                main() -> spawn(fun() -> spin(0) end), wait().
                wait() -> timer:sleep(10), lists:keymember({spin, spin, 1}, 1, sunbeam_vm:native_code()) orelse wait().";
    sunbeam("run").arg(folder.module("spin", body)).finish().prints("");
}

#[test]
fn arguments_reach_the_guest_whatever_they_hold() {
    let words = [
        "",
        " a  b ",
        "line\nbreak",
        "é€😀",
        "-s",
        "+x",
        "--",
        "-extra",
        "-env",
        "A",
        "B",
        "'\"\\$HOME,;%",
        "-epmd_module",
    ];
    let mut command = eval(r#"[io:format("<~ts>", [Word]) || Word <- init:get_plain_arguments()]"#);
    command
        .args(["--", "-extra"])
        .args(words)
        .finish()
        .prints(&words.map(|word| format!("<{word}>")).concat());
}
