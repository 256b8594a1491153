//! Mistakes get a clear message and a failing status.

use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, eval, otp, sunbeam};
use std::fs;

/// Where the highest opcode that a module uses is kept, from the start of its `Code` chunk.
const HIGHEST_OPCODE: usize = 16;

#[test]
fn a_source_that_does_not_compile_gets_erlcs_message() {
    let folder = Folder::new();
    folder.module("wrong", "main() -> Unbound.\nf( -> é.");
    let expected = otp("erlc").current_dir(folder.path()).arg("wrong.erl").finish().exits(1).stdout;
    let finished = sunbeam("run").current_dir(folder.path()).arg("wrong.erl").finish().exits(1);
    assert_eq!(finished.stdout, "");
    assert_contains(&expected, "wrong.erl:4:4: syntax error");
    assert_contains(&finished.stderr, &expected);
}

fn check_refused(words: &str, spoil: impl Fn(&mut Vec<u8>)) {
    let folder = Folder::new();
    let file = folder.beam("spoilt", "main() -> ok.");
    let mut beam = fs::read(&file).unwrap();
    spoil(&mut beam);
    fs::write(&file, beam).unwrap();
    assert_contains(&sunbeam("run").arg(file).finish().exits(1).stderr, words);
}

#[test]
fn a_truncated_beam_gets_the_loaders_error() {
    check_refused("cannot load module spoilt: badfile", |beam| beam.truncate(beam.len() / 2));
}

#[test]
fn a_beam_with_unknown_opcodes_is_refused_as_too_new() {
    check_refused("spoilt.beam was compiled by an OTP after ", |beam| {
        let code = beam.windows(4).position(|bytes| bytes == b"Code").unwrap();
        beam[code + HIGHEST_OPCODE..][..4].copy_from_slice(&250u32.to_be_bytes());
    });
}

#[test]
fn a_beam_whose_code_was_changed_is_refused() {
    const MOVE_1_TO_X0: [u8; 3] = [64, 0x11, 0x03];
    let folder = Folder::new();
    let file = folder.beam("changed", "main() -> 1.");
    let mut beam = fs::read(&file).unwrap();
    let at = beam.windows(3).position(|bytes| bytes == MOVE_1_TO_X0).unwrap();
    beam[at + 1] += 0x10;
    fs::write(&file, beam).unwrap();
    assert_contains(
        &sunbeam("run").arg(file).finish().exits(1).stderr,
        "cannot load module changed: badfile",
    );
}

#[test]
fn no_damaged_byte_in_a_beam_faults_the_kernel() {
    let folder = Folder::new();
    let victim = folder
        .beam("victim", "f(<<X:8, _/binary>>) -> fun() -> {X, [1.5, \"text\"]} end; f(#{a := A}) -> A.");
    let body = r#"main() ->
        logger:set_primary_config(level, none),
        {ok, Beam} = file:read_file("victim"),
        Outcomes = [begin
                        <<Before:At/binary, Byte, After/binary>> = Beam,
                        case erlang:prepare_loading(victim, <<Before/binary, (Byte bxor Mask), After/binary>>) of
                            {error, _} -> refused;
                            _ -> accepted
                        end
                    end || At <- lists:seq(0, byte_size(Beam) - 1), Mask <- [1, 16#80, 16#FF]],
        io:write(lists:usort(Outcomes))."#;
    let mut command = sunbeam("run");
    command.arg(folder.module("damage", body)).arg(format!("--file={}:victim", victim.display()));
    assert_eq!(command.finish().output(), "[accepted,refused]");
}

#[test]
fn a_missing_or_unusable_path_gets_one_line() {
    let folder = Folder::new();
    sunbeam("run").arg("no such.erl").finish().refuses(1, "no such.erl: No such file");
    sunbeam("shell").arg(folder.path()).finish().refuses(1, "no project, and no .erl, .beam or .ex file");
    sunbeam("run")
        .arg(folder.file("notes.txt", ""))
        .finish()
        .refuses(1, "notes.txt: not a .erl, .beam, .ex or .exs file");
    eval("ok").arg("--file=absent:there").finish().refuses(1, "absent: No such file");
    sunbeam("bench").args(["--only", "absent"]).finish().refuses(1, "no benchmark called absent");
}

#[test]
fn a_missing_qemu_gets_one_line() {
    let empty = Folder::new();
    eval("ok").env("PATH", empty.path()).finish().refuses(1, "qemu-system-sparc64 is not on PATH");
    sunbeam("bench").env("PATH", empty.path()).finish().refuses(1, "qemu-system-sparc64 is not on PATH");
}

#[test]
fn a_time_out_gets_one_line() {
    let forever = ["--timeout", "0.5", "--eval", "timer:sleep(infinity)"];
    bare_sunbeam("run").args(forever).finish().refuses(124, "timed out after 0.5 s");
}

#[test]
fn a_flag_that_qemu_refuses_is_a_failure() {
    assert_contains(&eval("ok").args(["--qemu-arg", "-nonsense"]).finish().exits(1).stderr, "-nonsense");
}

#[test]
fn an_expression_that_does_not_parse_gets_one_line() {
    eval("1 +").finish().refuses(1, "--eval:1:4: syntax error");
}

#[test]
fn a_program_without_main_gets_one_line() {
    sunbeam("run")
        .arg(checkout("bench/programs/fib.erl"))
        .finish()
        .refuses(1, "no module exports main/1 or main/0");
}

#[test]
fn a_port_in_use_or_a_missing_tap_gets_one_line() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let message = format!("cannot forward 127.0.0.1:{port}: the port is in use");
    eval("ok").args(["--forward", &format!("{port}:80")]).finish().refuses(1, &message);
    let on_tap = ["--eval", "ok", "--tap", "no-such-tap"];
    bare_sunbeam("run").args(on_tap).finish().refuses(1, "no network device called no-such-tap");
}

/// `make fuzz` asks for more.
#[test]
fn every_bif_survives_random_arguments() {
    let lists = std::env::var("FUZZ_LISTS").unwrap_or("20".into());
    let mut command = bare_sunbeam("run");
    command.args(["bifs", "random_terms"].map(|name| checkout(&format!("tests/fuzz/{name}.erl"))));
    let output = command.args(["--isolated", "--timeout", "3000", "--", &lists]).finish().output();
    let count =
        output.lines().last().and_then(|line| line.strip_suffix(" BIFs survived")?.parse::<usize>().ok());
    assert!(count > Some(522), "{output}");
}
