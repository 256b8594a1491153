# What `mix test` would do in the current project. mix_project.exs evaluates this.
root = Mix.Project.config()
ignored = &IO.puts(:stderr, "sunbeam: #{&1} in mix.exs is not obeyed: #{&2}")

filters = [include: :keep, exclude: :keep, only: :keep]
numbers = for key <- [:seed, :max_cases, :max_failures, :timeout, :slowest], do: {key, :integer}
switches = filters ++ numbers ++ [trace: :boolean, start: :boolean, color: :boolean]

# The flags that an alias of `test` gives it.
flags_of = fn project ->
  Enum.flat_map(List.wrap(project[:aliases][:test]), fn task ->
    with true <- is_binary(task), ["test" | words] <- OptionParser.split(task) do
      {flags, files, unknown} = OptionParser.parse(words, strict: switches)
      for word <- files ++ Enum.map(unknown, &elem(&1, 0)), do: ignored.("#{word} of the alias test", "it is unknown here")
      flags
    else
      _ ->
        ignored.("#{inspect(task)} of the alias test", "run it first, if the tests need it")
        []
    end
  end)
end

options_of = fn flags ->
  [include, exclude, only] = for {key, _} <- filters, do: ExUnit.Filters.parse(Keyword.get_values(flags, key))
  tags = [include: only ++ include, exclude: if(only == [], do: exclude, else: [:test | exclude])]
  colors = for {:color, enabled} <- flags, do: {:colors, enabled: enabled}
  Enum.reject(tags, &match?({_, []}, &1)) ++ colors ++ Keyword.take(flags, [:trace | Keyword.keys(numbers)])
end

root_flags = flags_of.(root)

describe = fn flags ->
  project = Mix.Project.config()
  folders = Enum.filter(project[:test_paths] || ["test"], &File.dir?/1)
  helpers = for folder <- folders, helper = Path.join(folder, "test_helper.exs"), File.regular?(helper), do: helper
  pattern = project[:test_pattern] || "*_test.exs"
  tests = Enum.flat_map(folders, &Path.wildcard(Path.join([&1, "**", pattern])))
  if tool = project[:test_coverage][:tool], do: ignored.("the coverage tool #{inspect(tool)}", "--cover uses Mix's own")

  %{
    folder: File.cwd!(),
    test_folders: Enum.map(folders, &Path.expand/1),
    files: Enum.map(helpers ++ tests, &Path.expand/1),
    start: if(flags[:start] == false, do: [], else: [project[:app]]),
    options: options_of.(flags),
    compiler_options: Keyword.merge([docs: false, debug_info: false], project[:test_elixirc_options] || [])
  }
end

projects =
  if Mix.Project.umbrella?() do
    for {name, folder} <- Enum.sort(Mix.Project.apps_paths()) do
      Mix.Project.in_project(name, folder, fn _ -> describe.(root_flags ++ flags_of.(Mix.Project.config())) end)
    end
  else
    [describe.(root_flags)]
  end

mix = %{module: Mix.Project.get(), config: root, file: Mix.Project.project_file()}

%{
  start: Enum.flat_map(projects, & &1.start),
  folders: Enum.flat_map(projects, & &1.test_folders),
  scripts: Enum.flat_map(projects, & &1.files),
  settings: :erlang.term_to_binary(%{ex_unit: %{projects: projects}, mix: mix}),
  cover_folder: [Path.expand(root[:test_coverage][:output] || "cover", hd(projects).folder)]
}
