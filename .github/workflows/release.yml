# Attaches the archives and the wheels to a release, when a tag such as v0.1.0 is pushed.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            rust: aarch64-unknown-linux-gnu,x86_64-pc-windows-gnu,wasm32-unknown-unknown
            files: x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu wheels site source
          - os: macos-latest
            rust: aarch64-apple-darwin,x86_64-apple-darwin
            files: aarch64-apple-darwin x86_64-apple-darwin wheels
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --target ${{ matrix.rust }}
      - run: python3 -m venv "$RUNNER_TEMP/zig" && "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild maturin && echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - run: cargo +stable xtask dist dist ${{ matrix.files }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
      - run: cat ./*/SHA256SUMS >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes SHA256SUMS ./*/boggle*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
