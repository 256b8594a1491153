//! OTP releases, as relx, Mix and systools lay them out. The guest has one in place of OTP's root.

use super::{Build, Request};
use crate::guest::OTP_ROOT;
use crate::host::installation::Installation;
use crate::host::{self, privacy};
use crate::options::erl_flags::{split_words, with_files};
use anyhow::{Context, Result, ensure};
use std::path::Path;

const CONFIG: &str = "/etc/sys.config";

pub fn build(installation: &Installation, folder: &Path, _: Request) -> Result<Build> {
    let rows = host::ask(installation, "release", &[folder])?;
    let [name, version, boot, applications, config, arguments, sources] =
        rows.into_iter().next().context("the release was not understood")?;
    let [name, version, boot] = [name, version, boot].map(|field| host::text(&field));
    let mut build = Build { is_release: true, settings: vec![(CONFIG, config)], ..Build::default() };
    build.secrets = privacy::secrets_among(&sources)?;

    build.settings.extend(handlers_files(installation, &name, &version, &host::names(&applications))?);

    for versioned in host::names(&applications) {
        let application = versioned.split('-').next().unwrap_or_default();
        build.own.push(application.into());
        if installation.otp.join("lib").join(&versioned).is_dir() {
            continue;
        }
        let ebin = folder.join("lib").join(&versioned).join("ebin");
        ensure!(
            ebin.is_dir(),
            "the release names {versioned}, which is neither in its lib folder nor in OTP {}",
            installation.otp_version
        );
        build.ebin_folders.push(ebin);
    }

    // Mix's boot script and configuration refer to the other two.
    let (host, guest) = (folder.join("releases").join(&version), format!("{OTP_ROOT}/releases/{version}"));
    let files = [&format!("{boot}.boot"), "consolidated", "runtime.exs"];
    let present = files.into_iter().filter(|file| host.join(file).exists());
    build.copies.extend(present.map(|file| (host.join(file), format!("{guest}/{file}"))));

    let (boot, libraries) = (format!("{guest}/{boot}"), format!("{OTP_ROOT}/lib"));
    let mut flags = vec!["-boot", &boot, "-config", CONFIG];
    for variable in ["ERTS_LIB_DIR", "SYSTEM_LIB_DIR", "RELEASE_LIB"] {
        flags.extend(["-boot_var", variable, &libraries]);
    }
    for (variable, value) in [
        ("RELEASE_ROOT", OTP_ROOT),
        ("RELEASE_NAME", &name),
        ("RELEASE_VSN", &version),
        ("RELEASE_SYS_CONFIG", "/etc/sys"),
    ] {
        flags.extend(["-env", variable, value]);
    }
    build.erl_flags = flags.into_iter().map(String::from).collect();
    let arguments = with_files(&split_words(&host::text(&arguments)), folder, &mut build.secrets)?;
    // The console is the only way to reach a machine that has no network.
    build.erl_flags.extend(arguments.into_iter().filter(|flag| flag != "-detached"));
    Ok(build)
}

/// What tells `release_handler`, and the next boot, which release is permanent.
fn handlers_files(
    installation: &Installation,
    name: &str,
    version: &str,
    applications: &[String],
) -> Result<[(&'static str, Vec<u8>); 2]> {
    let folders = installation.otp.join("lib").read_dir()?.flatten();
    let mut erts = folders.filter_map(|it| Some(it.file_name().to_str()?.strip_prefix("erts-")?.to_owned()));
    let erts = erts.next().context("the OTP has no erts application")?;
    let libraries = Vec::from_iter(applications.iter().filter_map(|versioned| {
        let (application, version) = versioned.split_once('-')?;
        Some(format!("{{'{application}', {version:?}, {:?}}}", format!("{OTP_ROOT}/lib/{versioned}")))
    }));
    let releases =
        format!("[{{release, {name:?}, {version:?}, {erts:?}, [{}], permanent}}].\n", libraries.join(", "));
    let start = format!("{erts} {version}\n");
    Ok([("/otp/releases/RELEASES", releases.into()), ("/otp/releases/start_erl.data", start.into())])
}
