#!/bin/bash
# Finds or installs the tools that Sunbeam is built and tested with.
# Usage: setup.sh [rust] [otp] [qemu] [shellcheck] [network] [crypto] [gdb] [elixir] [gleam] [rebar3]
#                 [llvm] [otp-source] [bench-libraries] [rabbitmq]
#
# Tools of the right version on PATH are used as they are. Otherwise Rust and OTP come from conda-forge,
# under .toolchain/, and the rest from Debian. Either way .toolchain/rust and .toolchain/otp then lead
# to them, for the Makefile and for the sunbeam command. An installed command names another folder
# in SUNBEAM_TOOLCHAIN.
#
# Elixir, Gleam and rebar3 build projects. They are linked in .toolchain/bin, and Elixir and rebar3 need OTP first.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly rust_version=1.95.0 otp_version=27.3.4 elixir_version=1.18.4 gleam_version=1.14.0 llvm_version=22.1.2
readonly toolchain=${SUNBEAM_TOOLCHAIN:-$PWD/.toolchain}

say() { echo "setup: $*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" > /dev/null; }

from_conda_forge() {
    local prefix=$1 conda
    shift
    for conda in micromamba mamba conda; do
        if have $conda; then
            say "installing $* from conda-forge in $prefix"
            rm -rf "$prefix"
            $conda create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
            return
        fi
    done
    die "installing $1 needs micromamba, mamba or conda on PATH: see https://mamba.readthedocs.io to get micromamba"
}

apt_get() {
    local as_root=()
    [ "$(id -u)" = 0 ] || { have sudo && as_root=(sudo); } || die "please run, as root: apt-get $*"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" > /dev/null
}

from_debian() {
    have apt-get || die "please install $*"
    say "installing $* from Debian"
    apt_get update
    apt_get install --no-install-recommends "$@"
}

