//! Distribution, against stock OTP nodes on the host.

use super::namespace::{in_namespace, ip};
use crate::support::{
    Drive, Folder, TIMEOUT, assert_contains, bare_sunbeam, checkout, eval, free_port, otp_of, otp_root,
    release, sunbeam,
};
use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use sunbeam_release::Release;

const PROTOCOL_TESTS: [&str; 2] = ["tests/test_runner.erl", "tests/distribution/protocol_tests.erl"];

#[test]
fn the_protocol_holds_in_its_corners() {
    let output = sunbeam("run").args(PROTOCOL_TESTS.map(checkout)).finish().output();
    assert_contains(&output, " tests, 0 failed\n");
}

#[test]
fn the_protocol_tests_pass_on_the_hosts_otp() {
    let folder = Folder::new();
    folder.compile(&PROTOCOL_TESTS.map(checkout));
    assert_contains(&crate::erlang::on_the_host(&folder).finish().output(), " tests, 0 failed\n");
}

/// What both nodes have. The host also has the module that it sends.
const SHARED: [&str; 2] = ["tests/distribution/across.erl", "tests/distribution/roles.erl"];

/// A node or a shell, which runs until this is dropped.
struct Running {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn start(command: &mut Command) -> Running {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        Running { output: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    #[track_caller]
    fn await_line(&mut self, part: &str) {
        let mut lines = self.output.by_ref().map(Result::unwrap).inspect(|line| println!("{line}"));
        assert!(lines.any(|line| line.contains(part)), "no line has {part:?}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Also gives the command that it says will connect.
fn start_guest(command: &mut Command, flags: &str) -> (Running, String) {
    start_node(command.args(SHARED.map(checkout)), flags)
}

fn start_node(command: &mut Command, flags: &str) -> (Running, String) {
    let mut guest = Running::start(command.args(flags.split(' ')).stderr(Stdio::piped()));
    let stderr = BufReader::new(guest.child.stderr.as_mut().unwrap());
    let connect =
        stderr.lines().find_map(|line| Some(line.ok()?.strip_prefix("sunbeam: connect with: ")?.into()));
    guest.await_line("ready");
    (guest, connect.unwrap())
}

/// The folder in which the printed command finds the cookie.
fn cookie_home(connect: &str) -> &Path {
    Path::new(connect.split(' ').find_map(|word| word.strip_prefix("HOME=")).unwrap())
}

fn host_modules() -> Folder {
    let folder = Folder::new();
    folder.compile(&[SHARED[0], SHARED[1], "tests/distribution/sent.erl"].map(checkout));
    folder
}

/// Starts no epmd.
fn host_node(folder: &Folder, flags: &str, job: &str) -> Command {
    host_node_of(release(), folder, flags, job)
}

fn host_node_of(release: Release, folder: &Folder, flags: &str, job: &str) -> Command {
    let mut erl = otp_of(release, "erl");
    erl.current_dir(folder.path()).env("HOME", folder.path()).args(flags.split(' '));
    erl.args(["-start_epmd", "false", "-noshell", "-eval", &format!("{job}, halt()")]);
    erl
}

/// Types into the printed command, as a user would.
fn remote_shell_evaluates(connect: &str, home: &Folder, line: &str, answer: &str) {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("exec {connect}")]).env("HOME", home.path()).stdin(Stdio::piped());
    shell.env("PATH", format!("{}:/usr/bin:/bin", otp_root(release()).join("bin").display()));
    let mut shell = Running::start(&mut shell);
    writeln!(shell.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    shell.await_line(answer);
}

#[test]
fn a_stock_node_and_a_guest_work_together() {
    let ((mut guest, connect), folder) =
        (start_guest(&mut eval("roles:watch()"), "--sname guest"), host_modules());
    remote_shell_evaluates(&connect, &folder, "{node(), os:type()}.", "{guest@localhost,{unix,sunbeam}}");

    let home = cookie_home(&connect);
    let cookie = fs::read_to_string(home.join(".erlang.cookie")).unwrap();
    assert!(cookie.len() == 32 && !connect.contains(&cookie), "{connect}");
    assert_eq!(fs::metadata(home).unwrap().mode() & 0o777, 0o700);
    fs::copy(home.join(".erlang.cookie"), folder.path().join(".erlang.cookie")).unwrap();

    let keys = &connect[connect.find("-epmd_port").unwrap()..connect.find(" -remsh").unwrap()];
    let flags = format!("-sname host@localhost -kernel inet_dist_use_interface {{127,0,0,1}} {keys}");
    let play = |role| host_node(&folder, &flags, &format!("roles:{role}(guest@localhost)")).finish();
    play("visit")
        .prints("13 checks from the host\n13 checks from the guest\nnative code of [{sent,fib,1}]\n");
    guest.await_line("nodedown host@localhost connection_closed");
    play("intrude").prints("intruders dropped\n");
    for report in ["Invalid challenge reply", "a malformed distribution message", "nodedown host@localhost"] {
        guest.await_line(report);
    }
    play("stop").prints("nodedown guest@localhost\n");
    assert_eq!(guest.child.wait().unwrap().code(), Some(7));
    assert!(!home.exists());
}

#[test]
fn any_cookie_stays_off_the_line_and_ends_with_a_command_that_is_killed() {
    let (guest, connect) = start_guest(&mut eval("roles:watch()"), "--sname guest -- -setcookie it's#été");
    assert!(!connect.contains("été"), "{connect}");
    remote_shell_evaluates(
        &format!("env LC_ALL=C.UTF-8 {connect}"),
        &Folder::new(),
        "os:type().",
        "{unix,sunbeam}",
    );
    drop(guest);
    let home = cookie_home(&connect);
    let is_gone = |_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        !home.exists()
    };
    assert!((0..30_000).any(is_gone));
}

#[test]
fn a_guest_connects_without_epmd_and_ticks_find_a_dead_link() {
    in_namespace(|| {
        for step in ["tuntap add guest mode tap", "link set guest up", "address add 192.168.7.1/24 dev guest"]
        {
            ip(step);
        }
        let (folder, flags) =
            (host_modules(), "-erl_epmd_port 9100 -setcookie secret -kernel net_ticktime 12");
        let mut host = Running::start(&mut host_node(
            &folder,
            &format!("-name host@192.168.7.1 {flags}"),
            "roles:watch()",
        ));
        host.await_line("ready");
        let mut command = bare_sunbeam("run");
        command.args(["--timeout", TIMEOUT, "--eval", "roles:call_out('host@192.168.7.1')"]);
        let flags = format!("--tap guest --ip 192.168.7.2/24 --name guest -- -start_epmd false {flags}");
        let (mut guest, connect) = start_guest(&mut command, &flags);
        remote_shell_evaluates(&connect, &folder, "nodes().", "['host@192.168.7.1']");
        ip("link set guest down");
        host.await_line("nodedown 'guest@192.168.7.2' net_tick_timeout");
        guest.await_line("nodedown 'host@192.168.7.1' net_tick_timeout");
    });
}

#[test]
fn a_node_listens_only_when_asked_and_makes_a_random_cookie() {
    let job = "Refused = fun() -> {error, econnrefused} = gen_tcp:connect({127, 0, 0, 1}, 4369, []) end,
        Cookie = fun(Listens) ->
            {ok, _} = net_kernel:start(a@localhost, #{name_domain => shortnames, dist_listen => Listens}),
            if Listens -> {ok, [{\"a\", _}]} = net_adm:names(localhost); true -> Refused() end,
            Text = atom_to_binary(erlang:get_cookie()),
            ok = net_kernel:stop(),
            ok = file:delete(\".erlang.cookie\"),
            nonode@nohost = node(),
            <<_:128>> = binary:decode_hex(Text)
        end,
        {ok, []} = net_adm:names(), Refused(), true = Cookie(true) =/= Cookie(false), Refused()";
    eval(job).finish().prints("");
}

#[test]
fn remsh_and_etop_reach_a_running_guest() {
    // Another test's guest may have etop's usual port.
    let (folder, port, mut command) = (Folder::new(), free_port(), eval("roles:watch()"));
    let (_guest, connect) = start_guest(
        command.env("TMPDIR", folder.path()),
        &format!("--sname watched --forward {port}:{port}"),
    );
    let mut shell = bare_sunbeam("remsh");
    let mut shell = Running::start(shell.env("TMPDIR", folder.path()).stdin(Stdio::piped()));
    writeln!(shell.child.stdin.as_ref().unwrap(), "{{node(), os:type()}}.").unwrap();
    shell.await_line("{watched@localhost,{unix,sunbeam}}");
    bare_sunbeam("remsh")
        .env("TMPDIR", folder.path())
        .arg("other")
        .finish()
        .refuses(1, "no such guest is running");

    let home = std::fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    fs::copy(home.join(".erlang.cookie"), folder.path().join(".erlang.cookie")).unwrap();
    let keys = &connect[connect.find("-epmd_port").unwrap()..connect.find(" -remsh").unwrap()];
    let flags = format!("-sname etop@localhost -kernel inet_dist_use_interface {{127,0,0,1}} {keys}");
    let job = &format!(
        "etop:start([{{node, watched@localhost}}, {{port, {port}}}, {{interval, 2}}, {{lines, 99}}])"
    );
    Running::start(&mut host_node(&folder, &flags, job)).await_line("application_controll");
}

/// Funs cross only between nodes that have the same `.beam` file, so the oldest release compiles for both.
#[test]
fn nodes_of_different_releases_work_together() {
    let folder = Folder::new();
    let sources = [SHARED[0], SHARED[1], "tests/distribution/sent.erl"].map(checkout);
    otp_of(Release::OLDEST, "erlc").arg("-o").arg(folder.path()).args(sources).finish().output();
    let others = Release::ALL.into_iter().filter(|&other| other != release());
    for (guest, host) in others.flat_map(|other| [(release(), other), (other, release())]) {
        let mut command = eval("roles:watch()");
        command.args(["across.beam", "roles.beam"].map(|name| folder.path().join(name)));
        command.env("SUNBEAM_OTP", otp_root(guest));
        let (_guest, connect) = start_node(&mut command, "--sname guest -- -setcookie mixed");
        let keys = &connect[connect.find("-epmd_port").unwrap()..connect.find(" -remsh").unwrap()];
        let flags = format!(
            "-sname host@localhost -setcookie mixed -kernel inet_dist_use_interface {{127,0,0,1}} {keys}"
        );
        let output = host_node_of(host, &folder, &flags, "roles:visit(guest@localhost)").finish().output();
        assert_contains(&output, "13 checks from the host\n13 checks from the guest\n");
    }
}
