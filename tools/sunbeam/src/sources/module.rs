//! The user's modules, compiled on the build machine.

use crate::host::files::has_extension;
use crate::host::installation::Installation;
use crate::host::{self, privacy, tool};
use crate::sources::Purpose;
use anyhow::{Result, bail, ensure};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use sunbeam_release::Release;

pub struct Module {
    pub name: String,
    pub file: PathBuf,
    pub beam: Vec<u8>,
    /// Each as `name/arity`.
    pub exports: Vec<String>,
    pub called_modules: Vec<String>,
    pub atoms: Vec<String>,
    /// The private files that it was made from.
    pub secrets: Vec<String>,
}

impl Module {
    pub fn has_main(&self) -> bool {
        self.exports.iter().any(|export| export == "main/1" || export == "main/0")
    }
}

/// Compiles or reads the modules in `files`, in order. The compilers' messages go to standard error.
pub fn load(installation: &Installation, files: &[PathBuf], purpose: Purpose) -> Result<Vec<Module>> {
    if files.is_empty() {
        return Ok(Vec::new());
    }
    let has_elixir = files.iter().any(|file| has_extension(file, "ex"));
    let elixir = if has_elixir { tool::elixir_libraries(installation)? } else { Path::new("") };
    let purpose = match purpose {
        Purpose::Run => "run",
        Purpose::Image => "image",
        Purpose::Test => "test",
    };
    let mut arguments = vec![OsStr::new(purpose), elixir.as_os_str()];
    arguments.extend(files.iter().map(|file| file.as_os_str()));

    let mut modules: Vec<Module> = Vec::new();
    for [file, name, beam, exports, called_modules, atoms, sources] in
        host::ask(installation, "modules", &arguments)?
    {
        let (file, name) = (PathBuf::from(host::text(&file)), host::text(&name));
        let image = &installation.otp_version;
        match sunbeam_beam::File::compiled_by(&beam) {
            Ok(Some(newer)) if newer > installation.release => bail!(
                "{} was compiled by OTP {newer}, and the image has OTP {image}: compile it again, or give --otp {newer}",
                file.display()
            ),
            Ok(None) => bail!(
                "{} was compiled by an OTP after {}, and the image has OTP {image}: compile it again",
                file.display(),
                Release::NEWEST
            ),
            _ => {}
        }
        // The guest's loader checks structure, but cannot afford to compute digests.
        if let Err(error @ sunbeam_beam::Error::WrongDigest) = sunbeam_beam::check_digest(&beam) {
            bail!("{}: cannot load module {name}: badfile ({error})", file.display());
        }
        if let Some(first) = modules.iter().find(|module| module.name == name) {
            let is_same_file = first.file.canonicalize()? == file.canonicalize()?;
            ensure!(is_same_file, "{} and {} both hold module {name}", first.file.display(), file.display());
            continue;
        }
        let [exports, called_modules, atoms] =
            [exports, called_modules, atoms].map(|field| host::names(&field));
        modules.push(Module {
            name,
            file,
            beam,
            exports,
            called_modules,
            atoms,
            secrets: privacy::secrets_among(&sources)?,
        });
    }
    Ok(modules)
}
