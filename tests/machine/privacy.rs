//! Secrets, and paths of the build machine, stay out of other people's reach.

use crate::images::build;
use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, sunbeam};
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use sunbeam_image::Archive;
use sunbeam_image::bootable::Image;

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Builds over an image that anyone may read, with the tools that set-up pins. Gives the report and the mode.
fn rebuild(folder: &Folder, arguments: &str) -> (String, u32) {
    let image = folder.file("image", "old");
    set_mode(&image, 0o644);
    let path = format!("{}:{}", checkout(".toolchain/bin").display(), std::env::var("PATH").unwrap());
    let mut command = build(folder, &format!("-o image {arguments}"));
    let report =
        command.env("PATH", path).env("HOME", folder.path()).env("PASSWORD", "hunter2").finish().output();
    (report, fs::metadata(image).unwrap().mode() & 0o777)
}

#[track_caller]
fn is_private_for(folder: &Folder, arguments: &str, secrets: &str) {
    let (report, mode) = rebuild(folder, arguments);
    assert_contains(&report, &format!("since it holds {secrets}.\n"));
    assert_eq!(mode, 0o600);
}

#[test]
fn a_private_file_keeps_its_mode_and_closes_the_image() {
    let folder =
        Folder::files(&[("keys/key", "k"), ("keys/script", "s"), ("secret.hrl", "-define(KEY, 7).")]);
    let body = r#"-include("secret.hrl").
        main() -> [io:format("~.8b ", [element(8, element(2, file:read_file_info(Path))) band 8#777])
                   || Path <- ["keys", "keys/key", "keys/script"]]."#;
    set_mode(&folder.module("modes", body), 0o644);
    for (name, mode) in [("keys", 0o750), ("keys/key", 0o400), ("keys/script", 0o775), ("secret.hrl", 0o640)]
    {
        set_mode(&folder.path().join(name), mode);
    }
    let secrets = "the file key, the file keys, the file modes.beam";
    is_private_for(&folder, "modes.erl --file keys:keys", secrets);
    sunbeam("run").arg(folder.path().join("image")).finish().prints("750 400 755 ");
    assert_eq!(rebuild(&folder, "--file keys/script:script -- -env TZ UTC").1, 0o644);
}

#[test]
fn cookies_and_variables_close_the_image_and_are_not_shown() {
    let folder = Folder::new();
    let flags = "-- -sname till -setcookie hunter2 -env KEY hunter2 -kernel key hunter2 -shop hunter2 -extra -hunter2";
    is_private_for(&folder, flags, "a cookie, the variable KEY");
    let inspect = |flag| bare_sunbeam("inspect").arg(folder.path().join("image")).arg(flag).finish().output();
    let listing = inspect("--files");
    assert_contains(&listing, "-sname till -setcookie *** -kernel key *** -shop *** -extra ***\n");
    assert!(!listing.contains("hunter2"), "{listing}");
    assert_eq!(inspect("--secrets").matches("hunter2").count(), 5);
    is_private_for(&folder, "--eval erlang:set_cookie(hunter2)", "a cookie");
}

/// The same project, built in two places, with a password from the environment.
fn holds_no_path(files: &[(&str, &str)], settings: &str, output: &str) {
    let [first, second] = [(); 2].map(|()| {
        let folder = Folder::files(files);
        files.iter().for_each(|(name, _)| set_mode(&folder.path().join(name), 0o644));
        is_private_for(&folder, ".", &format!("the file {settings}, the variable PASSWORD"));
        (fs::read(folder.path().join("image")).unwrap(), folder)
    });
    assert!(first.0 == second.0);
    sunbeam("run").arg(first.1.path().join("image")).finish().prints(output);

    let Image { kernel, payload, .. } = Image::open(&first.0).unwrap();
    let files = Archive::parse(&payload)
        .unwrap()
        .entries
        .into_iter()
        .map(|entry| (entry.path, entry.read().unwrap()));
    let checkout = checkout("").canonicalize().unwrap();
    for (name, bytes) in files.chain([("the kernel", kernel.into())]) {
        let text = String::from_utf8_lossy(&bytes);
        for path in ["mes données", checkout.to_str().unwrap(), ".toolchain", "/.cargo/", "feedstock_root"] {
            assert!(!text.contains(path), "{name} has {path}");
        }
    }
}

#[test]
fn a_rebar3_projects_image_holds_no_path() {
    let module = r#"-module(shop).
        -export([main/0]).
        main() ->
            {'EXIT', {_, [{_, _, _, [{file, File} | _]} | _]}} = catch (fun() -> error(here) end)(),
            io:format("~ts ~ts ~p", [?FILE, File, application:get_env(shop, key)])."#;
    let files = [
        (
            "src/shop.app.src",
            r#"{application, shop, [{description, ""}, {vsn, "1"}, {applications, [kernel, stdlib]}]}."#,
        ),
        ("src/shop.erl", module),
        ("config/sys.config.src", r#"[{shop, [{key, ${PASSWORD}}, {port, ${UNSET:-80}}]}]."#),
    ];
    holds_no_path(&files, "sys.config", "shop.erl shop.erl {ok,hunter2}");
}

#[test]
fn a_mix_projects_image_holds_no_path() {
    let files = [
        (
            "mix.exs",
            "defmodule Shop.MixProject do\nuse Mix.Project\ndef project, do: [app: :shop, version: \"1.0.0\"]\nend",
        ),
        (
            "lib/shop.ex",
            "defmodule Shop do\n@external_resource __ENV__.file\ndef main, do: IO.write([__ENV__.file, ?\\s, Application.get_env(:shop, :key)])\nend",
        ),
        ("config/config.exs", "import Config\nconfig :shop, key: System.fetch_env!(\"PASSWORD\")"),
    ];
    holds_no_path(&files, "config", "shop.ex hunter2");
}
