//! What `mix test` would do, and which scripts the host compiles.

use super::{test, test_with};
use crate::support::{Folder, assert_contains};

fn project(settings: &str, files: &[(&str, &str)]) -> Folder {
    let (folder, project) =
        (Folder::files(files), format!("def project, do: [app: :shop, version: \"1.0.0\", {settings}]"));
    folder.file("mix.exs", format!("defmodule Shop.MixProject do\n use Mix.Project\n {project}\nend"));
    folder.file(
        "lib/shop.ex",
        "defmodule Shop do\n def open, do: :ok\n def close, do: :ok\n def here, do: __DIR__\nend",
    );
    folder
}

#[test]
fn the_test_section_of_mix_exs_is_obeyed_or_named_and_mix_answers() {
    let settings = r#"test_paths: ["spec"], test_pattern: "*_spec.exs", test_coverage: [summary: [threshold: 10]],
        aliases: [test: ["ecto.create", "test --exclude slow"]]"#;
    let tests = r#"defmodule ShopSpec do
          use ExUnit.Case
          test "asks Mix" do
            Mix.shell().info("hello")
            assert_received {:mix_shell, :info, ["hello"]}
            assert {Mix.env(), Mix.Project.config()[:app], Mix.Task.run("compile")} == {:test, :shop, :noop}
          end
          test "finds its files", do: assert(Shop.here() == Path.expand("lib") and File.exists?("lib/shop.ex"))
          @tag :slow
          test "is left out", do: flunk()
        end"#;
    let helper = "Mix.shell(Mix.Shell.Process)\nExUnit.start()";
    let (finished, cases) = test_with(
        &project(settings, &[("spec/test_helper.exs", helper), ("spec/shop_spec.exs", tests)]),
        &["--cover", "--seed", "7"],
    );
    let finished = finished.exits(0);
    assert_eq!(
        cases,
        ["ShopSpec test asks Mix", "ShopSpec test finds its files", "ShopSpec test is left out skipped"]
    );
    assert_contains(&finished.stdout, "seed: 7,");
    assert_contains(&finished.stdout, "33.33% | Shop");
    assert_contains(&finished.stderr, "\"ecto.create\" of the alias test in mix.exs is not obeyed");
    assert!(!finished.stderr.contains("compiled in the guest"), "{}", finished.stderr);
}

#[test]
fn only_takes_a_line_a_name_and_a_tag() {
    let tests = "defmodule ShopTest do\n use ExUnit.Case\n test \"a\", do: :ok\n test \"b\", do: :ok\n test \"c: d\", do: :ok
        @tag speed: :slow\n test \"e\", do: :ok\nend";
    let helper = ("test/test_helper.exs", "ExUnit.start(exclude: [speed: :slow])");
    let project = project("", &[helper, ("test/shop_test.exs", tests)]);
    let flags = ["--only", "test/shop_test.exs:4", "--only", "ShopTest:c: d", "--only", "speed:slow"];
    assert_eq!(test_with(&project, &flags).1, ["ShopTest test b", "ShopTest test c: d", "ShopTest test e"]);
}

#[test]
fn a_module_is_compiled_in_the_guest_if_the_host_would_give_another() {
    let helper = r#"Application.put_env(:shop, :total, 42)
        File.write!("made by the helper", "")
        Code.require_file("support/machine.exs", __DIR__)
        ExUnit.start()"#;
    let machine = "defmodule Machine do\n @system :os.type()\n defmacro system, do: @system\nend";
    let tests = r#"alias Application, as: Settings
        defmodule PortableTest do
          use ExUnit.Case
          test "runs here", do: assert(:os.type() == {:unix, :sunbeam} and Settings.get_env(:shop, :total) == 42)
        end
        defmodule SettingTest do
          use ExUnit.Case
          @total Settings.get_env(:shop, :total)
          test "reads", do: assert(@total == 42)
        end
        defmodule MacroTest do
          use ExUnit.Case
          require Machine
          test "expands", do: assert(Machine.system() == {:unix, :sunbeam})
        end
        defmodule OrderTest do
          use ExUnit.Case
          @bytes <<1::16-native>>
          test "is big", do: assert(@bytes == <<0, 1>>)
        end"#;
    let folder = Folder::files(&[
        ("test_helper.exs", helper),
        ("support/machine.exs", machine),
        ("deep/all_test.exs", tests),
    ]);
    let (finished, cases) = test(&folder);
    let stderr = finished.exits(0).stderr;
    let places = stderr
        .lines()
        .filter_map(|line| line.strip_prefix("sunbeam: ")?.split_once(" is compiled in the guest"));
    let expected =
        ["support/machine.exs:1", "deep/all_test.exs:6", "deep/all_test.exs:11", "deep/all_test.exs:16"];
    assert_eq!((cases.len(), Vec::from_iter(places.map(|it| it.0))), (4, expected.into()));
    assert!(!folder.path().join("made by the helper").exists());
}

#[test]
fn what_compiling_a_script_loads_is_loaded_in_the_guest() {
    let tests = r#"defmodule LoadedTest do
          use ExUnit.Case
          require Basket
          @version Version.parse!("1.2.3")
          test "by a call", do: assert(Code.loaded?(Version) and @version.minor == 2)
          test "by require", do: assert(function_exported?(Basket, :total, 0))
          test "by a struct", do: assert(%Price{}.cents == 0 and function_exported?(Price, :__struct__, 0))
          test "and no more", do: refute(Code.loaded?(Unused))
        end"#;
    let modules = "defmodule Basket, do: def(total, do: 0)
        defmodule Price, do: defstruct(cents: 0)
        defmodule Unused, do: nil";
    let folder = Folder::files(&[
        ("test_helper.exs", "ExUnit.start()"),
        ("shop.ex", modules),
        ("loaded_test.exs", tests),
    ]);
    let (finished, cases) = test(&folder);
    assert_eq!((cases.len(), &*finished.exits(0).stderr), (4, ""));
}
