//! Loads on the hme. `make network` runs the ignored ones, which are the same at full size.

use super::namespace::{in_namespace, ip, make_tap};
use super::{Server, lossy_link};
use crate::support::{TIMEOUT, bare_sunbeam, checkout};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

const PROGRAM: &str = "tests/network/load_server.erl";
const LINUX: &str = "192.168.7.1/24";
const GUEST: [u8; 4] = [192, 168, 7, 2];
const AT_A_TIME: usize = 50;

fn serve_on_tap() -> Server {
    let mut command = bare_sunbeam("run");
    command.args(["--timeout", "3600", "--memory", "128", "--tap", "guest", "--ip", "192.168.7.2/24"]);
    Server::start(command.arg(checkout(PROGRAM)))
}

fn connect(port: u16) -> TcpStream {
    let stream = TcpStream::connect(SocketAddr::from((GUEST, port))).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(TIMEOUT.parse().unwrap()))).unwrap();
    stream
}

fn get(mut stream: &TcpStream, path: &str, connection: &str) -> String {
    let request = format!("GET {path} HTTP/1.1\r\nHost: load\r\nConnection: {connection}\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map(Result::unwrap);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    assert_eq!(head.first().map(String::as_str), Some("HTTP/1.1 200 OK"));
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")).unwrap();
    let mut body = vec![0; length.parse().unwrap()];
    reader.read_exact(&mut body).unwrap();
    String::from_utf8(body).unwrap()
}

fn figure(path: &str) -> i64 {
    get(&connect(80), path, "close").parse().unwrap()
}

/// Each has a connection of its own, and an answer of its own.
fn request_all(numbers: Range<usize>) {
    thread::scope(|scope| {
        for client in 0..AT_A_TIME {
            let paths = numbers.clone().skip(client).step_by(AT_A_TIME).map(|number| format!("/{number}"));
            scope.spawn(|| paths.for_each(|path| assert_eq!(get(&connect(80), &path, "close"), path)));
        }
    });
}

fn requests_leave_no_memory_behind(total: usize) {
    request_all(0..1000);
    let before = figure("/memory");
    request_all(1000..total);
    let after = figure("/memory");
    println!("{total} requests: {before} bytes in use after the first 1000, and {after} after all");
    assert!((after - before).abs() < 1_000_000);
}

fn connections_stay_open(count: usize) {
    let streams: Vec<_> = (0..count).map(|_| connect(80)).collect();
    let ask_each = |path| streams.iter().for_each(|stream| assert_eq!(get(stream, path, "keep-alive"), path));
    ask_each("/first");
    assert!(figure("/ports") > count as i64);
    println!("{count} connections: {} bytes in use", figure("/memory"));
    ask_each("/second");
}

fn over_a_sound_link(requests: usize) {
    in_namespace(|| {
        make_tap();
        ip(&format!("address add {LINUX} dev guest"));
        let _server = serve_on_tap();
        requests_leave_no_memory_behind(requests);
        connections_stay_open(1000);
    });
}

/// Has the peer read a stream and send it back. Tells how long each way took.
fn there_and_back(mut stream: TcpStream, bytes: usize) -> [Duration; 2] {
    let (mut sent, mut returned) = (vec![0; bytes], Vec::new());
    fastrand::Rng::with_seed(0).fill(&mut sent);
    let start = Instant::now();
    stream.write_all(&sent).unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    stream.peek(&mut [0]).unwrap();
    let there = start.elapsed();
    stream.read_to_end(&mut returned).unwrap();
    assert!(returned == sent);
    [there, start.elapsed() - there]
}

fn guest_over_a_lossy_link(bytes: usize) {
    make_tap();
    let tallies = lossy_link::lay(c"linux", LINUX, lossy_link::guest_end(c"guest"));
    let _server = serve_on_tap();
    println!("{bytes} bytes to the guest and back: {:.1?} {tallies:?}", there_and_back(connect(7), bytes));
    for tally in tallies {
        assert!(tally.lost.load(Relaxed).min(tally.late.load(Relaxed)) > bytes / 1500 / 100);
    }
}

fn linux_over_a_lossy_link(bytes: usize) {
    let (ready, is_ready) = std::sync::mpsc::channel();
    let far = lossy_link::linux_end("192.168.8.2/24", move || {
        let (listener, mut received) = (TcpListener::bind("192.168.8.2:7").unwrap(), Vec::new());
        ready.send(()).unwrap();
        let (mut stream, _) = listener.accept().unwrap();
        stream.read_to_end(&mut received).and_then(|_| stream.write_all(&received)).unwrap();
    });
    lossy_link::lay(c"near", "192.168.8.1/24", far);
    let stream = is_ready.recv().map(|()| TcpStream::connect("192.168.8.2:7").unwrap()).unwrap();
    println!("{bytes} bytes to Linux and back: {:.1?}", there_and_back(stream, bytes));
}

#[test]
fn many_requests_and_connections() {
    over_a_sound_link(1500);
}

#[test]
#[ignore = "long"]
fn a_hundred_thousand_requests_and_a_thousand_connections() {
    over_a_sound_link(100_000);
}

#[test]
fn a_stream_survives_loss_and_reordering() {
    in_namespace(|| guest_over_a_lossy_link(2 << 20));
}

#[test]
#[ignore = "long"]
fn twenty_megabytes_survive_loss_and_reordering() {
    in_namespace(|| {
        [guest_over_a_lossy_link, linux_over_a_lossy_link].into_iter().for_each(|run| run(20 << 20))
    });
}
