//! Random programs give the same results under every engine as on the host's OTP.

use crate::support::{Drive, Folder, checkout, otp, release, sunbeam};
use sunbeam_release::Feature;

/// What fits a machine's memory with room to spare.
const PROGRAMS_PER_BOOT: usize = 1_000;

/// A name, the engine, and the flags of the program and the runtime.
const MODES: [(&str, &str, &[&str]); 10] = [
    ("emulator", "emulator", &[]),
    ("native", "native", &["+check"]),
    ("adaptive", "adaptive", &["+check"]),
    ("precompiled", "adaptive", &["precompiled"]),
    ("llvm", "adaptive", &["precompiled"]),
    ("jam", "jam", &[]),
    ("deoptimizing", "adaptive", &["+check", "+deoptimize"]),
    ("collecting", "emulator", &["collect_eagerly"]),
    ("collecting", "native", &["collect_eagerly"]),
    ("collecting", "jam", &["collect_eagerly"]),
];
/// `make differential` asks for more. `FIRST` takes up a run that was cut short, and `MODES` names some of them.
#[test]
fn random_programs_agree_with_the_hosts_otp() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |number| number.parse().unwrap());
    let (start, total) = (setting("FIRST", 0), setting("PROGRAMS", 50));
    assert!(start < total, "FIRST is {start}, which leaves none of {total} programs");
    let wanted = std::env::var("MODES").ok();
    let is_wanted = |name| wanted.as_ref().is_none_or(|names| names.split(',').any(|it| it == name));
    let can_run = |engine| engine != "jam" || !release().has(Feature::NativeRecords);
    let modes =
        Vec::from_iter(MODES.into_iter().filter(|&(name, engine, _)| is_wanted(name) && can_run(engine)));
    assert!(!modes.is_empty(), "MODES names none of {MODES:?}");
    let code = Folder::new();
    let sources =
        ["differential", "random_program"].map(|name| checkout(&format!("tests/differential/{name}.erl")));
    // JAM is compiled from the debug information.
    otp("erlc").args(["+debug_info", "-o"]).arg(code.path()).args(sources).finish().output();
    for first in (start..total).step_by(PROGRAMS_PER_BOOT) {
        let (programs, count) = (Folder::new(), PROGRAMS_PER_BOOT.min(total - first));
        let mut write = otp("erl");
        write.current_dir(programs.path()).args(["-noshell", "-pa"]).arg(code.path());
        write.args(["-run", "differential", "write", ".", &first.to_string(), &count.to_string()]);
        // If a signal ends the host's VM, the next run goes on from there.
        (0..3).map(|_| write.finish()).find(|run| run.status.is_some()).unwrap().output();
        for &(name, engine, options) in &modes {
            let mut run = sunbeam("run");
            run.arg(code.path().join("differential.beam")).arg(programs.path()).args(["--engine", engine]);
            if options == ["precompiled"] {
                run.args(["--train", "differential:train(\"programs\")", "--hot", "2"]);
                run.args(["--backend", if name == "llvm" { name } else { "sunbeam" }]);
            }
            run.arg(format!("--file={}:programs", programs.path().display()))
                .args(["--", "programs"])
                .args(options);
            run.finish().prints(&format!("{count} programs, 0 differ\n"));
        }
        println!("{} programs agree", first + count);
    }
}
