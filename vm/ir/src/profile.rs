//! A profile: the modules that a kernel had loaded, and all the feedback that its compiler would use.
//!
//! ```text
//! sunbeam-profile 1
//! module lists 5f0c...            the digest of its code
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

/// What a kernel calls the profile that it sends to the host.
pub const FILE_NAME: &str = "profile";

/// Modules and functions go by their [names](crate::name). The kernel writes it, so it has only plain lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub modules: Vec<ModuleProfile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModuleProfile {
    pub name: String,
    /// Sites mean nothing in any other version of the module.
    pub digest: [u8; 16],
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
    /// The entries that a call of a fun or through `apply` has reached, the commonest of each site first.
    pub callees: Vec<(Site, String)>,
}

impl FunctionProfile {
    /// While it recorded. The second block is the entry: the first only raises `function_clause`.
    pub fn calls(&self) -> u32 {
        self.counts.get(1).map_or(0, |&(_, count)| count)
    }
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
            writeln!(f, "module {} {}", module.name, hex(&module.digest))?;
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
        self.versions(name).next()
    }

    /// An overlay can leave two, of which one is stale.
    pub fn versions<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a ModuleProfile> {
        self.modules.iter().filter(move |module| module.name == name)
    }

    /// Drops the functions that were called less often.
    pub fn keep_hot(&mut self, least_calls: u32) {
        self.modules.iter_mut().for_each(|module| module.functions.retain(|it| it.calls() >= least_calls));
        self.modules.sort_by(|a, b| a.name.cmp(&b.name));
    }

    /// Adds what `other` has, in place of what this one has for the same function.
    pub fn overlay(&mut self, other: Profile) {
        for mut module in other.modules {
            for older in
                self.modules.extract_if(.., |it| it.name == module.name && it.digest == module.digest)
            {
                let is_missing =
                    |it: &FunctionProfile| module.functions.iter().all(|new| new.name != it.name);
                let kept = Vec::from_iter(older.functions.into_iter().filter(is_missing));
                module.functions.extend(kept);
            }
            self.modules.push(module);
        }
    }

    fn read_line(&mut self, words: &[&str]) -> Option<()> {
        if let ["module", name, digest] = *words {
            let digest = from_hex(digest)?.try_into().ok()?;
            self.modules.push(ModuleProfile { name: name.into(), digest, functions: Vec::new() });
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
