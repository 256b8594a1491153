#!/bin/bash
# Builds dialyzer's table of the libraries that Sunbeam's Erlang code calls.
# Usage: build-plt.sh OUTPUT
set -euo pipefail
cd "$(dirname "$0")/.."

readonly applications=(erts kernel stdlib)
# Their whole applications would take many minutes.
readonly modules=(
    alarm_handler beam_asm cerl cerl_trees compile cover ct eunit eunit_lib eunit_listener inets mnesia os_mon
    pubkey_os_cacerts
    elixir_code_server Elixir.{Code,Config.Reader,Enum,Exception,File,Kernel,Kernel.ParallelCompiler,Macro,MapSet,Path}
    Elixir.{ExUnit,ExUnit.Filters,ExUnit.Formatter,Mix,Mix.ProjectStack,Mix.TasksServer,System,Task}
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
