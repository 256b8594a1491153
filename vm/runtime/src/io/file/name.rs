//! File names, which are always encoded in UTF-8.

use alloc::vec::Vec;

use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs};

use crate::io::error;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    file {
        "native_name_encoding"/0 => |_| Ok(atom::UTF8),
    }
    prim_file {
        "internal_name2native"/1 => to_native,
        "internal_native2name"/1 => |vm, name| match str::from_utf8(&name.to_bytes()?) {
            Ok(text) => vm.heap().string(text),
            Err(_) => error(vm.heap(), atom::WARNING),
        },
        "internal_normalize_utf8"/1 => |vm, name| {
            str::from_utf8(&name.to_bytes()?).ok().or_badarg()?;
            Err(vm.context().call(atom::UNICODE, atom::intern("characters_to_nfc_list")?, &[name]))
        },
        "is_translatable"/1 => |_, name| Ok(str::from_utf8(&name.to_bytes()?).is_ok().into()),
    }
};

fn to_native(vm: &mut Vm, name: Term) -> Result {
    let mut bytes = Vec::new();
    if name.is_list() {
        bytes = name.to_text()?.into_bytes();
    } else {
        name.binary_bits()?.append_to(&mut bytes)?;
    }
    (!bytes.contains(&0)).or_badarg()?;
    bytes.try_reserve_exact(1)?;
    bytes.push(0);
    vm.heap().binary_from_vec(bytes)
}
