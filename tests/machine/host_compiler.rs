//! A unit compiled on the host for a kernel is, after relocation, what that kernel compiles from the same feedback.

use crate::support::{Drive, Folder, checkout, eval};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use sunbeam_aot::{Files, Kernel, Module};
use sunbeam_compiler::{LinkedListing, Options};
use sunbeam_ir::SymbolKind;
use sunbeam_ir::name::{self, Names};
use sunbeam_ir::profile::Profile;

const KERNEL: &str = "target/sparc64-sunbeam/release/sunbeam-kernel";

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// What follows a keyword, on each line of a listing that starts with it.
fn fields<'a>(listing: &'a str, keyword: &'a str) -> impl Iterator<Item = &'a str> {
    listing.lines().filter_map(move |line| line.strip_prefix(keyword)?.strip_prefix(' '))
}

fn number(text: &str) -> u64 {
    u64::from_str_radix(text.trim_start_matches("0x"), 16).unwrap()
}

fn symbols(listing: &str) -> impl Iterator<Item = (&str, u64)> {
    fields(listing, "symbol")
        .map(|line| line.split_once(' ').unwrap())
        .map(|(name, value)| (name, number(value)))
}

/// Compiles the function of one of the kernel's listings, and links it at the same address. The listing gives
/// only the addresses of what is loaded: those of routines and BIFs come from the kernel's file.
fn compile_like(files: &mut Files, listing: &str) -> Option<String> {
    let function = files.find(fields(listing, "function").next().unwrap()).unwrap();
    let (mut unit, loaded) =
        (files.compile(function, Options::default()).ok()?, HashMap::<_, _>::from_iter(symbols(listing)));
    let value_of = &|symbol: sunbeam_ir::Symbol| match symbol.kind() {
        SymbolKind::Routine | SymbolKind::Bif => files.kernel_value(symbol),
        _ => loaded.get(&*files.spell(symbol)).copied(),
    };
    let (mut code, address) =
        (vec![0; unit.word_count()], number(fields(listing, "address").next().unwrap()) as u32);
    unit.link(&mut code, address, value_of).ok()?;
    Some(LinkedListing { unit: &unit, names: files, code: &code, address, value_of }.to_string())
}

fn compare(how: &str) {
    let (folder, sources) = (Folder::new(), files_in(&checkout("bench/programs"), "erl"));
    let benchmarks = BTreeSet::from_iter(sources.iter().map(|path| stem(path)));
    assert_eq!(benchmarks.len(), 27);
    folder.compile(&[&sources[..], &[checkout("tests/compiler/comparison.erl")]].concat());
    let mut command =
        eval(&format!("comparison:main({how}, [{}])", Vec::from_iter(benchmarks.clone()).join(",")));
    command.args(files_in(folder.path(), "beam")).args(["--memory", "256", "--", "+check"]);
    let output = command.finish().output();
    let mut parts = output.split("== unit\n");
    let (profile, listings): (Profile, Vec<_>) = (parts.next().unwrap().parse().unwrap(), parts.collect());

    // Sunbeam's own modules are left out, as only the image has them. The benchmarks call none.
    let applications = fs::read_dir(checkout(".toolchain/otp/lib")).unwrap();
    let folders = applications.map(|entry| entry.unwrap().path().join("ebin")).chain([folder.path().into()]);
    let paths = folders.flat_map(|folder| files_in(&folder, "beam"));
    let paths = paths.filter(|path| profile.module(&name::atom(stem(path))).is_some());
    let modules = Vec::from_iter(paths.map(|path| Rc::new(Module::read(fs::read(path).unwrap()).unwrap())));
    let compiled =
        BTreeSet::from_iter(listings.iter().map(|listing| fields(listing, "function").next().unwrap()));
    for module in modules.iter().filter(|module| benchmarks.contains(module.name())) {
        assert!(
            (0..module.functions.list.len()).all(|index| compiled.contains(&*module.function_name(index)))
        );
    }

    let kernel = Kernel::read(&fs::read(checkout(KERNEL)).unwrap()).unwrap();
    let atoms = listings.iter().flat_map(|listing| symbols(listing));
    let atoms =
        HashMap::from_iter(atoms.filter_map(|(name, word)| Some((name.strip_prefix("atom:")?.into(), word))));
    let differing = |profile: &Profile| {
        let mut files = Files::new(&kernel, modules.clone(), profile);
        files.atom_words = atoms.clone();
        let pairs =
            listings.iter().map(|&listing| (listing, compile_like(&mut files, listing).unwrap_or_default()));
        Vec::from_iter(pairs.filter(|(kernels, hosts)| kernels != hosts))
    };
    let wrong = differing(&profile);
    if let [(kernels, hosts), ..] = &wrong[..] {
        panic!(
            "{} of {} differ. The kernel has\n{kernels}\nand the host\n{hosts}",
            wrong.len(),
            listings.len()
        );
    }

    // The feedback does shape the code, and that of other versions of the modules is not applied.
    let mut stale: Profile = profile.to_string().parse().unwrap();
    stale.modules.iter_mut().for_each(|module| module.digest[0] ^= 1);
    let without_feedback = differing(&Profile::default());
    assert!(without_feedback.len() > benchmarks.len() && differing(&stale) == without_feedback);

    let words: usize =
        listings.iter().flat_map(|listing| fields(listing, "code")).map(|line| line.split(' ').count()).sum();
    println!(
        "{} units of {words} words are the same; {} need the feedback",
        listings.len(),
        without_feedback.len()
    );
}

#[test]
fn every_function_of_the_benchmarks_is_the_same() {
    compare("once");
}

#[test]
#[ignore = "`make host-compiler` runs it"]
fn so_is_all_that_is_compiled_once_they_are_warm() {
    compare("warm");
}

#[test]
fn a_file_that_is_not_such_a_kernel_is_refused() {
    let refusal = |bytes: &[u8]| Kernel::read(bytes).unwrap_err().to_string();
    assert_eq!(refusal(b"FOR1"), "the kernel is not a big-endian 64-bit ELF file");
    let loader = fs::read(checkout(KERNEL).with_file_name("sunbeam-loader")).unwrap();
    assert_eq!(refusal(&loader), "the kernel has no table for the compiler");
}
