#!/usr/bin/env bash
# Builds release archives and their checksums in dist/VERSION/. It needs Go, tar and zip.
#
#   tools/release.sh 1.2.0               Linux, macOS and Windows, each on amd64 and arm64
#   tools/release.sh 1.2.0 linux/arm64   only the targets named
set -euo pipefail
cd "$(dirname "$0")/.."

fail() {
  echo "$1" >&2
  exit 2
}

version=${1-}
version=${version#v}
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]] || fail "usage: tools/release.sh VERSION [OS/ARCH...], with a version such as 1.2.0"
shift
targets=("$@")
[ $# -gt 0 ] || targets=({linux,darwin,windows}/{amd64,arm64})
for target in "${targets[@]}"; do
  [[ $target =~ ^(linux|darwin|windows)/(amd64|arm64)$ ]] || fail "$target is no target: use linux, darwin or windows, then /amd64 or /arm64"
  [[ $target != windows/* ]] || command -v zip >/dev/null || fail "install zip to build for Windows"
done

# Nothing reaches dist/ until every target has built.
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/archives"
for target in "${targets[@]}"; do
  os=${target%/*} arch=${target#*/}
  name=moongate-$version-$os-$arch
  echo "Building $name"
  mkdir "$stage/$name"
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X moongate/host/internal/load/version.Number=$version" -o "$stage/$name/" .
  git ls-files -z README.md CHANGELOG.md 'LICENSE*' docs | tar --null -T - -cf - | tar -C "$stage/$name" -xf -
  if [ "$os" = windows ]; then
    (cd "$stage" && zip -qr "archives/$name.zip" "$name")
  else
    tar -C "$stage" -czf "$stage/archives/$name.tar.gz" "$name"
  fi
done

out=dist/$version
mkdir -p "$out"
mv "$stage"/archives/* "$out"
cd "$out"
if command -v sha256sum >/dev/null; then sha256sum moongate-*; else shasum -a 256 moongate-*; fi >SHA256SUMS
echo "In $out:"
cat SHA256SUMS
