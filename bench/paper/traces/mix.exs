# A Mix project, so that its protocol is consolidated as those of real programs are.
defmodule Traces.MixProject do
  use Mix.Project

  def project, do: [app: :traces, version: "1.0.0"]
end
