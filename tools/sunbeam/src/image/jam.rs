//! Gives modules the byte code that `--engine jam` runs.

use super::scan::scanned;
use super::strip::is_code;
use crate::host::installation::Installation;
use crate::host::{self, tool};
use crate::sources::module::Module;
use anyhow::{Result, ensure};
use std::fs;
use sunbeam_beam::{JAM_MODULE, Stored, with_chunks};
use sunbeam_image::{Builder, Packing};
use sunbeam_jam::{Opcode, Operand};

const COMPILER: &str = "jam";

/// The table of opcodes, as the assembler reads it.
fn opcodes() -> Vec<String> {
    let word = |operand: &Operand| match operand {
        Operand::Named(bif) => format!(" ={bif}"),
        kind => format!(" {kind:?}").to_lowercase(),
    };
    let row = |opcode: &Opcode| {
        String::from(opcode.mnemonic()) + &String::from_iter(opcode.operands().iter().map(word))
    };
    Opcode::ALL.iter().map(row).collect()
}

/// Changes when the compiler does.
pub fn version(installation: &Installation) -> Result<(Vec<String>, Vec<Vec<u8>>)> {
    let sources = host::program_sources(installation, COMPILER)?;
    Ok((opcodes(), sources.iter().map(fs::read).collect::<Result<_, _>>()?))
}

/// The JAM module of each `.beam` file, which is empty for one that cannot have any.
pub fn compile(installation: &Installation, files: &[(&str, impl AsRef<[u8]>)]) -> Result<Vec<Vec<u8>>> {
    // Only Elixir can read its own debug information.
    let is_elixirs = |(path, _): &(&str, _)| path.contains("Elixir.");
    let elixir = files.iter().any(is_elixirs).then(|| tool::elixir_libraries(installation).ok()).flatten();
    let libraries = Vec::from_iter(elixir.map(|folder| folder.join("elixir/ebin")));
    let modules = host::ask_program(installation, COMPILER, &libraries, &opcodes(), files)?;
    ensure!(modules.len() == files.len(), "the host's Erlang left a file out");
    Ok(modules.into_iter().map(|[module]| module).collect())
}

/// A scanned `.beam` file with its JAM module inside. If that is empty, or the file did not pass, it stays as it is.
pub fn embed(file: &[u8], jam_module: &[u8]) -> Result<Vec<u8>> {
    let Some(stored) = Stored::in_file(file).filter(|_| !jam_module.is_empty()) else {
        return Ok(file.into());
    };
    let jam_module = scanned(jam_module, stored.inflated_literals.is_some());
    Ok(with_chunks(file, |_| true, [(*JAM_MODULE, &*jam_module)])?)
}

/// For the user's modules, which are in the image already.
pub fn add<'a>(
    installation: &Installation,
    image: &mut Builder,
    modules: impl Iterator<Item = &'a Module>,
) -> Result<()> {
    let mut found = Vec::new();
    for module in modules {
        let (name, contents) = (format!("/{}.beam", module.name), scanned(&module.beam, false));
        let entries =
            image.entries().filter(|it| is_code(it) && it.path.ends_with(&name) && it.stored() == &*contents);
        found.extend(
            entries.map(|entry| (entry.path.to_owned(), entry.permissions, contents.clone(), module)),
        );
    }
    if found.is_empty() {
        return Ok(());
    }
    let files = Vec::from_iter(found.iter().map(|(path, .., module)| (&**path, &module.beam)));
    for ((path, permissions, contents, _), jam_module) in found.iter().zip(compile(installation, &files)?) {
        image.add_file(path, &embed(contents, &jam_module)?, 0, Packing::Plain);
        image.set_permissions(path, *permissions);
    }
    Ok(())
}
