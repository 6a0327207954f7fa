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
readonly releases_url=${RELEASES_URL:-https://github.com}

have() { command -v "$1" >/dev/null; }
fetching() { echo "Fetching $1. This happens once." >&2; }
announce_step() { echo "==> $1. On two cores this usually takes $2." >&2; }
fail() { echo "$1" >&2 && exit 1; }
is_version() { [[ $("$1" --version 2>/dev/null) == "$1 $2"* ]]; }

# from_conda DIRECTORY PACKAGE...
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

# download_release DIRECTORY ARCHIVE_PATH CHECKSUM_SUFFIX STRIPPED_DEPTH
# Unpacks a release archive into DIRECTORY, if it matches the SHA-256 checksum published beside it.
download_release() (
  local url=$releases_url/$2 expected actual archive
  local curl=(curl --fail --silent --location --connect-timeout 10 --speed-limit 1000 --speed-time 30)
  archive=$(mktemp)
  trap 'rm "$archive"' EXIT
  echo "Downloading ${2##*/}." >&2
  if ! expected=$("${curl[@]}" "$url$3") || ! "${curl[@]}" --output "$archive" "$url"; then
    fail "It could not be downloaded."
  fi
  actual=$(if have sha256sum; then sha256sum "$archive"; else shasum -a 256 "$archive"; fi)
  [[ ${actual:0:64} == "${expected:0:64}" ]] || fail "It does not match its checksum, and was discarded."
  mkdir -p "$1" && tar -xzf "$archive" -C "$1" --strip-components "$4"
)

# get_target_triple LINUX_LIBC
get_target_triple() {
  local architecture
  architecture=$(uname -m | sed s/arm64/aarch64/)
  if [[ $(uname) == Darwin ]]; then
    echo "$architecture-apple-darwin"
  else
    echo "$architecture-unknown-linux-$1"
  fi
}

# compile_tool COMMAND CRATE VERSION DURATION [CARGO_ARGUMENT...]
# The tools do little work in a build, so optimizing them would cost more time than it saves.
compile_tool() {
  announce_step "Compiling $1 $3, once" "$4"
  cargo install --quiet --locked --debug --force --config profile.dev.debug=false \
    "$2" --version "$3" --bin "$1" --root "$cache/$1-$3" "${@:5}"
}

need_wasm_bindgen() {
  local version archive
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
  local directory=$cache/wasm-bindgen-$version/bin
  PATH=$directory:$PATH
  is_version wasm-bindgen "$version" && return
  archive=wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$(get_target_triple musl).tar.gz
  download_release "$directory" "$archive" .sha256sum 1 && is_version wasm-bindgen "$version" && return
  compile_tool wasm-bindgen wasm-bindgen-cli "$version" "1.5 minutes" --no-default-features
}

# Trunk and Binaryen, which has wasm-opt. conda-forge's Trunk is one release behind.
need_trunk() {
  local trunk_directory=$cache/trunk-$trunk_version/bin binaryen_directory=$cache/binaryen-$binaryen_version
  local conda_name=trunk-$conda_trunk_version-binaryen-$binaryen_version
  local tag=version_$binaryen_version platform
  PATH=$trunk_directory:$binaryen_directory/bin:$PATH
  if [[ ! -e $cache/$conda_name/fetched ]]; then
    platform=$(uname -m)-$(uname | sed 's/Darwin/macos/;s/Linux/linux/')
    is_version trunk $trunk_version ||
      download_release "$trunk_directory" "trunk-rs/trunk/releases/download/v$trunk_version/trunk-$(get_target_triple gnu).tar.gz" .sha256 0 || true
    is_version wasm-opt "version $binaryen_version" ||
      download_release "$binaryen_directory" "WebAssembly/binaryen/releases/download/$tag/binaryen-$tag-$platform.tar.gz" .sha256 1 || true
  fi
  if is_version trunk $trunk_version && is_version wasm-opt "version $binaryen_version"; then
    return
  elif have micromamba; then
    from_conda "$conda_name" trunk=$conda_trunk_version "binaryen=$binaryen_version"
    # That release accepts only `true` or `false` here.
    if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi
  elif ! is_version trunk $trunk_version; then
    compile_tool trunk trunk $trunk_version "9 minutes"
  fi
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
}

announce_release_build() { announce_step "Building the release" "7 minutes the first time, and 3 after an edit"; }

need_node_modules() {
  have npm || fail "Install Node.js 26 or later to run the JavaScript checks and the browser tests, then run this again."
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    fetching "Playwright and the JavaScript checkers"
    npm ci --no-audit --no-fund --silent
  fi
}

# Prints the first Chromium on PATH that is not a snap, whose downloads Playwright cannot read.
# Ubuntu's chromium-browser is a script that starts the snap.
find_chromium() {
  local path
  while read -r path; do
    if [[ $path != */snap/bin/* ]] && ! grep -qI /snap/bin/ "$path"; then
      echo "$path"
      return
    fi
  done < <(type -aP chromium chromium-browser google-chrome)
}

need_browser_tools() {
  need_node_modules
  if [[ -z ${CHROMIUM:-} ]]; then
    CHROMIUM=$(find_chromium)
    CHROMIUM_HEADLESS_SHELL=${CHROMIUM_HEADLESS_SHELL:-$(command -v chromium-headless-shell || true)}
  fi
  export CHROMIUM CHROMIUM_HEADLESS_SHELL
  if [[ -z $CHROMIUM && ! -e $(node -p 'require("@playwright/test").chromium.executablePath()') ]]; then
    fetching "Chromium"
    npx playwright install chromium
  fi
}
