//! A guest on a tap, with Linux as its neighbour. `kernel/net/tests` has the faults that need a hand on the cable.

use super::Server;
use super::namespace::{in_namespace, ip, make_tap};
use crate::support::{Drive, TIMEOUT, bare_sunbeam, checkout, eval, otp};
use std::io::{ErrorKind, Read};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::process::Command;
use std::thread;
use std::time::Duration;

fn lay_lan() {
    make_tap();
    ip("address add 192.168.7.1/24 dev guest");
    ip("address add fd00:7::1/64 dev guest nodad");
}

fn guest(job: &str) -> Command {
    let mut command = bare_sunbeam("run");
    command.args(["--timeout", TIMEOUT, "--tap", "guest", "--ip", "192.168.7.2/24", "--ip", "fd00:7::2/64"]);
    command.arg(checkout("tests/network/lan.erl")).args(["--eval", job]);
    command
}

fn curl(url: &str) -> String {
    Command::new("curl").args(["-q", "--silent", "--globoff", "--noproxy", "*", url]).finish().output()
}

#[test]
fn curl_multicast_and_another_node_reach_a_guest_by_ipv6() {
    in_namespace(|| {
        lay_lan();
        let node = ["-proto_dist", "inet6_tcp", "-setcookie", "lan", "-name"];
        let flags = ["guest@fd00:7::2", "-env", "ERL_EPMD_ADDRESS", "fd00:7::2"];
        let _server = Server::start(guest("lan:serve()").arg("--").args(node).args(flags));
        assert_eq!(curl("http://[fd00:7::2]/"), "fd00:7::1");
        assert_eq!(curl("http://192.168.7.2/"), "::ffff:192.168.7.1");

        for (own, group) in [("192.168.7.1:0", "239.1.2.3:5000"), ("[fd00:7::1]:0", "[ff05::123]:5000")] {
            let (socket, mut answer) = (UdpSocket::bind(own).unwrap(), [0; 9000]);
            socket.set_read_timeout(Some(Duration::from_secs(TIMEOUT.parse().unwrap()))).unwrap();
            socket.send_to(&[7; 4000], group).unwrap();
            assert_eq!(socket.recv(&mut answer).map(|length| &answer[..length]).unwrap(), [7; 4000]);
        }

        let job = "io:write(erpc:call('guest@fd00:7::2', os, type, [])), halt().";
        let mut host = otp("erl");
        host.args(node).args([
            "host@fd00:7::1",
            "-dist_listen",
            "false",
            "-start_epmd",
            "false",
            "-noshell",
            "-eval",
            job,
        ]);
        assert_eq!(host.finish().output(), "{unix,sunbeam}");
        assert_eq!(TcpStream::connect("192.168.7.2:4369").unwrap_err().kind(), ErrorKind::ConnectionRefused);
    });
}

#[test]
fn a_dead_host_is_unreachable_and_halting_delivers_what_was_sent() {
    in_namespace(|| {
        lay_lan();
        let listener = TcpListener::bind("192.168.7.1:7").unwrap();
        let reader =
            thread::spawn(move || listener.accept().unwrap().0.read_to_end(&mut Vec::new()).unwrap());
        let output = guest("lan:send_and_halt(3_000_000)").finish().output();
        assert_eq!(output, "[connected,{error,ehostunreach},{error,ehostunreach}]");
        assert_eq!(reader.join().unwrap(), 3_000_000);
    });
}

#[test]
fn qemus_router_gives_an_address() {
    let job = "io:put_chars(inet:ntoa(lan:await_router()))";
    assert_eq!(eval(job).arg(checkout("tests/network/lan.erl")).finish().output(), "fec0::5054:ff:fe12:3456");
}
