//! `sunbeam netboot`, with a client that behaves as a PROM does at the far end of a tap.

use super::lossy_link::new_tap;
use super::namespace::{in_namespace, ip, make_tap};
use crate::images::build;
use crate::qemu::{Console, plain_qemu};
use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, sunbeam};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::fd::AsRawFd;
use std::process::Stdio;

const BOARD: [u8; 6] = [8, 0, 0x20, 0x12, 0x34, 0x56];
const STRANGER: [u8; 6] = [8, 0, 0x20, 0x12, 0x34, 0x57];
const ADDRESS: [u8; 4] = [10, 0, 2, 15];
const RARP: [u8; 2] = [0x80, 0x35];
const IPV4: [u8; 2] = [8, 0];
const PORT: [u8; 2] = [0x89, 0xab];
const TFTP_PORT: [u8; 2] = [0, 69];

struct Prom {
    cable: File,
    mac: [u8; 6],
    /// The Ethernet and IP address, which are broadcast ones until a server has answered.
    server: ([u8; 6], [u8; 4]),
}

impl Prom {
    fn send(&self, protocol: [u8; 2], payload: &[u8]) {
        let mut frame = [&self.server.0[..], &self.mac, &protocol, payload].concat();
        frame.resize(frame.len().max(60), 0);
        (&self.cable).write_all(&frame).unwrap();
    }

    /// The payload of the next frame for us, unless the cable is quiet for a second.
    fn receive(&self) -> Option<Vec<u8>> {
        let (mut frame, mut ready) =
            ([0; 2048], libc::pollfd { fd: self.cable.as_raw_fd(), events: libc::POLLIN, revents: 0 });
        // SAFETY: the call reads and writes one `pollfd`.
        while unsafe { libc::poll(&mut ready, 1, 1000) } == 1 {
            let length = (&self.cable).read(&mut frame).unwrap();
            if frame.starts_with(&self.mac) {
                return Some(frame[14..length].into());
            }
        }
        None
    }

    fn ask_for_address(&mut self) -> Option<[u8; 4]> {
        self.send(RARP, &[&[0, 1, 8, 0, 6, 4, 0, 3][..], &self.mac, &[0; 4], &self.mac, &[0; 4]].concat());
        let reply = self.receive()?;
        assert_eq!((reply[7], &reply[18..24]), (4, &self.mac[..]));
        self.server = (reply[8..14].try_into().unwrap(), reply[14..18].try_into().unwrap());
        reply[24..28].try_into().ok()
    }

    fn send_datagram(&self, port: [u8; 2], message: &[u8]) {
        let length = |headers: usize| ((headers + message.len()) as u16).to_be_bytes();
        let mut header =
            [&[0x45, 0][..], &length(28), &[0, 0, 0, 0, 64, 17, 0, 0], &ADDRESS, &self.server.1].concat();
        let checksum = !sum(&header);
        header[10..12].copy_from_slice(&checksum.to_be_bytes());
        self.send(IPV4, &[&header[..], &PORT, &port, &length(8), &[0, 0], message].concat());
    }

    fn request(&self, name: &str) {
        self.send_datagram(TFTP_PORT, &[&[0, 1], name.as_bytes(), b"\0octet\0"].concat());
    }

    /// Loses one block or acknowledgement in `rarity`, and repeats some.
    fn load(&self, name: &str, rarity: u16) -> (Vec<u8>, usize) {
        let (mut file, mut random, mut losses) = (Vec::new(), fastrand::Rng::with_seed(1), 0);
        let mut is_lost = || (random.u16(..rarity) == 0).then(|| losses += 1).is_some();
        self.request(name);
        loop {
            let packet = (0..60).find_map(|_| self.receive()).expect("the server goes on");
            let length = usize::from(u16::from_be_bytes([packet[2], packet[3]]));
            assert_eq!((sum(&packet[..20]), packet[9], &packet[28..30]), (0xffff, 17, &[0, 3][..]));
            assert_eq!(
                sum(&[&packet[12..20], &[0, 17], &packet[24..26], &packet[20..length]].concat()),
                0xffff
            );
            let (port, block, data) =
                ([packet[20], packet[21]], [packet[30], packet[31]], &packet[32..length]);
            if is_lost() {
                continue;
            }
            if usize::from(u16::from_be_bytes(block)) == file.len() / 512 + 1 {
                file.extend(data);
            }
            for _ in 0..if is_lost() { 0 } else { 1 + usize::from(block[1] == 7) } {
                self.send_datagram(port, &[0, 4, block[0], block[1]]);
            }
            if data.len() < 512 {
                return (file, losses);
            }
        }
    }
}

fn sum(bytes: &[u8]) -> u16 {
    let total: u32 =
        bytes.chunks(2).map(|pair| u32::from(pair[0]) << 8 | u32::from(*pair.get(1).unwrap_or(&0))).sum();
    ((total - 1) % 0xffff + 1) as u16
}

