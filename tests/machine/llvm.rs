//! `--backend llvm`. The tests of the language, the checksums and the random programs run under it too.

use crate::support::{Drive, Folder, bare_sunbeam, checkout, eval, otp};
use std::fs;
use std::rc::Rc;
use std::time::Instant;
use sunbeam_aot::{Kernel, Llvm, Module, Precompiler};
use sunbeam_ir::profile::Profile;

#[test]
#[ignore = "compiles them all again: make backends"]
fn llvm_takes_nearly_all_of_stdlibs_hot_functions() {
    let kernel = fs::read(checkout("target/sparc64-sunbeam/release/sunbeam-kernel")).unwrap();
    let profile: Profile =
        fs::read_to_string(checkout("erlang/profiles/27.profile")).unwrap().parse().unwrap();
    let folder = otp("erl")
        .args(["-noshell", "-eval", "io:put_chars(code:lib_dir(stdlib)), halt()."])
        .finish()
        .output();
    let files = profile
        .modules
        .iter()
        .filter_map(|module| fs::read(format!("{folder}/ebin/{}.beam", module.name)).ok());
    let (kernel, modules) =
        (Kernel::read(&kernel).unwrap(), Vec::from_iter(files.map(|it| Rc::new(Module::read(it).unwrap()))));
    let cache = Folder::new();
    let [ours, llvms] = [None, Some(Llvm::in_folder(&checkout(".toolchain/llvm"), cache.path()).unwrap())]
        .map(|llvm| {
            let (mut compiler, start) = (Precompiler::new(&kernel, &modules, &profile, &[]), Instant::now());
            let compiled =
                Vec::from_iter(modules.iter().filter_map(|it| compiler.compile(it, llvm.as_ref()).unwrap()));
            let [units, by_llvm, words] =
                compiled.iter().fold([0; 3], |[a, b, c], it| [a + it.count, b + it.by_llvm, c + it.words]);
            println!("{units} units, {by_llvm} by LLVM, {words} instructions, {:.1?}", start.elapsed());
            (units, by_llvm)
        });
    assert!(ours.0 > 500 && ours.0 == llvms.0 && llvms.1 * 10 >= llvms.0 * 9, "{ours:?} {llvms:?}");
}

#[test]
fn an_image_has_other_code_that_is_always_the_same_and_passes_strict_mode() {
    let folder = Folder::new();
    let [first, second, ours] =
        [("llvm", "1.elf"), ("llvm", "2.elf"), ("sunbeam", "3.elf")].map(|(backend, name)| {
            let (image, mut build) = (folder.path().join(name), bare_sunbeam("build"));
            build
                .args(["--eval", "io:write(lists:sort([2, 1]))", "--backend", backend, "-o"])
                .arg(&image)
                .finish()
                .exits(0);
            fs::read(image).unwrap()
        });
    assert!(first == second && first != ours);
    eval("io:write(lists:sort([2, 1]))").args(["--backend", "llvm", "--strict"]).finish().prints("[1,2]");
}

/// A call changes the condition codes, which LLVM does not know.
#[test]
fn a_comparison_is_right_after_a_helper_and_a_jump_table() {
    let folder = Folder::new();
    let body = "main() -> io:write(lists:sum([name(N rem 8) + take(N) + is_four(N) || N <- lists:seq(1, 80)])).
        take(N) -> Tag = make_ref(), self() ! {Tag, reply}, receive {Tag, Reply} -> reply = Reply, N end.
        is_four(N) -> self() ! {four, N}, receive {four, It} -> case It =:= 4 of true -> 1; false -> 0 end end.
        name(0) -> 3; name(1) -> 1; name(2) -> 4; name(3) -> 1; name(4) -> 5; name(5) -> 9; name(6) -> 2; name(7) -> 6.";
    let mut command = eval("tables:main()");
    command.arg(folder.module("tables", body)).args([
        "--train",
        "tables:main()",
        "--hot",
        "10",
        "--backend",
        "llvm",
    ]);
    command.finish().prints("3551");
}

#[test]
fn another_engine_refuses_a_back_end() {
    eval("ok")
        .args(["--backend", "llvm", "--engine", "native"])
        .finish()
        .refuses(1, "only --engine adaptive");
}
