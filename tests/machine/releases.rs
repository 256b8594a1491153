//! What differs between releases of OTP, and the choice among them. `make releases` runs the other tests under each.

use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, otp_of, otp_root, sunbeam};
use std::fs;
use std::path::{Path, PathBuf};
use sunbeam_beam::Opcode;
use sunbeam_release::Release;

/// The runner, and the tests of what this release and those before it have brought.
fn tests_of(release: Release) -> Vec<PathBuf> {
    let brought = Release::ALL[1..].iter().filter(|&&since| since <= release);
    let files =
        brought.flat_map(|since| fs::read_dir(checkout(&format!("tests/releases/since_{since}"))).unwrap());
    files.map(|entry| entry.unwrap().path()).chain([checkout("tests/test_runner.erl")]).collect()
}

fn additions_work(release: Release, engine: &[&str]) {
    let mut run = sunbeam("run");
    run.arg("--otp").arg(otp_root(release)).args(tests_of(release)).args(["--eval", "test_runner:main([])"]);
    assert_contains(&run.args(engine).finish().output(), " tests, 0 failed\n");
}

#[test]
fn what_each_release_adds_works() {
    Release::ALL[1..].iter().for_each(|&release| additions_work(release, &[]));
    additions_work(Release::NEWEST, &["--engine", "native", "--", "+check"]);
}

#[test]
#[ignore = "make releases"]
fn what_the_newest_release_adds_works_under_the_other_engines() {
    additions_work(Release::NEWEST, &["--engine", "emulator"]);
    additions_work(Release::NEWEST, &["--", "+deoptimize"]);
    additions_work(Release::NEWEST, &["--train", "test_runner:main([])", "--hot", "2"]);
}

#[test]
fn the_tests_pass_on_each_stock_release() {
    for &release in &Release::ALL[1..] {
        let folder = Folder::new();
        otp_of(release, "erlc").arg("-o").arg(folder.path()).args(tests_of(release)).finish().output();
        let mut erl = otp_of(release, "erl");
        erl.current_dir(folder.path()).args(["-noshell", "-eval", "spawn(test_runner, main, [[]])"]);
        assert_contains(&erl.finish().output(), " tests, 0 failed\n");
    }
}

/// `make tables OTP_ROOT=FOLDER` names an installation, which may be of a release that is not supported yet.
#[test]
fn the_tables_have_all_that_an_installed_otp_has() {
    let roots =
        std::env::var_os("OTP_ROOT").map_or(Release::ALL.map(otp_root).into(), |root| vec![root.into()]);
    roots.iter().for_each(|root| compare_tables(root));
}

fn compare_tables(root: &Path) {
    let (folder, source) = (Folder::new(), checkout("tests/releases/tables.erl"));
    let stock = |program| std::process::Command::new(root.join("bin").join(program));
    stock("erlc").current_dir(folder.path()).arg(&source).finish().output();
    let listing = stock("erl")
        .current_dir(folder.path())
        .args(["-noshell", "-run", "tables", "write", "functions"])
        .finish()
        .output();
    let (version, theirs) = listing.split_once('\n').unwrap();
    let supported = Release::of_version(version);
    let release = supported.unwrap_or(Release::NEWEST);
    let row = |opcode: &Opcode| format!("{} {} {}", *opcode as u8, opcode.name(), opcode.operands().len());
    let ours = Vec::from_iter(Opcode::all_in(release).iter().flatten().map(row));
    let mut missing = String::from_iter(
        theirs
            .lines()
            .filter(|line| !ours.iter().any(|row| row == line))
            .map(|line| format!("missing opcode {line}\n")),
    );
    let mut run = sunbeam("run");
    run.arg("--otp").arg(supported.map_or(otp_root(release), |_| root.into())).arg(source);
    missing += &run
        .arg(format!("--file={}:host", folder.path().display()))
        .args(["--", "host/functions"])
        .finish()
        .output();
    assert!(missing == "compared\n", "OTP {version}:\n{missing}");
}

#[test]
fn a_built_image_of_each_newer_release_boots() {
    for &release in &Release::ALL[1..] {
        let (folder, mut build) = (Folder::new(), bare_sunbeam("build"));
        let image = folder.path().join("image.elf");
        build.arg("--otp").arg(otp_root(release)).arg("-o").arg(&image);
        build.args(["--eval", "io:put_chars(erlang:system_info(otp_release))"]).finish().output();
        sunbeam("run").arg(image).finish().prints(&release.to_string());
    }
}

#[test]
fn a_module_of_a_newer_release_is_refused_with_both_versions() {
    let folder = Folder::new();
    let source = folder.module("newer", "main(_) -> ok.");
    otp_of(Release::NEWEST, "erlc").arg("-o").arg(folder.path()).arg(&source).finish().output();
    let finished = sunbeam("run")
        .arg("--otp")
        .arg(otp_root(Release::OLDEST))
        .arg(source.with_extension("beam"))
        .finish();
    finished.refuses(
        1,
        &format!("compiled by OTP {}, and the image has OTP {}.", Release::NEWEST, Release::OLDEST),
    );
}

#[test]
fn the_variable_then_a_pinned_version_then_the_path_choose() {
    let [oldest, middle, newest] = [Release::OLDEST, Release::ALL[1], Release::NEWEST];
    let folder = Folder::files(&[("inner/empty", "")]);
    let chooses = |variable: &str, expected: Release| {
        let path = format!("{}/bin:{}", otp_root(middle).display(), std::env::var("PATH").unwrap());
        let mut doctor = bare_sunbeam("doctor");
        doctor.current_dir(folder.path().join("inner")).env("PATH", path).env("SUNBEAM_OTP", variable);
        assert_contains(&doctor.finish().output(), &format!("OTP     {expected}."));
    };
    chooses("", middle);
    folder.file(".tool-versions", format!("erlang {newest}.0\n"));
    chooses("", newest);
    folder.file("inner/mise.toml", format!("[tools]\nerlang = '{oldest}'\n"));
    chooses("", oldest);
    chooses(&newest.to_string(), newest);
    sunbeam("run").args(["--otp", "26", "--eval", "1"]).finish().refuses(1, "OTP 26 was asked for");
}
