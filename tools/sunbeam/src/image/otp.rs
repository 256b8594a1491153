//! The applications of OTP, Elixir and Sunbeam, each packed once and kept in a cache.

use super::jam;
use super::precompiled::{Stock, Units};
use super::scan::{only_what_is_loaded, scanned, without_debug_info};
use crate::guest::{MODIFIED, OTP_ROOT};
use crate::host::files::files_with_extension;
use crate::host::installation::Installation;
use crate::host::{self, cached, tool};
use crate::options::Backend;
use crate::sources::project::Uses;
use crate::sources::{Purpose, module};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use sunbeam_image::{Archive, Builder, Packing};

const ALWAYS_PACKED: [&str; 3] = ["erts", "kernel", "stdlib"];
/// A module of `stdlib` that brings two sections of the kernel with it.
const ZSTD: &str = "zstd";
const COMPILER: &str = "compiler";
/// A packed application's one variable. See [`Packed::surplus`].
const SURPLUS: &str = "surplus";
const BOOT_FILES: [&str; 3] = ["bin/start.boot", "bin/start_clean.boot", "bin/no_dot_erlang.boot"];

struct Application {
    name: String,
    /// On the host.
    folder: String,
    needs: Vec<String>,
    modules: Vec<String>,
    /// The applications that only some of its functions need.
    may_call: Vec<String>,
    /// Changes when another version is installed in the same folder.
    revision: i64,
}

impl Application {
    fn is_among(&self, uses: &Uses) -> bool {
        uses.lead_to(&self.name, self.modules.iter().map(String::as_str))
    }

    fn guest_folder(&self) -> String {
        format!("{OTP_ROOT}/lib/{}", self.folder.rsplit('/').next().unwrap_or_default())
    }
}

pub struct Otp<'a> {
    installation: &'a Installation,
    applications: Vec<Application>,
    pub stock: Stock,
    is_for_jam: bool,
    /// Whether modules keep their debug information and documentation.
    is_whole: bool,
}

pub struct Packed<'a> {
    /// The applications that the stock profile is for.
    pub quick: Vec<&'a str>,
    /// The bytes that they would be smaller by without debug information and documentation.
    pub surplus: usize,
}

impl<'a> Otp<'a> {
    pub fn open(installation: &'a Installation, is_for_jam: bool, is_whole: bool) -> Result<Self> {
        let mut otp = Otp {
            installation,
            applications: Vec::new(),
            stock: Stock::open(installation)?,
            is_for_jam,
            is_whole,
        };
        otp.add_library("catalogue", &installation.otp.join("lib"), 0)?;
        Ok(otp)
    }

    /// Makes Elixir's applications available beside OTP's.
    pub fn add_elixir(&mut self) -> Result<()> {
        let folder = tool::elixir_libraries(self.installation)?;
        let revision = fs::metadata(folder.join("elixir/ebin/elixir.app"))?.ctime();
        self.add_library("elixir-catalogue", folder, revision)
    }

