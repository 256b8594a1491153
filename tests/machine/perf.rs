//! `sunbeam perf` and `sunbeam_perf`.

use crate::support::{Drive, Finished, Folder, assert_contains, bare_sunbeam, checkout, sunbeam};
use serde_json::Value;
use std::{fs, thread};

fn perf(expression: &str, events: &str) -> std::process::Command {
    let mut command = sunbeam("perf");
    command.args(["--eval", expression, "--events", events]);
    command
}

fn compare(old: &str, new: &str, flags: &[&str]) -> Finished {
    let folder = Folder::new();
    let files = [folder.file("old.json", old), folder.file("new.json", new)];
    bare_sunbeam("perf").arg("--compare").args(files).args(flags).finish()
}

/// Those on the lines that start so.
fn numbers(report: &str, start: &str) -> Vec<u64> {
    let rests = report.lines().filter_map(|line| line.strip_prefix(start));
    rests.map(|rest| rest.trim_end_matches(',').parse().unwrap()).collect()
}

#[test]
fn a_program_measures_itself() {
    let output = sunbeam("run").args(["tests/test_runner.erl", "tests/perf"].map(checkout)).finish().output();
    assert_contains(&output, " tests, 0 failed\n");
}

/// The runs keep the host busy for one another. `make repeatability` makes ten.
#[test]
fn counts_repeat_exactly() {
    const WORK: &str =
        r#"timer:sleep(3), io:format("~w~n", [hd(lists:sort([-N || N <- lists:seq(1, 5000)]))])."#;
    let runs = std::env::var("RUNS").map_or(2, |runs| runs.parse().unwrap());
    let runs = (0..runs).map(|_| thread::spawn(|| perf(WORK, "cycles").arg("--json").finish().exits(0)));
    let finished = Vec::from_iter(Vec::from_iter(runs).into_iter().map(|run| run.join().unwrap()));
    let report = &finished[0].stdout;
    finished.iter().for_each(|run| assert_eq!((&run.stdout, &*run.stderr), (report, "-5000\n")));
    assert!(report.starts_with("{\n  \"format\": 1,\n  \"source\": \"model\""), "{report}");
    assert_contains(&compare(report, report, &["--threshold", "0"]).output(), "+0.00%  cycles");
}

