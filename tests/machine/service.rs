//! Installing on a disk, upgrading, and falling back.

use crate::images::build;
use crate::qemu::{Console, plain_qemu};
use crate::support::{
    Drive, Finished, Folder, assert_contains, bare_sunbeam, checkout, eval, free_port, sunbeam,
};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Lines, Write};
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;
use std::time::Duration;

#[test]
fn a_reboot_comes_back_and_finds_its_files() {
    let folder = Folder::new();
    let job = r#"case file:read_file("n") of
                     {error, enoent} -> file:write_file("n", "again"), init:reboot(), timer:sleep(infinity);
                     {ok, Text} -> io:put_chars(Text), halt(7)
                 end"#;
    assert_eq!(eval(job).arg("--disk").arg(folder.path().join("disk")).finish().exits(7).stdout, "again");
}

const MEGABYTE: usize = 1 << 20;

/// Slice 0 has UFS and slice 3 is the rest. A cylinder is a megabyte.
fn solaris_disk() -> Vec<u8> {
    let mut disk = b"Solaris ".repeat(80 * MEGABYTE / 8);
    let mut put = |at: usize, bytes: &[u8]| disk[at..][..bytes.len()].copy_from_slice(bytes);
    put(8, &[0; 504]);
    put(436, &[0, 16, 0, 128]);
    for (slice, tag, first, count) in [(0, 2u16, 0u32, 32u32), (2, 5, 0, 80), (3, 8, 32, 48)] {
        put(142 + 4 * slice, &tag.to_be_bytes());
        put(444 + 8 * slice, [first, count << 11].map(u32::to_be_bytes).as_flattened());
    }
    put(508, &[0xDA, 0xBE]);
    put(9564, &[0, 1, 0x19, 0x54]);
    let parity = disk[..512].as_chunks().0.iter().fold(0, |all, &half| all ^ u16::from_be_bytes(half));
    disk[510..512].copy_from_slice(&parity.to_be_bytes());
    disk
}

#[test]
fn a_foreign_disk_is_left_alone_until_one_of_its_slices_is_given_away() {
    let (folder, before) = (Folder::new(), solaris_disk());
    let path = folder.file("disk", &before);
    build(&folder, "-o shell.aout").finish().output();
    let boot = |medium: &str| {
        let mut console =
            Console::of(&mut plain_qemu(folder.path(), &format!("-drive file=disk,format=raw {medium}")));
        (console.shows("1> "), console)
    };

    let (greeting, mut console) = boot("-kernel shell.aout");
    assert_contains(&greeting, "files are in RAM");
    console
        .types("file:write_file(f, \"x\"), sunbeam_disk:install(\"ide0\").\r")
        .shows("ide0 has not been taken");
    console.types("{confirm, Slice} = sunbeam_disk:take(\"ide0\", #{slice => 3, slot_megabytes => 16}).\r");
    assert_contains(&console.shows("Nothing was written"), "slice 0 (root, 32 MB) with a UFS file system");
    console.types("sunbeam_disk:take(\"ide0\", maps:remove(slice, Slice)).\r").shows("To erase ALL of it");
    assert!(fs::read(&path).unwrap() == before);

    console
        .types("ok = sunbeam_disk:take(\"ide0\", Slice), sunbeam_disk:install(\"ide0\").\r")
        .shows("disk@0:d");
    console.types("sunbeam_disk:configure(\"ide0\", \"ip=10.0.2\").\r").shows("ip=10.0.2 is not a setting");
    console.types("{done, sunbeam_disk:configure(\"ide0\", \"ip=10.0.2.77/24\")}.\r").shows("{done,ok}");
    drop(console);

    let (greeting, mut console) = boot("-prom-env boot-device=disk:d");
    assert!(!greeting.contains("in RAM"), "{greeting}");
    console
        .types("{ok, F} = file:open(f, [write, sync]), file:write(F, \"x\"), inet:getif().\r")
        .shows("{10,0,2,77}");
    console
        .types("sunbeam_disk:take(\"ide0\", element(2, sunbeam_disk:take(\"ide0\"))).\r")
        .shows("ide0 is in use");
    assert!(fs::read(&path).unwrap()[..32 * MEGABYTE] == before[..32 * MEGABYTE]);
}

/// Two images of tests/service.erl, and a disk that has the first and the node's cookie.
struct Site {
    folder: Folder,
    port: u16,
}

