//! Turns `atoms.txt` into constants. A line is an atom's text, which in upper case names the constant,
//! or `NAME = text`. Atoms are numbered in order, and the first 256 fit a SPARC immediate.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=atoms.txt");
    let mut source = String::new();
    let mut texts = Vec::new();
    let mut names = BTreeSet::new();
    let list = fs::read_to_string("atoms.txt")?;
    for line in list.lines().filter(|line| !line.is_empty()) {
        let (name, text) = line.split_once(" = ").unwrap_or((line, line));
        if !names.insert((name.to_uppercase(), text)) {
            continue;
        }
        let index = texts.iter().position(|known| *known == text).unwrap_or_else(|| {
            texts.push(text);
            texts.len() - 1
        });
        writeln!(source, "pub const {}: Term = Term::from_atom_index({index});", name.to_uppercase())?;
    }
    writeln!(source, "pub static PREDEFINED: [&str; {}] = {texts:?};", texts.len())?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("atoms.rs"), source)?)
}