unpack_from_debian() {
    local package=$1 folder=$2
    have apt-get || die "$package comes from Debian, and there is no apt-get"
    say "unpacking $package from Debian in $folder"
    apt-cache show "$package" > /dev/null 2>&1 || apt_get update
    rm -rf "$folder"
    mkdir "$folder"
    (cd "$folder" && apt-get -qq -o APT::Sandbox::User=root download "$package" && dpkg-deb --extract ./*.deb .)
}

is_rust() {
    [[ -x $1/bin/cargo && -x $1/bin/cargo-clippy && -x $1/bin/rustfmt && -d $1/lib/rustlib/src/rust/library ]] &&
        [[ $("$1/bin/rustc" --version) == "rustc $rust_version "* ]]
}

# The guest needs the preloaded modules as files, which not every packager ships.
is_otp() {
    grep -qsxF $otp_version "$1/releases/${otp_version%%.*}/OTP_VERSION" &&
        compgen -G "$1/lib/erts-*/ebin/init.beam" > /dev/null
}

setup_rust() {
    have cc || from_debian gcc libc6-dev
    is_rust "$toolchain/rust" && return
    local root
    root=$(rustc --print sysroot 2> /dev/null) || true
    if is_rust "$root"; then
        say "using Rust $rust_version in $root"
    else
        root=$toolchain/conda-rust
        from_conda_forge "$root" rust=$rust_version rust-src=$rust_version
    fi
    ln -sfn "$root" "$toolchain/rust"
}

setup_otp() {
    is_otp "$toolchain/otp" && return
    local root
    root=$(erl -noshell -boot no_dot_erlang -eval 'io:put_chars(code:root_dir()), halt().' 2> /dev/null < /dev/null) || true
    if is_otp "$root"; then
        say "using OTP $otp_version in $root"
    else
        from_conda_forge "$toolchain/conda-otp" erlang=$otp_version
        root=$toolchain/conda-otp/lib/erlang
    fi
    ln -sfn "$root" "$toolchain/otp"
}

# Usage: setup_project_tool PACKAGE VERSION PROGRAM...
setup_project_tool() {
    local package=$1 version=$2 folder=$toolchain/conda-$1/bin program
    shift 2
    [ -x "$toolchain/bin/$package" ] && return
    if PATH=$toolchain/otp/bin:$PATH $package --version 2> /dev/null < /dev/null | grep -wF "$version" > /dev/null; then
        folder=$(dirname "$(command -v "$package")")
        say "using $package $version in $folder"
    else
        # Elixir would bring another OTP with it.
        from_conda_forge "$toolchain/conda-$package" "$package=$version" --no-deps
    fi
    for program in "$@"; do
        ln -sfn "$folder/$program" "$toolchain/bin/$program"
    done
}

# It is one escript. Installing Debian's package would bring another OTP with it.
setup_rebar3() {
    local folder=$toolchain/debian-rebar3
    [ -x "$toolchain/bin/rebar3" ] && return
    if have rebar3; then
        ln -sfn "$(command -v rebar3)" "$toolchain/bin/rebar3"
        return
    fi
    unpack_from_debian rebar3 "$folder"
    ln -sfn "$folder/usr/bin/rebar3" "$toolchain/bin/rebar3"
}

# The pinned Rust may have come with the same version's opt and llc.
setup_llvm() {
    local folder
    [ -x "$toolchain/llvm/llc" ] && return
    folder=$(dirname "$(compgen -G "$toolchain/rust/lib/rustlib/*/bin/llc" || true)")
    if [[ $folder == /* && -x $folder/opt ]]; then
        say "using LLVM $llvm_version in $folder"
    else
        from_conda_forge "$toolchain/conda-llvm" llvm-tools=$llvm_version
        folder=$toolchain/conda-llvm/bin
    fi
    ln -sfn "$folder" "$toolchain/llvm"
}

# Debian 13 has the pinned OTP, whichever Debian this is. Usage: unpack_from_trixie NAME PACKAGE [--binary]
unpack_from_trixie() {
    local folder=$toolchain/$1
    [ -d "$folder" ] && return
    say "unpacking $2 from Debian in $folder"
    scripts/debian-source.sh trixie "$2" "$folder.part" "${@:3}"
    mv "$folder.part" "$folder"
}

setup_otp_source() { unpack_from_trixie otp-source erlang; }

# The code that the programs of bench/real call, and that OTP does not install.
setup_bench_libraries() {
    local folder=$toolchain/bench-libraries cowlib=$toolchain/cowlib-source
    setup_project_tool elixir $elixir_version elixirc mix elixir
    [ -f "$folder/cow_http.beam" ] && return
    setup_otp_source
    unpack_from_debian erlang-luerl "$toolchain/debian-luerl"
    rm -rf "$cowlib"
    scripts/debian-source.sh trixie erlang-cowlib "$cowlib"
    mkdir -p "$folder.part"
    cp "$toolchain"/debian-luerl/usr/lib/erlang/lib/luerl-*/ebin/{luerl,tt}*.beam "$folder.part"
    "$toolchain/otp/bin/erlc" -W0 -I "$cowlib/include" -o "$folder.part" "$cowlib"/src/cow_{cookie,date,http,multipart,qs}.erl
    "$toolchain/otp/bin/erlc" -W0 -DPGO -o "$folder.part" "$toolchain/otp-source/erts/emulator/test/estone_SUITE.erl"
    rm -rf "$folder"
    mv "$folder.part" "$folder"
}

mkdir -p "$toolchain/bin"
for tool in "$@"; do
    case $tool in
        rust) setup_rust ;;
        otp) setup_otp ;;
        qemu) have qemu-system-sparc64 || from_debian qemu-system-sparc ;;
        shellcheck) have shellcheck || from_debian shellcheck ;;
        network) { have curl && have ip && have unshare; } || from_debian curl iproute2 util-linux ;;
        crypto) { have openssl && have ssh && [ -d /etc/ssl/certs ]; } || from_debian openssl openssh-client ca-certificates ;;
        gdb) have gdb-multiarch || from_debian gdb-multiarch ;;
        elixir) setup_project_tool elixir $elixir_version elixirc mix elixir ;;
        gleam) setup_project_tool gleam $gleam_version gleam ;;
        rebar3) setup_rebar3 ;;
        llvm) setup_llvm ;;
        otp-source) setup_otp_source ;;
        bench-libraries) setup_bench_libraries ;;
        rabbitmq) unpack_from_trixie rabbitmq rabbitmq-server --binary ;;
        *) die "there is no tool called $tool" ;;
    esac
done
