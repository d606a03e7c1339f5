#!/usr/bin/env bash
# Tests what `./run dist windows` has made, under Wine: tests/windows/all.sh PYTEST
# It needs `./run tests` too, and micromamba for a Python of Windows.
set -euo pipefail
cd "$(dirname "$0")/../.."
# In the foreground, so that a signal to this script reaches the command too.
limited() { timeout --foreground --kill-after=10 600 "$@"; }

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
trap 'timeout 20 wineserver --kill || true; timeout 20 wineserver --wait || true; rm -rf "$WINEPREFIX"' EXIT
trap 'exit 1' TERM INT
# Starting the server takes longer than most tests, so it stays for a minute after each.
limited wineserver --persistent=60
limited wineboot --init

limited "$1" --quiet -p no:cacheprovider tests/windows
# The other command-line tests, and the first in the README, start POSIX programs, send signals or make links.
SKIRMISH_PROGRAM=$PWD/tests/windows/skirmish limited \
  ctest --preset tests --parallel "$(nproc)" -R '^(Release/|Pages/|Field/|(Parse|Solve|Trace|Generate|Quiz)\.)' -E README_md_1

python=$WINEPREFIX/drive_c/python
limited micromamba create --quiet --yes --prefix "$python" --platform win-64 --channel conda-forge python=3.12 pip pytest
# micromamba lays these out as for Linux.
mv "$python"/lib/python3.12/site-packages/* "$python/Lib/site-packages"
rm -r "${python:?}/lib"
# This module does not work under Wine, and Python does without it.
rm "$python/DLLs/_wmi.pyd"

# Under Wine, Python takes only pipes for its standard streams.
windows_python() { true | limited wine "$python/python.exe" "$@" 2>&1 | limited cat; }
windows_python -m pip install --quiet --no-index --no-warn-script-location build/dist/*win_amd64.whl
windows_python -m pytest --quiet -p no:cacheprovider tests/python
