//! Chooses the OTP that a program is built with and runs on.

use super::Installation;
use super::installed_otp::InstalledOtp;
use super::wanted_otp::{Hints, Wanted};
use anyhow::Result;
use sunbeam_release::Release;

pub struct Choice {
    pub release: Release,
    /// `None` if it has to be fetched.
    pub otp: Option<InstalledOtp>,
    /// Why, if the user might expect another.
    pub notes: Vec<String>,
}

/// A release's name in `setup.sh`, and its folder in the toolchain.
pub fn package(release: Release) -> String {
    if release == Release::OLDEST { "otp".into() } else { format!("otp-{release}") }
}

impl Installation {
    /// What set-up has fetched or found.
    pub(super) fn own_otp(&self, release: Release) -> Result<InstalledOtp> {
        InstalledOtp::at(&self.toolchain.join(package(release)))
    }

    pub fn choose_otp(&self, hints: Hints) -> Result<Choice> {
        let mut notes = Vec::new();
        let wanted = Wanted::find(hints, &mut notes)?;
        if let Some(Wanted { named: Some(otp), source: None, .. }) = wanted {
            return Ok(Choice { release: otp.release, otp: Some(otp), notes });
        }
        let on_path = InstalledOtp::on_path().transpose();
        let Some(wanted) = wanted else {
            notes.extend(
                on_path.as_ref().err().map(|reason| format!("the erl on PATH will not do: {reason}")),
            );
            // The oldest is the one that `make` and earlier versions of the command have set up.
            let otp = on_path
                .ok()
                .flatten()
                .or_else(|| Release::ALL.into_iter().find_map(|it| self.own_otp(it).ok()));
            return Ok(Choice {
                release: otp.as_ref().map_or(Release::NEWEST, |otp| otp.release),
                otp,
                notes,
            });
        };

        let on_path = on_path.ok().flatten();
        let near =
            [wanted.named.clone(), on_path.clone(), self.own_otp(wanted.release).ok()].into_iter().flatten();
        let all =
            Vec::from_iter(near.chain(InstalledOtp::managed()).filter(|otp| otp.release == wanted.release));
        let otp = all.iter().find(|otp| wanted.is_exactly(otp)).or(all.first()).cloned();
        let Wanted { release, version, source, .. } = &wanted;
        let is_on_path = otp.as_ref().zip(on_path).is_some_and(|(otp, on_path)| otp.root == on_path.root);
        match source {
            _ if otp.as_ref().is_some_and(|otp| !wanted.is_exactly(otp)) => notes.push(format!(
                "{} asks for {version}, which is not installed",
                source.as_deref().unwrap_or("--otp")
            )),
            Some(source)
                if !is_on_path
                    || hints.option.is_some_and(|it| Release::of_version(it) != Some(*release)) =>
            {
                notes.push(format!("{source} asks for {version}"))
            }
            _ => {}
        }
        Ok(Choice { release: *release, otp, notes })
    }
}
