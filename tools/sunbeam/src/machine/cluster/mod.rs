//! `sunbeam test --nodes N`: guests that are the nodes of one cluster, on a network of their own.

mod switch;

use crate::machine::{Machine, Measure, Stop, Streams};
use crate::options::Common;
use crate::options::erl_flags::{values, with_files};
use crate::options::network::{Network, Subnet};
use crate::options::node::random_cookie;
use anyhow::{Result, ensure};
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use sunbeam_wire::FAULT_STATUS;

struct Member {
    name: String,
    options: Common,
    payload: Vec<u8>,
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
    let is_over = &AtomicBool::new(false);
    thread::scope(|scope| {
        let (stops, others): (Vec<_>, Vec<_>) = members
            .map(|member| {
                let stop = mpsc::channel();
                (stop.0.clone(), scope.spawn(move || member.accompany(machine, stop, is_over)))
            })
            .unzip();
        let outcome = machine.boot(&first.payload, &first.options, Measure::Nothing, streams);
        is_over.store(true, Relaxed);
        stops.iter().for_each(|stop| _ = stop.send(()));
        let has_fault = others.into_iter().any(|other| other.join().ok() == Some(Some(FAULT_STATUS)));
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

    let members = (1..).zip(&names).zip(switch::start(size)?).map(|((number, name), cable)| {
        let ip = vec![Subnet { address: address(number).into(), prefix: 24 }];
        let network = Network { ip, cable: Some(Arc::new(cable)), ..Network::default() };
        let mut options = Common { network, ..common.clone() };
        let flags = format!("-name {name} {cookie} -sunbeam_nodes {} --", names.join(" "));
        options.erl_flags.splice(..0, flags.split_whitespace().map(String::from));
        Ok(Member { name: name.clone(), payload: build(&options)?, options })
    });
    members.collect()
}

impl Member {
    /// A test may halt a member, so that is only reported.
    fn accompany(self, machine: &Machine, stop: Stop, is_over: &AtomicBool) -> Option<u8> {
        let [mut output, mut error] = [(); 2].map(|()| Signed { name: &self.name, line: Vec::new() });
        let streams = Streams::new(&mut output, &mut error);
        let outcome = machine.boot_until(stop, &self.payload, &self.options, Measure::Nothing, streams);
        drop(output);
        match &outcome {
            Ok(outcome) => _ = writeln!(error, "exited with status {}", outcome.status),
            Err(failure) if !is_over.load(Relaxed) => _ = writeln!(error, "{failure:#}"),
            Err(_) => {}
        }
        Some(outcome.ok()?.status)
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
