//! OTP's `ssl` and `ssh`, with curl and OpenSSH as their clients. Each test makes its own keys.

use super::Server;
use crate::support::{Drive, Folder, assert_contains, checkout, eval};
use std::fs;
use std::net::TcpListener;
use std::process::Command;

fn free_ports<const N: usize>() -> [u16; N] {
    let listeners = [(); N].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    listeners.map(|listener| listener.local_addr().unwrap().port())
}

fn serve(job: &str, keys: &Folder, forwards: &[(u16, u16)]) -> Server {
    let mut command = eval(job);
    command.current_dir(keys.path()).arg(checkout("tests/crypto/secure_servers.erl"));
    command.args(["--isolated", "--file", ".:/keys"]);
    command.args(forwards.iter().map(|(host, guest)| format!("--forward={host}:{guest}")));
    Server::start(&mut command)
}

/// A program of the host, in the folder of keys.
fn tool(keys: &Folder, line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    command.current_dir(keys.path()).args(words).input("");
    command
}

#[test]
fn curl_gets_a_page_over_tls() {
    let (keys, [ec, rsa]) = (Folder::new(), free_ports());
    let page: String = (0..10_000).map(|line| format!("{line}\n")).collect();
    keys.file("site/page.txt", &page);
    for (kind, key) in [("ec", "ec -pkeyopt ec_paramgen_curve:P-256"), ("rsa", "rsa:2048")] {
        let name = "-subj /CN=guest -addext subjectAltName=IP:127.0.0.1";
        let line =
            format!("openssl req -x509 -nodes {name} -newkey {key} -keyout {kind}.key -out {kind}.crt");
        tool(&keys, &line).finish().output();
    }
    let _server = serve("secure_servers:https()", &keys, &[(ec, 443), (rsa, 444)]);

    for (kind, port, version, suite, curve) in [
        ("ec", ec, "1.3", "TLS_AES_256_GCM_SHA384", "X25519"),
        ("rsa", rsa, "1.3", "TLS_CHACHA20_POLY1305_SHA256", "P-256"),
        ("ec", ec, "1.2", "ECDHE-ECDSA-AES128-GCM-SHA256", "P-256"),
        ("rsa", rsa, "1.2", "ECDHE-RSA-CHACHA20-POLY1305", "P-384"),
    ] {
        let suites = if version == "1.3" { "--tls13-ciphers" } else { "--ciphers" };
        let line = format!(
            "curl -q --silent --verbose --noproxy * --cacert {kind}.crt --tlsv{version} --tls-max {version}
             {suites} {suite} --curves {curve} https://127.0.0.1:{port}/page.txt"
        );
        let fetched = tool(&keys, &line).finish().exits(0);
        assert_contains(&fetched.stderr, &format!("using TLSv{version} / {suite}"));
        assert!(fetched.stdout == page, "{}", fetched.stdout);
    }
}

#[test]
fn openssh_gets_an_erlang_shell_with_the_right_key_only() {
    let (keys, [port]) = (Folder::new(), free_ports());
    let host_keys = ["ed25519", "ecdsa", "rsa"].map(|kind| (kind, format!("ssh_host_{kind}_key")));
    for (kind, file) in host_keys.iter().chain(&[("ed25519", "user".into()), ("ed25519", "stranger".into())])
    {
        tool(&keys, &format!("ssh-keygen -q -t {kind} -f {file}")).args(["-N", ""]).finish().output();
    }
    let public = |file: &str| fs::read_to_string(keys.path().join(format!("{file}.pub"))).unwrap();
    keys.file("authorized_keys", public("user"));
    keys.file("known", host_keys.map(|(_, file)| format!("[127.0.0.1]:{port} {}", public(&file))).concat());
    let _server = serve("secure_servers:ssh()", &keys, &[(port, 22)]);

    let ssh = |flags: &str| {
        let line = format!(
            "ssh -F none -o BatchMode=yes -o IdentityAgent=none -o IdentitiesOnly=yes -o StrictHostKeyChecking=yes
             -o UserKnownHostsFile=known -o UpdateHostKeys=no -p {port} {flags} joe@127.0.0.1"
        );
        tool(&keys, &line)
    };
    let typed = "{6 * 7, erlang:system_info(system_architecture)}.\nexit().\n";
    let shell = ssh("-i user -tt").input(typed).finish().stdout;
    assert_contains(&shell, "Eshell V");
    assert_contains(&shell, "{42,\"sparc64");
    for choice in [
        "HostKeyAlgorithms=ecdsa-sha2-nistp256 -o KexAlgorithms=ecdh-sha2-nistp256 -c aes256-gcm@openssh.com",
        "HostKeyAlgorithms=rsa-sha2-512 -o KexAlgorithms=diffie-hellman-group14-sha256 -c aes128-ctr",
    ] {
        assert_eq!(ssh(&format!("-i user -o {choice}")).arg("6 * 7.").finish().output().trim(), "42");
    }
    assert_contains(&ssh("-i stranger").finish().exits(255).stderr, "Permission denied");
}

/// Both servers are in the guest, and each certificate is its own root's only child.
#[test]
fn httpc_trusts_the_roots_of_the_bundle_and_no_others() {
    let keys = Folder::new();
    keys.file("site/page.txt", "trusted");
    for (kind, key) in [("ec", "ec -pkeyopt ec_paramgen_curve:P-521"), ("rsa", "rsa:2048")] {
        let request = format!("openssl req -x509 -nodes -newkey {key}");
        tool(&keys, &format!("{request} -subj /CN={kind} -keyout {kind}.pem -out {kind}.pem"))
            .finish()
            .output();
        let leaf =
            "-subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
        let line = format!("{request} {leaf} -CA {kind}.pem -keyout {kind}.key -out {kind}.crt");
        tool(&keys, &line).finish().output();
    }
    let fetch = |flags: &[&str]| {
        let mut command = eval("secure_servers:fetch()");
        command.current_dir(keys.path()).arg(checkout("tests/crypto/secure_servers.erl"));
        command.args(["--file", ".:/keys"]).args(flags).finish()
    };
    fetch(&["--cacerts", "ec.pem"]).prints("trusted\nunknown_ca\ntrusted\n");
    fetch(&[]).prints("unknown_ca\nunknown_ca\ntrusted\n");
    fetch(&["--cacerts", "ec.key"]).refuses(1, "ec.key holds no certificate");
}
