# Sums up orders with Enum, Stream, structs and protocols.
defprotocol Priced do
  def price(item)
end

defmodule Book do
  defstruct [:title, :pages]
  defimpl Priced, do: def(price(book), do: 300 + book.pages * 2)
end

defmodule Bundle do
  defstruct items: []
  defimpl Priced, do: def(price(bundle), do: bundle.items |> Enum.map(&Priced.price/1) |> Enum.sum() |> div(2))
end

defmodule :pipeline do
  def rounds, do: 20

  def run(n), do: Enum.reduce(1..n, 0, fn round, total -> total + report(rem(round, 3)) end)

  defp report(salt) do
    1..120
    |> Stream.map(&item(&1 + salt))
    |> Stream.reject(&match?(%Book{pages: 0}, &1))
    |> Enum.group_by(&rem(Priced.price(&1), 7))
    |> Enum.sort_by(fn {group, items} -> {-length(items), group} end)
    |> Enum.map_join(", ", fn {group, items} -> "#{group}: #{items |> Enum.map(&Priced.price/1) |> Enum.max()}" end)
    |> :erlang.crc32()
    |> rem(1000)
  end

  defp item(n) when rem(n, 5) == 0, do: %Bundle{items: for(part <- 1..3, do: item(n + part))}
  defp item(n), do: %Book{title: "volume #{n}", pages: rem(n * 31, 400)}
end
