//! `crypto` against the host's, and where its seed comes from.

use crate::support::{Drive, Folder, assert_contains, checkout, eval, otp, sunbeam, under_each_engine};
use std::process::Command;

const DRAW: &str =
    r#"io:format("drew ~0p~n", [try crypto:strong_rand_bytes(16) catch error:Why -> Why end])"#;
/// Without `framed` among its boot arguments, the kernel takes the console for a board's plain line.
const NO_HOST: [&str; 2] = ["--qemu-arg=-append", "--qemu-arg=log=warn"];

fn results_agree_with_the_hosts_in_both_directions(flags: &[&str]) {
    let (folder, source) = (Folder::new(), checkout("tests/crypto/claims.erl"));
    folder.compile(&[&source]);
    let on_the_host = |arguments| {
        let mut erl = otp("erl");
        erl.current_dir(folder.path()).args([
            "-noshell",
            "-eval",
            &format!("claims:main({arguments}), halt()"),
        ]);
        erl
    };
    on_the_host(r#"["host", "claims"]"#).finish().prints("");
    let mut guest = eval(r#"claims:main(["guest", "claims"])"#);
    guest.current_dir(folder.path()).args(["claims.beam", "--file", "claims:claims"]).args(flags);
    on_the_host(r#"["check"]"#).input(guest.finish().output()).finish().prints("");
}
// With counters, the arithmetic is that of a real processor.
under_each_engine! { results_agree_with_the_hosts_in_both_directions:
    in_integers []
    in_doubles ["--counters", "instructions"]
}

#[test]
fn misuse_is_refused() {
    sunbeam("run").arg(checkout("tests/crypto/misuse.erl")).finish().prints("survived\n");
}

fn draw(flags: &[&str]) -> String {
    let finished = eval(DRAW).args(flags).finish();
    let console = finished.stdout + &finished.stderr;
    console.split_once("drew ").expect(&console).1.lines().next().unwrap().to_owned()
}

/// Counted runs are alike in all else, down to the clock.
#[test]
fn two_boots_differ_by_the_hosts_seed() {
    assert_ne!(draw(&["--count"]), draw(&["--count"]));
}

#[test]
fn two_boots_without_a_host_differ_by_jitter() {
    let draws = [draw(&NO_HOST), draw(&NO_HOST)];
    draws.iter().for_each(|bytes| assert_contains(bytes, "<<"));
    assert_ne!(draws[0], draws[1]);
}

#[test]
fn a_machine_without_jitter_or_host_has_no_random_bytes() {
    assert_eq!(draw(&[NO_HOST[0], NO_HOST[1], "--count"]), "low_entropy");
}

#[test]
fn the_trusted_roots_are_the_hosts() {
    let list =
        r#"io:format("~w~n", [erlang:md5(lists:sort([Der || {cert, Der, _} <- public_key:cacerts_get()]))])"#;
    let on_the_host = otp("erl").args(["-noshell", "-eval", &format!("{list}, halt()")]).finish().output();
    eval(list).finish().prints(&on_the_host);
    eval(r#"io:write(filelib:wildcard("/etc/*/*.pem"))"#).finish().prints("[]");
}

#[test]
fn keys_that_openssl_writes_load_as_on_the_host() {
    let folder = Folder::new();
    let openssl = |line: String| {
        Command::new("openssl").current_dir(folder.path()).args(line.split(' ')).finish().output()
    };
    openssl("genpkey -genparam -algorithm DSA -pkeyopt pbits:1024 -out parameters".into());
    let curve = |name| format!("-algorithm EC -pkeyopt group:{name}");
    let named = ["RSA", "RSA-PSS", "ED25519", "ED448"].map(|name| format!("-algorithm {name}"));
    let curves =
        ["P-521", "secp256k1", "brainpoolP256r1", "sect233k1", "P-256 -pkeyopt encoding:explicit"].map(curve);
    let ciphers = ["des3", "aes128", "aes256"].into_iter().cycle();
    for (at, (kind, cipher)) in
        named.into_iter().chain(curves).chain(["-paramfile parameters".into()]).zip(ciphers).enumerate()
    {
        openssl(format!("genpkey {kind} -{cipher} -pass pass:secret -out {at}.key"));
        openssl(format!("req -x509 -key {at}.key -passin pass:secret -subj /CN=test -out {at}.crt"));
    }
    folder.compile(&[checkout("tests/crypto/key_files.erl")]);
    let mut host = otp("erl");
    let on_the_host = host
        .current_dir(folder.path())
        .args(["-noshell", "-eval", "key_files:main(), halt()"])
        .finish()
        .output();
    assert!(on_the_host.matches("{true,true}").count() >= 8, "{on_the_host}");
    sunbeam("run")
        .current_dir(folder.path())
        .args(["key_files.beam", "--file", ".:."])
        .finish()
        .prints(&on_the_host);
}
