//! Debian's RabbitMQ, with the flags of its own start script: `make rabbitmq`.

use super::Server;
use super::amqp::Queue;
use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, free_port};
use std::collections::BTreeSet;
use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

const KINDS: [&str; 2] = ["classic", "quorum"];
/// Only there to end a hang.
const PATIENCE: Duration = Duration::from_secs(300);

/// A forward does not come from the guest's loopback, and RabbitMQ cannot ask this system for its RAM.
const SETTINGS: &str = "loopback_users = none\ntotal_memory_available_override_value = 256MiB\n";

fn package(path: &str) -> PathBuf {
    let versions = fs::read_dir(checkout(".toolchain/rabbitmq/usr/lib/rabbitmq/lib"));
    versions.expect("`make rabbitmq` unpacks it").next().unwrap().unwrap().path().join(path)
}

/// One of the package's scripts, which takes `erl` and `escript` from `programs`.
fn script(name: &str, programs: &Path) -> Command {
    let mut command = Command::new(package("sbin").join(name));
    command.env_clear().env("PATH", format!("{}:/usr/bin:/bin", programs.display())).env("LC_ALL", "C.UTF-8");
    command.env("CONF_ENV_FILE", "/dev/null").stdin(Stdio::null());
    command
}

/// What the start script gives `erl`.
fn start_flags() -> Vec<String> {
    let folder = Folder::new();
    let erl = folder.file("erl", "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    fs::set_permissions(erl, Permissions::from_mode(0o755)).unwrap();
    script("rabbitmq-server", folder.path()).finish().output().lines().map(String::from).collect()
}

/// Dropping it cuts the power.
struct Broker {
    server: Server,
    amqp_port: u16,
    metrics_port: u16,
}

impl Broker {
    fn start(folder: &Folder, flags: &[&str]) -> Broker {
        folder.file("etc/rabbitmq.conf", SETTINGS);
        folder.file("etc/enabled_plugins", "[rabbitmq_management, rabbitmq_prometheus].");
        let (amqp_port, metrics_port, mut command) = (free_port(), free_port(), bare_sunbeam("run"));
        command.current_dir(folder.path()).args(["--isolated", "--timeout", "1800", "--memory", "256"]);
        command.arg(format!("--forward={amqp_port}:5672")).arg(format!("--forward={metrics_port}:15692"));
        command
            .arg("--file=etc:/etc/rabbitmq")
            .arg(format!("--file={}:/plugins", package("plugins").display()));
        command.args([
            "--eval",
            r#"true = rabbit:is_booted(), io:put_chars("\nready\n"), timer:sleep(infinity)"#,
        ]);
        command.args(flags).args(["--", "-env", "ERL_LIBS", "/plugins"]).args(start_flags());
        let mut server = Server(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let mut output = String::new();
        let lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        assert!(lines.inspect(|line| output += &format!("{line}\n")).any(|line| line == "ready"), "{output}");
        Broker { server, amqp_port, metrics_port }
    }

    fn queue(&self, kind: &'static str) -> Queue {
        Queue::open(self.amqp_port, kind, PATIENCE).unwrap()
    }

    /// One that was sent and never confirmed may be there too, but it must be whole.
    fn check_has(&self, kind: &'static str, numbers: &[u32]) {
        let mut missing = BTreeSet::from_iter(numbers.iter().copied());
        let mut messages = self.queue(kind).messages().unwrap();
        while !missing.is_empty() {
            let body =
                messages.next().unwrap().unwrap_or_else(|error| panic!("{kind} lacks {missing:?}: {error}"));
            let number = u32::from_be_bytes(*body.first_chunk().unwrap());
            assert!(body == message(number), "{kind} has spoilt {number}");
            missing.remove(&number);
        }
    }
}

/// A classic queue keeps large ones in another store.
fn message(number: u32) -> Vec<u8> {
    number.to_be_bytes().repeat(if number.is_multiple_of(10) { 5000 } else { 50 })
}

#[test]
#[ignore = "fetches it from Debian: make rabbitmq"]
fn it_answers_for_its_metrics_and_to_rabbitmqctl() {
    let folder = Folder::new();
    let mut broker = Broker::start(&folder, &["--sname", "rabbit", "--disk", "disk"]);
    for kind in KINDS {
        broker.queue(kind).publish(&message(7)).unwrap();
        broker.check_has(kind, &[7]);
    }
    let url = format!("http://127.0.0.1:{}/metrics", broker.metrics_port);
    let metrics = Command::new("curl").args(["-q", "--silent", "--fail", "--noproxy", "*", &url]).finish();
    assert_contains(
        &metrics.output(),
        "\nrabbitmq_global_messages_confirmed_total{protocol=\"amqp091\"} 2\n",
    );

    let mut errors = BufReader::new(broker.server.0.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
    let connect = errors.find(|line| line.contains("connect with: ")).unwrap();
    let word_after = |start| connect.split_once(start).unwrap().1.split(' ').next().unwrap();
    let mut control = script("rabbitmqctl", &checkout(".toolchain/otp/bin"));
    control.env("HOME", word_after("HOME=")).env("ERL_EPMD_PORT", word_after("-epmd_port "));
    control.env("RABBITMQ_CTL_ERL_ARGS", "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}");
    let status = control.args(["--node", "rabbit@localhost", "status"]).finish().output();
    for part in ["Node name: rabbit@localhost", "Queue count: 2", "port: 5672, protocol: amqp"] {
        assert_contains(&status, part);
    }
}

/// `CUTS` is how many. Each comes while both queues are being published to.
#[test]
#[ignore = "fetches it from Debian: make rabbitmq"]
fn confirmed_messages_outlive_power_cuts() {
    let cuts = std::env::var("CUTS").map_or(10, |cuts| cuts.parse().unwrap());
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(1));
    let mut confirmed = KINDS.map(|_| Vec::new());
    for cut in 0..=cuts {
        // A classic queue confirms what it has written, and does not sync.
        let broker = Broker::start(&folder, &["--disk", "disk", "--boot-arg", "sync"]);
        KINDS.iter().zip(&confirmed).for_each(|(kind, numbers)| broker.check_has(kind, numbers));
        println!("after {cut} cuts the queues have all of {:?} messages", confirmed.each_ref().map(Vec::len));
        if cut == cuts {
            break;
        }
        thread::scope(|scope| {
            let (progress, confirms) = std::sync::mpsc::channel();
            for (kind, numbers) in KINDS.into_iter().zip(&mut confirmed) {
                let (mut queue, progress) = (broker.queue(kind), progress.clone());
                let published =
                    (cut << 16..).take_while(move |&number| queue.publish(&message(number)).is_ok());
                scope.spawn(move || numbers.extend(published.inspect(|_| _ = progress.send(kind))));
            }
            drop(progress);
            for kind in KINDS {
                confirms
                    .iter()
                    .filter(|&it| it == kind)
                    .nth(random.usize(10..50))
                    .expect("it stopped confirming");
            }
            drop(broker);
        });
    }
}
