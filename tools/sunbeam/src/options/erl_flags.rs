//! `erl`'s command line, and what erlexec would do to it before the runtime starts.

use crate::host::privacy;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::Path;
use sunbeam_flags::ends_flags;

/// Deeper than this, files are taken to name each other.
const MOST_NESTED_FILES: usize = 16;

/// Each flag with the words that follow it.
pub fn groups<Word: AsRef<str>>(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    words.chunk_by(|_, next| !next.as_ref().starts_with(['-', '+']))
}

/// The flags, and from `-extra` or `-S` on, the program's own arguments.
pub fn split_extra<Word: AsRef<str>>(words: &[Word]) -> (&[Word], &[Word]) {
    words.split_at(words.iter().take_while(|word| !ends_flags(word.as_ref())).count())
}

/// What follows each use of a flag.
pub fn values<'a, Word: AsRef<str>>(words: &'a [Word], flag: &'a str) -> impl Iterator<Item = &'a [Word]> {
    groups(split_extra(words).0).filter(move |group| group[0].as_ref() == flag).map(|group| &group[1..])
}

/// Puts the contents of each `-args_file` in its place. A file is the host's, and is looked for from `folder`.
/// One that is private is added to `secrets`.
pub fn with_files(words: &[String], folder: &Path, secrets: &mut Vec<String>) -> Result<Vec<String>> {
    let mut line = Line { folder, secrets, flags: Vec::new(), extra: Vec::new() };
    line.read(words, 0)?;
    Ok([line.flags, line.extra].concat())
}

struct Line<'a> {
    folder: &'a Path,
    secrets: &'a mut Vec<String>,
    flags: Vec<String>,
    extra: Vec<String>,
}

impl Line<'_> {
    fn read(&mut self, words: &[String], depth: usize) -> Result<()> {
        ensure!(depth < MOST_NESTED_FILES, "-args_file leads back to itself");
        let (flags, extra) = split_extra(words);
        let mut flags = flags.iter();
        while let Some(flag) = flags.next() {
            if flag != "-args_file" {
                self.flags.push(flag.clone());
                continue;
            }
            let name = flags.next().context("-args_file takes a file")?;
            let path = self.folder.join(name);
            let text = fs::read_to_string(&path).with_context(|| format!("-args_file {name}"))?;
            self.secrets.extend(privacy::private_file(&path)?);
            self.read(&split_words(&text), depth + 1)?;
        }
        self.extra.extend(extra.iter().skip(usize::from(!self.extra.is_empty())).cloned());
        Ok(())
    }
}

/// Splits the text of a file such as `vm.args`, which has comments, quotes and backslashes.
pub fn split_words(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut characters = text.trim_start_matches('\u{feff}').chars();
    while let Some(character) = characters.next() {
        match (character, quote) {
            ('\\', _) => word.get_or_insert_default().extend(characters.next()),
            ('"' | '\'', None) => (quote, word) = (Some(character), word.or(Some(String::new()))),
            (_, Some(closing)) if character == closing => quote = None,
            ('#', None) => {
                characters.find(|&next| next == '\n');
                words.extend(word.take());
            }
            (_, None) if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.into_iter().chain(word).collect()
}

/// A command line, once erlexec has acted on the flags that are its own.
#[derive(Debug, Default)]
pub struct Launch<'a> {
    pub flags: Vec<&'a str>,
    /// From `-env NAME VALUE`.
    pub variables: Vec<(&'a str, &'a str)>,
}

impl<'a> Launch<'a> {
    pub fn new(words: &'a [String]) -> Result<Launch<'a>> {
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let (mut launch, mut rest) = (Launch::default(), &words[..]);
        while let [word, after @ ..] = rest {
            rest = after;
            let next = after.first().copied().filter(|next| !next.starts_with(['-', '+']));
            let meaning: &[&str] = match (*word, next) {
                ("-env", _) => {
                    let Some(&[name, value]) = rest.split_off(..2) else {
                        bail!("-env takes a name and a value")
                    };
                    launch.variables.push((name, value));
                    &[]
                }
                ("-extra", _) => &[&["-extra"][..], std::mem::take(&mut rest)].concat(),
                ("-S", _) => {
                    let escaped = |&word| if word == "--" { r"\--" } else { word };
                    let call = std::mem::take(&mut rest).iter().map(escaped);
                    &Vec::from_iter(["-noshell", "-S"].into_iter().chain(call))
                }
                ("-version", _) => &["+V"],
                ("-noinput", _) => &["-noshell", "-noinput"],
                ("-detached", _) => &["-detached", "-noshell", "-noinput"],
                ("-compile", _) => &["-noshell", "-noinput", "-s", "c", "lc_batch"],
                ("-make", _) => {
                    &["-noshell", "-noinput", "-s", "make", "all_or_nothing", "-s", "erlang", "halt", "--"]
                }
                // There is no program to be the heart, and Sunbeam's own modules load on demand.
                ("-heart", _) => &["--"],
                ("-mode", Some("embedded")) => {
                    rest = &rest[1..];
                    &["-mode", "interactive"]
                }
                ("-configfd", _) => {
                    bail!("the guest has no descriptors for -configfd: use --file and -config")
                }
                ("-name" | "-sname" | "-proto_dist", None) => bail!("{word} takes a value"),
                ("-start_epmd", _) if !matches!(next, Some("true" | "false")) => {
                    bail!("{word} takes true or false")
                }
                _ => &[word],
            };
            launch.flags.extend(meaning);
        }
        let has = |flag| values(&launch.flags, flag).next().is_some();
        ensure!(has("-proto_dist") || !has("-no_epmd"), "-no_epmd needs -proto_dist");
        Ok(launch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_has_comments_and_quotes() {
        let text = "## Name\r\n-sname a#b\r\n+A30\n-shop sign '\"Café # 1\"' empty \"\" a\\ b";
        assert_eq!(
            split_words(text),
            ["-sname", "a", "+A30", "-shop", "sign", "\"Café # 1\"", "empty", "", "a b"]
        );
    }

    #[test]
    fn files_take_their_flags_places_and_their_extras_go_last() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in
            [("a", "-b -args_file c -extra 2"), ("c", "-c -extra 1"), ("loop", "-args_file loop")]
        {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let read = |line| with_files(&split_words(line), folder.path(), &mut Vec::new());
        assert_eq!(
            read("-a -args_file a -d -extra -args_file").unwrap().join(" "),
            "-a -b -c -d -extra 1 2 -args_file"
        );
        assert!(
            ["-args_file loop", "-args_file absent", "-args_file"]
                .into_iter()
                .all(|line| read(line).is_err())
        );
    }

    #[test]
    fn erlexec_has_flags_of_its_own() {
        let words = split_words("-s a -env A -1 -version -heart -mode embedded -S b -- -env B 2");
        let Launch { flags, variables } = Launch::new(&words).unwrap();
        assert_eq!(flags.join(" "), r"-s a +V -- -mode interactive -noshell -S b \-- -env B 2");
        assert_eq!(variables, [("A", "-1")]);
        for line in ["-env A", "-sname -a", "-start_epmd no", "-no_epmd", "-configfd 3"] {
            assert!(Launch::new(&split_words(line)).is_err(), "{line}");
        }
    }
}
