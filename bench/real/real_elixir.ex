defmodule :real_elixir do
  @moduledoc "Elixir's Date, Version, Stream, Access and Inspect, and an EEx template, on a list of releases."

  require EEx

  EEx.function_from_string(
    :defp,
    :page,
    """
    <h1><%= title %></h1><%= for {month, rows} <- months do %>
    <h2><%= month %></h2><%= for row <- rows do %>
    <p class="<%= row.kind %>"><%= row.version %> on <%= row.date %>: <%= String.reverse(row.notes.summary) %></p><% end %><% end %>
    """,
    [:title, :months]
  )

  def rounds, do: 3
  def run(n), do: 1..n |> Enum.map(fn _ -> one() end) |> Enum.sum()

  defp one do
    requirement = Version.parse_requirement!("~> 1.2 or >= 3.0.0")

    releases =
      ~D[2021-01-04]
      |> Stream.iterate(&Date.add(&1, 9))
      |> Stream.with_index(1)
      |> Stream.map(fn {date, n} -> release(date, n) end)
      |> Enum.take(60)
      |> Enum.filter(&Version.match?(&1.version, requirement))
      |> Enum.sort_by(& &1.version, Version)
      |> update_in([Access.all(), :notes, :summary], &Macro.camelize/1)

    months = releases |> Enum.group_by(&Calendar.strftime(&1.date, "%Y %B")) |> Enum.sort()
    :erlang.phash2({page("Releases", months), inspect(Enum.take(releases, 8), custom_options: [sort_maps: true])})
  end

  defp release(date, n) do
    kind = if Date.day_of_week(date) > 5, do: :weekend, else: :weekday
    %{date: date, kind: kind, version: Version.parse!("#{rem(n, 4)}.#{rem(n * 7, 9)}.#{n}"), notes: %{summary: "fix_number_#{n}"}}
  end
end
