# A tag such as v0.1.0 makes a draft release, with the program for each system. A run by hand only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # A binary needs at least the C library that it was built with, so Linux builds in Debian 12.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      TARGET: ${{ matrix.target }}
      # Not every Windows has the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - name: Build the client
        working-directory: web
        run: npm ci --omit=dev --ignore-scripts && npm run build
      - name: Build the program
        run: ANYGO_CLIENT=web/dist cargo build --release --locked --bin anygo --target "$TARGET"
      - name: Pack it
        run: |
          program=target/$TARGET/release/anygo
          [ "$RUNNER_OS" != Windows ] || program+=.exe
          version=$("$program" --version | cut -d ' ' -f 2)
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but the version is $version." >&2
            exit 1
          fi
          folder=anygo-$version-$TARGET
          mkdir "$folder" archives
          cp -R "$program" ./*.md LICENSE-* docs "$folder"
          python3 scripts/licences.py --notices >"$folder/THIRD-PARTY.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$folder.zip" "$folder"
          else
            "$program" man -o "$folder/man/man1"
            [ "$RUNNER_OS" != Linux ] || cp packaging/anygo.service "$folder"
            tar -czf "archives/$folder.tar.gz" "$folder"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum anygo-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes anygo-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
