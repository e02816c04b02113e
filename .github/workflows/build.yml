name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo clippy --locked --workspace --all-targets --features sound -- -D warnings
      - run: shellcheck scripts/* .ci/*

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install a display and a software renderer
        if: runner.os == 'Linux'
        run: >
          sudo apt-get update && sudo apt-get install -y
          xvfb xdotool imagemagick mesa-vulkan-drivers libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --workspace

  browser:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/ironwake/tools
      - run: CARGO_TARGET_DIR=$PWD/target CHROMIUM=$(which google-chrome) .ci/browser
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  # To publish, have Pages deploy from Actions, and set the repository variable PUBLISH_WEB to true.
  pages:
    if: github.ref == 'refs/heads/main' && vars.PUBLISH_WEB == 'true'
    needs: [lint, test, browser]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  archive:
    if: github.event_name != 'pull_request'
    needs: [lint, test, browser]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        include:
          # A binary needs the glibc that it was built with or a newer one, and Debian 12's is older.
          - os: ubuntu-24.04
            container: rust:1.95-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y jq libasound2-dev
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.os }}
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: dist/web
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: ironwake-${{ runner.os }}-${{ runner.arch }}
          path: dist/ironwake-*
          if-no-files-found: error
