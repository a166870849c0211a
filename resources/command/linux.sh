#!/bin/sh
# The package's `sideboard`: runs a command without a window, or opens the app.
here=$(dirname "$(readlink -f "$0")")
ELECTRON_RUN_AS_NODE=1 exec "$here/sideboard-app" "$here/resources/app.asar/out/main/cli.cjs" "$@"
