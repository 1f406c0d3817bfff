# shellcheck shell=bash
# The steps that scripts/web and scripts/test-web share. Source it; it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

readonly WASM_TARGET=wasm32-unknown-unknown
readonly CONDA_RUST=1.96.0

fail() {
    echo "error: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

has_wasm_target() {
    has rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM_TARGET ]]
}

# Puts a Rust that builds WebAssembly on PATH: the user's own, or else conda-forge's.
find_wasm_rust() {
    local spare=${XDG_CACHE_HOME:-$HOME/.cache}/matchfall/rust-$CONDA_RUST
    has_wasm_target && return
    if [[ ! -f $spare/complete ]]; then
        has rustup && rustup target add $WASM_TARGET && return
        has micromamba || fail "Rust's WebAssembly target is missing. Install Rust from" \
            "https://rustup.rs and run: rustup target add $WASM_TARGET"
        echo "Installing conda-forge's Rust with the WebAssembly target in $spare" >&2
        rm -rf "$spare"
        micromamba create -q -y -p "$spare" -c conda-forge \
            rust=$CONDA_RUST rust-std-$WASM_TARGET=$CONDA_RUST
        touch "$spare/complete"
    fi
    PATH=$spare/bin:$PATH
}

# Installs a folder's npm packages, unless they are newer than its lock file.
install_packages() {
    has npm || fail "Node.js is missing. Install version 20.19 or later from https://nodejs.org"
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
        (cd "$1" && npm ci --no-audit --no-fund)
}

build_package() (
    cd bindings/wasm || exit
    cargo build --release --target $WASM_TARGET --target-dir target
    cargo run --package glue --example glue --target-dir target -- \
        target/$WASM_TARGET/release/matchfall_wasm.wasm pkg
    cp ../../LICENSE-* .
    rm -rf dist
    npx tsc
)

build_page() {
    install_packages bindings/wasm
    install_packages web
    find_wasm_rust
    build_package
    (cd web && npx vite build)
}
