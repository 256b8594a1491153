# The search, with its inner loop behind a protocol that has one implementation in use, or three.
defprotocol Key do
  def equals(key, query)
end

for {name, module} <- [{ArrayKey, :array_key}, {ListKey, :list_key}, {PackedKey, :packed_key}] do
  defmodule name do
    defstruct [:value]

    defimpl Key do
      def equals(%{value: value}, query), do: unquote(module).equals(value, query)
    end
  end
end

defmodule :by_protocol_1 do
  @structs %{array_key: ArrayKey, list_key: ListKey, packed_key: PackedKey}

  def rounds, do: 5000

  def run(n, modules \\ [:array_key]) do
    table = for {module, value} <- :key.table(modules), do: struct(@structs[module], value: value)
    repeat(n, table, :key.query(), 0)
  end

  defp repeat(0, _, _, sum), do: sum
  defp repeat(n, table, query, sum), do: repeat(n - 1, table, query, sum + find(table, query, 0))

  defp find([], _, _), do: -1

  defp find([key | keys], query, index) do
    if Key.equals(key, query), do: index, else: find(keys, query, index + 1)
  end
end

defmodule :by_protocol_3 do
  def rounds, do: 5000
  def run(n), do: :by_protocol_1.run(n, [:array_key, :list_key, :packed_key])
end
