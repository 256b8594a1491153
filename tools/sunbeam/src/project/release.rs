//! OTP releases, as relx, Mix and systools lay them out. The guest has one in place of OTP's root.

use super::Build;
use crate::host;
use crate::installation::Installation;
use crate::otp::ROOT;
use crate::program::Purpose;
use anyhow::{Context, Result, ensure};
use std::path::Path;

const CONFIG: &str = "/etc/sys.config";

pub fn build(installation: &Installation, folder: &Path, _: Purpose) -> Result<Build> {
    let rows = host::ask(installation, "release", &[folder])?;
    let [name, version, boot, applications, config, arguments] =
        rows.into_iter().next().context("the release was not understood")?;
    let [name, version, boot] = [name, version, boot].map(|field| host::text(&field));
    let mut build = Build { is_release: true, settings: vec![(CONFIG, config)], ..Build::default() };

    for versioned in host::names(&applications) {
        let application = versioned.split('-').next().unwrap_or_default();
        build.own.push(application.into());
        if installation.otp.join("lib").join(&versioned).is_dir() {
            continue;
        }
        ensure!(
            !["kernel", "stdlib"].contains(&application),
            "the release has {versioned}, which is of another OTP: make it again with {} first on PATH",
            installation.otp.join("bin").display()
        );
        let ebin = folder.join("lib").join(&versioned).join("ebin");
        ensure!(ebin.is_dir(), "the release names {versioned}, which is not in its lib folder");
        build.ebin_folders.push(ebin);
    }

    // Mix's boot script and configuration refer to the other two.
    let (host, guest) = (folder.join("releases").join(&version), format!("{ROOT}/releases/{version}"));
    let files = [&format!("{boot}.boot"), "consolidated", "runtime.exs"];
    let present = files.into_iter().filter(|file| host.join(file).exists());
    build.copies.extend(present.map(|file| (host.join(file), format!("{guest}/{file}"))));

    let (boot, libraries) = (format!("{guest}/{boot}"), format!("{ROOT}/lib"));
    let mut flags = vec!["-boot", &boot, "-config", CONFIG];
    for variable in ["ERTS_LIB_DIR", "SYSTEM_LIB_DIR", "RELEASE_LIB"] {
        flags.extend(["-boot_var", variable, &libraries]);
    }
    for (variable, value) in [
        ("RELEASE_ROOT", ROOT),
        ("RELEASE_NAME", &name),
        ("RELEASE_VSN", &version),
        ("RELEASE_SYS_CONFIG", "/etc/sys"),
    ] {
        flags.extend(["-env", variable, value]);
    }
    build.erl_flags = flags.into_iter().map(String::from).collect();
    build.erl_flags.extend(usable(words(&host::text(&arguments))));
    Ok(build)
}

/// Splits `vm.args` as erlexec does.
fn words(text: &str) -> Vec<String> {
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

/// There is no program to be the heart, and Sunbeam's own modules load on demand. `+A30` becomes `+A 30`.
fn usable(words: Vec<String>) -> Vec<String> {
    let flags = words.chunk_by(|_, next| !next.starts_with(['-', '+']));
    let kept = flags.filter(|flag| !["-heart", "-mode", "-detached"].contains(&&*flag[0])).flatten();
    let parted = |word: &String| match word.split_at_checked(2) {
        Some((flag @ ("+A" | "+P" | "+Q" | "+S" | "+e" | "+t"), value))
            if value.starts_with(char::is_numeric) =>
        {
            vec![flag.into(), value.into()]
        }
        _ => vec![word.clone()],
    };
    kept.flat_map(parted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vm_args_has_comments_quotes_and_flags_that_cannot_work_here() {
        let text = "## Name\r\n-sname a#b\r\n-heart\n-mode embedded +A30\n-shop sign '\"Café # 1\"' empty \"\" a\\ b";
        let expected = ["-sname", "a", "+A", "30", "-shop", "sign", "\"Café # 1\"", "empty", "", "a b"];
        assert_eq!(usable(words(text)), expected);
    }
}
