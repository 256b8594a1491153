#!/bin/bash
# Finds or installs the tools that Sunbeam is built and tested with.
# Usage: setup.sh [rust] [otp] [otp-28] [otp-29] [qemu] [shellcheck] [network] [crypto] [gdb] [elixir]
#                 [gleam] [rebar3] [newer-elixir] [newer-rebar3] [llvm] [otp-source] [otp-source-29] [bench-libraries]
#                 [rabbitmq]
#
# Tools of the right version on PATH are used as they are. Otherwise Rust and OTP come from conda-forge,
# under .toolchain/, and the rest from Debian. With no conda tool, Rust comes through rustup, and OTP from
# Debian's packages or its source. Either way .toolchain/rust and .toolchain/otp then lead
# to them, for the Makefile and for the sunbeam command. An installed command names another folder
# in SUNBEAM_TOOLCHAIN, and the OTP that it has chosen in SUNBEAM_OTP_ROOT.
#
# Elixir, Gleam and rebar3 build projects. They are linked in .toolchain/bin, and Elixir and rebar3 need OTP first.
# The newer ones, which are for OTP 28 and 29, are linked in .toolchain/newer-bin.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly rust_version=1.95.0 elixir_version=1.18.4 newer_elixir_version=1.19.5 gleam_version=1.14.0 llvm_version=22.1.2
# For each release of OTP, its version in conda-forge, and the suite of Debian that has its source.
declare -rA otp_versions=([27]=27.3.4 [28]=28.5 [29]=29.0.1) otp_suites=([27]=trixie [29]=forky)
readonly toolchain=${SUNBEAM_TOOLCHAIN:-$PWD/.toolchain}

say() { echo "setup: $*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" > /dev/null; }

has_conda() { have micromamba || have mamba || have conda; }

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

# Usage: is_otp ROOT VERSION, of which the start may be given.
# The guest needs the preloaded modules as files, which not every packager ships.
is_otp() {
    grep -qsE "^${2//./[.]}([.*]|$)" "$1/releases/${2%%.*}/OTP_VERSION" &&
        compgen -G "$1/lib/erts-*/ebin/init.beam" > /dev/null
}

root_of_erl() {
    "$1" -noshell -boot no_dot_erlang -eval 'io:put_chars(code:root_dir()), halt().' 2> /dev/null < /dev/null || true
}

debian_version() {
    have apt-get || return 0
    apt-cache show "$1" > /dev/null 2>&1 || apt-cache show bash 2> /dev/null | grep -q '^Filename' || apt_get update
    apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\?//p'
}

# Prints Rust's root. A rustup that the user does not have stays inside the toolchain.
from_rustup() {
    local rustup=rustup
    if ! have rustup; then
        export RUSTUP_HOME=$toolchain/rustup CARGO_HOME=$toolchain/rustup
        { have curl && [ -d /etc/ssl/certs ]; } || from_debian curl ca-certificates
        if [[ $(debian_version rustup) == [0-9]* ]]; then
            unpack_from_debian rustup "$toolchain/debian-rustup" >&2
            rustup=$toolchain/debian-rustup/usr/bin/rustup
        else
            say "installing rustup in $RUSTUP_HOME"
            curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
                sh -s -- -y --quiet --no-modify-path --default-toolchain none >&2 || die "rustup could not be fetched"
            rustup=$CARGO_HOME/bin/rustup
        fi
    fi
    say "installing Rust $rust_version with rustup"
    "$rustup" toolchain install $rust_version --profile minimal --component rust-src,clippy,rustfmt --no-self-update >&2 ||
        die "rustup could not install Rust $rust_version"
    "$rustup" run $rust_version rustc --print sysroot
}

# Usage: build_otp RELEASE PREFIX
build_otp() {
    local suite=${otp_suites[$1]:-} prefix=$2 source=$2.source
    [ -n "$suite" ] || die "Debian has no OTP $1: put its erl, or micromamba (https://mamba.readthedocs.io), on PATH"
    from_debian gcc g++ make perl m4 autoconf libncurses-dev libssl-dev xz-utils
    say "building OTP $1 from Debian's source in $prefix, which takes some minutes"
    rm -rf "$source" "$prefix"
    scripts/debian-source.sh "$suite" erlang "$source"
    (
        cd "$source"
        unset MAKEFLAGS MAKELEVEL
        # Debian takes these out, and OTP will not install without them. They only sort the tables in Common Test's logs.
        touch lib/common_test/priv/jquery{-latest,.tablesorter.min}.js
        ./configure --prefix="$prefix" --without-{javac,odbc,wx,debugger,observer,et} && make --jobs "$(nproc)" && make install
    ) > "$prefix.log" 2>&1 || die "OTP could not be built: see $prefix.log"
    rm -rf "$source"
}