    fn add_library(&mut self, cache: &str, library: &Path, revision: i64) -> Result<()> {
        // The catalogue has a folder for each application, and in it a file for each fact.
        let catalogue = cached(self.installation, cache, (library, revision), |archive| {
            for [name, facts @ ..] in host::ask::<5>(self.installation, "library", &[library])? {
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
        for [name, folder, needs, modules, may_call] in Archive::parse(&catalogue)?.entries.as_chunks().0 {
            self.applications.push(Application {
                name: name.path[1..].into(),
                folder: host::text(&folder.read()?),
                needs: host::names(&needs.read()?),
                modules: host::names(&modules.read()?),
                may_call: host::names(&may_call.read()?),
                revision,
            });
        }
        Ok(())
    }

    /// The guest's folder of the modules that the runtime loads before any Erlang code runs.
    pub fn preloaded_folder(&self) -> Result<String> {
        let erts = self.application("erts").context("OTP lacks the preloaded modules' .beam files")?;
        Ok(erts.guest_folder() + "/ebin")
    }

    /// The applications that may be called by those that `uses` leads to, apart from those in every image and the `excepted`.
    pub fn optional_needs(&self, uses: &Uses, excepted: &[&str]) -> Vec<String> {
        let is_usual =
            |name: &str| ALWAYS_PACKED.contains(&name) || name == COMPILER || excepted.contains(&name);
        let used = self.applications.iter().filter(|it| it.is_among(uses) && !is_usual(&it.name));
        used.flat_map(|application| application.may_call.clone()).collect()
    }

    /// Adds what every image holds, and the applications that `uses` leads to.
    pub fn pack(&self, image: &mut Builder, uses: &Uses, only_needed: bool) -> Result<Packed<'_>> {
        let is_wanted = |it: &&Application| ALWAYS_PACKED.contains(&&*it.name) || it.is_among(uses);
        let mut done = self.with_needs(self.applications.iter().filter(is_wanted).collect());
        // The compiler's native code is as large as all the rest, and few boards compile much.
        let quick = Vec::from_iter(done.keys().copied().filter(|&name| name != COMPILER || !only_needed));
        done.extend(
            self.with_needs(self.application(COMPILER).filter(|_| !only_needed).into_iter().collect()),
        );
        let (mut surplus, has_zstd) = (0, !only_needed || uses.lead_to(ZSTD, [ZSTD].into_iter()));
        let is_kept = |path: &str| match path.strip_suffix(".beam").and_then(|it| it.rsplit_once("/ebin/")) {
            Some((_, ZSTD)) => has_zstd,
            _ => done.contains_key(COMPILER) || !path.ends_with(".hrl"),
        };
        for application in done.values() {
            // A release may have brought another version.
            let folder = format!("{OTP_ROOT}/lib/{}-", application.name);
            if !image.paths().any(|path| path.starts_with(&folder)) {
                let archive = self.packed(application, quick.contains(&&*application.name))?;
                surplus += merge(image, &archive, is_kept)?;
            }
        }
        for file in
            BOOT_FILES.into_iter().chain([&*format!("releases/{}/OTP_VERSION", self.installation.release)])
        {
            let path = self.installation.otp.join(file);
            let contents = fs::read(&path).with_context(|| path.display().to_string())?;
            image.add_file(&format!("{OTP_ROOT}/{file}"), &contents, MODIFIED, Packing::Plain);
        }
        merge(image, &self.packed_sunbeam()?, |_| true)?;
        Ok(Packed { quick, surplus })
    }

    fn with_needs<'b>(&'b self, mut wanted: Vec<&'b Application>) -> BTreeMap<&'b str, &'b Application> {
        let mut done = BTreeMap::new();
        while let Some(application) = wanted.pop() {
            if done.insert(&*application.name, application).is_none() {
                wanted.extend(application.needs.iter().filter_map(|name| self.application(name)));
            }
        }
        done
    }

    /// What the stock profile has of an application, as native code.
    pub fn units(&self, name: &str, backend: Backend) -> Result<Units> {
        let roots = ALWAYS_PACKED.into_iter().chain([name]).filter_map(|name| self.application(name));
        let used = self.with_needs(roots.collect());
        let versions = Vec::from_iter(used.values().map(|it| (&it.folder, it.revision)));
        Units::compile(self.installation, backend, name, (versions, &self.stock.text), || {
            let mut files = Vec::new();
            for application in used.values() {
                for module in &application.modules {
                    if self.stock.has(module)? {
                        let path = format!("{}/ebin/{module}.beam", application.folder);
                        files.push((fs::read(&path).context(path)?, application.name == name));
                    }
                }
            }
            Ok((self.stock.profile()?.clone(), files))
        })
    }

    fn application(&self, name: &str) -> Option<&Application> {
        self.applications.iter().find(|application| application.name == name)
    }

    /// If it `is_quick`, the modules that the stock profile has are quick to load, at the cost of memory.
    fn packed(&self, application: &Application, is_quick: bool) -> Result<Vec<u8>> {
        let Application { name, folder, revision, .. } = application;
        let is_quick = is_quick && !self.is_for_jam;
        let variants = [(self.is_whole, "-whole"), (!is_quick, "-small"), (self.is_for_jam, "-jam")];
        let cache =
            &variants.iter().filter(|variant| variant.0).fold(name.clone(), |name, variant| name + variant.1);
        let compiler = self.is_for_jam.then(|| jam::version(self.installation)).transpose()?;
        cached(self.installation, cache, (folder, revision, &self.stock.text, compiler), |archive| {
            let boot_modules = host::boot_modules(self.installation)?;
            let jam_modules = if self.is_for_jam { self.jam_modules(application)? } else { BTreeMap::new() };
            let mut stripped = Builder::default();
            for [path, contents] in host::ask(self.installation, "files", &[folder])? {
                let path = host::text(&path);
                let module = path.strip_prefix("ebin/").and_then(|file| file.strip_suffix(".beam"));
                let is_booted = module.is_some_and(|module| boot_modules.iter().any(|it| it == module));
                let is_hot =
                    module.filter(|_| is_quick).map_or(Ok(false), |module| self.stock.has(module))?;
                let contents = match module.map(|module| jam_modules.get(module)) {
                    Some(Some(jam_module)) => jam::embed(&scanned(&contents, is_booted), jam_module)?.into(),
                    Some(None) => scanned(&contents, is_booted || is_hot),
                    None => contents[..].into(),
                };
                let is_often_read = is_booted || is_hot || path.ends_with(".app") || name == "elixir";
                let packing = if is_often_read { Packing::Plain } else { Packing::Compressed };
                let path = format!("{}/{path}", application.guest_folder());
                stripped.add_file(&path, &only_what_is_loaded(&contents), MODIFIED, packing);
                if self.is_whole {
                    // The loader then passes over what it does not need, at no cost.
                    archive.add_file(&path, &contents, MODIFIED, Packing::Plain);
                }
            }
            if self.is_whole {
                let size = |files: &Builder| files.entries().map(|it| it.stored().len()).sum::<usize>();
                archive.environment.push((SURPLUS.into(), (size(archive) - size(&stripped)).to_string()));
            } else {
                stripped.entries().for_each(|entry| archive.add_entry(&entry));
            }
            Ok(())
        })
    }

    /// They are cached by themselves, since they are slow to make and the same however the application is packed.
    fn jam_modules(&self, application: &Application) -> Result<BTreeMap<String, Vec<u8>>> {
        let Application { name, folder, revision, modules, .. } = application;
        let inputs = (folder, revision, jam::version(self.installation)?);
        let archive = cached(self.installation, &format!("{name}-jam-code"), inputs, |archive| {
            let read = |module: &str| fs::read(format!("{folder}/ebin/{module}.beam")).ok();
            let files = Vec::from_iter(modules.iter().filter_map(|module| Some((&**module, read(module)?))));
            for ((module, _), code) in files.iter().zip(jam::compile(self.installation, &files)?) {
                archive.add_file(&format!("/{module}"), &code, MODIFIED, Packing::Plain);
            }
            Ok(())
        })?;
        let files = Archive::parse(&archive)?.entries.into_iter().filter(|entry| !entry.is_directory());
        Ok(files.map(|entry| (entry.path[1..].into(), entry.stored().into())).collect())
    }

    fn packed_sunbeam(&self) -> Result<Vec<u8>> {
        let folder = self.installation.root.join("erlang/sunbeam");
        let sources = files_with_extension(&folder.join("src"), "erl")?;
        let headers = files_with_extension(&folder.join("src"), "hrl")?;
        let texts = sources.iter().chain(&headers).map(fs::read).collect::<Result<Vec<_>, _>>()?;
        let resource = fs::read(folder.join("ebin/sunbeam.app"))?;
        cached(self.installation, "sunbeam", (texts, &resource), |archive| {
            let ebin = format!("{OTP_ROOT}/lib/sunbeam-{}/ebin", env!("CARGO_PKG_VERSION"));
            archive.add_file(&format!("{ebin}/sunbeam.app"), &resource, MODIFIED, Packing::Plain);
            for module in module::load(self.installation, &sources, Purpose::Image)? {
                let is_rarely_loaded =
                    ["sunbeam_perf", "sunbeam_socket", "sunbeam_net", "sunbeam_disk", "sunbeam_upgrade"]
                        .iter()
                        .any(|it| module.name.starts_with(it));
                archive.add_file(
                    &format!("{ebin}/{}.beam", module.name),
                    &scanned(&without_debug_info(&module.beam), !is_rarely_loaded),
                    MODIFIED,
                    if is_rarely_loaded { Packing::Compressed } else { Packing::Plain },
                );
            }
            Ok(())
        })
    }
}

/// Gives the archive's surplus.
pub fn merge(image: &mut Builder, archive: &[u8], is_kept: impl Fn(&str) -> bool) -> Result<usize> {
    let Archive { entries, environment, .. } = Archive::parse(archive)?;
    let wanted = entries.iter().filter(|entry| is_kept(entry.path));
    wanted.for_each(|entry| image.add_entry(entry));
    Ok(environment.iter().find(|it| it.0 == SURPLUS).map_or(Ok(0), |it| it.1.parse())?)
}
