#!/usr/bin/env bash
# The Gradescope example, in real Java.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
. "$(dirname "$0")/../../scripts/lib/tools.sh"

need_rust
need_java
cargo build --quiet --locked --no-default-features --features cli
quadrille=$PWD/target/debug/quadrille
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir -p "$scratch"/autograder/{source,submission,results}
cp "$quadrille" "$scratch/autograder/source/"

# Runs the example on the program that comes in on standard input: each order should get this score and these words.
grade() {
  cat >"$scratch/autograder/submission/Magic.java"
  rm -f "$scratch/autograder/submission/Magic.class"
  # shellcheck disable=SC2016
  sed -n '/^```bash$/,/^```$/{/^```/d;p}' docs/marking.md | sed "s|/autograder|$scratch/autograder|g" | bash
  python3 - "$scratch/autograder/results/results.json" "$@" <<'PYTHON'
import json, sys
path, score, words = sys.argv[1:]
tests = json.load(open(path))["tests"]
assert len(tests) == 3 and all(test["score"] == int(score) and words in test["output"] for test in tests), tests
PYTHON
}
grade 0 "below the taken cell" <tests/outside/Magic.java
sed 's|row = (row + 1) % n;|{ row = (row + 2) % n; column = (column + n - 1) % n; }|' tests/outside/Magic.java |
  grade 1 "It matches"
sed 's|(row + n - 1) % n|(row - 1) % n|' tests/outside/Magic.java | grade 0 "It used index -1"
say "The Gradescope example marks a wrong program, a right one and one that crashes"
