//! A node under every kind of churn stays up, and its memory stays level.

use crate::network::Server;
use crate::support::{bare_sunbeam, checkout, free_port};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

const CLIENTS: usize = 4;
const PAUSE: Duration = Duration::from_millis(100);

fn get(port: u16, path: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
    stream.set_read_timeout(Some(Duration::from_secs(300))).unwrap();
    stream
        .write_all(format!("GET {path} HTTP/1.1\r\nHost: soak\r\nConnection: close\r\n\r\n").as_bytes())
        .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer.split_once("\r\n\r\n").expect(&answer).1.into()
}

#[test]
#[ignore = "takes half an hour: make soak"]
fn memory_stays_level() {
    let length =
        Duration::from_secs(60 * std::env::var("MINUTES").map_or(30, |minutes| minutes.parse().unwrap()));
    let (port, mut command) = (free_port(), bare_sunbeam("run"));
    command.arg(checkout("tests/robustness/soak.erl")).args([
        "--isolated",
        "--forward",
        &format!("{port}:80"),
    ]);
    let _server = Server::start(command.args(["--timeout", &(2 * length.as_secs() + 600).to_string()]));
    let start = Instant::now();
    let turns = || (0..).take_while(|_| start.elapsed() < length).inspect(|_| sleep(PAUSE));

    let (requests, means): (usize, Vec<f64>) = thread::scope(|scope| {
        let load = || {
            turns()
                .map(|number| format!("/{number}"))
                .map(|path| assert_eq!(get(port, &path), path.repeat(100)))
                .count()
        };
        let clients = Vec::from_iter((0..CLIENTS).map(|_| scope.spawn(load)));
        let mean_of_a_sixth = |sixth: u32| {
            let readings = Vec::from_iter(
                turns().take_while(|_| start.elapsed() < length * sixth / 6).map(|_| get(port, "/memory")),
            );
            let bytes =
                readings.iter().map(|reading| reading.split(' ').next().unwrap().parse::<f64>().unwrap());
            let mean = bytes.sum::<f64>() / readings.len() as f64;
            println!(
                "{mean:.0} bytes on average. Last bytes, and rounds of each churn: {}",
                readings.last().unwrap()
            );
            mean
        };
        let means = (1..=6).map(mean_of_a_sixth).collect();
        (clients.into_iter().map(|client| client.join().unwrap()).sum(), means)
    });
    println!("{requests} requests");
    assert!(means[5] <= 1.02 * means[1], "{means:?}");
}
