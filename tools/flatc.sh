#!/bin/sh
# Regenerates the Go and TypeScript code of syncnet.fbs. The output is committed, so only a schema change needs flatc.
set -eu
cd "$(dirname "$0")/.."

version=25.12.19
if [ "$(flatc --version 2>/dev/null)" != "flatc version $version" ]; then
	echo "tools/flatc.sh needs flatc $version on PATH (conda-forge's package is flatbuffers=$version)" >&2
	exit 1
fi

go_dir=host/wire/syncnet
ts_dir=host/internal/web/client/src/wire

flatc --go --gen-onefile --gen-object-api --go-namespace syncnet -o "$go_dir" "$go_dir/syncnet.fbs"
gofmt -w "$go_dir/syncnet_generated.go"

rm -rf "$ts_dir"
flatc --ts -o "$ts_dir" "$go_dir/syncnet.fbs"
