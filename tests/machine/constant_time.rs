//! Makes the same calls of `crypto` with different secrets, on machines that are alike in all else, and compares what
//! the plugin saw: every instruction, and every address.
//!
//! QEMU 7.2 shows a plugin no registers, so the operands of a multiplication cannot be compared. There must be none
//! instead, in the cryptographic code. The runtime around it only moves a secret's bytes.

use crate::support::{Drive, Folder, checkout, eval, otp};
use object::{Object, ObjectSection, ObjectSymbol};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;

/// Secrets of random bits, of nearly all zeros, and of nearly all ones.
const KINDS: [&str; 3] = ["random", "sparse", "dense"];
/// What follows its call may depend on the result.
const PUBLISH: &str = "sunbeam_crypto::secret::publish";

/// These multiply or divide only sizes: to allocate a vector, and to cut a text into a sponge's blocks.
const OF_SIZES: [&str; 2] = ["<alloc::raw_vec::", "<sponge_cursor::"];

struct Functions {
    names: BTreeMap<u64, String>,
    crypto_section: Range<u64>,
}

impl Functions {
    fn read() -> Functions {
        let kernel = fs::read(checkout("target/sparc64-sunbeam/release/sunbeam-kernel")).unwrap();
        let elf = object::File::parse(&*kernel).unwrap();
        let name =
            |symbol: &object::Symbol| format!("{:#}", rustc_demangle::demangle(symbol.name().unwrap()));
        let names =
            elf.symbols().filter(|symbol| symbol.size() > 0).map(|it| (it.address(), name(&it))).collect();
        let section = elf.section_by_name(".crypto").unwrap();
        Functions { names, crypto_section: section.address()..section.address() + section.size() }
    }

    fn at(&self, address: u64) -> &str {
        self.names.range(..=address).next_back().map_or("", |(_, name)| name)
    }

    /// SHA-256 lies outside the section, since the seed needs it too.
    fn is_cryptographic(&self, address: u64) -> bool {
        self.crypto_section.contains(&address) || self.at(address).contains("sha2::")
    }

    /// The function that a product is made for, if that computes with secrets. A routine such as `__multi3` works for its caller.
    fn multiplier(&self, (address, call): (u64, u64)) -> Option<&str> {
        let is_routine =
            self.at(address).starts_with("__") || self.at(address).starts_with("compiler_builtins");
        let place = if is_routine { call } else { address };
        let is_of_sizes = OF_SIZES.iter().any(|start| self.at(place).starts_with(start));
        (self.is_cryptographic(place) && !is_of_sizes).then(|| self.at(place))
    }
}

#[derive(Default)]
struct Footprint {
    path: u64,
    executions: BTreeMap<u64, u64>,
    accesses: BTreeMap<u64, u64>,
    products: Vec<(u64, u64)>,
}

fn parse(report: &str) -> Vec<Footprint> {
    let (mut footprints, mut open) = (Vec::new(), Footprint::default());
    for line in report.lines() {
        let numbers = Vec::from_iter(line.split(' ').skip(1).map(|word| word.parse::<u64>().unwrap()));
        match numbers[..] {
            [address, executions, accesses] => {
                open.executions.insert(address, executions);
                open.accesses.insert(address, accesses);
            }
            [address, call] => open.products.push((address, call)),
            _ => footprints.push(Footprint { path: numbers[0], ..std::mem::take(&mut open) }),
        }
    }
    footprints
}

/// The calls' names, and their footprints.
fn observe(functions: &Functions, set: &str, kind: &str) -> Vec<(String, Footprint)> {
    let folder = Folder::new();
    folder.compile(&[checkout("tests/crypto/secrets.erl")]);
    let write = format!("secrets:write({set}, {kind}, \"calls\"), halt()");
    let names = otp("erl").current_dir(folder.path()).args(["-noshell", "-eval", &write]).finish().output();

    // The command's own plugin is counting. A copy is loaded apart from it.
    fs::copy(checkout("target/release/libsunbeam_plugin.so"), folder.path().join("plugin.so")).unwrap();
    let (until, _) = functions.names.iter().find(|(_, name)| *name == PUBLISH).expect(PUBLISH);
    let place = folder.path().to_str().unwrap().replace(',', ",,");
    let mut guest = eval(r#"secrets:make("calls")"#);
    guest.current_dir(folder.path()).args(["secrets.beam", "--file", "calls:calls", "--engine", "emulator"]);
    guest.args(["--counters", "instructions", "--qemu-arg=-plugin"]);
    guest
        .arg(format!("--qemu-arg={place}/plugin.so,footprints={place}/report,until={until}"))
        .finish()
        .prints("");

    let footprints = parse(&fs::read_to_string(folder.path().join("report")).unwrap());
    assert_eq!(footprints.len(), names.lines().count());
    names.lines().map(String::from).zip(footprints).collect()
}

/// For each call and kind of leak, the functions where it shows.
fn leaks(set: &str, kinds: &[&str]) -> BTreeMap<(String, &'static str), BTreeSet<String>> {
    let functions = Functions::read();
    let runs = Vec::from_iter(kinds.iter().map(|kind| observe(&functions, set, kind)));
    let differing = |ours: &BTreeMap<u64, u64>, theirs: &BTreeMap<u64, u64>| {
        let addresses = ours.keys().chain(theirs.keys()).filter(|at| ours.get(at) != theirs.get(at));
        Vec::from_iter(addresses.map(|&at| functions.at(at)))
    };
    let mut leaks = BTreeMap::<_, BTreeSet<_>>::new();
    for ((name, first), (_, other)) in runs.iter().flat_map(|run| runs[0].iter().zip(run)) {
        assert!(other.executions.keys().any(|&at| functions.is_cryptographic(at)), "{name} was not seen");
        let mut note = |kind, places: Vec<&str>| {
            leaks.entry((name.clone(), kind)).or_default().extend(places.into_iter().map(String::from))
        };
        if first.path != other.path {
            note("branch", differing(&first.executions, &other.executions));
        } else if first.accesses != other.accesses {
            note("address", differing(&first.accesses, &other.accesses));
        }
        if let products @ [_, ..] =
            &Vec::from_iter(other.products.iter().filter_map(|&it| functions.multiplier(it)))[..]
        {
            note("product", products.to_vec());
        }
    }
    leaks
}

fn assert_no_leaks(sets: &[&str]) {
    let leaks = Vec::from_iter(sets.iter().flat_map(|set| leaks(set, &KINDS)));
    assert!(leaks.is_empty(), "{leaks:#?}");
}

#[test]
fn what_tls_usually_needs_has_no_leak() {
    assert_no_leaks(&["usual", "rsa"]);
}

#[test]
#[ignore = "for `make constant-time`"]
fn nor_has_the_rest() {
    assert_no_leaks(&["oaep", "curves", "dsa", "diffie_hellman", "cbc"]);
}

/// RC4 looks its key up in a table. A power with an even modulus branches on its exponent, and uses `mulx`.
#[test]
fn each_kind_of_leak_is_caught() {
    let leaks = leaks("leaky", &KINDS[..2]);
    for (call, kind, place) in [
        ("table", "address", "rc4"),
        ("branch", "branch", "crypto_bigint"),
        ("branch", "product", "crypto_bigint"),
    ] {
        let places = leaks.get(&(call.into(), kind));
        assert!(
            places.is_some_and(|places| places.iter().any(|it| it.contains(place))),
            "{call}, {kind}: {leaks:#?}"
        );
    }
    assert!(!leaks.contains_key(&("table".into(), "branch")), "{leaks:#?}");
}
