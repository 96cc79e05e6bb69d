#!/bin/sh
# Install Locum for this user: sh install.sh [--into FOLDER]
set -eu
bundle=$(dirname "$(readlink -f "$0")")

# In the home folder, because programs may be barred from running on a stick or in /tmp.
unpacked=$(mktemp -d "$HOME/.locum-setup-XXXXXX")
trap 'rm -rf "$unpacked"' EXIT
trap 'exit 1' INT TERM HUP

if ! (cd "$bundle" && grep ' python.tar$' SHA256SUMS | sha256sum --check --status); then
    echo "locum: $bundle/python.tar is damaged or missing: copy the whole bundle again." >&2
    exit 1
fi
tar --extract --no-same-owner --file "$bundle/python.tar" --directory "$unpacked"
"$unpacked/python/bin/python" -E -s -B "$bundle/setup/install.py" "$@"
