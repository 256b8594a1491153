//! `--sname` and `--name`: making the guest a node that the host can connect to.

mod remote_shell;
mod trace_relay;

use crate::host::seed;
use crate::options::Common;
use crate::options::erl_flags::{values, with_files};
use crate::options::network::Forward;
use anyhow::{Context, Result, ensure};
use clap::Args;
pub use remote_shell::{RemoteShell, Remsh, reach};
use std::net::{Ipv4Addr, TcpListener};
use std::num::NonZeroU16;
use std::path::Path;

const EPMD_PORT: NonZeroU16 = NonZeroU16::new(4369).unwrap();
/// Where connections from the host seem to come from, in QEMU's user network.
const HOST_ADDRESS: &str = "10.0.2.2";

#[derive(Args, Debug)]
#[command(next_help_heading = "Distribution")]
pub struct Node {
    /// Make the guest a node with a short name, and print how to connect [default HOST: localhost]
    #[arg(long, value_name = "NAME[@HOST]", value_parser = short_name, conflicts_with_all = ["name", "serial"])]
    sname: Option<String>,

    /// The same with a long name [default HOST: 127.0.0.1, or the address of --ip]
    #[arg(long, value_name = "NAME[@HOST]", value_parser = long_name, conflicts_with = "serial")]
    name: Option<String>,
}

impl Node {
    /// Adds the guest's flags and forwards, and gives what it takes to open a shell on it.
    pub fn set_up(&self, options: &mut Common) -> Result<Option<RemoteShell>> {
        let network = &mut options.network;
        let (kind, name, own_host, usual_host) = match (&self.sname, &self.name) {
            (Some(name), _) => ("-sname", name, "localhost", None),
            (_, Some(name)) => (
                "-name",
                name,
                "127.0.0.1",
                network.ip.iter().find(|ip| ip.address.is_ipv4()).map(|ip| ip.address.to_string()),
            ),
            _ => return Ok(None),
        };
        let flags = with_files(&options.erl_flags, Path::new(""), &mut Vec::new())?;
        let given = |flag| values(&flags, flag);
        ensure!(given("-sname").chain(given("-name")).next().is_none(), "the node is named twice");
        let node = if name.contains('@') {
            name.clone()
        } else {
            let host = usual_host.or(network.tap.is_none().then(|| own_host.into()));
            format!("{name}@{}", host.with_context(|| format!("on a tap, give -{kind} as NAME@HOST"))?)
        };
        let mut guest = vec![format!("{kind} {node}")];
        let mut client = vec![format!("{kind} undefined@{own_host} -start_epmd false")];

        let [epmd, port, for_traces] = free_ports()?;
        let fixed_port = given("-erl_epmd_port").next().map(|port| port.join(" ").parse()).transpose();
        if let Some(port) = fixed_port.context("-erl_epmd_port takes a port from 1 to 65535")? {
            network.forwards.extend(network.tap.is_none().then_some(Forward { host: port, guest: port }));
            client.push(format!("-erl_epmd_port {port}"));
        } else if network.tap.is_none() {
            // epmd tells the number of the guest's port, so the host's must be the same.
            network
                .forwards
                .extend([Forward { host: epmd, guest: EPMD_PORT }, Forward { host: port, guest: port }]);
            guest.push(format!(
                "-kernel inet_dist_listen_min {port} -sunbeam_epmd_host {HOST_ADDRESS} {epmd}"
            ));
            client.push(format!("-epmd_port {epmd}"));
        }

        if network.tap.is_none() {
            // etop connects to the name that the guest has for itself.
            guest.push("-env HOSTNAME localhost".into());
            trace_relay::offer(&mut network.forwards, for_traces);
        }

        // With two values, the flag gives another node's cookie.
        let cookie = match Vec::from_iter(given("-setcookie").filter(|values| values.len() != 2))[..] {
            [] => random_cookie().inspect(|cookie| guest.push(format!("-setcookie {cookie}")))?,
            [[cookie]] => cookie.clone(),
            _ => anyhow::bail!("give -setcookie once, with one cookie"),
        };
        options.erl_flags.splice(..0, guest.join(" ").split(' ').chain(["--"]).map(String::from));
        // The tools on the host call it.
        options.applications.push("runtime_tools".into());
        Ok(Some(RemoteShell { flags: client.join(" "), node, cookie }))
    }
}

