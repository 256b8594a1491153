//! Compiles on the host, and looks at the listings. `tests/erlang/native_tests.erl` runs such code.

mod files;
mod round_trip;
mod support;

use sunbeam_compiler::cost::STEP;
use support::{Subject, core_of_otp, erl, stage, steps};

/// The script binds `Beam`.
fn compiled(script: &str) -> Subject {
    let hex = erl(&format!("{script}, io:put_chars(binary:encode_hex(Beam))"));
    let byte = |digits: &[u8]| u8::from_str_radix(str::from_utf8(digits).unwrap(), 16).unwrap();
    Subject::new(hex.chunks(2).map(byte).collect(), false)
}

#[test]
fn listings_are_as_described() {
    let mut module = compiled(r#"{ok, _, Beam} = compile:file("tests/listings", [binary, report])"#);
    let mut checked = 0;
    for line in include_str!("../listings.erl").lines() {
        let ["%%", name, title, count, text] = line.splitn(5, ' ').collect::<Vec<_>>()[..] else { continue };
        let (Some(index), Ok(count)) =
            (module.names().iter().position(|&known| known == name), count.parse::<usize>())
        else {
            continue;
        };
        let mut listing = String::new();
        module.compile(index, true, &|_| Ok(()), Some(&mut listing)).unwrap();
        let found = stage(&listing, title).lines().filter(|line| line.contains(text)).count();
        assert_eq!(found, count, "{line}\n{listing}");
        checked += 1;
    }
    assert_eq!(checked, 26);
}

#[test]
fn compiling_ends_soon_after_it_is_refused() {
    let mut module = compiled(r#"{ok, Beam} = file:read_file(code:which(erl_eval))"#);
    let index = (0..module.names().len()).max_by_key(|&index| module.code_bytes(index)).unwrap();
    let whole = steps::compile_within(&mut module, index, true, usize::MAX).0;
    assert!(whole > 20 * STEP, "{whole}");
    for limit in (0..40).map(|part| whole / 41 * part) {
        let (spent, outcome) = steps::compile_within(&mut module, index, true, limit);
        // Scheduling and filling delay slots run to their ends.
        assert!(outcome.is_err() && spent < limit + whole / 5, "{spent} of {limit}");
    }
}

/// The compiler checks its registers and its schedule meanwhile, and `steps` its memory.
#[test]
fn the_core_of_otp_compiles() {
    let (mut total, mut refused) = (0, Vec::new());
    for path in core_of_otp() {
        let mut module = Subject::new(std::fs::read(&path).unwrap(), true);
        for (index, name) in module.names().into_iter().enumerate() {
            total += 1;
            if steps::compile_within(&mut module, index, index % 4 != 0, usize::MAX).1.is_err() {
                refused.push(format!("{path}: {name}"));
            }
        }
    }
    assert!(total > 15_000 && refused.is_empty(), "{} of {total} were refused: {refused:#?}", refused.len());
}
