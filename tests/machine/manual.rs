//! The manual's `sh` blocks are run, page by page, and its links lead somewhere.

use crate::projects::mix_project;
use crate::support::{Drive, Folder, TIMEOUT, checkout};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

/// Keeps the guests isolated and the measurements short. `make` only says what it would do.
const STAND_INS: &str = r#"
set -eo pipefail
sunbeam() {
    local extra=()
    case $1 in run | shell | test | perf | bench) extra=(--isolated --timeout "$LIMIT") ;; esac
    [[ $1 = bench && $* != *--only* ]] && extra+=(--only length)
    [[ $1 = perf && $* != *--events* && $* != *--compare* ]] && extra+=(--events cycles)
    "$CHECKOUT/target/release/sunbeam" "$1" "${extra[@]}" "${@:2}"
}
make() { command make --dry-run --directory "$CHECKOUT" "$@" > /dev/null; }
qemu-system-sparc64() { timeout "$LIMIT" qemu-system-sparc64 "$@" | grep Hello; }
"#;

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(checkout("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([checkout("README.md")])
        .collect()
}

#[test]
fn its_commands_work() {
    let shop = "-module(shop). -export([checkout/0, checkout_test/0]). checkout() -> lists:seq(1, 9). checkout_test() -> checkout().";
    let (mix, folder) =
        (mix_project(), Folder::files(&[("src/shop.erl", shop), ("my_rebar3_project/src/shop.erl", shop)]));
    folder.file("my_rebar3_project/src/shop.app.src", r#"{application, shop, [{vsn, "1"}]}."#);
    folder.file("my_benchmarks/length.erl", fs::read(checkout("bench/programs/length.erl")).unwrap());
    symlink(mix.path(), folder.path().join("my_mix_project")).unwrap();
    for name in ["README.md", "bench", "examples", "tests"] {
        symlink(checkout(name), folder.path().join(name)).unwrap();
    }
    let mut blocks = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for (block, _) in text.split("```sh\n").skip(1).filter_map(|rest| rest.split_once("```")) {
            let mut bash = Command::new("bash");
            bash.args(["-c", &format!("{STAND_INS}{block}")]).current_dir(folder.path()).input("");
            let finished = bash
                .env("CHECKOUT", checkout(""))
                .env("LIMIT", TIMEOUT)
                .env("HOME", folder.path())
                .env("SUNBEAM_OTP", checkout(".toolchain/otp"))
                .finish();
            assert_eq!(
                finished.status,
                Some(0),
                "{}:\n{block}\n{}{}",
                page.display(),
                finished.stdout,
                finished.stderr
            );
            blocks += 1;
        }
    }
    assert!(blocks > 10);
}

#[test]
fn its_links_lead_to_files_and_headings() {
    let anchor = |heading: &str| -> String {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{}: {link}", page.display());
        }
    }
}
