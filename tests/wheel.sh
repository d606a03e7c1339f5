#!/usr/bin/env bash
# Installs a wheel where no compiler is on the PATH, and tests it: tests/wheel.sh PYTHON WHEEL
# That Python must have pip and pytest.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$1" -m venv --system-site-packages --without-pip "$scratch"
(
  # shellcheck disable=SC2123 # Only what the wheel brings may be found.
  PATH=$scratch/bin
  python -m pip install --quiet --no-index --root-user-action ignore "$2"
  skirmish --version
  python -B -m pytest --quiet -p no:cacheprovider "$root/tests/python"
)
