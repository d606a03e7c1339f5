#!/usr/bin/env bash
# Packs the release build, uses both packages away from the checkout, and builds the example both ways.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$root/data/examples/cave1.txt" .

cpack --config "$root/build/release/CPackConfig.cmake" -B packages >/dev/null
dpkg-deb --extract packages/*.deb deb
mkdir tarball && tar -xf packages/*.tar.gz -C tarball --strip-components 1
for prefix in deb/usr tarball; do
  [[ $("$prefix/bin/skirmish" solve -q cave1.txt) == $'27730\n4988' ]]
  [[ $("$prefix/bin/skirmish" diagnose cave1.txt --part2 15) == *power-reported* ]]
  "$prefix/bin/skirmish" replay cave1.txt -o "$prefix/battle.html"
  for file in battle.html share/{man/man1/skirmish.1,skirmish/schemas/cave.schema.json} \
    share/{bash-completion/completions/skirmish,zsh/site-functions/_skirmish,fish/vendor_completions.d/skirmish.fish}; do
    test -s "$prefix/$file"
  done
done

# None of the program's or the tests' packages may be needed.
try_example() {
  cmake -S "$root/docs/example" -B "$1" --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,fmt,GTest}=ON "${@:2}" >/dev/null
  cmake --build "$1" --parallel "$(nproc)" >/dev/null
  [[ $("$1/example") == $'Part 1: 9933\nAfter 1 round:'*'Matched: weak to fire' ]]
  [[ $("$1/house_rule") == 3332 && $("$1/armies_house_rule") == 10 && $("$1/diagnose") == *count-partial-round* ]]
  cmake "$1" --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,pegtl}=OFF >/dev/null
  cmake --build "$1" --target rules_test >/dev/null
  "$1/rules_test" --gtest_brief=1
}
try_example found -DCMAKE_PREFIX_PATH="$scratch/tarball" -DCMAKE_DISABLE_FIND_PACKAGE_pegtl=ON
try_example fetched -DSKIRMISH_URL="file://$root" -DSKIRMISH_COMMIT="$(git -C "$root" rev-parse HEAD)"
echo "Both packages and both ways of embedding work."
