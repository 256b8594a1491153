//! One module as a whole program, for a kernel that is made up. Every function may be inlined, none has
//! feedback, and whatever is imported is a BIF.

pub mod steps;

use std::fmt::Write;
use std::process::Command;
use std::rc::Rc;
use sunbeam_aot::{Builtin, Files, Kernel, Module};
use sunbeam_beam::Opcode;
use sunbeam_compiler::cost::Spend;
use sunbeam_compiler::{Compiler, Layout, Options, TooLarge, Unit};
use sunbeam_ir::name;
use sunbeam_ir::profile::{FunctionProfile, ModuleProfile, Profile};

/// What the host's OTP writes when it evaluates this.
pub fn erl(script: &str) -> Vec<u8> {
    let output = Command::new("erl")
        .args(["-noshell", "-eval", &format!("{script}, halt().")])
        .output()
        .expect("erl is on PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    output.stdout
}

/// The paths of the modules of `kernel`, `stdlib` and `compiler`.
pub fn core_of_otp() -> Vec<String> {
    let paths = erl(
        r#"[io:format("~ts~n", [F]) || F <- filelib:wildcard(code:lib_dir() ++ "/{kernel,stdlib,compiler}-*/ebin/*.beam")]"#,
    );
    String::from_utf8(paths).unwrap().lines().map(String::from).collect()
}

pub fn stage<'a>(listing: &'a str, name: &str) -> &'a str {
    let rest = listing.split_once(&format!("== {name}\n")).expect("the stage is listed").1;
    rest.split("\n== ").next().unwrap()
}

/// Each field is at eight times its number.
pub fn layout() -> Layout {
    Layout(std::array::from_fn(|index| 8 * index as u64))
}

pub struct Subject {
    module: Rc<Module>,
    files: Files<'static>,
}

impl Subject {
    /// With `has_counts`, every other function has block counts, which are made up.
    pub fn new(bytes: Vec<u8>, has_counts: bool) -> Subject {
        let module = Rc::new(Module::read(bytes).unwrap());
        let imports = module.file.imports.iter().filter(|import| module.atom(import.module) != module.name());
        let imports =
            imports.map(|import| (module.atom(import.module), module.atom(import.function), import.arity));
        let builtins = imports.chain([("erlang", "send", 2)]).map(|(module, name, arity)| Builtin {
            releases: sunbeam_term::release::Releases::ALL,
            module: module.into(),
            name: name.into(),
            arity: arity as u8,
            entry: 0,
            takes_vm: false,
        });
        let kernel = Box::new(Kernel { layout: layout(), routines: [0; _], builtins: builtins.collect() });

        let functions = (0..module.functions.list.len()).map(|index| {
            let body = module.decode(index);
            let labels = body
                .sites()
                .filter(|&site| has_counts && index % 2 == 1 && body.instruction(site).0 == Opcode::Label);
            let count =
                |site| if site == body.entry_site() { 100 } else { ((site + index) * 37 % 7 * 16) as u32 };
            let counts = labels.map(|site| (site, count(site))).collect();
            FunctionProfile {
                name: module.function_name(index),
                may_inline: true,
                counts,
                ..Default::default()
            }
        });
        let own = ModuleProfile {
            name: name::atom(module.name()),
            digest: module.digest,
            functions: functions.collect(),
        };
        let profile = Profile { modules: vec![own] };
        Subject { files: Files::new(Box::leak(kernel), [module.clone()], &profile), module }
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.module.functions.list.iter().map(|function| self.module.atom(function.name)).collect()
    }

    pub fn code_bytes(&self, index: usize) -> usize {
        self.module.functions.list[index].bytes.len()
    }

    /// Compiles the function with this index.
    pub fn compile(
        &mut self,
        index: usize,
        speculate: bool,
        spend: Spend,
        listing: Option<&mut String>,
    ) -> Result<Unit, TooLarge> {
        let function = self.files.find(&self.module.function_name(index)).unwrap();
        let options = Options { speculate, check: true, ..Options::default() };
        let listing = listing.map(|listing| listing as &mut dyn Write);
        Compiler { layout: &layout(), options, spend, listing }.compile(&mut self.files, function)
    }
}

/// Takes a graph as text through the stages after the builder, and gives their listing.
pub fn compile_text(text: &str, options: Options) -> (Unit, String) {
    let (graph, names) = sunbeam_ir::text::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let (options, mut listing) = (Options { check: true, ..options }, String::new());
    let mut compiler =
        Compiler { layout: &layout(), options, spend: &|_| Ok(()), listing: Some(&mut listing) };
    (compiler.compile_graph(graph, &names).unwrap(), listing)
}
