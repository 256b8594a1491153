#!/bin/bash
# Finds or installs the tools that Sunbeam is built and tested with.
# Usage: setup.sh [rust] [otp] [qemu] [shellcheck]
#
# Tools of the right version on PATH are used as they are. Otherwise Rust and OTP come from conda-forge,
# under .toolchain/, and the rest from Debian. Either way .toolchain/rust and .toolchain/otp then lead
# to them, for the Makefile and for the sunbeam command.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly rust_version=1.95.0 otp_version=27.3.4 toolchain=$PWD/.toolchain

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

from_debian() {
    local as_root=()
    have apt-get || die "please install $*"
    [ "$(id -u)" = 0 ] || { have sudo && as_root=(sudo); } || die "please run, as root: apt-get install $*"
    say "installing $* from Debian"
    "${as_root[@]}" apt-get -qq update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" > /dev/null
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

mkdir -p "$toolchain"
for tool in "$@"; do
    case $tool in
        rust) setup_rust ;;
        otp) setup_otp ;;
        qemu) have qemu-system-sparc64 || from_debian qemu-system-sparc ;;
        shellcheck) have shellcheck || from_debian shellcheck ;;
        *) die "there is no tool called $tool" ;;
    esac
done
