//! Gives a guest that has `public_key` the certificates that `public_key:cacerts_get/0` returns.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use sunbeam_image::{Builder, Packing};

/// Where `sunbeam_os` looks.
const BUNDLE: &str = "/etc/ssl/cert.pem";
/// Where Debian, Fedora, openSUSE, Red Hat, and Alpine or macOS keep theirs. OTP looks there too.
const ON_THE_HOST: [&str; 5] = [
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    "/etc/ssl/cert.pem",
];
const BEGIN: &str = "-----BEGIN CERTIFICATE-----";
const END: &str = "-----END CERTIFICATE-----";

/// `named` takes the place of the host's bundle. A host that has none gives none, and the guest fails as `erl` would there.
pub fn add(image: &mut Builder, named: Option<&Path>) -> Result<()> {
    let bundle = match named {
        Some(path) => {
            let bundle = read(path)?;
            ensure!(!bundle.is_empty(), "{} holds no certificate in PEM's form", path.display());
            Some(bundle)
        }
        None => None,
    };
    if !image.paths().any(|path| path.ends_with("/pubkey_os_cacerts.beam")) {
        return Ok(());
    }
    let of_the_host =
        || ON_THE_HOST.iter().filter_map(|path| read(path.as_ref()).ok()).find(|it| !it.is_empty());
    if let Some(bundle) = bundle.or_else(of_the_host) {
        image.add_file(BUNDLE, bundle.as_bytes(), 0, Packing::Compressed);
    }
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(certificates(&String::from_utf8_lossy(&bytes)))
}

/// Nothing else is kept: a root's file may hold its private key too.
fn certificates(text: &str) -> String {
    let bodies = text.split(BEGIN).skip(1).filter_map(|rest| rest.split_once(END));
    bodies.map(|(body, _)| format!("{BEGIN}{body}{END}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_and_comments_are_left_out() {
        let certificate = format!("{BEGIN}\nAAAA\n{END}\n");
        let key = "-----BEGIN PRIVATE KEY-----\nBBBB\n-----END PRIVATE KEY-----\n";
        let text = format!("# A root\n{certificate}{key}{certificate}{BEGIN}\nCC");
        assert_eq!(certificates(&text), certificate.repeat(2));
    }
}
