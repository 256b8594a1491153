//! A seeded test: a damaged module is refused, or else loads and translates without a panic.

extern crate std;

use alloc::vec::Vec;
use std::process::Command;

use sunbeam_code::Mfa;
use sunbeam_term::{Term, atom};

use super::translate::Buffers;
use crate::{Builtin, Code, Position, Prepared};

/// Compiled as it is and as OTP 24 would have, it has nearly every instruction.
const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/erlang/code/victim.erl");

fn compiled(options: &str) -> Vec<u8> {
    let script = alloc::format!(
        "{{ok, _, Beam}} = compile:file(os:getenv(\"SOURCE\"), [binary, deterministic {options}]),
         io:put_chars([[integer_to_list(Byte), $\\s] || <<Byte>> <= Beam]), halt()."
    );
    let mut erl = Command::new("erl");
    let output = erl.args(["-noshell", "-eval", &script]).env("SOURCE", SOURCE).output().unwrap();
    str::from_utf8(&output.stdout).unwrap().split_whitespace().map(|byte| byte.parse().unwrap()).collect()
}

fn builtins() -> impl Iterator<Item = (Mfa, Builtin)> {
    let atom = |text| atom::intern(text).unwrap();
    let all = [sunbeam_bif::FAMILIES, sunbeam_bytes::FAMILIES].into_iter().flatten().copied().flatten();
    all.map(move |bif| ((atom(bif.module), atom(bif.name), bif.arity), Builtin::Local(bif.entry)))
}

struct Loader {
    code: Code,
    translations: Buffers,
    name: Term,
}

impl Loader {
    /// Does all that can be done with a module, short of running it.
    fn accepts(&mut self, bytes: &[u8]) -> bool {
        let Ok(prepared) = Prepared::new(self.name, bytes.to_vec().into(), false, false) else {
            return false;
        };
        let module = self.code.admit(prepared);
        let mut heap = sunbeam_term::Heap::default();
        for function in module.functions() {
            let threaded =
                self.translations.translate(&self.code, function, function.index % 2 == 1).unwrap();
            Position { function, site: threaded.feedback.len() - 1 }.to_term(&mut heap).unwrap();
        }
        for item in [atom::MD5, atom::EXPORTS, atom::NIFS, atom::ATTRIBUTES, atom::COMPILE] {
            _ = sunbeam_code::module_info(&mut heap, module, item);
        }

        // SAFETY: it was never given a name.
        unsafe { self.code.free(module) };
        true
    }
}

#[test]
fn damage_is_refused_or_harmless() {
    let name = atom::intern("victim").unwrap();
    let mut loader = Loader { code: Code::new(builtins(), false), translations: Buffers::default(), name };
    let inputs: usize = std::env::var("FUZZ_INPUTS").map_or(10_000, |inputs| inputs.parse().unwrap());
    let mut seed = 1_usize;
    let mut random = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) % bound
    };
    for original in [compiled(""), compiled(", r24")] {
        assert!(loader.accepts(&original));
        assert!((0..original.len()).all(|length| !loader.accepts(&original[..length])));
        let mut refused = 0;
        for step in 0..inputs / 2 {
            let (mut bytes, at) = (original.clone(), step % original.len());
            match random(5) {
                0 => bytes[at] ^= 1 << random(8),
                1 => bytes[at] = [0, 0x7f, 0xff, 0x18, 0xf8][random(5)],
                // The same kind of operand, with another value.
                2 => bytes[at] ^= (1 + random(15) as u8) << 4,
                3 => bytes[at..].iter_mut().take(2 + random(3)).for_each(|byte| *byte = random(256) as u8),
                _ => bytes[at] = random(256) as u8,
            }
            refused += usize::from(!loader.accepts(&bytes));
        }
        assert!(refused > inputs / 6);
    }
    assert_eq!(loader.code.bytes(), 0);
}
