//! Compiling ahead of time: the stock profile, `--train`, `--save-profile` and `--use-profile`.

use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, eval, sunbeam};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const PROGRAM: &str = "tests/compiler/precompiled.erl";
const TRAINING: &str = "precompiled:train()";

/// The program's other module, and a profile of the two.
fn trained() -> (Folder, PathBuf) {
    let folder = Folder::new();
    folder.module("scale", "by(N) -> 2 * N.");
    let profile = folder.path().join("profiles/my.profile");
    let mut command = is_used(&folder);
    command.args(["--train", TRAINING, "--save-profile"]).arg(&profile).finish().prints("{{12},true}");
    (folder, profile)
}

fn is_used(folder: &Folder) -> Command {
    let mut command = eval("precompiled:is_used()");
    command.arg(checkout(PROGRAM)).arg(folder.path());
    command
}

#[test]
fn units_of_the_image_keep_every_property_of_the_others() {
    let ((folder, profile), other) = (trained(), Folder::new());
    let tripling = format!("{}:tripling", other.beam("scale", "by(N) -> 3 * N.").display());
    for (check, is_kept) in
        [("stack_trace", true), ("wrong_guess", false), ("tracing", false), ("reload", false)]
    {
        let mut command = sunbeam("run");
        command.arg(checkout(PROGRAM)).arg(folder.path()).arg("--use-profile").arg(&profile);
        command.args(["--file", &tripling, "--", check]).finish().prints(&format!("{{{check},{is_kept}}}"));
    }
}

#[test]
fn a_profile_serves_as_editors_save_it_and_is_skipped_where_it_is_stale() {
    let (folder, profile) = trained();
    let text = fs::read_to_string(&profile).unwrap();
    is_used(&folder).finish().prints("{{12},false}");
    fs::write(&profile, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    is_used(&folder).arg("--use-profile").arg(&profile).finish().prints("{{12},true}");

    // What has not changed is still compiled, and calls the new code.
    folder.module("scale", "by(N) when N > 2 -> 0;\nby(N) -> 5 * N.");
    is_used(&folder).arg("--use-profile").arg(&profile).finish().prints("{{15},true}");
    let changed = folder
        .file("precompiled.erl", fs::read_to_string(checkout(PROGRAM)).unwrap().replace("Sum + ", "Sum - "));
    let mut command = eval("precompiled:is_used()");
    command
        .arg(changed.parent().unwrap())
        .arg("--use-profile")
        .arg(&profile)
        .finish()
        .prints("{{-15},false}");
}

#[test]
fn a_run_can_record_itself_and_a_build_from_that_needs_no_qemu() {
    let folder = Folder::new();
    let (scale, profile) = (folder.beam("scale", "by(N) -> 2 * N."), folder.path().join("my.profile"));
    folder.compile(&[checkout(PROGRAM)]);
    eval(TRAINING).arg(folder.path()).arg("--save-profile").arg(&profile).finish().prints("");
    let images = ["first.elf", "second.elf"].map(|name| {
        let (image, mut build) = (folder.path().join(name), bare_sunbeam("build"));
        let qemu = folder.file("bin/qemu-system-sparc64", "#!/bin/sh\nexit 1\n");
        fs::set_permissions(&qemu, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        build.env("PATH", format!("{}:{}", qemu.parent().unwrap().display(), std::env::var("PATH").unwrap()));
        build
            .args([&scale, &scale.with_file_name("precompiled.beam")])
            .args(["--eval", "precompiled:is_used()"]);
        build.arg("--use-profile").arg(&profile).arg("-o").arg(&image).finish().exits(0);
        image
    });
    assert!(fs::read(&images[0]).unwrap() == fs::read(&images[1]).unwrap());
    sunbeam("run").arg(&images[0]).finish().prints("{{12},true}");
}

#[test]
fn the_stock_profile_serves_with_no_flag() {
    let expression = "lists:reverse(lists:sort([3, 1, 2])), \
        io:write(lists:keymember({lists, sort, 1}, 1, sunbeam_vm:native_code()))";
    eval(expression).finish().prints("true");
    eval(expression).args(["--", "+without", "precompiling"]).finish().prints("false");
}

#[test]
fn what_is_wrong_with_a_profile_or_a_training_is_named() {
    let folder = Folder::new();
    for (text, words) in [
        ("sunbeam-profile 2\n", "line 1"),
        ("sunbeam-profile 1\ncounts 0=1\n", "line 2: cannot read `counts 0=1`"),
    ] {
        eval("ok").arg("--use-profile").arg(folder.file("bad.profile", text)).finish().refuses(1, words);
    }
    eval("ok").args(["--use-profile", "/missing.profile"]).finish().refuses(1, "/missing.profile");
    eval("ok").args(["--train", "ok", "--engine", "native"]).finish().refuses(1, "only --engine adaptive");
    let failed = eval("io:write(ran)").args(["--train", "error(no_data)"]).finish().exits(1);
    assert_eq!(failed.stdout, "");
    assert_contains(&failed.stderr, "no_data");
}
