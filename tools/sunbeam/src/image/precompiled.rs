//! The native code of an image: from the stock profile for OTP and Elixir, and from the user's for any module.

use super::scan::scanned;
use super::strip::is_code;
use crate::guest::MODIFIED;
use crate::host::installation::Installation;
use crate::host::{self, cached};
use crate::options::Backend;
use anyhow::{Context, Result};
use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};
use std::hash::Hash;
use std::rc::Rc;
use std::{env, fs};
use sunbeam_aot::{Kernel, Llvm, Module, Precompiler};
use sunbeam_image::{Archive, Builder, Entry, ORDERED_ATOMS_PATH, Packing, UNITS_FOLDER};
use sunbeam_ir::name;
use sunbeam_ir::profile::Profile;

/// In a cached archive, the folder with each module's searched atoms.
const ATOMS_FOLDER: &str = "/atoms";
/// With no more blocks than this, a function of the stock profile is compiled whole, and may be inlined.
const FEW_BLOCKS: usize = 8;

/// What OTP and Elixir spend their time on in most programs. `bench/training` makes one for each release.
pub struct Stock {
    pub text: String,
    parsed: OnceCell<Profile>,
}

impl Stock {
    pub fn open(installation: &Installation) -> Result<Stock> {
        let path = installation.root.join(format!("erlang/profiles/{}.profile", installation.release));
        let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        Ok(Stock { text, parsed: OnceCell::new() })
    }

    /// Most runs find all that they need in the cache, and do not parse it.
    pub fn profile(&self) -> Result<&Profile> {
        if let Some(profile) = self.parsed.get() {
            return Ok(profile);
        }
        let mut profile = self.text.parse().context("the stock profile")?;
        generalise(&mut profile);
        Ok(self.parsed.get_or_init(|| profile))
    }

    pub fn has(&self, module: &str) -> Result<bool> {
        Ok(self.profile()?.module(&name::atom(module)).is_some_and(|it| !it.functions.is_empty()))
    }
}

/// Takes out what is likely to differ in other programs, and inlining that would double the size of the code.
fn generalise(profile: &mut Profile) {
    for module in &mut profile.modules {
        for function in &mut module.functions {
            let foreign = function.callees.iter().filter(|it| it.1.split(':').next() != Some(&module.name));
            let open_sites = Vec::from_iter(foreign.map(|it| it.0));
            function.callees.retain(|(site, _)| !open_sites.contains(site));
            function.may_inline &= function.counts.len() <= FEW_BLOCKS;
            if function.may_inline {
                function.counts.iter_mut().skip(1).for_each(|(_, count)| *count = (*count).max(1));
            }
        }
    }
}

/// The units of some modules, and the atoms that they search among.
pub struct Units(Vec<u8>);

impl Units {
    /// `read` gives a profile and `.beam` files, each with whether to compile it or only to inline from it.
    /// `inputs` must change when they do.
    pub fn compile(
        installation: &Installation,
        backend: Backend,
        cache: &str,
        inputs: impl Hash,
        read: impl FnOnce() -> Result<(Profile, Vec<(Vec<u8>, bool)>)>,
    ) -> Result<Units> {
        let kernel = installation.kernel()?;
        let makers = [fs::metadata(&kernel)?.modified()?, fs::metadata(env::current_exe()?)?.modified()?];
        let folder = installation.toolchain.join("llvm");
        let find = || {
            Llvm::in_folder(&folder, &installation.cache.join("llvm"))
                .context("--backend llvm needs LLVM's tools: run `sunbeam setup llvm`")
        };
        let llvm = (backend == Backend::Llvm).then(find).transpose()?;
        let cache = format!("{cache}-{}", if llvm.is_some() { "llvm" } else { "native" });
        let archive = cached(installation, &cache, (inputs, makers), |archive| {
            let ((profile, files), kernel) =
                (read()?, Kernel::read(&fs::read(&kernel)?)?.running(installation.release));
            // The loader reports a damaged file.
            let modules = files
                .into_iter()
                .filter_map(|(bytes, is_own)| Some((Rc::new(Module::read(bytes).ok()?), is_own)));
            let ((modules, are_own), boot_modules): ((Vec<_>, Vec<_>), _) =
                (modules.unzip(), host::boot_modules(installation)?);
            let mut compiler = Precompiler::new(&kernel, &modules, &profile, &boot_modules);
            for (module, _) in modules.iter().zip(are_own).filter(|&(_, is_own)| is_own) {
                let Some(compiled) = compiler.compile(module, llvm.as_ref())? else { continue };
                let atoms = String::from_iter(compiled.searched_atoms.iter().flat_map(|text| [text, "\0"]));
                for (folder, contents) in [(UNITS_FOLDER, &*compiled.units), (ATOMS_FOLDER, atoms.as_bytes())]
                {
                    archive.add_file(
                        &format!("{folder}/{}", module.name()),
                        contents,
                        MODIFIED,
                        Packing::Plain,
                    );
                }
            }
            Ok(())
        });
        archive.map(Units)
    }
}

/// Of two that have the same module, the later is used.
pub fn add(image: &mut Builder, all: &[Units]) -> Result<()> {
    let mut atoms = BTreeSet::new();
    for Units(archive) in all {
        for entry in Archive::parse(archive)?.entries.iter().filter(|entry| !entry.is_directory()) {
            match entry.path.starts_with(ATOMS_FOLDER) {
                true => atoms.extend(str::from_utf8(entry.stored())?.split_terminator('\0')),
                false => image.add_entry(entry),
            }
        }
    }
    let atoms = String::from_iter(atoms.into_iter().flat_map(|text| [text, "\0"]));
    image.add_file(ORDERED_ATOMS_PATH, atoms.as_bytes(), MODIFIED, Packing::Plain);
    Ok(())
}

/// Compiles the image's modules that a profile names, and makes them quick to load.
pub fn for_profile(
    installation: &Installation,
    backend: Backend,
    image: &mut Builder,
    stock: &Stock,
    profile: &Profile,
) -> Result<Units> {
    let names: HashSet<_> = profile.modules.iter().map(|module| &*module.name).collect();
    let is_named = |entry: &Entry| {
        let file = entry.path.rsplit('/').next().and_then(|file| file.strip_suffix(".beam"));
        is_code(entry) && file.is_some_and(|module| names.contains(&*name::atom(module)))
    };
    let read = |entry: Entry| {
        Ok((entry.path.to_owned(), entry.permissions, scanned(&entry.read()?, true).into_owned()))
    };
    let files = image.entries().filter(is_named).map(read).collect::<Result<Vec<_>>>()?;
    for (path, permissions, contents) in &files {
        image.add_file(path, contents, MODIFIED, Packing::Plain);
        image.set_permissions(path, *permissions);
    }
    Units::compile(installation, backend, "profile", (&files, &stock.text, profile.to_string()), || {
        let mut both = stock.profile()?.clone();
        both.overlay(profile.clone());
        Ok((both, files.iter().map(|(.., contents)| (contents.clone(), true)).collect()))
    })
}
