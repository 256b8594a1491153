#!/bin/bash
# Runs a plan on stock OTP, in namespaces from which a suite reaches no network and no other process.
# Usage: stock.sh ERL ERL_FLAGS PLAN SUITE_FILE...
set -euo pipefail
if [ $$ != 1 ]; then
    exec unshare --map-root-user --net --uts --pid --mount-proc --kill-child "$0" "$@"
fi
erl=$1 flags=$2 plan=$(realpath "$3")
shift 3
ip link set lo up
hostname localhost
mount -t tmpfs -o size=1g none /mnt
mkdir /mnt/suite /mnt/home
cp -r "$@" /mnt/suite
cd /mnt/home
# The native resolver is a program, and a guest needs none to look up a name.
echo '{lookup, [file]}.' > /mnt/inetrc
ulimit -d 3000000
env -i HOME="$PWD" PATH="$PATH" LANG=C.UTF-8 ERL_FLAGS="$flags" ERL_INETRC=/mnt/inetrc ERL_CRASH_DUMP_SECONDS=0 \
    "$erl" +S 1 +sbwt none +sbwtdcpu none +sbwtdio none -os_mon start_disksup false start_cpu_sup false \
    -noshell -pa /mnt/suite -run suite_runner main "$plan" -s erlang halt < /dev/null
