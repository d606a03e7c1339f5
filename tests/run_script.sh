#!/usr/bin/env bash
# Tries ./run on a machine that has no apt, with a stand-in for CMake: tests/run_script.sh [BASH]
# BASH is the shell under test, such as the bash 3.2 of macOS.
set -euo pipefail
shell=${1:-$BASH}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$(dirname "$0")/../run" "$scratch"
cd "$scratch"
mkdir bin engine grammar apps
touch CMakeLists.txt CMakePresets.json
for tool in cat chmod find getconf mkdir mv sleep touch uname; do
  ln -s "$(command -v "$tool")" bin
done
ln -s cat bin/make
ln -s cat bin/c++
cat >bin/cmake <<'END'
#!/bin/sh
[ "$1" = --build ] || exit 0
[ ! -e broken ] || { echo "the compiler's complaint" && exit 1; }
echo '[1/2] one' && sleep 2 && echo '[2/2] two'
printf '#!/bin/sh\necho "$# words: $*"\n' >build/release/skirmish && chmod +x build/release/skirmish
END
chmod +x bin/cmake

# Takes a pattern for the output and the status, and then the arguments of ./run.
expect() {
  local output
  output=$(PATH=$scratch/bin HOME=$scratch XDG_CACHE_HOME=$scratch "$shell" ./run "${@:2}" 2>&1 && echo "status 0" || echo "status $?")
  [[ $output =~ $1 ]] || { printf 'expected: %s\nfound: %s\n' "$1" "$output" && exit 1; }
}

touch broken
expect "the compiler's complaint.*status 2" --version
rm broken
expect '50% built.*run: built in.*2 words: solve my input.status 0' solve 'my input'
expect '^0 words: .status 0'
expect 'emcmake is missing.*status 2' web
expect '(is no platform|is built on Linux).*status 2' dist amiga
echo "./run works in $shell."
