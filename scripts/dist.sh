#!/bin/bash
# Packs the built command and its parts into an archive that needs no checkout.
# Usage: dist.sh FOLDER
set -euo pipefail
folder=$(realpath -m "$1")
cd "$(dirname "$0")/.."

version=$(target/release/sunbeam --version)
name=${version/ /-}-$(uname -m)-linux
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir -p "$folder" "$stage/$name"/{bin,lib/sunbeam}
cp target/release/sunbeam "$stage/$name/bin"
cp -r README.md CHANGELOG.md docs examples "$stage/$name"
cp -r --parents erlang scripts/{setup,debian-source}.sh bench/{programs,real,peer.tsv} \
    target/release/libsunbeam_plugin.so target/sparc64-sunbeam/release/sunbeam-{kernel,loader} "$stage/$name/lib/sunbeam"
tar --create --gzip --file "$folder/$name.tar.gz" --directory "$stage" --owner 0 --group 0 "$name"
echo "$folder/$name.tar.gz"
