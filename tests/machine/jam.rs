//! `--engine jam`. The tests of the language, the checksums and the random programs run under it too.

use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, eval, sunbeam};
use std::fs;
use sunbeam_image::bootable::Image;

const JAM: [&str; 2] = ["--engine", "jam"];
const LENGTH: &str = "bench/programs/length.erl";

#[test]
fn len_has_the_shape_of_the_papers() {
    let mut command = eval("length:run(1)");
    let finished = command.arg(checkout(LENGTH)).args(JAM).args(["--", "+dump", "length:len"]).finish();
    let listing = Vec::from_iter(finished.exits(0).stderr.split_whitespace().map(String::from)).join(" ");
    assert_contains(
        &listing,
        "info(length,len,2) try_me_else(27) alloc(1) arg(0) unpkList pop storeVar(0) commit pushVar(0) \
         arg(1) push(1) binop('+') enterlocal(length,len,2) 27: try_me_else_fail arg(0) get([]) commit arg(1) ret",
    );
}

#[test]
fn the_lab_counts_its_opcodes_and_len_is_within_the_papers_instructions() {
    let mut command = sunbeam("perf");
    command.arg(checkout(LENGTH)).args(JAM).args(["--eval", "length:run(10)", "--json"]);
    let report = command.args(["--events", "opcodes", "--counters", "instructions"]).finish().output();
    let report = String::from_iter(report.split_whitespace());
    assert_contains(&report, r#"{"name":"unpkList","count":200010}"#);
    let instructions = report.split(r#""instructions":"#).nth(1).and_then(|rest| rest.split(',').next());
    assert!(instructions.unwrap().parse::<u64>().unwrap() <= 240 * 200_000, "{report}");
}

#[test]
fn otps_and_elixirs_modules_run_on_it() {
    let folder = Folder::new();
    let source = "defmodule Shout do\n  def main(_), do: IO.write(Enum.map_join([:a, :b], &String.upcase(to_string(&1))))\nend\n";
    let mut command = sunbeam("run");
    command.arg(folder.file("shout.ex", source)).args(JAM).args(["--", "+dump", "Elixir.Enum:map_join"]);
    let finished = command.finish().exits(0);
    assert_eq!(finished.stdout, "AB");
    assert_contains(&finished.stderr, "try_me_else");
    let sorting = eval("lists:sort([2, 1])").args(JAM).args(["--", "+dump", "lists:sort"]).finish();
    assert_contains(&sorting.exits(0).stderr, "info(lists,sort,1)");
}

#[test]
fn it_calls_the_other_engines_and_is_called_by_them() {
    const LOOPS: &str = "bounce(0, _, _, Fun) -> Fun();
        bounce(N, Next, After, Fun) -> [N | Next:bounce(N - 1, After, Next, Fun)].
        sum(0, _, Sum) -> {Sum, element(2, process_info(self(), stack_size))};
        sum(N, {Next, After}, Sum) -> Next:sum(N - 1, {After, Next}, Sum + N).
        spin({Next, After}) -> Next:spin({After, Next}).
        caught(Fun) -> try Fun() catch Thrown -> Thrown end.";
    let version = |number| {
        format!(
            "loop() -> receive {{From, version}} -> From ! {{self(), {number}}}, loop(); upgrade -> ?MODULE:loop() end."
        )
    };
    let (image, loaded) = (Folder::new(), Folder::new());
    let files = [("other", LOOPS.into()), ("versioned", version(2))]
        .map(|(name, body)| format!("--file={}:{name}", loaded.beam(name, &body).display()));
    for engine in ["emulator", "native", "adaptive"] {
        let mut command = sunbeam("run");
        command.arg(checkout("tests/jam/across_engines.erl")).arg(image.module("versioned", &version(1)));
        command.args(&files).args(JAM).args(["--", "other", "+engine", engine]);
        command.finish().prints("exceptions stack_traces collection tail_calls preemption tracing reload ");
    }
}

#[test]
fn a_module_without_debug_information_is_named_and_runs() {
    let folder = Folder::new();
    let finished = eval("io:write(bare:one())").arg(folder.beam("bare", "one() -> 1.")).args(JAM).finish();
    assert_contains(&finished.stderr, "bare runs in the emulator, since it has no debug information");
    assert_eq!(finished.output(), "1");
}

#[test]
fn only_an_image_that_is_built_for_it_has_the_machine() {
    let folder = Folder::new();
    let source = folder.module("hello", "main(_) -> io:write(hi).");
    let [jam, again, other] =
        [("jam", "1.elf"), ("jam", "2.elf"), ("emulator", "3.elf")].map(|(engine, name)| {
            let image = folder.path().join(name);
            bare_sunbeam("build").arg(&source).args(["--engine", engine, "-o"]).arg(&image).finish().exits(0);
            image
        });
    let bytes = fs::read(&jam).unwrap();
    assert!(bytes == fs::read(again).unwrap());
    assert!(!String::from_utf8_lossy(&bytes).contains("mes données"));
    sunbeam("run").arg(jam).finish().prints("hi");
    let kernel_bytes = |image: &[u8]| Image::open(image).unwrap().kernel.len();
    assert!(kernel_bytes(&bytes) > kernel_bytes(&fs::read(other).unwrap()) + 50_000);
}
