//! Elixir, and projects that are built by their own tools.

use crate::support::{Drive, Folder, assert_contains, bare_sunbeam, checkout, eval, sunbeam};
use crate::terminal::Session;
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

#[test]
fn a_rebar3_application_runs_with_its_dependency_priv_and_configuration_until_it_stops() {
    let application = r#"-module(shop).
        -export([start/2, stop/1]).
        start(_, _) -> {ok, spawn_link(fun serve/0)}.
        stop(_) -> ok.
        serve() ->
            {ok, Sign} = file:read_file(filename:join(code:priv_dir(shop), "enseigne é")),
            Settings = lists:sort(application:get_all_env(shop)),
            Unused = filelib:wildcard("/lib/spare") ++ filelib:wildcard("/otp/lib/ssl*"),
            io:format("~ts ~w ~tp ~w~n", [Sign, till:total(), Settings, Unused]),
            Started = fun() -> lists:keymember(shop, 1, application:which_applications()) end,
            fun Wait() -> Started() orelse Wait() end(),
            exit(closed)."#;
    let project = Folder::files(&[
        ("rebar.config", "{deps, [till, spare]}.\r\n"),
        (
            "src/shop.app.src",
            r#"{application, shop, [{vsn, "1"}, {mod, {shop, []}}, {applications, [kernel]}]}."#,
        ),
        ("src/shop.erl", application),
        ("priv/enseigne é", "Ouvert"),
        ("config/sys.config.src", r#"[{shop, [{port, ${PORT}}, {name, "${NAME:-café}"}]}, "config/more"]."#),
        ("config/more.config", "[{shop, [{late, true}]}]."),
        ("_checkouts/till/src/till.app.src", r#"{application, till, [{vsn, "1"}]}."#),
        ("_checkouts/till/src/till.erl", "-module(till). -export([total/0]). total() -> 42."),
        ("_checkouts/spare/src/spare.app.src", r#"{application, spare, [{vsn, "1"}]}."#),
    ]);
    let finished = project.project("run").env("PORT", "8080").finish().exits(1);
    let expected = r#"Ouvert 42 [{late,true},{name,"café"},{port,8080}] []"#;
    assert_eq!(finished.stdout.lines().next(), Some(expected));
    assert_contains(&finished.stderr, "application shop has stopped");
}

pub fn mix_project() -> Folder {
    let project = r#"defmodule Shop.MixProject do
          use Mix.Project
          def project, do: [app: :shop, version: "1.0.0", deps: [{:till, path: "till"}]]
          def application, do: [mod: {Shop, []}, extra_applications: [:logger]]
        end"#;
    let dependency = r#"defmodule Till.MixProject do
          use Mix.Project
          def project, do: [app: :till, version: "1.0.0"]
        end"#;
    let server = r#"defmodule Shop do
          use GenServer
          def start(_, _), do: Supervisor.start_link([Shop], strategy: :one_for_one)
          def start_link(_), do: GenServer.start_link(Shop, Till.total(), name: Shop)
          @doc """
              iex> Shop.total()
              42
          """
          def total, do: GenServer.call(Shop, :total)
          def init(total) do
            if System.get_env("VISIT"), do: send(self(), :visit)
            {:ok, total}
          end
          def handle_call(:total, _, total), do: {:reply, total, total}
          def handle_info(:visit, total) do
            sign = File.read!(Application.app_dir(:shop, "priv/sign"))
            IO.inspect({sign, total, Enum.sort(Application.get_all_env(:shop)), Protocol.consolidated?(Enumerable)})
            System.stop(3)
            {:noreply, total}
          end
        end"#;
    Folder::files(&[
        ("mix.exs", project),
        ("lib/shop.ex", server),
        ("priv/sign", "Ouvert"),
        ("config/config.exs", "import Config\nconfig :shop, built: config_env(), both: [a: 1]"),
        ("config/runtime.exs", "import Config\nconfig :shop, both: [b: System.get_env(\"VISIT\")]"),
        ("till/mix.exs", dependency),
        ("till/lib/till.ex", "defmodule Till, do: def(total, do: 42)"),
    ])
}

#[test]
fn a_mix_project_runs_its_supervised_server_with_both_configurations() {
    let finished = mix_project().project("run").args(["--", "-env", "VISIT", "é"]).finish().exits(3);
    assert_eq!(finished.stdout, "{\"Ouvert\", 42, [both: [a: 1, b: \"é\"], built: :dev], true}\n");
}

#[test]
fn a_gleam_project_runs_its_main_with_a_dependency_and_has_its_tests_run() {
    let main = r#"import till
        @external(erlang, "io", "put_chars")
        fn print(text: String) -> Nil
        pub fn main() { print("Ouvert, " <> till.total()) }"#;
    let project = Folder::files(&[
        ("gleam.toml", "name = \"shop\"\nversion = \"1.0.0\"\n[dependencies]\ntill = { path = \"till\" }\n"),
        ("src/shop.gleam", main),
        ("test/shop_test.gleam", "import till\npub fn total_test() { assert till.total() == \"42 €\" }"),
        ("till/gleam.toml", "name = \"till\"\nversion = \"1.0.0\"\n"),
        ("till/src/till.gleam", "pub fn total() { \"42 €\" }"),
    ]);
    assert_eq!(project.project("run").finish().output(), "Ouvert, 42 €");
    assert_contains(&project.project("test").finish().output(), "Test passed.");
}

#[test]
fn elixir_and_erlang_files_run_together_and_fail_in_elixirs_words() {
    let main = "defmodule Cafe do\r\n def main([word]) do\r\n IO.puts(String.upcase(word) <> :aide.mark())\r\n \
                IO.inspect(Regex.run(~r/é(.)/u, URI.decode(\"%C3%A9t\")))\r\n raise \"boom\"\r\n end\r\nend\r\n";
    let folder = Folder::files(&[("main.ex", main)]);
    folder.module("aide", "mark() -> <<\"!\">>.");
    let finished = folder.project("run").args(["--", "été"]).finish().exits(1);
    assert_eq!(finished.stdout, "ÉTÉ!\n[\"ét\", \"t\"]\n");
    assert!(finished.stderr.starts_with("sunbeam: ** (RuntimeError) boom\n"), "{}", finished.stderr);
    assert_contains(&finished.stderr, "main.ex:5: Cafe.main/1");
}

#[test]
fn iex_defines_and_calls_a_module_and_has_documentation() {
    let folder = Folder::files(&[("given.ex", "defmodule Given, do: def(base, do: 20)")]);
    let mut session = Session::start(folder.project("shell").arg("--iex"));
    session.sees("Interactive Elixir (1.").sees("iex(1)> ");
    session.types("defmodule Twice, do: def(of(x), do: 2 * x)\r").sees("{:module, Twice").sees("iex(2)> ");
    session.types("Twice.of(Given.ba\t").sees("Given.base").types("() + 1)\r").sees("42\niex(3)> ");
    session.types("h Enum.sum\r").sees("Returns the sum of all elements.").sees("iex(4)> ");
    assert!(session.types("System.halt()\r").ends_restored().success());
}

#[test]
fn a_project_that_does_not_compile_gets_its_tools_message() {
    let project = Folder::files(&[
        ("src/shop.app.src", r#"{application, shop, [{vsn, "1"}]}."#),
        ("src/shop.erl", "-module(shop).\nf() -> Unbound."),
    ]);
    let finished = project.project("run").finish().exits(1);
    assert_eq!(finished.stdout, "");
    assert_contains(&finished.stderr, "variable 'Unbound' is unbound");
}

#[test]
fn a_missing_tool_gets_one_line() {
    // A checkout in which only OTP is set up, and a PATH that has only QEMU.
    let bare = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (command, path) = (bare.path().join("target/sunbeam"), bare.path().join(".toolchain"));
    for folder in ["target", ".toolchain"] {
        fs::create_dir(bare.path().join(folder)).unwrap();
    }
    fs::hard_link(checkout("target/release/sunbeam"), &command).unwrap();
    for part in ["erlang", ".toolchain/otp"] {
        symlink(checkout(part), bare.path().join(part)).unwrap();
    }
    let qemu = "qemu-system-sparc64";
    let folders = std::env::var_os("PATH").unwrap();
    let found = std::env::split_paths(&folders).map(|folder| folder.join(qemu)).find(|file| file.exists());
    symlink(found.unwrap(), path.join(qemu)).unwrap();

    for (file, tool) in
        [("mix.exs", "mix"), ("gleam.toml", "gleam"), ("rebar.config", "rebar3"), ("a.ex", "elixir")]
    {
        let project = Folder::files(&[(file, "")]);
        let finished = Command::new(&command).env("PATH", &path).arg("run").arg(project.path()).finish();
        finished.refuses(1, &format!("{tool} is not on PATH: install it, or run"));
    }
}

#[test]
fn an_elixir_script_is_compiled_in_the_guest_and_gives_the_status() {
    let script = "IO.puts(EEx.eval_string(\"<%= hd(System.argv()) %>\"))\nexit({:shutdown, 7})";
    let folder = Folder::files(&[("given.ex", ""), ("job.exs", script)]);
    let mut command = folder.project("run");
    let finished = command.arg(folder.path().join("job.exs")).args(["--", "été"]).finish().exits(7);
    assert_eq!((&*finished.stdout, &*finished.stderr), ("été\n", ""));
}

#[test]
fn latin_1_with_its_comment_crlf_and_no_last_newline_read_as_under_otp() {
    for configuration in ["config/sys.config", "config/sys.config.src"] {
        let project = Folder::new();
        let main =
            r#"main() -> io:format("~ts ~tp~n", ["déjà", lists:sort(application:get_all_env(shop))])."#;
        for (name, text) in [
            ("src/shop.erl", &*format!("-module(shop).\r\n-export([main/0]).\r\n{main}")),
            ("src/shop.app.src", "{application, shop, [{vsn, \"1\"},\r\n {env, [{sign, \"thé\"}]}]}."),
            (configuration, "[{shop,\r\n [{name, \"café\"}]}]."),
        ] {
            let text = format!("%% -*- coding: latin-1 -*-\r\n{text}");
            project.file(name, Vec::from_iter(text.chars().map(|letter| letter as u8)));
        }
        assert_eq!(project.project("run").finish().output(), "déjà [{name,\"café\"},{sign,\"thé\"}]\n");
    }
}

#[test]
fn building_a_mix_project_leaves_its_runtime_configuration_to_the_guest() {
    let project = mix_project();
    let config = "import Config\nconfig :shop, both: [b: System.fetch_env!(\"VISIT\")]";
    project.file("config/runtime.exs", config);
    let (image, mut build) = (project.path().join("image.elf"), bare_sunbeam("build"));
    build.env("HOME", project.path()).arg(project.path()).arg("-o").arg(&image);
    build.args(["--", "-env", "VISIT", "here"]).finish().exits(0);
    assert_contains(&sunbeam("run").arg(&image).finish().exits(3).stdout, "b: \"here\"");
}

#[test]
fn applications_under_erl_libs_bring_their_dependencies() {
    let resource = r#"{application, till, [{vsn, "1"}, {applications, [kernel, xmerl]}]}."#;
    let libraries = Folder::files(&[("till-1/ebin/till.app", resource)]);
    let job = "io:write(application:ensure_all_started(till))";
    eval(job).env("ERL_LIBS", libraries.path()).finish().prints("{ok,[xmerl,till]}");
    let mut in_guest = eval(job);
    in_guest
        .arg(format!("--file={}:/libs", libraries.path().display()))
        .args(["--", "-env", "ERL_LIBS", "/libs"]);
    in_guest.finish().prints("{ok,[xmerl,till]}");
}
