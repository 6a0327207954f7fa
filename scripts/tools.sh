# shellcheck shell=bash
# Sourced by the other scripts. Finds the build tools, and fetches the missing ones once, into a
# per-user cache.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache="${XDG_CACHE_HOME:-$HOME/.cache}/water-jugs"
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
binaryen_version=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
readonly cache oldest_rust binaryen_version fetched_rust=1.100.1 wasm=wasm32-unknown-unknown
readonly trunk_version=0.22.1 conda_trunk_version=0.21.14

have() { command -v "$1" >/dev/null; }
fetching() { echo "Fetching $1. This happens once." >&2; }
fail() { echo "$1" >&2 && exit 1; }
is_version() { [[ $("$1" --version 2>/dev/null) == "$1 $2"* ]]; }

# from_conda FOLDER PACKAGE...
from_conda() {
  PATH="$cache/$1/bin:$PATH"
  if [[ ! -e $cache/$1/fetched ]]; then
    fetching "${*:2} from conda-forge"
    micromamba create --yes --quiet --prefix "$cache/$1" --channel conda-forge "${@:2}"
    touch "$cache/$1/fetched"
  fi
}

rust_is_new_enough() {
  local version
  version=$(RUSTUP_AUTO_INSTALL=0 rustc --version 2>/dev/null | cut -d ' ' -f 2) &&
    printf '%s\n' "$oldest_rust" "$version" | sort -C -V
}

need_rust() {
  have cc || fail "Rust needs a C compiler to link with, and there is none. Install GCC or Clang, then run this again."
  if rust_is_new_enough && [[ -d $(rustc --print target-libdir --target $wasm) ]]; then
    return
  elif ! have rustup && have micromamba; then
    from_conda "rust-$oldest_rust" {rust,rust-std-$wasm}="$oldest_rust"
  elif ! have rustup; then
    fail "Install Rust $oldest_rust or later with rustup (https://rustup.rs), then run this again."
  elif rust_is_new_enough; then
    fetching "Rust's WebAssembly target"
    rustup target add $wasm
  else
    export RUSTUP_TOOLCHAIN=$fetched_rust
    rustup toolchain install $fetched_rust --no-self-update --profile minimal --component clippy,rustfmt --target $wasm
  fi
}

# need_crate COMMAND CRATE VERSION
need_crate() {
  PATH="$cache/$1-$3/bin:$PATH"
  if ! is_version "$1" "$3"; then
    fetching "$1 $3, which takes a few minutes to compile"
    cargo install --quiet --locked "$2" --version "$3" --bin "$1" --root "$cache/$1-$3"
  fi
}

# conda-forge's Trunk is one release behind, but saves ten minutes of compiling. Without micromamba,
# Trunk is compiled, and fetches the right wasm-opt for itself.
need_build_tools() {
  need_rust
  if have micromamba && ! { is_version trunk $trunk_version && is_version wasm-opt "version $binaryen_version"; }; then
    from_conda "trunk-$conda_trunk_version-binaryen-$binaryen_version" trunk=$conda_trunk_version "binaryen=$binaryen_version"
    # That release accepts only `true` or `false` here.
    if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi
  else
    need_crate trunk trunk $trunk_version
  fi
  need_crate wasm-bindgen wasm-bindgen-cli "$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)"
}

need_node_modules() {
  have npm || fail "Install Node.js 26 or later to run the JavaScript checks and the browser tests, then run this again."
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    fetching "Playwright and the JavaScript checkers"
    npm ci --no-audit --no-fund --silent
  fi
}

need_browser_tools() {
  need_node_modules
  if [[ -z ${CHROMIUM:-} ]]; then
    CHROMIUM=$(command -v chromium chromium-browser google-chrome | head -n 1 || true)
    CHROMIUM_HEADLESS_SHELL=${CHROMIUM_HEADLESS_SHELL:-$(command -v chromium-headless-shell || true)}
  fi
  export CHROMIUM CHROMIUM_HEADLESS_SHELL
  if [[ -z $CHROMIUM && ! -e $(node -p 'require("@playwright/test").chromium.executablePath()') ]]; then
    fetching "Chromium"
    npx playwright install chromium
  fi
}
