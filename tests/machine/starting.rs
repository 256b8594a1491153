//! `erl`'s flags and `TZ`, with the host's OTP to say what is right.

use crate::images::build;
use crate::support::{Drive, Folder, assert_contains, checkout, eval, otp, sunbeam};

/// Calls functions of `tests/starting.erl` here and on stock OTP.
#[track_caller]
fn answers_as_erl_does(calls: &str, flags: &str, zone: &str) {
    let folder = Folder::new();
    folder.compile(&[checkout("tests/starting.erl")]);
    folder.file("more.args", "# More\r\n+zosrl 7 -mine 'a b'\r\n");
    let job = Vec::from_iter(calls.split(' ').map(|call| format!("starting:{call}()"))).join(", ");
    let (mut erl, mut guest) = (otp("erl"), eval(&job));
    erl.args(["+S", "1", "-noshell", "-eval", &format!("spawn(fun() -> {job}, halt() end)"), "--"]);
    guest.args(["starting.beam", "--"]);
    let [expected, found] = [erl, guest].map(|mut command| {
        command.current_dir(folder.path()).env("TZ", zone).args(flags.split_whitespace()).finish().output()
    });
    assert_eq!(found, expected);
}

#[test]
fn flags_are_obeyed() {
    let flags = "+hms 1000 +hmbs100 +hmax 500000 +hmaxel false +hmaxib true +hmqd off_heap +pad true +P 1500 +Q1024 \
        +e 9000 +t 100000 +zdbbl 64 +B i +R 26 +c false +C single_time_warp +W e +pc unicode +ec +L +fnl \
        -env ERL_FULLSWEEP_AFTER 3 -env SIGN é -args_file more.args -boot start_sasl -- plain é";
    answers_as_erl_does("settings names local_time limits", flags, "Europe/Paris");
}

#[test]
fn flags_that_mean_nothing_here_are_accepted() {
    let flags = "+W w +SDio5 +A30 +K true +sbwt none +swtvery_low +stbt db +MBas aobf +Muacul0 +Bd +c +IOt1 +r +d \
        +JPperf false +hpds 16 +Q 65536 +fnue -env SIGN é -env TZ <-03>3<-02>,M3.5.0/-2,M10.5.0/-1 -- plain";
    answers_as_erl_does("settings names local_time", flags, "UTC");
}

#[test]
fn local_time_follows_a_zone_whose_summer_is_half_an_hour_ahead() {
    answers_as_erl_does("local_time", "", ":Australia/Lord_Howe");
}

#[test]
fn the_version_is_printed_and_the_atoms_end_where_asked() {
    assert_contains(&eval("halt(3)").args(["--", "-version"]).finish().exits(0).stderr, "version 15.2.7\n");
    let job = "catch [list_to_atom(integer_to_list(N)) || N <- lists:seq(1, 30000)], 20000 = erlang:system_info(atom_count), \
               {module, erl_bits} = code:ensure_loaded(erl_bits), {module, calendar} = code:ensure_loaded(calendar)";
    let finished = eval(job).args(["--", "+t20000", "-env", "TZ", "Mars/Olympus"]).finish().exits(0);
    assert_contains(&finished.stderr, "TZ=Mars/Olympus is neither a time zone's name nor a POSIX rule, so");
}

#[test]
fn build_refuses_what_cannot_start() {
    let folder =
        Folder::files(&[("bad.config", "[{kernel, [}]."), ("bad.boot", "text"), ("cut.beam", "FOR1")]);
    folder.module("idle", "wait() -> ok.");
    for (arguments, reason) in [
        ("-- +nonsense", "there is no flag +nonsense"),
        ("-- +P 5", "+P takes legacy or a number from 1024"),
        ("-- -env TZ Mars/Olympus", "neither a time zone's name"),
        ("-- -name till", "no domain to complete -name till"),
        ("cut.beam", "cannot load module cut"),
        ("idle.erl", "no module exports main/1 or main/0"),
        ("--eval lists:sum([1)", "--eval:1:13: syntax error before: ')'"),
        ("-- -boot absent", "-boot names /home/absent.boot, which is not in the image"),
        ("--file bad.boot:bad.boot -- -boot bad", "bad.boot is not a boot script"),
        ("--file bad.config:/etc/ -- -config ../etc/bad", "bad.config:1:12: syntax error"),
        ("idle.erl --shell -- -s idle", "-s calls idle:start/0, which is not exported"),
        ("-- -kernel logger_level {", "what follows -kernel logger_level is not an Erlang term"),
    ] {
        build(&folder, &format!("-o image {arguments}")).finish().refuses(1, reason);
        assert!(!folder.path().join("image").exists());
    }
}

#[test]
fn an_image_has_its_boot_script_and_its_time_zone() {
    let (folder, job) = (
        Folder::new(),
        "{_,{9,_,_}}=calendar:system_time_to_local_time(0,second),{ok,_}=application:get_key(sasl,vsn)",
    );
    build(&folder, &format!("-o image --eval {job} -- -boot start_sasl -env TZ Asia/Tokyo"))
        .finish()
        .output();
    sunbeam("run").arg(folder.path().join("image")).env("TZ", "EST5").finish().prints("");
}
