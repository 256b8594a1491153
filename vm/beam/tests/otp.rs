//! Reads the installed OTP's own modules, whole and damaged.

use std::path::PathBuf;
use std::process::Command;
use sunbeam_beam::{Body, Error, File, Kind, Lines, Opcode, Operand, Type, check_digest};

fn otp_modules(pattern: &str) -> Vec<PathBuf> {
    let script = format!(
        r#"[io:format("~ts~n", [F]) || F <- filelib:wildcard(code:lib_dir() ++ "/*/ebin/{pattern}.beam")], halt()."#
    );
    let output = Command::new("erl").args(["-noshell", "-eval", &script]).output().expect("erl is on PATH");
    String::from_utf8(output.stdout).unwrap().lines().map(PathBuf::from).collect()
}

/// Uses everything that a successful scan promises.
fn read_whole(bytes: &[u8]) -> Result<(), Error> {
    let file = File::parse(bytes)?;
    let functions = file.scan(usize::MAX, drop)?;
    let mut body = Body::default();
    for function in &functions.list {
        body.decode(file.code, function).expect("a scanned function decodes");
        assert_eq!(body.sites().len(), function.site_count as usize);
        assert_eq!(body.instruction(body.entry_site() - 1).0, Opcode::FuncInfo);
        for site in body.sites() {
            let (opcode, operands) = body.instruction(site);
            for (&kind, &operand) in opcode.operands().iter().zip(operands) {
                match (kind, operand) {
                    (Kind::Callee, Operand::Label(label)) => assert!(functions.entered_at(label).is_some()),
                    (_, Operand::Label(label @ 1..)) => {
                        assert_eq!(
                            body.instruction(body.label_site(label)).1,
                            [Operand::Unsigned(label.into())]
                        );
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

#[test]
fn every_otp_module_is_accepted() {
    let modules = otp_modules("*");
    assert!(modules.len() > 200);
    for path in modules {
        let bytes = std::fs::read(&path).unwrap();
        assert_eq!(read_whole(&bytes).and(check_digest(&bytes)), Ok(()), "{}", path.display());
    }
}

#[test]
fn a_stored_scan_reads_back_and_leaves_the_digest() {
    for name in ["prim_file", "erl_parse", "crypto"] {
        let bytes = std::fs::read(&otp_modules(name)[0]).unwrap();
        let extended = sunbeam_beam::with_scan(&bytes, usize::MAX, Some(b"table")).unwrap();
        let stored = sunbeam_beam::Stored::in_file(&extended).unwrap();
        assert_eq!(Ok(stored.functions), File::parse(&bytes).unwrap().scan(usize::MAX, drop));
        assert_eq!(
            (Some(stored.md5), stored.inflated_literals),
            (sunbeam_beam::module_md5(&bytes, drop), Some(&b"table"[..]))
        );
        assert_eq!(
            sunbeam_beam::with_scan(&extended, usize::MAX, None),
            sunbeam_beam::with_scan(&bytes, usize::MAX, None)
        );
        assert_eq!(sunbeam_beam::module_md5(&extended, drop), sunbeam_beam::module_md5(&bytes, drop));
    }
}

#[test]
fn lines_and_types_are_read() {
    let bytes = std::fs::read(&otp_modules("erl_parse")[0]).unwrap();
    let file = File::parse(&bytes).unwrap();
    assert_eq!(file.module_name(), "erl_parse");
    assert_eq!(Type::parse_table(file.types)[0], Type::ANY);
    let lines = Lines::parse(file.lines);
    assert_eq!(lines.location(0), None);
    assert!((1..100).any(|index| lines.location(index).unwrap().file.is_some_and(|f| f.ends_with(".yrl"))));
}

#[test]
fn damage_is_refused_or_harmless() {
    let original = std::fs::read(&otp_modules("base64")[0]).unwrap();
    let code = File::parse(&original).unwrap().code;
    let code_end = code.as_ptr() as usize - original.as_ptr() as usize + code.len();
    let mut refused = 0;
    for position in (0..code_end).step_by(3) {
        let mut bytes = original.clone();
        bytes[position] ^= (position * 37 % 255 + 1) as u8;
        refused += usize::from(read_whole(&bytes).is_err());
        assert!(read_whole(&original[..position]).is_err());
    }
    assert!(refused > code_end / 6);
}

#[test]
fn a_later_instruction_set_is_too_new() {
    let mut bytes = std::fs::read(&otp_modules("base64")[0]).unwrap();
    let header = bytes.windows(4).position(|window| window == b"Code").unwrap();
    bytes[header + 19] = 184;
    let [oldest, next, ..] = sunbeam_release::Release::ALL;
    assert_eq!(File::parse_for(&bytes, oldest).unwrap_err(), Error::TooNew(184, oldest));
    assert_eq!(File::compiled_by(&bytes), Ok(Some(next)));
    bytes[header + 19] = 255;
    assert_eq!(File::compiled_by(&bytes), Ok(None));
}

#[test]
fn the_digest_notices_changed_code() {
    // One has funs, and the other only its `vsn`.
    for (module, has_funs) in [("sets", true), ("erl_bits", false)] {
        let mut bytes = std::fs::read(&otp_modules(module)[0]).unwrap();
        let file = File::parse(&bytes).unwrap();
        assert_eq!(!file.lambdas.is_empty(), has_funs);
        let middle = file.code.as_ptr() as usize - bytes.as_ptr() as usize + file.code.len() / 2;
        bytes[middle] ^= 0x10;
        assert!(check_digest(&bytes).is_err());
    }
}
