//! A profile: the modules that a kernel had loaded, and all the feedback that its compiler would use.
//!
//! ```text
//! sunbeam-profile 1
//! module lists 5f0c...            its MD5
//! function lists:map_1/2 inline   `inline` if it has run often enough to be inlined
//! counts 0=0 3=150 5=140          each of these three lists SITE=VALUE for the function above
//! feedback 9=4
//! callees 11=shapes:#0
//! ```

use crate::name::{from_hex, hex};
use crate::text::{SyntaxError, lines_under};
use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display, Formatter};
use core::str::FromStr;
use sunbeam_beam::Site;

/// The number changes with the syntax, or with what a bit of feedback means.
const HEADING: &str = "sunbeam-profile 1";

/// Modules and functions go by their [names](crate::name). The kernel writes it, so it has only plain lists.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub modules: Vec<ModuleProfile>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ModuleProfile {
    pub name: String,
    /// Sites mean nothing in any other version of the module.
    pub md5: [u8; 16],
    pub functions: Vec<FunctionProfile>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FunctionProfile {
    pub name: String,
    pub may_inline: bool,
    /// How often each block was entered, if the function has recorded.
    pub counts: Vec<(Site, u32)>,
    /// [Bits](crate::feedback), where there are any.
    pub feedback: Vec<(Site, u8)>,
    /// The entry that a call of a fun or through `apply` has always reached.
    pub callees: Vec<(Site, String)>,
}

fn print_sites(f: &mut Formatter<'_>, title: &str, sites: &[(Site, impl Display)]) -> fmt::Result {
    if sites.is_empty() {
        return Ok(());
    }
    f.write_str(title)?;
    sites.iter().try_for_each(|(site, value)| write!(f, " {site}={value}"))?;
    writeln!(f)
}

fn parse_sites<T: FromStr>(words: &[&str]) -> Option<Vec<(Site, T)>> {
    let pair = |word: &&str| {
        word.split_once('=').and_then(|(site, value)| site.parse().ok().zip(value.parse().ok()))
    };
    words.iter().map(pair).collect()
}

impl Display for Profile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for module in &self.modules {
            writeln!(f, "module {} {}", module.name, hex(&module.md5))?;
            for function in &module.functions {
                writeln!(
                    f,
                    "function {}{}",
                    function.name,
                    if function.may_inline { " inline" } else { "" }
                )?;
                print_sites(f, "counts", &function.counts)?;
                print_sites(f, "feedback", &function.feedback)?;
                print_sites(f, "callees", &function.callees)?;
            }
        }
        Ok(())
    }
}

impl FromStr for Profile {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Profile, SyntaxError> {
        let mut profile = Profile::default();
        for (line, text) in lines_under(HEADING, text)? {
            let read = profile.read_line(&Vec::from_iter(text.split_whitespace()));
            read.ok_or_else(|| SyntaxError { line, message: format!("cannot read `{text}`") })?;
        }
        Ok(profile)
    }
}

impl Profile {
    pub fn module(&self, name: &str) -> Option<&ModuleProfile> {
        self.modules.iter().find(|module| module.name == name)
    }

    fn read_line(&mut self, words: &[&str]) -> Option<()> {
        if let ["module", name, md5] = *words {
            let md5 = from_hex(md5)?.try_into().ok()?;
            self.modules.push(ModuleProfile { name: name.into(), md5, functions: Vec::new() });
            return Some(());
        }
        let functions = &mut self.modules.last_mut()?.functions;
        match *words {
            ["function", name] | ["function", name, "inline"] => {
                functions.push(FunctionProfile {
                    name: name.into(),
                    may_inline: words.len() == 3,
                    ..Default::default()
                });
            }
            ["counts", ref sites @ ..] => functions.last_mut()?.counts = parse_sites(sites)?,
            ["feedback", ref sites @ ..] => functions.last_mut()?.feedback = parse_sites(sites)?,
            ["callees", ref sites @ ..] => functions.last_mut()?.callees = parse_sites(sites)?,
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    const TEXT: &str = "sunbeam-profile 1\nmodule m 000102030405060708090a0b0c0d0e0f\nfunction m:f/1 inline\n\
        counts 0=0 2=150\nfeedback 9=4\ncallees 11=m:#0\nfunction m:g/0\n";

    #[test]
    fn a_profile_reads_back() {
        let profile: Profile = TEXT.parse().unwrap();
        assert_eq!(profile.module("m").unwrap().functions[0].counts, [(0, 0), (2, 150)]);
        assert_eq!(profile.to_string(), TEXT);
    }

    #[test]
    fn another_version_and_damaged_lines_are_refused() {
        for (from, to, line) in [
            ("profile 1", "profile 2", 1),
            ("0e0f", "0e", 2),
            ("function m:f/1 inline", "", 4),
            ("9=4", "9=400", 5),
        ] {
            assert_eq!(TEXT.replace(from, to).parse::<Profile>().unwrap_err().line, line, "{to}");
        }
    }
}
