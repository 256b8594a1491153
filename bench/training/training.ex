defmodule Training do
  @moduledoc "Everyday use of Elixir's library, for the stock profile."

  defstruct [:name, :stock, tags: []]

  @spec run(integer) :: term
  def run(round) do
    if round == 1, do: "training.ex" |> File.read!() |> String.replace("Training", "Again") |> Code.compile_string()

    for size <- [1, 2, 3, 5, 8, 20] do
      items = for n <- 1..size, do: %Training{name: to_string(:training_data.word()), stock: :rand.uniform(50 * n), tags: [size: n, round: round]}
      [collections(items), text(items), processes(items)]
    end
  end

  defp collections(items) do
    stock = Map.new(items, &{&1.name, &1.stock})
    names = MapSet.new(items, & &1.name)

    [
      for source <- [Enum.map(items, & &1.stock), 1..length(items), stock, names] do
        [Enum.map(source, &{&1}), Enum.filter(source, &is_integer/1), Enum.reject(source, &is_tuple/1), Enum.reduce(source, [], &[&1 | &2]),
         Enum.count(source), Enum.sort(source), Enum.reverse(source), Enum.with_index(source), Enum.flat_map(source, &[&1, &1]), Enum.uniq(source),
         Enum.take(source, 2), Enum.drop(source, 1), Enum.at(source, 1), Enum.find(source, &is_binary/1), Enum.any?(source, &is_nil/1),
         Enum.all?(source, & &1), Enum.member?(source, 3), Enum.zip(source, items), Enum.chunk_every(source, 2), Enum.frequencies(source),
         Enum.each(source, & &1), Enum.max(source), Enum.reduce_while(source, 0, fn _, n -> {:cont, n + 1} end), Enum.map_reduce(source, 0, &{&1, &2}),
         source |> Stream.map(&{&1, 1}) |> Stream.filter(&is_tuple/1) |> Stream.take(6) |> Enum.into(%{})]
      end,
      Enum.group_by(items, & &1.name), Enum.sort_by(items, & &1.stock, :desc), Enum.split_with(items, &(&1.stock > 20)), Enum.sum(Map.values(stock)),
      for %{name: name, tags: tags} = item <- items do
        [Map.update(stock, name, 0, &(&1 + 1)), Map.get(stock, name), Map.put_new(stock, name, 0), Map.take(stock, [name]), Map.pop(stock, name),
         stock[name], tags[:size], get_in(item.tags, [:round]), put_in(stock[name], 1), Keyword.get(tags, :none, 0), Keyword.put(tags, :size, 0),
         Keyword.merge(tags, new: true), Keyword.fetch!(tags, :round), MapSet.member?(names, name), MapSet.put(names, name), struct(Training, tags),
         List.wrap(name), List.first(tags), List.last(tags)]
      end
    ]
  end

  defp text(items) do
    for item <- items do
      line = "#{item.name}: #{item.stock} of #{:boxes} " <> List.to_string(:training_data.sentence())
      row = %{"name" => item.name, "stock" => item.stock, "line" => line, "tags" => [1.5, nil]}

      [String.upcase(line), String.downcase(line), String.capitalize(line), String.split(line), String.split(line, " ", trim: true), String.trim(line),
       String.length(line), String.slice(line, 1, 8), String.replace(line, " ", "_"), String.contains?(line, "a"), String.starts_with?(line, "no"),
       String.pad_leading(item.name, 12), String.valid?(line), String.graphemes(item.name), Integer.parse(item.name), Regex.run(~r/(\d+) of/, line),
       Regex.replace(~r/\s+/, line, " "), Enum.join([item.name, item.stock], ","), Enum.map_join(item.tags, "&", &elem(&1, 0)), inspect(item),
       inspect(row, pretty: true), row |> JSON.encode!() |> JSON.decode!(), URI.parse("http://shop.test/a?" <> URI.encode_query(name: line)),
       Base.encode64(line), Base.encode16(item.name), DateTime.to_iso8601(DateTime.from_unix!(item.stock * 999_999)), Path.join("/srv", item.name)]
    end
  end

  defp processes(items) do
    {:ok, agent} = Agent.start_link(fn -> 0 end)
    tasks = for item <- items, do: Task.async(fn -> Agent.update(agent, &(&1 + item.stock)) end)
    [Enum.map(tasks, &Task.await/1), Agent.get(agent, & &1), Agent.stop(agent)]
  end
end
