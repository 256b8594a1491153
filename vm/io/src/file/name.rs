//! File names, which are encoded in UTF-8, or under `+fnl` in Latin-1.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use sunbeam_flags::Severity;
use sunbeam_term::{Bif, Fault, OrBadarg, Reserved, Result, Term, atom, bifs};

use super::LONGEST_NAME;
use crate::{Host, error};

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        file {
            "native_name_encoding"/0 => |vm| Ok(if vm.options.latin1_names { atom::LATIN1 } else { atom::UTF8 }),
        }
        prim_file {
            "internal_name2native"/1 => to_native,
            "internal_native2name"/1 => from_native,
            "internal_normalize_utf8"/1 => |vm, name| {
                str::from_utf8(&native(name)?).ok().or_badarg()?;
                Err(vm.context().call(atom::UNICODE, atom::intern("characters_to_nfc_list")?, &[name]))
            },
            "is_translatable"/1 => |vm, name| Ok((str::from_utf8(&native(name)?).is_ok() || vm.options.latin1_names).into()),
        }
    }
}

fn native<'heap>(name: Term) -> Result<Cow<'heap, [u8]>> {
    if name.binary_bits()?.size > LONGEST_NAME * 8 { Err(Fault::SystemLimit) } else { name.to_bytes() }
}

fn from_native(vm: &mut impl Host, name: Term) -> Result {
    let bytes = native(name)?;
    if vm.options.latin1_names {
        return vm.heap().list_with(&*bytes, |_, &byte| Ok(Term::small(byte.into())));
    }
    match (str::from_utf8(&bytes), vm.options.bad_names) {
        (Ok(text), _) => vm.heap().string(text),
        (_, Severity::Least) => error(vm.heap(), atom::intern("ignore")?),
        (_, Severity::Warning) => error(vm.heap(), atom::WARNING),
        (_, Severity::Error) => error(vm.heap(), atom::ERROR),
    }
}

/// A name that is too long is cut to one that is still too long, since nothing but `enametoolong` can come of it.
fn to_native(vm: &mut impl Host, name: Term) -> Result {
    let mut bytes = Vec::new();
    if name.is_list() {
        let mut characters = name.heads();
        for character in characters.by_ref().take(LONGEST_NAME + 1) {
            bytes.try_reserve(char::MAX_LEN_UTF8)?;
            match character.as_char().or_badarg()? {
                ascii @ ..'\u{80}' => bytes.push_reserved(ascii as u8),
                other if vm.options.latin1_names => {
                    bytes.push_reserved(u8::try_from(other).ok().or_badarg()?)
                }
                other => bytes.append_reserved(other.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        characters.rest.is_list().or_badarg()?;
    } else {
        let bits = name.binary_bits()?;
        bits.part(0, bits.size.min((LONGEST_NAME + 1) * 8)).append_to(&mut bytes)?;
    }
    (!bytes.contains(&0)).or_badarg()?;
    bytes.try_reserve_exact(1)?;
    bytes.push_reserved(0);
    vm.heap().binary_from_vec(bytes)
}
