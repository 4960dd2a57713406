# Runs the tests on each system, and those of the page in three browsers.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal
      - run: cargo +stable test --locked

  browser:
    runs-on: ubuntu-latest
    # Debian has each browser as a plain package, where Ubuntu has a snap.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: .ci/packages && npm ci
      - run: cargo install --locked geckodriver
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo build --locked && cargo xtask site target/site
      - run: xvfb-run -a npm test
        env:
          # Firefox will not run as root in another user's home.
          HOME: /root
