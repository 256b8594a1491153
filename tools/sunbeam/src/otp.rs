//! OTP's applications and Sunbeam's own, each packed once and kept in a cache.

use crate::installation::Installation;
use crate::{host, program};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::os::unix::fs::FileExt;
use sunbeam_image::{Archive, Builder, Packing};

/// Where the guest finds OTP.
pub const ROOT: &str = "/otp";

/// Part of every cache key: raise it when this file packs differently.
const LAYOUT_VERSION: u32 = 1;
const ALWAYS_PACKED: [&str; 4] = ["erts", "kernel", "stdlib", "compiler"];
const BOOT_FILES: [&str; 4] =
    ["bin/start.boot", "bin/start_clean.boot", "bin/no_dot_erlang.boot", "releases/27/OTP_VERSION"];
/// A fixed date keeps images, and so instruction counts, the same from one checkout to the next.
const MODIFIED: i64 = 1_735_689_600;

struct Application {
    name: String,
    /// As `kernel-10.2.7`.
    folder: String,
    needs: Vec<String>,
    modules: Vec<String>,
}

pub struct Otp<'a> {
    installation: &'a Installation,
    applications: Vec<Application>,
}

impl<'a> Otp<'a> {
    pub fn open(installation: &'a Installation) -> Result<Self> {
        // The catalogue has a folder for each application, and in it a file for each fact.
        let catalogue = cached(installation, "catalogue", (), |archive| {
            for [name, facts @ ..] in host::ask::<4>(installation, "applications", &[""; 0])? {
                for (number, fact) in facts.iter().enumerate() {
                    archive.add_file(
                        &format!("/{}/{number}", host::text(&name)),
                        fact,
                        MODIFIED,
                        Packing::Plain,
                    );
                }
            }
            Ok(())
        })?;
        let mut applications = Vec::new();
        for [name, folder, needs, modules] in Archive::parse(&catalogue)?.entries.as_chunks().0 {
            applications.push(Application {
                name: name.path[1..].into(),
                folder: host::text(&folder.read()?),
                needs: host::names(&needs.read()?),
                modules: host::names(&modules.read()?),
            });
        }
        Ok(Otp { installation, applications })
    }

    /// The guest's folder of the modules that the runtime loads before any Erlang code runs.
    pub fn preloaded_folder(&self) -> Result<String> {
        let erts = self.application("erts").context("OTP lacks the preloaded modules' .beam files")?;
        Ok(format!("{ROOT}/lib/{}/ebin", erts.folder))
    }

    /// Adds what every image holds, and the applications that own one of `modules` or are named in `atoms`.
    pub fn pack(&self, image: &mut Builder, modules: &BTreeSet<&str>, atoms: &BTreeSet<&str>) -> Result<()> {
        let is_wanted = |application: &&Application| {
            ALWAYS_PACKED.contains(&&*application.name)
                || atoms.contains(&*application.name)
                || application.modules.iter().any(|module| modules.contains(&**module))
        };
        let mut wanted: Vec<_> = self.applications.iter().filter(is_wanted).collect();
        let mut done = BTreeSet::new();
        while let Some(application) = wanted.pop() {
            if done.insert(&application.name) {
                merge(image, &self.packed(application)?)?;
                wanted.extend(application.needs.iter().filter_map(|name| self.application(name)));
            }
        }
        for file in BOOT_FILES {
            let path = self.installation.otp.join(file);
            let contents = fs::read(&path).with_context(|| path.display().to_string())?;
            image.add_file(&format!("{ROOT}/{file}"), &contents, MODIFIED, Packing::Plain);
        }
        merge(image, &self.packed_sunbeam()?)
    }

    fn application(&self, name: &str) -> Option<&Application> {
        self.applications.iter().find(|application| application.name == name)
    }

    fn packed(&self, application: &Application) -> Result<Vec<u8>> {
        let Application { name, folder, .. } = application;
        cached(self.installation, name, folder, |archive| {
            let boot_modules = host::boot_modules(self.installation)?;
            for [path, contents] in host::ask(self.installation, "files", &[folder])? {
                let path = host::text(&path);
                let boot_reads_it = path.ends_with(".app")
                    || boot_modules.iter().any(|module| path == format!("ebin/{module}.beam"));
                let packing = if boot_reads_it { Packing::Plain } else { Packing::Compressed };
                archive.add_file(&format!("{ROOT}/lib/{folder}/{path}"), &contents, MODIFIED, packing);
            }
            Ok(())
        })
    }

    fn packed_sunbeam(&self) -> Result<Vec<u8>> {
        let folder = self.installation.checkout.join("erlang/sunbeam");
        let sources = program::visible_files(&folder.join("src"))?;
        let texts = sources.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
        let resource = fs::read(folder.join("ebin/sunbeam.app"))?;
        cached(self.installation, "sunbeam", (texts, &resource), |archive| {
            let ebin = format!("{ROOT}/lib/sunbeam-{}/ebin", env!("CARGO_PKG_VERSION"));
            archive.add_file(&format!("{ebin}/sunbeam.app"), &resource, MODIFIED, Packing::Plain);
            for module in program::load(self.installation, &[folder.join("src")])? {
                archive.add_file(
                    &format!("{ebin}/{}.beam", module.name),
                    &module.beam,
                    MODIFIED,
                    Packing::Plain,
                );
            }
            Ok(())
        })
    }
}

fn merge(image: &mut Builder, archive: &[u8]) -> Result<()> {
    Archive::parse(archive)?.entries.iter().for_each(|entry| image.add_entry(entry));
    Ok(())
}

/// The archive that `fill` makes, from the cache if it was made from the same `inputs`.
///
/// Commands that run at once take turns under the file's lock, and a write that was cut short does not parse.
fn cached(
    installation: &Installation,
    name: &str,
    inputs: impl Hash,
    fill: impl FnOnce(&mut Builder) -> Result<()>,
) -> Result<Vec<u8>> {
    let mut hasher = DefaultHasher::new();
    (LAYOUT_VERSION, &installation.otp, fs::read(host::script(installation))?, inputs).hash(&mut hasher);
    let key = hasher.finish().to_string();

    let path = installation.cache().join(name);
    let open = || {
        fs::create_dir_all(installation.cache())?;
        File::options().read(true).write(true).create(true).truncate(false).open(&path)
    };
    let mut file = open().with_context(|| path.display().to_string())?;
    file.lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    if !Archive::parse(&bytes).is_ok_and(|archive| archive.arguments == [&key]) {
        let mut archive = Builder::default();
        archive.arguments.push(key);
        fill(&mut archive)?;
        bytes = archive.finish()?;
        file.set_len(0)?;
        file.write_all_at(&bytes, 0)?;
    }
    Ok(bytes)
}
