//! What `crypto` tells of its library, its two small utilities, and the parts of OpenSSL that are absent.

use sunbeam_term::{Bif, Context, OrBadarg, atom, fallible, work};

use crate::cipher::xor;
use crate::failure::{Failure, Outcome};
use crate::nif::{Argument, nifs, record};
use crate::secret::Mask;

const INSTRUCTIONS_PER_BYTE: usize = 16;

pub static NIFS: &[Bif<Context>] = nifs! { crypto;
    "info_lib"/0 => |context, []| {
        let heap = &mut context.heap;
        let library = [heap.binary(b"RustCrypto")?, 0.into(), heap.binary(VERSION.as_bytes())?];
        let library = heap.tuple(&library)?;
        Ok(heap.list([library])?)
    },
    "info_nif"/0 => info,
    "info_fips"/0 => |_, []| Ok(atom::intern("not_supported")?),
    "enable_fips_mode_nif"/1 => |_, [wanted]| Ok((!wanted.term.as_bool().or_badarg()?).into()),
    "do_exor"/2 => |context, [left, right]| {
        let (mut left, right) = (fallible::copied(&left.term.to_bytes()?)?, right.term.to_bytes()?);
        (left.len() == right.len()).or_badarg()?;
        work::pieces(left.len(), INSTRUCTIONS_PER_BYTE).for_each(|piece| xor(&mut left[piece.clone()], &right[piece]));
        Ok(context.heap.binary_from_vec(left)?)
    },
    "hash_equals_nif"/2 => |_, [left, right]| {
        let (left, right) = (left.term.to_bytes()?, right.term.to_bytes()?);
        (left.len() == right.len()).or_badarg()?;
        let pieces = work::pieces(left.len(), INSTRUCTIONS_PER_BYTE);
        let is_equal = pieces.fold(Mask::YES, |all, piece| all & Mask::same(&left[piece.clone()], &right[piece]));
        Ok(is_equal.reveal().into())
    },

    // As with an OpenSSL before 3.5, which has no post-quantum algorithms.
    "kem_algorithms_nif"/0 since 28 => |_, []| Ok(sunbeam_term::Term::NIL),
    "encapsulate_key_nif"/2 since 28 => absent,
    "decapsulate_key_nif"/3 since 28 => absent,
    "pkey_sign_heavy_nif"/5 since 28 => |_, [algorithm, ..]| Err(algorithm.unsupported("Unsupported algorithm")),

    "engine_add_nif"/1 => absent,
    "engine_by_id_nif"/1 => absent,
    "engine_ctrl_cmd_strings_nif"/3 => absent,
    "engine_free_nif"/1 => absent,
    "engine_get_all_methods_nif"/0 => absent,
    "engine_get_first_nif"/0 => absent,
    "engine_get_id_nif"/1 => absent,
    "engine_get_name_nif"/1 => absent,
    "engine_get_next_nif"/1 => absent,
    "engine_init_nif"/1 => absent,
    "engine_load_dynamic_nif"/0 => absent,
    "engine_register_nif"/2 => absent,
    "engine_remove_nif"/1 => absent,
    "engine_unregister_nif"/2 => absent,
    "ensure_engine_loaded_nif"/2 => absent,
};

const VERSION: &str = concat!("RustCrypto in Sunbeam ", env!("CARGO_PKG_VERSION"));

fn absent<const N: usize>(_: &mut Context, _: [Argument; N]) -> Outcome {
    Err(Failure::Plain("notsup"))
}

fn info(context: &mut Context, []: [Argument; 0]) -> Outcome {
    let version = context.heap.string(VERSION)?;
    let fields = [
        ("compile_type", atom::NORMAL),
        ("link_type", atom::intern("static")?),
        ("cryptolib_version_compiled", version),
        ("cryptolib_version_linked", version),
    ];
    Ok(record(&mut context.heap, &fields)?)
}
