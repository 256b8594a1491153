//! Runs the graphs in `tests/graphs`, whose comments say what should come of them:
//!
//! | Comment | Means |
//! |---|---|
//! | `; without: TECHNIQUE` | Switch off `scheduling` or `coagulation` |
//! | `; stage: TITLE` | The checks below are of this stage, from its top |
//! | `; check: TEXT` | A later line has this text |
//! | `; next: TEXT` | The very next line has it |
//! | `; not: TEXT` | No line of the stage has it |

use crate::support::{compile_text, stage};
use sunbeam_compiler::{LinkError, Options};
use sunbeam_ir::name::Names;

fn run(text: &str) -> Result<(), String> {
    let directives = text.lines().filter_map(|line| line.trim().strip_prefix("; ")?.split_once(": "));
    let has = |technique| !directives.clone().any(|directive| directive == ("without", technique));
    let options =
        Options { schedule: has("scheduling"), coagulate: has("coagulation"), ..Options::default() };
    let (_, listing) = compile_text(text, options);
    let (mut whole, mut rest, mut checks) = ("", "".lines(), 0);
    for (directive, argument) in directives {
        let holds = match directive {
            "stage" => {
                whole = stage(&listing, argument);
                rest = whole.lines();
                continue;
            }
            "check" => rest.any(|line| line.contains(argument)),
            "next" => rest.next().is_some_and(|line| line.contains(argument)),
            "not" => !whole.is_empty() && !whole.contains(argument),
            _ => continue,
        };
        holds.then(|| checks += 1).ok_or_else(|| format!("`{directive}: {argument}` fails in\n{listing}"))?;
    }
    if checks > 0 { Ok(()) } else { Err(format!("nothing is checked in\n{listing}")) }
}

#[test]
fn graphs_compile_as_their_comments_say() {
    let paths = Vec::from_iter(std::fs::read_dir("tests/graphs").unwrap().map(|entry| entry.unwrap().path()));
    let failures = Vec::from_iter(paths.iter().filter_map(|path| {
        run(&std::fs::read_to_string(path).unwrap()).err().map(|why| format!("{}: {why}", path.display()))
    }));
    assert!(!paths.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_kind_of_check_can_fail() {
    let text = include_str!("../graphs/symbols.ir");
    for wrong in ["check: sdivx", "next: retl", "not: sethi"] {
        assert!(run(&format!("{text}\n; stage: SPARC\n; {wrong}")).is_err(), "{wrong}");
    }
}

#[test]
fn linking_refuses_a_missing_symbol_a_wide_one_and_atoms_in_another_order() {
    let text = include_str!("../graphs/symbols.ir");
    let (names, mut unit) =
        (sunbeam_ir::text::parse(text).unwrap().1, compile_text(text, Options::default()).0);
    let mut link_with_west_at =
        |west: Option<u64>| {
            let mut code = vec![0; unit.word_count()];
            unit.link(&mut code, 0x10_0000, |symbol| {
                if names.spell(symbol) == "atom:west" { west } else { Some(0x5004) }
            })
        };
    assert_eq!(link_with_west_at(Some(0x6004)), Ok(()));
    assert_eq!(link_with_west_at(Some(0x4004)), Err(LinkError::WrongAtomOrder));
    assert!(matches!(link_with_west_at(None), Err(LinkError::Undefined(_))));
    assert!(matches!(link_with_west_at(Some(1 << 32)), Err(LinkError::OutOfRange(_))));
}