impl Site {
    fn new(health: &str) -> Site {
        let site = Site { folder: Folder::new(), port: free_port() };
        fs::copy(checkout("tests/service.erl"), site.folder.path().join("service.erl")).unwrap();
        let node = format!("-sname app@localhost -start_epmd false -erl_epmd_port {}", site.port);
        for (version, format) in [("old", "aout"), ("new", "iso")] {
            let job = format!(
                "--eval timer:sleep(infinity) -- {node} -sunbeam_health {health} -run service boot {version}"
            );
            build(&site.folder, &format!("service.erl --format {format} -o {version}.image {job}"))
                .finish()
                .output();
        }
        let cookie = site.folder.file(".erlang.cookie", "only_on_the_disk");
        fs::set_permissions(cookie, fs::Permissions::from_mode(0o600)).unwrap();
        site.disk("install disk old.image");
        site.disk("put disk .erlang.cookie");
        site
    }

    fn disk(&self, arguments: &str) -> String {
        bare_sunbeam("disk").current_dir(self.folder.path()).args(arguments.split(' ')).finish().output()
    }

    fn tell_new_image(&self, how_it_behaves: &str) {
        self.folder.file("new", how_it_behaves);
        self.disk("put disk new");
    }

    fn switch_on(&self) -> Board {
        let mut run = sunbeam("run");
        run.args(["--disk", "disk", "--memory", "64", "--forward", &format!("{0}:{0}", self.port)]);
        let mut child =
            run.current_dir(self.folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Board { output: BufReader::new(child.stdout.take().unwrap()).lines(), child, counted: 0 }
    }

    fn upgrade(&self, arguments: &str) -> Command {
        let mut command = bare_sunbeam("upgrade");
        command.current_dir(self.folder.path()).env("HOME", self.folder.path()).arg("app@localhost");
        command.args(arguments.split_whitespace()).args(["--", "-erl_epmd_port", &self.port.to_string()]);
        command
    }

    fn file(&self) -> File {
        File::options().read(true).write(true).open(self.folder.path().join("disk")).unwrap()
    }

    fn bytes_at(&self, offset: usize) -> [u8; 8] {
        let mut bytes = [0; 8];
        self.file().read_exact_at(&mut bytes, offset as u64).unwrap();
        bytes
    }

    /// How often the boot record has been written.
    fn generation(&self) -> u64 {
        [40, 48].map(|sector| u64::from_be_bytes(self.bytes_at(sector * 512 + 24))).into_iter().max().unwrap()
    }
}

/// Where each slot starts.
const SLOTS: [usize; 2] = [128 << 10, (128 << 10) + 64 * MEGABYTE];

struct Board {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    /// The last number that the service has acknowledged.
    counted: u32,
}

impl Board {
    fn line(&mut self) -> Option<String> {
        let line = self.output.next()?.unwrap();
        if let Some(number) = line.strip_prefix("counted ").and_then(|number| number.parse().ok()) {
            self.counted = self.counted.max(number);
        }
        Some(line)
    }

    #[track_caller]
    fn says(&mut self, words: &str) -> String {
        std::iter::from_fn(|| self.line()).find(|line| line.contains(words)).expect(words)
    }

    /// Gives the version, which must have found all that was acknowledged.
    #[track_caller]
    fn comes_up(&mut self) -> String {
        let line = self.says(" is up, with ");
        let (version, found) = line.split_once(" is up, with ").unwrap();
        assert!(found.parse::<u32>().unwrap() >= self.counted, "{line}, after {}", self.counted);
        version.into()
    }