setup_rust() {
    have cc || from_debian gcc libc6-dev
    is_rust "$toolchain/rust" && return
    local root
    root=$(rustc --print sysroot 2> /dev/null) || true
    if is_rust "$root"; then
        say "using Rust $rust_version in $root"
    elif has_conda; then
        root=$toolchain/conda-rust
        from_conda_forge "$root" rust=$rust_version rust-src=$rust_version
    else
        root=$(from_rustup)
    fi
    ln -sfn "$root" "$toolchain/rust"
}

# Usage: setup_otp RELEASE NAME
# Figures and checksums are of the version in conda-forge. Where that cannot be had, any patch level will do.
setup_otp() {
    local release=$1 name=$2 version=${otp_versions[$1]} root
    is_otp "$toolchain/$name" "$release" && return
    root=$(root_of_erl erl)
    if is_otp "$root" "$version" || { ! has_conda && is_otp "$root" "$release"; }; then
        say "using OTP $release in $root"
    elif has_conda; then
        from_conda_forge "$toolchain/conda-$name" "erlang=$version"
        root=$toolchain/conda-$name/lib/erlang
    elif [[ $(debian_version erlang-base) == "$release".* ]]; then
        from_debian erlang-nox erlang-dev erlang-dialyzer erlang-common-test
        root=$(root_of_erl /usr/bin/erl)
    else
        build_otp "$release" "$toolchain/built-$name"
        root=$toolchain/built-$name/lib/erlang
    fi
    is_otp "$root" "$release" || die "$root is not a whole OTP $release"
    ln -sfn "$root" "$toolchain/$name"
}

setup_newer_elixir() {
    local folder=$toolchain/conda-elixir-${newer_elixir_version%.*}
    [ -x "$folder/bin/elixir" ] || from_conda_forge "$folder" "elixir=$newer_elixir_version" --no-deps
    ln -sf "$folder"/lib/elixir/bin/{elixir,elixirc,mix} "$toolchain/newer-bin"
}

setup_newer_rebar3() {
    unpack_from_suite debian-newer-rebar3 trixie rebar3 --binary
    ln -sfn "$toolchain/debian-newer-rebar3/usr/bin/rebar3" "$toolchain/newer-bin/rebar3"
}

# Usage: setup_project_tool PACKAGE VERSION PROGRAM...
setup_project_tool() {
    local package=$1 version=$2 folder=$toolchain/conda-$1/bin program
    shift 2
    [ -x "$toolchain/bin/$package" ] && return
    if PATH=${SUNBEAM_OTP_ROOT:-$toolchain/otp}/bin:$PATH $package --version 2> /dev/null < /dev/null | grep -wF "$version" > /dev/null; then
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

# From that suite, whichever Debian this is. Usage: unpack_from_suite NAME SUITE PACKAGE [--binary]
unpack_from_suite() {
    local folder=$toolchain/$1
    [ -d "$folder" ] && return
    say "unpacking $3 from Debian in $folder"
    scripts/debian-source.sh "${@:4}" "$2" "$3" "$folder.part"
    mv "$folder.part" "$folder"
}

# The code that the programs of bench/real call, and that OTP does not install.
setup_bench_libraries() {
    local folder=$toolchain/bench-libraries cowlib=$toolchain/cowlib-source
    setup_project_tool elixir $elixir_version elixirc mix elixir
    [ -f "$folder/cow_http.beam" ] && return
    unpack_from_suite otp-source "${otp_suites[27]}" erlang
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

mkdir -p "$toolchain"/{bin,newer-bin}
for tool in "$@"; do
    case $tool in
        rust) setup_rust ;;
        otp) setup_otp 27 otp ;;
        otp-28 | otp-29) setup_otp "${tool#otp-}" "$tool" ;;
        qemu) have qemu-system-sparc64 || from_debian qemu-system-sparc ;;
        shellcheck) have shellcheck || from_debian shellcheck ;;
        network) { have curl && have ip && have unshare; } || from_debian curl iproute2 util-linux ;;
        crypto) { have openssl && have ssh && [ -d /etc/ssl/certs ]; } || from_debian openssl openssh-client ca-certificates ;;
        gdb) have gdb-multiarch || from_debian gdb-multiarch ;;
        elixir) setup_project_tool elixir $elixir_version elixirc mix elixir ;;
        newer-elixir) setup_newer_elixir ;;
        newer-rebar3) setup_newer_rebar3 ;;
        gleam) setup_project_tool gleam $gleam_version gleam ;;
        rebar3) setup_rebar3 ;;
        llvm) setup_llvm ;;
        otp-source) unpack_from_suite otp-source "${otp_suites[27]}" erlang ;;
        otp-source-29) unpack_from_suite "$tool" "${otp_suites[29]}" erlang ;;
        bench-libraries) setup_bench_libraries ;;
        rabbitmq) unpack_from_suite rabbitmq trixie rabbitmq-server --binary ;;
        *) die "there is no tool called $tool" ;;
    esac
done