/// Its compiling is paced, and far from over after one run. The host answers for a seed, and takes much output.
#[test]
fn a_count_amid_compiling_is_the_same_whatever_else_is_counted() {
    const WORK: &str =
        "otp_parse:run(4), crypto:strong_rand_bytes(8), io:put_chars(binary:copy(<<$.>>, 200000))";
    let reports = ["instructions", "phases,collections"].map(|events| {
        let mut command = perf(WORK, events);
        command.arg(checkout("bench/programs/otp_parse.erl"));
        command.args(["--counters", "instructions", "--json"]);
        thread::spawn(move || command.finish().output())
    });
    let [alone, with_phases] = reports.map(|report| report.join().unwrap());
    let total = numbers(&alone, r#"  "instructions": "#);
    assert_eq!(total, numbers(&with_phases, r#"  "instructions": "#));
    assert!(numbers(&alone, r#"  "functions_compiled": "#)[0] > 0, "{alone}");
    let phases = with_phases.split(r#""phases""#).nth(1).unwrap().split(r#""collections""#).next().unwrap();
    let sum: u64 = numbers(phases, r#"      "instructions": "#).iter().sum();
    assert!(sum.abs_diff(total[0]) < total[0] / 500, "{with_phases}");
}

#[test]
fn the_model_sees_in_one_run_what_the_counters_see_in_several() {
    const WORK: &str = "Table = ets:new(t, []), [ets:insert(Table, {N, integer_to_list(N)}) || N <- lists:seq(1, 20000)], \
                        receive after 2 -> lists:sort(ets:tab2list(Table)) end";
    let reports = ["model", "trap"].map(|mode| {
        let mut command = perf(WORK, "phases,exits,context_switches,dc_reads,dc_writes");
        thread::spawn(move || command.args(["--counters", mode, "--json"]).finish().output())
    });
    let [observed, probed] =
        reports.map(|report| serde_json::from_str::<Value>(&report.join().unwrap()).unwrap());
    assert_eq!((&observed["runs"], &probed["runs"]), (&1.into(), &4.into()));
    let count = |report: &Value, path: &str| report.pointer(path).and_then(Value::as_u64).expect(path);
    for event in ["instructions", "cycles", "dc_reads"] {
        let phases = observed["phases"].as_object().unwrap().values();
        assert_eq!(
            phases.map(|phase| count(phase, &format!("/{event}"))).sum::<u64>(),
            count(&observed, &format!("/events/{event}"))
        );
    }
    let total = count(&observed, "/instructions");
    let paths =
        ["native", "bifs", "ets", "gc", "compiler"].map(|phase| format!("/phases/{phase}/instructions"));
    for path in
        paths.iter().map(String::as_str).chain(["/instructions", "/events/dc_reads", "/events/dc_writes"])
    {
        assert!(
            count(&observed, path).abs_diff(count(&probed, path)) < total / 100,
            "{path}: {observed:#} {probed:#}"
        );
    }
    let generated = count(&observed, "/generated_code/instructions");
    assert!(
        generated > 100_000 && generated < count(&observed, "/phases/native/instructions"),
        "{observed:#}"
    );
    assert!(count(&observed, "/context_switches") > 10, "{observed:#}");
    assert!(
        observed["exits"].as_array().unwrap().iter().any(|exit| exit["kind"] == "collection"),
        "{observed:#}"
    );
}

#[test]
fn a_profile_names_each_bif() {
    let mut command = crate::support::eval(
        "[lists:keysort(1, tuple_to_list(erlang:make_tuple(9000, {a}))) || _ <- \"many times\"]",
    );
    let listing = command.arg("--profile=400").finish().exits(0).stderr;
    assert_contains(&listing, "  erlang:tuple_to_list/1\n");
    assert!(!listing.contains("BIFS::entry"), "{listing}");
}

#[test]
fn warming_up_can_go_on_until_the_compiler_is_done() {
    // A run makes few calls, so most runs compile nothing.
    let folder = Folder::new();
    let mut command = perf("slow:count(100)", "instructions");
    command.arg(folder.module("slow", "count(0) -> ok;\ncount(N) -> count(N - 1)."));
    let report =
        command.args(["--counters", "instructions", "--warm-up", "auto", "--json"]).finish().output();
    // The emulator takes about twenty instructions a turn.
    assert!(numbers(&report, r#"  "instructions": "#)[0] < 1000, "{report}");
}

#[test]
fn the_page_has_stacks_and_code_and_keeps_names_as_text() {
    let folder = Folder::new();
    let source = folder.module("hot", "'<b>;&'(0) -> 0;\n'<b>;&'(N) -> 1 + '<b>;&'(N - 1).");
    let [page, folded] = ["report/page.html", "stacks"].map(|name| folder.path().join(name));
    let mut command = perf("[hot:'<b>;&'(20000) || _ <- \"</title>\"]", "phases");
    let table = command.arg(source).arg("--html").arg(&page).arg("--folded").arg(&folded).finish().output();
    assert_contains(&table, "Modelled UltraSPARC-I, adaptive engine, the whole machine, 2 runs");
    assert_contains(&table, "  native  ");

    let [page, folded] = [page, folded].map(|file| fs::read_to_string(file).unwrap());
    assert_contains(&folded, r"hot:'<b>\073&'/1 ");
    let name = "hot:&#39;&#60;b&#62;;&#38;&#39;/1";
    assert_contains(&page, &format!(">{name}</button>"));
    assert_contains(&page, &format!("<summary>{name} "));
    assert_contains(&page, "<td>retl\n");
    for part in ["<th>mispredicted", "<span class=note>kernel, ", "<td>save %o6, "] {
        assert_contains(&page, part);
    }
    assert!(!page.contains("<b>;") && page.matches("</title>").count() == 1 && !page.contains("http"));
}

#[test]
fn mistakes_are_named() {
    perf("ok", "flops").finish().refuses(1, "unknown event flops; the events are cycles, instructions, ");
    assert_contains(
        &perf("ok,\n1 + Unbound", "cycles").finish().exits(1).stderr,
        "--eval:2:5: variable 'Unbound'",
    );
}

#[test]
fn a_regression_sets_the_status() {
    let report =
        |cycles: u32| format!(r#"{{"format": 1, "source": "model", "instructions": 7, "cycles": {cycles}}}"#);
    let old = format!("\u{feff}{}\r\n", report(1000));
    assert_contains(&compare(&old, &report(1010), &[]).exits(3).stdout, "Worse: cycles rose by 1% or more");
    compare(&old, &report(1009), &[]).exits(0);
    compare(&old, &report(500), &[]).exits(0);
    compare(&old, &report(1010), &["--threshold", "2%"]).exits(0);

    compare(&old, &old.replace("model", "hardware"), &[]).refuses(1, "cannot be compared");
    compare(&old, &old.replace(": 1,", ": 2,"), &[]).refuses(1, "new.json: its format is 2");
    compare("Totals", &old, &[]).refuses(1, "old.json: not a report");
}
