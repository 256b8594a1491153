//! The network, through the hme. No frame leaves this machine.

mod amqp;
mod distribution;
mod lan;
mod load;
mod lossy_link;
mod namespace;
mod netboot;
mod rabbitmq;
mod secure;

use crate::support::{Drive, assert_contains, checkout, eval, free_port, sunbeam};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// A machine that runs until this is dropped.
pub struct Server(Child);

impl Server {
    /// Waits for the program's first line.
    pub fn start(command: &mut Command) -> Server {
        let (mut server, mut line) = (Server(command.stdout(Stdio::piped()).spawn().unwrap()), String::new());
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert_eq!(line, "ready\n");
        server
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn curl_gets_the_dashboard_and_names_stay_text() {
    let port = free_port();
    let job = r#"register('<b>é&', self()), {ok, _} = dashboard:start(80), io:put_chars("ready\n"), timer:sleep(infinity)"#;
    let forward = format!("{port}:80");
    let _server =
        Server::start(eval(job).arg(checkout("examples/dashboard.erl")).args(["--forward", &forward]));
    let curl = |path| {
        let url = format!("http://127.0.0.1:{port}{path}");
        Command::new("curl").args(["-q", "--silent", "--include", "--noproxy", "*", &url]).finish().output()
    };
    let page = curl("/");
    for part in ["200 OK", "on sparc64", "<td>code_server</td>", "<td>'&lt;b&gt;é&amp;'</td>", "memory_bytes"]
    {
        assert_contains(&page, part);
    }
    assert_contains(&curl("/other"), "404");
}

#[test]
fn a_cluster_can_be_cut_and_can_lose_a_member() {
    let flags = "--nodes 3 -- -kernel net_ticktime 6 prevent_overlapping_partitions false".split(' ');
    let finished =
        sunbeam("test").arg(checkout("tests/network/cluster_tests.erl")).args(flags).finish().exits(0);
    assert_contains(&finished.stdout, "All 4 tests passed");
    for line in ["node3@10.0.0.3: last words\n", "node3@10.0.0.3: exited with status 3\n"] {
        assert_contains(&finished.stderr, line);
    }
}
