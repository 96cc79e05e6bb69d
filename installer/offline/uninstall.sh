#!/bin/sh
# Remove the program. Models, settings and everything made with Locum are kept.
set -eu
here=$(dirname "$(readlink -f "$0")")
shared=${XDG_DATA_HOME:-$HOME/.local/share}

if [ ! -f "$here/locum-install.json" ]; then
    echo "locum: run the uninstall.sh in the folder where Locum is installed." >&2
    exit 1
fi

for name in locum locum-gui; do
    if [ "$(readlink "$HOME/.local/bin/$name")" = "$here/bin/$name" ]; then
        rm "$HOME/.local/bin/$name"
    fi
done
if grep -qsxF "Icon=$here/locum.svg" "$shared/applications/locum.desktop"; then
    rm "$shared/applications/locum.desktop"
fi

cd "$here"
rm -rf .new python docs licences
rm -f bin/locum bin/locum-gui COMPONENTS.csv self-test.txt locum.svg uninstall.sh locum-install.json
rmdir bin "$here" 2>/dev/null || echo "$here is kept, because it holds other files."

echo "Locum is removed. Every folder that you made with it is kept, and may hold patient data."
echo "Its models, your own cases and its list of those folders are in ${LOCUM_HOME:-$shared/locum}."
