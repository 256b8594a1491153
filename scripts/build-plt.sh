#!/bin/bash
# Builds dialyzer's table of the libraries that Sunbeam's Erlang code calls.
# Usage: build-plt.sh OUTPUT
set -euo pipefail
cd "$(dirname "$0")/.."

readonly applications=(erts kernel stdlib)
# Their whole applications would take many minutes.
readonly modules=(
    compile ct eunit eunit_lib eunit_listener inets mnesia
    Elixir.{Code,Config.Reader,Exception,ExUnit,ExUnit.Formatter,Kernel,Kernel.ParallelCompiler,Path,System}
)

scripts/setup.sh elixir
elixir=$(.toolchain/bin/elixir -e 'IO.write(:code.lib_dir(:elixir))')
files=()
for module in "${modules[@]}"; do
    files+=("$(find -H .toolchain/otp "$elixir/.." -path "*/ebin/$module.beam" -print -quit)")
done

echo "Analysing OTP for dialyzer. This takes two minutes, once."
.toolchain/otp/bin/dialyzer --build_plt --output_plt "$1" -pa "$elixir/ebin" -Wno_unknown \
    "${files[@]}" --apps "${applications[@]}" > /dev/null
