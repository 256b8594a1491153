//! `sunbeam build`, `sunbeam inspect`, and booting what was built.

use crate::qemu::{Console, plain_qemu};
use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, otp_root, release, sunbeam};
use std::fs;
use std::process::Command;

const GREETER: &str = r#"main(Words) -> io:format("~ts from ~s~n", [Words, erlang:system_info(system_architecture)]), halt(7)."#;

pub fn build(folder: &Folder, arguments: &str) -> Command {
    let mut command = bare_sunbeam("build");
    command.current_dir(folder.path()).args(arguments.split(' '));
    command
}

fn read(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

fn boots_both_ways(format: &str, media: &[&str]) {
    let folder = Folder::new();
    folder.module("greeter", GREETER);
    let report = build(&folder, &format!("greeter.erl --format {format} -o image -- été")).finish().output();
    assert_contains(&report, &format!("image: {format}, "));
    let finished = sunbeam("run").arg(folder.path().join("image")).finish().exits(7);
    assert_contains(&finished.stdout, "été from sparc64");
    for medium in media {
        Console::booted_from(folder.path(), medium).shows("été from sparc64");
    }
}

#[test]
fn an_elf_file_boots() {
    boots_both_ways("elf", &["-kernel image"]);
}

#[test]
fn an_aout_file_boots() {
    boots_both_ways("aout", &["-kernel image"]);
}

#[test]
fn an_iso_boots_as_a_cd_and_as_a_disk() {
    boots_both_ways("iso", &["-cdrom image -boot d", "-drive file=image,format=raw"]);
}

#[test]
fn the_shell_fits_its_size_and_works_on_a_plain_line() {
    let folder = Folder::new();
    build(&folder, "-o shell.elf").finish().output();
    assert!(read(&folder, "shell.elf").len() <= 5_000_000);
    let mut console = Console::of(&mut plain_qemu(folder.path(), "-kernel shell.elf"));
    console.shows("1> ");
    console.types("lists:su\t").shows("su");
    console.types("m([6, 1]) * 6.\r").shows("42");
}

#[test]
fn a_prom_can_load_the_compiler_inets_ssl_and_ssh() {
    let folder = Folder::new();
    let report = build(&folder, "--app compiler,inets,ssl,ssh -o full.aout").finish().output();
    ["/compiler-", "/inets-", "/ssl-", "/ssh-", "/crypto-"]
        .iter()
        .for_each(|part| assert_contains(&report, part));
    assert!(read(&folder, "full.aout").len() <= 10_469_376);
}

#[test]
fn an_unknown_application_is_refused() {
    let folder = Folder::new();
    build(&folder, "--app nonesuch -o big").finish().refuses(1, "no application called nonesuch");
}

#[test]
fn the_same_input_gives_the_same_bytes_wherever_it_lies() {
    let [first, second] = [1, 2].map(|days| {
        let folder = Folder::new();
        folder.module("greeter", GREETER);
        let data = fs::File::open(folder.file("data", "text")).unwrap();
        data.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(days * 86_400)).unwrap();
        build(&folder, "greeter.erl --file data:data -o image.iso").finish().output();
        read(&folder, "image.iso")
    });
    assert!(first == second);
}

#[test]
fn damage_is_refused_by_inspect_and_by_the_boot() {
    let folder = Folder::new();
    folder.module("greeter", GREETER);
    let inspect = |name| bare_sunbeam("inspect").arg("--files").arg(folder.path().join(name)).finish();
    for (format, medium) in [("elf", "-kernel bad"), ("aout", "-kernel bad"), ("iso", "-cdrom bad -boot d")] {
        build(&folder, &format!("greeter.erl --format {format} -o good")).finish().output();
        let (listing, good) = (inspect("good").output(), read(&folder, "good"));
        assert_contains(&listing, &format!("{format}, version 2"));
        assert_contains(&listing, "  /app/greeter.beam\n");
        assert!(!listing.contains("/compiler-"));

        // The stub never reads the end of a disk.
        let end = good.len() - if format == "iso" { 64 << 10 } else { 0 };
        for at in [4096, end - 1] {
            let mut changed = good.clone();
            changed[at] ^= 4;
            folder.file("bad", changed);
            inspect("bad").refuses(1, "the image is damaged");
            Console::booted_from(folder.path(), medium).shows("sunbeam: the image is damaged or cut short");
        }
        folder.file("bad", &good[..end - 40_000]);
        inspect("bad").refuses(1, "the image is cut short");
        // QEMU itself refuses to load an ELF file that is cut short.
        if format != "elf" {
            Console::booted_from(folder.path(), medium).shows("cut short");
        }
    }
}

#[test]
fn a_release_boots_with_its_script_configuration_and_flags() {
    let application = r#"-module(shop).
        -export([start/2, stop/1]).
        start(_, _) ->
            io:format("~tp~n", [{init:script_id(), application:get_all_env(shop), os:getenv("SIGN"), node()}]),
            io:format("~w~n", [[Name || Name <- [dialyzer, inets, os_mon, sasl], is_list(code:lib_dir(Name))]]),
            halt(3).
        stop(_) -> ok."#;
    let project = Folder::files(&[
        (
            "rebar.config",
            r#"{relx, [{release, {shop, "2.1"}, [shop, sasl]}, {mode, prod}, {include_erts, false}]}."#,
        ),
        (
            "src/shop.app.src",
            r#"{application, shop, [{description, ""}, {vsn, "1"}, {mod, {shop, []}}, {applications, [kernel, stdlib]}]}."#,
        ),
        ("src/shop.erl", application),
        ("config/sys.config", "[{shop, [{name, \"café\"}]}].\r\n"),
        ("config/vm.args", "## Name\r\n-sname till@localhost\r\n+K true\r\n+A30\r\n-env SIGN \"open now\""),
    ]);
    let path = format!("{}:{}", otp_root(release()).join("bin").display(), std::env::var("PATH").unwrap());
    let mut rebar3 = Command::new(checkout(".toolchain/bin/rebar3"));
    rebar3.arg("release").current_dir(project.path()).env("PATH", path).env("HOME", project.path());
    rebar3.env("LC_ALL", "C.UTF-8").finish().output();
    build(&project, "_build/default/rel/shop -o shop.aout").finish().output();
    let finished = sunbeam("run").arg(project.path().join("shop.aout")).finish().exits(3);
    assert_contains(&finished.stdout, r#"{{"shop","2.1"},[{name,"café"}],"open now",till@localhost}"#);
    assert_contains(&finished.stdout, "\n[sasl]\n");
}
