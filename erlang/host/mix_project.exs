# Compiles a Mix project, and describes it to the `sunbeam` command in one row of the kind that sunbeam_host.erl
# writes. No task that takes code would do, since they all evaluate runtime.exs, which is for the guest.
[answer, purpose] = System.argv()
Mix.CLI.main(["compile"])
project = Mix.Project.config()
folders = Mix.Project.apps_paths() || %{project[:app] => "."}
own = Map.keys(folders)

ebin_folders =
  for application <- Enum.uniq(own ++ Mix.Project.deps_apps()),
      do: Path.join([Mix.Project.build_path(), "lib", to_string(application), "ebin"])

config_file = Path.expand(project[:config_path])
options = [env: Mix.env(), target: Mix.target()]

# The configuration may be made from variables and private files, so the command is told what it reads.
readers = [{:os, :getenv, 1}, {:os, :env, 0}, {:file, :read_file, :_}, {:file, :open, 2}]
Enum.each(readers, &:erlang.trace_pattern(&1, true, [:local]))
:erlang.trace(:new_processes, true, [:call])
read = fn -> if File.regular?(config_file), do: Config.Reader.read!(config_file, options), else: [] end
config = read |> Task.async() |> Task.await(:infinity)
:erlang.trace(:all, false, [:call])
delivered = :erlang.trace_delivered(:all)
receive do: ({:trace_delivered, :all, ^delivered} -> :ok)
{:messages, messages} = Process.info(self(), :messages)

sources =
  Enum.flat_map(messages, fn
    {:trace, _, :call, {:os, :getenv, [name]}} -> if :os.getenv(name), do: [to_string(name)], else: []
    {:trace, _, :call, {:os, :env, []}} -> ["*"]
    {:trace, _, :call, {:file, _, [path | _]}} -> if File.regular?(path), do: [Path.expand(path)], else: []
    _ -> []
  end)

tests =
  if purpose == "test",
    do: elem(Code.eval_file("mix_tests.exs", __DIR__), 0),
    else: %{start: own, folders: [], scripts: [], settings: "", cover_folder: []}

lines = &Enum.join(&1, "\n")
if_present = &lines.(Enum.filter([&1], fn path -> File.exists?(path) end))

fields = [
  lines.(ebin_folders),
  lines.(own),
  lines.(tests.start),
  lines.(List.wrap(project[:escript][:main_module])),
  if(project[:consolidate_protocols], do: if_present.(Mix.Project.consolidation_path()), else: ""),
  :erlang.term_to_binary({config, options}),
  if_present.(Path.expand("../runtime.exs", config_file)),
  lines.(sources),
  Path.expand("..", :code.lib_dir(:elixir)),
  lines.(tests.folders),
  lines.(tests.scripts),
  tests.settings,
  lines.(tests.cover_folder)
]

File.write!(answer, for(field <- fields, do: [<<byte_size(field)::32>>, field]))
