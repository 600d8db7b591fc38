# shellcheck shell=bash
# Finds the tools that the scripts need and installs the missing ones. Source it from bash.
# What is installed here goes to $QUADRILLE_TOOLS, so deleting that folder undoes it.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TOOLS=${QUADRILLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/quadrille}
TRUNK_VERSION=0.21.14
# Older releases, such as Debian 12's 108, write modules that fail at start-up.
BINARYEN_VERSION=121
CONDA_RUST_VERSION=1.96.0
# The oldest that Playwright accepts.
NODE_VERSION=20
PATH=$TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

# By convention any value but the empty one turns colour off. Trunk stops at all but "true" and "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# conda_install NAME SPEC...: makes the environment $TOOLS/NAME from conda-forge.
conda_install() {
  local name=$1 conda
  shift
  for conda in micromamba mamba conda; do
    if have "$conda"; then
      say "Installing $* from conda-forge into $TOOLS/$name"
      "$conda" create --yes --quiet --prefix "$TOOLS/$name" --override-channels -c conda-forge "$@" >&2
      return
    fi
  done
  return 1
}

# conda_program PROGRAM SPEC: installs SPEC and puts that one program on the path.
conda_program() {
  conda_install "$1" "$2" && mkdir -p "$TOOLS/bin" && ln -sf "$TOOLS/$1/bin/$1" "$TOOLS/bin/$1"
}

cargo_install() {
  say "Building $1 with cargo into $TOOLS/bin; this takes a few minutes, once"
  cargo install --quiet --force --root "$TOOLS" "$@"
}

apt_install() {
  local as_root=()
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    have sudo || return 1
    as_root=(sudo)
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target && return
  if [ ! -x "$TOOLS/rust/bin/rustc" ]; then
    if have rustup; then
      say "Adding the wasm target with rustup"
      rustup target add wasm32-unknown-unknown && has_wasm_target && return
    fi
    conda_install rust "rust=$CONDA_RUST_VERSION" "rust-std-wasm32-unknown-unknown=$CONDA_RUST_VERSION" ||
      fail "Rust with the wasm32-unknown-unknown target is needed. Install rustup or micromamba, then run this again."
  fi
  PATH=$TOOLS/rust/bin:$PATH
}

need_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    fail "rustfmt and clippy are needed."
}

need_trunk() {
  have trunk || conda_program trunk "trunk=$TRUNK_VERSION" ||
    cargo_install trunk --version "$TRUNK_VERSION" --locked || fail "Trunk could not be installed."
}

# The command must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $wanted" ] ||
    CARGO_PROFILE_DEV_DEBUG=false cargo_install wasm-bindgen-cli --version "$wanted" --debug --bin wasm-bindgen ||
    fail "wasm-bindgen $wanted could not be installed."
}

need_wasm_opt() {
  local found
  found=$(wasm-opt --version 2>/dev/null | sed -n 's/.*version \([0-9]*\).*/\1/p') || true
  [ "${found:-0}" -ge 116 ] || conda_program wasm-opt "binaryen=$BINARYEN_VERSION" ||
    cargo_install wasm-opt || fail "wasm-opt 116 or newer could not be installed."
}

# Trunk runs offline, with the tools found here, so the crates are fetched first.
need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  hash -r
  # RUSTFLAGS replaces the flags in .cargo/config.toml.
  case ${RUSTFLAGS:-erase_components} in
    *erase_components*) ;;
    *) export RUSTFLAGS="$RUSTFLAGS --cfg erase_components" ;;
  esac
  cargo fetch --quiet --locked
}

has_node() {
  local found
  hash -r
  found=$(node --version 2>/dev/null | sed -n 's/^v\([0-9]*\).*/\1/p') || true
  have npm && [ "${found:-0}" -ge "$NODE_VERSION" ]
}

need_node() {
  has_node || PATH=$TOOLS/node/bin:$PATH
  # Debian 12 has Node 18, so what was installed is checked too.
  has_node || conda_install node "nodejs>=$NODE_VERSION" || have node || apt_install nodejs npm || true
  has_node || fail "Node.js $NODE_VERSION or newer is needed, with npm; this machine has $(node --version 2>/dev/null || echo none)." \
    "Install it or micromamba, then run this again."
  if [ ! tests/e2e/node_modules/.package-lock.json -nt tests/e2e/package-lock.json ]; then
    say "Installing Playwright and the JavaScript linters with npm"
    npm --prefix tests/e2e ci --no-audit --no-fund --loglevel error >&2
  fi
}

# Sets CHROMIUM to the browser's path, unless it is set already.
need_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if CHROMIUM=$(command -v "$name"); then
      export CHROMIUM
      return
    fi
  done
  if apt_install chromium && have chromium; then
    CHROMIUM=$(command -v chromium)
  else
    say "Downloading Playwright's Chromium"
    (cd tests/e2e && npx playwright install chromium) >&2 ||
      fail "No Chromium was found. Install it, or set CHROMIUM to its path."
  fi
  export CHROMIUM
}

# Sets FIREFOX to the browser's path, unless it is set already.
need_firefox() {
  local name
  for name in "${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    if FIREFOX=$(command -v "$name"); then
      export FIREFOX
      return
    fi
  done
  apt_install firefox-esr || conda_program firefox firefox || fail "No Firefox was found. Install it, or set FIREFOX to its path."
  FIREFOX=$(command -v firefox-esr || command -v firefox)
  export FIREFOX
}

need_java() {
  # macOS has a javac that only says how to get one.
  javac -version >/dev/null 2>&1 && return
  [ -x "$TOOLS/java/bin/javac" ] || apt_install default-jdk-headless || conda_install java openjdk ||
    fail "A Java compiler is needed. Install a JDK or micromamba, then run this again."
  if [ -x "$TOOLS/java/bin/javac" ]; then PATH=$TOOLS/java/bin:$PATH; fi
  hash -r
}

# What `quadrille mark` needs beside Java. Only Linux has the sandbox.
need_student_tools() {
  have python3 || apt_install python3 || conda_program python3 python || fail "Python 3 is needed."
  have c++ || apt_install g++ || fail "A C++ compiler is needed."
  [ "$(uname)" != Linux ] || have bwrap || apt_install bubblewrap || fail "bubblewrap is needed."
}

need_shellcheck() {
  have shellcheck || conda_program shellcheck shellcheck || apt_install shellcheck ||
    fail "shellcheck could not be installed."
}

# Sets ORTOOLS_PYTHON to a Python that has OR-Tools, the peer for completing positions.
need_ortools() {
  export ORTOOLS_PYTHON=$TOOLS/ortools/bin/python
  "$ORTOOLS_PYTHON" -c "import ortools" 2>/dev/null && return
  say "Installing OR-Tools with pip into $TOOLS/ortools"
  { python3 -m venv "$TOOLS/ortools" || conda_install ortools python pip; } &&
    "$ORTOOLS_PYTHON" -m pip install --quiet ortools >&2 && return
  fail "OR-Tools could not be installed."
}

# Sets UNEQUAL to the puzzle of that name from Simon Tatham's collection, the peer for generating.
need_unequal() {
  PATH=$PATH:/usr/games
  have sgt-unequal || apt_install sgt-puzzles || fail "sgt-unequal, from Debian's sgt-puzzles, is needed."
  UNEQUAL=$(command -v sgt-unequal)
  export UNEQUAL
}

# GNU time reports a program's peak memory.
need_time() {
  [ -x /usr/bin/time ] || apt_install time || fail "GNU time is needed."
}