    fn cut_power(mut self, site: &Site) -> Board {
        self.child.kill().unwrap();
        while self.line().is_some() {}
        self.child.wait().unwrap();
        // QEMU follows the command, and has the port until it is gone.
        wait_until(|| std::net::TcpListener::bind(("127.0.0.1", site.port)).is_ok());
        let mut next = site.switch_on();
        next.counted = self.counted;
        next
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    assert!((0..600_000).any(|_| holds() || (thread::sleep(Duration::from_millis(1)), false).1));
}

#[track_caller]
fn assert_falls_back(site: &Site, board: &mut Board, trial: u32) {
    let Finished { stdout, stderr, .. } =
        site.upgrade(&format!("new.image --trial {trial}")).finish().exits(1);
    assert_contains(&stderr, "was not kept, and the old one runs again");
    assert_contains(&stdout, ", not kept\n");
    assert_eq!([board.comes_up(), board.comes_up()], ["new", "old"]);
}

#[test]
fn an_image_is_kept_only_if_it_becomes_healthy() {
    let site = Site::new("0");
    site.tell_new_image("halts");
    let mut board = site.switch_on();
    assert_eq!(board.comes_up(), "old");
    assert_falls_back(&site, &mut board, 600);
    let stranger = Folder::new();
    site.upgrade("new.image").env("HOME", stranger.path()).finish().refuses(1, "cannot connect");

    drop(board);
    site.disk("rm disk new");
    let mut board = site.switch_on();
    assert_eq!(board.comes_up(), "old");
    assert_contains(&site.upgrade("new.image").finish().output(), ", good, running\n");
    assert_eq!(board.comes_up(), "new");
}

#[test]
#[ignore = "make upgrades"]
fn every_way_to_fail_brings_the_old_image_back() {
    let site = Site::new("1");
    for (behaviour, trial) in [("hangs", 30), ("crashes", 600)] {
        site.tell_new_image(behaviour);
        let mut board = site.switch_on();
        assert_eq!(board.comes_up(), "old");
        assert_falls_back(&site, &mut board, trial);
    }
    site.disk("rm disk new");
    let mut board = site.switch_on();
    assert_eq!(board.comes_up(), "old");

    // It fits a slot, and the machine has no room to unpack it.
    let mut random = fastrand::Rng::with_seed(1);
    site.folder.file("noise", Vec::from_iter((0..26 * MEGABYTE).map(|_| random.u8(..))));
    build(&site.folder, "--eval ok --file noise:noise -o large.iso").finish().output();
    assert_contains(&site.upgrade("large.iso").finish().exits(1).stderr, "was not kept");
    assert_eq!(board.comes_up(), "old");

    for (arguments, version) in [("new.image", "new"), ("--roll-back", "old"), ("--roll-back", "new")] {
        assert_contains(&site.upgrade(arguments).finish().output(), "is healthy, and is kept");
        assert_eq!(board.comes_up(), version);
    }

    // The good slot is damaged, and then the other too.
    let damage = |slot: usize| site.file().write_all_at(b"damage", (SLOTS[slot] + MEGABYTE) as u64).unwrap();
    damage(0);
    let mut board = board.cut_power(&site);
    assert_eq!(board.comes_up(), "old");
    board.says("is healthy, and is kept");
    site.upgrade("--roll-back").finish().refuses(1, "damaged");
    drop(board);
    damage(1);
    let finished = sunbeam("run").arg("--disk").arg(site.folder.path().join("disk")).finish();
    assert_contains(&finished.stderr, "neither slot has an image that starts");
}

#[test]
#[ignore = "make upgrades"]
fn a_power_cut_at_any_stage_leaves_the_old_image_or_the_new() {
    const MARK: &[u8; 8] = b"not sent";
    const STAGES: [&str; 9] = [
        "emptying",
        "sending",
        "checking",
        "staged",
        "stopping",
        "loading",
        "on trial",
        "declaring",
        "declared",
    ];
    let (site, mut random) = (Site::new("manual"), fastrand::Rng::with_seed(1));
    site.tell_new_image("declares");
    let rounds = std::env::var("ROUNDS").map_or(3, |rounds| rounds.parse().unwrap());
    let length = fs::metadata(site.folder.path().join("new.image")).unwrap().len() as usize;
    for (round, stage) in (0..rounds).flat_map(|round| (0..STAGES.len()).map(move |stage| (round, stage))) {
        (0..2).for_each(|_| _ = site.disk("install disk old.image"));
        let good = u32::from_be_bytes(
            site.bytes_at([40, 48][site.generation() as usize & 1] * 512 + 32).as_chunks().0[0],
        );
        let (other, generation) = (SLOTS[1 - good as usize], site.generation());
        // The two images are much alike, so marks show how far the new one has come.
        let marks = [random.usize(..length / 2), length - (512 << 10)].map(|at| other + at);
        marks.iter().for_each(|&at| site.file().write_all_at(MARK, at as u64).unwrap());
        let mut board = site.switch_on();
        assert_eq!(board.comes_up(), "old");
        board.says("counted");
        let mut upgrade =
            site.upgrade("new.image").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        for reached in &STAGES[..=stage] {
            match *reached {
                "emptying" => wait_until(|| site.generation() > generation),
                "sending" => wait_until(|| site.bytes_at(marks[0]) != *MARK),
                "checking" => wait_until(|| site.bytes_at(marks[1]) != *MARK),
                "staged" => wait_until(|| site.generation() > generation + 1),
                "stopping" => _ = board.says("stopping"),
                "loading" => thread::sleep(Duration::from_millis(random.u64(1000..2000))),
                "on trial" => assert_eq!(board.comes_up(), "new"),
                "declaring" => board.child.stdin.as_mut().unwrap().write_all(b"\n").unwrap(),
                _ => _ = board.says("declared"),
            }
        }
        thread::sleep(Duration::from_millis(random.u64(..=40 * round)));
        upgrade.kill().and_then(|()| upgrade.wait()).unwrap();
        let mut board = board.cut_power(&site);
        let version = board.comes_up();
        println!("round {round}, cut while {}: {version}, with at least {}", STAGES[stage], board.counted);
        match STAGES[stage] {
            "declaring" => {}
            "declared" => assert_eq!(version, "new"),
            _ => assert_eq!(version, "old"),
        }
        board.says("counted");
        drop(board);
        assert_contains(&site.disk("check disk"), "sound");
    }
}
