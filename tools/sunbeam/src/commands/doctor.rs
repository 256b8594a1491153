//! `sunbeam doctor`: says what is there, what is missing, and how to get it. It changes nothing.

use crate::host::installation::{Hints, Installation};
use crate::host::{self, tool};
use crate::machine::{QEMU, QEMU_ADVICE};
use anyhow::Result;
use std::io::{self, Write};
use std::process::Command;

enum Finding {
    Present(String),
    /// With the way to get it.
    Missing(String),
    /// Only some uses need it, or it comes by itself.
    Absent(String),
}

use Finding::*;

/// Fails if programs cannot be run.
pub fn run() -> Result<u8> {
    let installation = &Installation::locate()?;
    let mut findings = vec![("kernel", parts(installation)), ("OTP", otp(installation)), ("QEMU", qemu())];
    for tool in [tool::REBAR3, tool::MIX, tool::GLEAM] {
        findings.push((
            tool.program,
            match tool.find(installation) {
                Some(path) => Present(path.display().to_string()),
                None => Absent(format!("only its projects need it: run `sunbeam setup {}`", tool.package)),
            },
        ));
    }
    for (name, finding) in &findings {
        let (state, text) = match finding {
            Present(text) => ("ok", text),
            Missing(text) => ("MISSING", text),
            Absent(text) => ("not yet", text),
        };
        writeln!(io::stdout(), "{state:9}{name:8}{text}")?;
    }
    Ok(findings.iter().any(|(_, finding)| matches!(finding, Missing(_))).into())
}

fn parts(installation: &Installation) -> Finding {
    match installation.kernel().and(installation.loader()).and(installation.plugin()) {
        Ok(_) => Present(installation.root.display().to_string()),
        Err(_) if installation.awaits_build() => {
            Absent("it is built at first use, or by `sunbeam setup`".into())
        }
        Err(error) => Missing(error.to_string()),
    }
}

fn otp(installation: &Installation) -> Finding {
    match installation.choose_otp(Hints::default()) {
        Ok(choice) => match choice.otp {
            Some(otp) => Present(
                [vec![format!("{} in {}", otp.version, otp.root.display())], choice.notes]
                    .concat()
                    .join("; "),
            ),
            None => Absent(format!("OTP {} is fetched at first use, or by `sunbeam setup`", choice.release)),
        },
        Err(error) => Missing(error.to_string()),
    }
}

fn qemu() -> Finding {
    match answer(QEMU, "--version").zip(answer(QEMU, "-help")) {
        Some((version, help)) if help.contains("\n-plugin ") => Present(version.lines().take(1).collect()),
        Some(_) => Missing(format!("this {QEMU} cannot load plugins: {QEMU_ADVICE}")),
        None => Missing(format!("{QEMU} is not on PATH: {QEMU_ADVICE}")),
    }
}

fn answer(program: &str, question: &str) -> Option<String> {
    Command::new(program).arg(question).output().ok().map(|output| host::text(&output.stdout))
}
