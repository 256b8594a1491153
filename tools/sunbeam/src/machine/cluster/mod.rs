//! `sunbeam test --nodes N`: guests that are the nodes of one cluster, on a network of their own.

mod power;
mod switch;

use crate::machine::disk::DiskFile;
use crate::machine::{Machine, Measure, Streams};
use crate::options::erl_flags::{values, with_files};
use crate::options::network::{Network, Subnet};
use crate::options::node::random_cookie;
use crate::options::{Common, DiskChoice};
use anyhow::{Result, ensure};
use power::Power;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;
use std::thread;
use sunbeam_wire::FAULT_STATUS;

struct Member {
    name: String,
    options: Common,
    payload: Vec<u8>,
    power: Arc<Power>,
    /// Unless it has been given one, or none.
    _disk: Option<DiskFile>,
}

/// Gives `streams` to the first guest, and stops the others when it exits. The status is the first's,
/// unless another's kernel has faulted.
pub fn run(
    machine: &Machine,
    size: u8,
    options: &Common,
    build: impl Fn(&Common) -> Result<Vec<u8>>,
    streams: Streams,
) -> Result<u8> {
    let mut members = plan(size, options, build)?.into_iter();
    let first = members.next().expect("a cluster has a member");
    thread::scope(|scope| {
        let (switches, others): (Vec<_>, Vec<_>) = members
            .map(|member| (member.power.clone(), scope.spawn(move || member.accompany(machine))))
            .unzip();
        let outcome = machine.boot(&first.payload, &first.options, Measure::Nothing, streams);
        switches.iter().for_each(|power| power.end());
        let has_fault = others.into_iter().any(|other| other.join().unwrap_or(false));
        outcome.map(|outcome| if has_fault { FAULT_STATUS } else { outcome.status })
    })
}

fn plan(size: u8, common: &Common, build: impl Fn(&Common) -> Result<Vec<u8>>) -> Result<Vec<Member>> {
    let flags = with_files(&common.erl_flags, Path::new(""), &mut Vec::new())?;
    let has_flag = |flag| values(&flags, flag).next().is_some();
    ensure!(!has_flag("-name") && !has_flag("-sname"), "--nodes names the nodes itself");
    let address = |number| Ipv4Addr::new(10, 0, 0, number);
    let names: Vec<_> = (1..=size).map(|number| format!("node{number}@{}", address(number))).collect();
    let cookie =
        if has_flag("-setcookie") { String::new() } else { format!("-setcookie {}", random_cookie()?) };

    let switches = Vec::from_iter(names.iter().map(|_| Arc::<Power>::default()));
    let members = (1..).zip(&names).zip(switch::start(switches.clone())?).map(|((number, name), cable)| {
        let ip = vec![Subnet { address: address(number).into(), prefix: 24 }];
        let network = Network { ip, cable: Some(Arc::new(cable)), ..Network::default() };
        let own_disk = common.disk.is_none().then(DiskFile::temporary).transpose()?;
        let disk = match &common.disk {
            Some(DiskChoice::Given(path)) if number > 1 => {
                Some(path.with_added_extension(number.to_string()).into())
            }
            chosen => chosen.clone().or(own_disk.as_ref().map(|disk| disk.own_path().into())),
        };
        let mut options = Common { network, disk, ..common.clone() };
        let flags = format!("-name {name} {cookie} -sunbeam_nodes {} --", names.join(" "));
        options.erl_flags.splice(..0, flags.split_whitespace().map(String::from));
        let power = switches[usize::from(number) - 1].clone();
        Ok(Member { name: name.clone(), payload: build(&options)?, options, power, _disk: own_disk })
    });
    members.collect()
}

impl Member {
    /// A test may halt a member, so that is only reported. Tells whether its kernel has faulted.
    fn accompany(self, machine: &Machine) -> bool {
        let mut has_fault = false;
        while let Some(stop) = self.power.await_start() {
            let [mut output, mut error] = [(); 2].map(|()| Signed { name: &self.name, line: Vec::new() });
            let streams = Streams::new(&mut output, &mut error);
            let outcome = machine.boot_until(stop, &self.payload, &self.options, Measure::Nothing, streams);
            drop(output);
            match (&outcome, self.power.note_end()) {
                (Ok(outcome), _) => _ = writeln!(error, "exited with status {}", outcome.status),
                (Err(failure), true) => _ = writeln!(error, "{failure:#}"),
                (Err(_), false) => {}
            }
            has_fault |= outcome.is_ok_and(|outcome| outcome.status == FAULT_STATUS);
        }
        has_fault
    }
}

/// Standard error, a whole line at a time, with a node's name before each.
struct Signed<'a> {
    name: &'a str,
    line: Vec<u8>,
}

impl Write for Signed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(piece);
            if piece.ends_with(b"\n") {
                io::stderr()
                    .write_all(&[self.name.as_bytes(), b": ", &std::mem::take(&mut self.line)].concat())?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Signed<'_> {
    fn drop(&mut self) {
        if !self.line.is_empty() {
            _ = writeln!(self);
        }
    }
}
