#!/bin/bash
# Builds dialyzer's table of the libraries that Sunbeam's Erlang code calls.
# Usage: build-plt.sh OUTPUT
set -euo pipefail
cd "$(dirname "$0")/.."

readonly applications=(erts kernel stdlib)
# These are half of their code, and nothing here calls them. Dialyzer says so if something begins to.
readonly left_out=(
    argparse dets_{utils,v9} disk_log_1 dist_ac edlin{,_context,_expand,_type_suggestion} erl_{erts,stdlib}_errors
    erl_{expand_records,lint,pp,tar} file_sorter gen_{tcp,udp}_socket gen_fsm global_group inet_dns io_lib_pretty
    ms_transform prim_tty qlc{,_pt} shell_docs{,_markdown} sofs unicode_util user_drv zip
)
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
for application in "${applications[@]}"; do
    for file in .toolchain/otp/lib/"$application"-*/ebin/*.beam; do
        [[ " ${left_out[*]} " == *" $(basename "$file" .beam) "* ]] || files+=("$file")
    done
done

echo "Analysing OTP for dialyzer. This takes a minute, once."
.toolchain/otp/bin/dialyzer --build_plt --output_plt "$1" -pa "$elixir/ebin" -Wno_unknown "${files[@]}" > /dev/null
