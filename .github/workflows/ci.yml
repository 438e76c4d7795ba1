name: Test and package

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
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: scripts/test --no-fail-fast

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The game needs a glibc no older than the one that it was built with. This image has 2.35.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-2025 }
          - { os: macos-15 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Install what the container lacks
        if: matrix.container
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ca-certificates curl git python-is-python3 zstd
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"
      - run: scripts/packages play
      - run: python scripts/package
      - name: Unpack the archive, and play what is in it
        run: |
          case $RUNNER_OS in
          macOS) ditto -x -k target/dist/* unpacked ;;
          Windows) python -m zipfile -e target/dist/* unpacked ;;
          Linux) mkdir unpacked && tar -xzf target/dist/* -C unpacked ;;
          esac
          game=$(find unpacked -type f \( -name ringbreaker -o -name ringbreaker.exe \))
          "$game" check
          scripts/hashes "$game"
      - uses: actions/upload-artifact@v4
        with:
          name: ringbreaker-${{ runner.os }}
          path: target/dist/*
          if-no-files-found: error

  dependencies:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-deny
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo deny --locked check licenses bans
