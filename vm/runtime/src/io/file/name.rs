//! File names, which are always encoded in UTF-8.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs};

use super::LONGEST_NAME;
use crate::io::error;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    file {
        "native_name_encoding"/0 => |_| Ok(atom::UTF8),
    }
    prim_file {
        "internal_name2native"/1 => to_native,
        "internal_native2name"/1 => |vm, name| match str::from_utf8(&native(name)?) {
            Ok(text) => vm.heap().string(text),
            Err(_) => error(vm.heap(), atom::WARNING),
        },
        "internal_normalize_utf8"/1 => |vm, name| {
            str::from_utf8(&native(name)?).ok().or_badarg()?;
            Err(vm.context().call(atom::UNICODE, atom::intern("characters_to_nfc_list")?, &[name]))
        },
        "is_translatable"/1 => |_, name| Ok(str::from_utf8(&native(name)?).is_ok().into()),
    }
};

fn native<'heap>(name: Term) -> Result<Cow<'heap, [u8]>> {
    if name.binary_bits()?.size > LONGEST_NAME * 8 { Err(Fault::SystemLimit) } else { name.to_bytes() }
}

/// A name that is too long is cut to one that is still too long, since nothing but `enametoolong` can come of it.
fn to_native(vm: &mut Vm, name: Term) -> Result {
    let mut bytes = Vec::new();
    if name.is_list() {
        let mut characters = name.heads();
        for character in characters.by_ref().take(LONGEST_NAME + 1) {
            bytes.try_reserve(char::MAX_LEN_UTF8)?;
            match character.as_char().or_badarg()? {
                ascii @ ..'\u{80}' => bytes.push(ascii as u8),
                other => bytes.extend_from_slice(other.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        characters.rest.is_list().or_badarg()?;
    } else {
        let bits = name.binary_bits()?;
        bits.part(0, bits.size.min((LONGEST_NAME + 1) * 8)).append_to(&mut bytes)?;
    }
    (!bytes.contains(&0)).or_badarg()?;
    bytes.try_reserve_exact(1)?;
    bytes.push(0);
    vm.heap().binary_from_vec(bytes)
}