#[test]
fn one_prom_gets_its_address_and_one_file() {
    in_namespace(|| {
        let (folder, cable) = (Folder::new(), new_tap(c"cable"));
        ip("address add 10.0.2.1/24 dev cable");
        ip("link set cable up");
        build(&folder, "-o image.aout").finish().output();
        let image = folder.path().join("image.aout");
        let netboot = |interface, address| {
            let mut command = bare_sunbeam("netboot");
            command.arg(&image).args([
                "--once",
                "--mac",
                "8:0:20:12:34:56",
                "--interface",
                interface,
                "--ip",
                address,
            ]);
            command
        };
        netboot("nonesuch", "10.0.2.15").finish().refuses(1, "nonesuch: there is no such network interface");
        netboot("cable", "10.0.3.15").finish().refuses(1, "another machine's address in 10.0.2.0/24");
        let too_long = ["--boot-arg", &"x".repeat(112)];
        netboot("cable", "10.0.2.15").args(too_long).finish().refuses(1, "take 128 bytes");
        let forgotten = bare_sunbeam("netboot").args(["--mac", "ff:ff:ff:ff:ff:ff"]).finish();
        assert_contains(&forgotten.stderr, "1 0 mkp");

        let mut server = super::Server(netboot("cable", "10.0.2.15").stdout(Stdio::piped()).spawn().unwrap());
        let mut said = BufReader::new(server.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert_eq!(said.nth(2).unwrap().trim(), "boot net ip=10.0.2.15/24");

        let mut prom = Prom { cable, mac: STRANGER, server: ([0xff; 6], [0xff; 4]) };
        assert_eq!(prom.ask_for_address(), None);
        prom.request("0A00020F");
        assert_eq!(prom.receive(), None);

        prom.mac = [0; 6];
        assert_eq!(prom.ask_for_address(), None);
        assert!(said.any(|line| line.ends_with("a9 f mkp")));

        prom.mac = BOARD;
        assert_eq!((0..60).find_map(|_| prom.ask_for_address()), Some(ADDRESS));
        ["0A000210", "image.aout", "../0A00020F"].iter().for_each(|name| prom.request(name));
        assert_eq!(prom.receive(), None);

        let (file, losses) = prom.load("0A00020F", 500);
        assert!(file == fs::read(&image).unwrap() && losses > 10, "{losses}");
        assert_contains(&said.last().unwrap(), "Sent the whole image");
        assert!(server.0.wait().unwrap().success());
    });
}

/// It reads the large file, and then uses the chip that fetched it. `crypto` moves the payload's place in memory.
const CHECKER: &str = r#"main() ->
    <<_:128>> = crypto:hash(md5, ""),
    {ok, Noise} = file:read_file("/data/noise"),
    io:format("~w bytes, ~w~n", [byte_size(Noise), erlang:crc32(Noise)]),
    {ok, All} = inet:getifaddrs(),
    [knock() || {_, Options} <- All, {addr, {10, 0, 2, 77}} <- Options].
knock() -> io:format("~w~n", [gen_tcp:connect({10, 0, 2, 1}, 9, [])])."#;

/// OpenBIOS cannot netboot, so QEMU is handed the first stage that our PROM has loaded. The rest is as on a board.
#[test]
fn an_image_of_20_mb_boots_in_two_stages_and_under_run() {
    in_namespace(|| {
        let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(1));
        let noise = Vec::from_iter((0..17 << 20).map(|_| random.u8(..)));
        folder.file("noise", &noise);
        folder.module("checker", CHECKER);
        let report = build(&folder, "checker.erl --file noise:/data/noise -o big.aout").finish().output();
        assert_contains(&report, "in two stages");
        assert_contains(&report, "/etc/native");
        let image = folder.path().join("big.aout");
        assert!(fs::metadata(&image).unwrap().len() > 20 << 20);
        let expected = format!("{} bytes, {}", noise.len(), crc32(&noise));
        assert_contains(&sunbeam("run").arg(&image).finish().output(), &expected);

        make_tap();
        ip("address add 10.0.2.1/24 dev guest");
        let mut netboot = bare_sunbeam("netboot");
        netboot.arg(&image).args("--once --mac 8:0:20:12:34:56 --interface guest --ip 10.0.2.15".split(' '));
        let mut server = super::Server(netboot.stdout(Stdio::piped()).spawn().unwrap());
        let mut said = BufReader::new(server.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(said.any(|line| line.contains("boot net")));
        let mut prom = Prom { cable: new_tap(c"guest"), mac: BOARD, server: ([0xff; 6], [0xff; 4]) };
        assert_eq!((0..60).find_map(|_| prom.ask_for_address()), Some(ADDRESS));
        let (first_stage, _) = prom.load("0A00020F", u16::MAX);
        assert!(first_stage.len() <= 10_469_376);
        folder.file("first", first_stage);
        assert!(said.any(|line| line.starts_with("Sent the kernel")));
        drop(prom);

        // Its first requests are lost, as they are while a switch brings a link up.
        let nic = "tap,ifname=guest,script=no,downscript=no,model=sunhme,mac=08:00:20:12:34:56";
        let arguments = format!("-kernel first -m 96 -append ip=10.0.2.77/24 -nic {nic}");
        ip("link set guest down");
        let mut console = Console::of(&mut plain_qemu(folder.path(), &arguments));
        console.shows("fetching the rest");
        ip("link set guest up");
        console.shows(&expected);
        console.shows("econnrefused");
        assert_contains(&said.last().unwrap(), "Sent the whole image");
        assert!(server.0.wait().unwrap().success());
    });
}

fn crc32(bytes: &[u8]) -> u32 {
    let step = |crc: u32, _| crc >> 1 ^ ((crc & 1) * 0xedb8_8320);
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step))
}
