//! Compiles on the host, and looks at the listings. `tests/erlang/native_tests.erl` runs such code.

mod support;

use support::{Module, erl};

fn stage<'a>(listing: &'a str, name: &str) -> &'a str {
    let rest = listing.split_once(&format!("== {name}\n")).expect("the stage is listed").1;
    rest.split("== ").next().unwrap()
}

#[test]
fn listings_are_as_described() {
    let beam = erl(
        r#"{ok, _, Beam} = compile:file("tests/listings", [binary, report]), io:put_chars(binary:encode_hex(Beam))"#,
    );
    let byte = |digits: &[u8]| u8::from_str_radix(str::from_utf8(digits).unwrap(), 16).unwrap();
    let mut module = Module::new(beam.chunks(2).map(byte).collect());
    let mut checked = 0;
    for line in include_str!("listings.erl").lines() {
        let ["%%", name, title, count, text] = line.splitn(5, ' ').collect::<Vec<_>>()[..] else { continue };
        let (Some(index), Ok(count)) =
            (module.names().iter().position(|&known| known == name), count.parse::<usize>())
        else {
            continue;
        };
        let mut listing = String::new();
        module.compile(index, true, Some(&mut listing)).unwrap();
        let found = stage(&listing, title).lines().filter(|line| line.contains(text)).count();
        assert_eq!(found, count, "{line}\n{listing}");
        checked += 1;
    }
    assert_eq!(checked, 19);
}

/// The compiler checks its registers and its schedule meanwhile.
#[test]
fn the_core_of_otp_compiles() {
    let paths = erl(
        r#"[io:format("~ts~n", [F]) || F <- filelib:wildcard(code:lib_dir() ++ "/{kernel,stdlib,compiler}-*/ebin/*.beam")]"#,
    );
    let (mut total, mut refused) = (0, Vec::new());
    for path in String::from_utf8(paths).unwrap().lines() {
        let mut module = Module::new(std::fs::read(path).unwrap());
        module.has_records = true;
        for (index, name) in module.names().into_iter().enumerate() {
            total += 1;
            if module.compile(index, index % 4 != 0, None).is_err() {
                refused.push(format!("{path}: {name}"));
            }
        }
    }
    assert!(total > 15_000 && refused.is_empty(), "{} of {total} were refused: {refused:#?}", refused.len());
}