fn free_ports() -> Result<[NonZeroU16; 3]> {
    let bind = || TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).context("no port of 127.0.0.1 is free");
    let held = [bind()?, bind()?, bind()?];
    let [a, b, c] = held.each_ref().map(|listener| anyhow::Ok(listener.local_addr()?.port().try_into()?));
    Ok([a?, b?, c?])
}

pub(crate) fn random_cookie() -> Result<String> {
    Ok(seed::fresh()?[..16].iter().map(|byte| format!("{byte:02X}")).collect())
}

/// As one word of a shell's command.
pub(crate) fn quoted(text: &str) -> String {
    if is_word(text.trim_start_matches('/'), "_-./") {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

fn is_word(text: &str, punctuation: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|character| character.is_ascii_alphanumeric() || punctuation.contains(character))
}

fn node_name(text: &str, is_host: impl Fn(&str) -> bool) -> Option<String> {
    let (name, host) = text.split_once('@').map_or((text, None), |(name, host)| (name, Some(host)));
    // `undefined` would ask for a name from the first node that the guest connects to.
    (is_word(name, "_-") && name != "undefined" && host.is_none_or(is_host) && text.len() < 240)
        .then(|| text.into())
}

fn short_name(text: &str) -> Result<String, &'static str> {
    node_name(text, |host| is_word(host, "_-"))
        .ok_or("expected letters, digits, _ and -, as in board or board@localhost")
}

fn long_name(text: &str) -> Result<String, &'static str> {
    node_name(text, |host| is_word(host, "_-.") && host.contains('.'))
        .ok_or("expected letters, digits, _ and -, and a host with dots, as in board or board@127.0.0.1")
}

#[cfg(test)]
mod tests {
    use super::RemoteShell;
    use crate::options::Shell;
    use clap::{Args, Command, FromArgMatches};

    /// What the user is told, and the guest's flags.
    fn set_up(line: &str) -> anyhow::Result<(RemoteShell, String)> {
        let matches = Shell::augment_args(Command::new("").no_binary_name(true))
            .try_get_matches_from(line.split(' '))?;
        let mut shell = Shell::from_arg_matches(&matches)?;
        Ok((shell.node.set_up(&mut shell.common)?.unwrap(), shell.common.erl_flags.join(" ")))
    }

    #[test]
    fn each_run_has_its_own_cookie() {
        let [(shell, flags), (other, _)] = [(); 2].map(|()| set_up("--sname a").unwrap());
        assert!(shell.cookie.len() == 32 && shell.cookie != other.cookie);
        assert!(flags.contains(&format!("-setcookie {} ", shell.cookie)) && !shell.flags.contains("cookie"));
    }

    #[test]
    fn the_users_cookie_and_port_are_kept() {
        let (shell, flags) = set_up("--name a -- plain -erl_epmd_port 9100 -setcookie it's$(x)").unwrap();
        assert!(shell.flags.ends_with("-erl_epmd_port 9100"), "{}", shell.flags);
        assert_eq!((&*shell.node, &*shell.cookie), ("a@127.0.0.1", "it's$(x)"));
        assert_eq!(
            flags,
            "-name a@127.0.0.1 -env HOSTNAME localhost -- plain -erl_epmd_port 9100 -setcookie it's$(x)"
        );
    }

    #[test]
    fn mistakes_are_refused() {
        let names = ["--sname a@b.c", "--name a@b", "--sname a;b", "--sname undefined", "--sname a --tap t"];
        let flags = ["-name b", "-setcookie", "-setcookie a -setcookie b", "-erl_epmd_port 0"];
        for line in
            names.map(String::from).into_iter().chain(flags.map(|flags| format!("--sname a -- {flags}")))
        {
            assert!(set_up(&line).is_err(), "{line}");
        }
    }
}
