# Builds wheels and plain binaries, and keeps them as artifacts of the run. It publishes nothing.
name: Release builds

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
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Need no Visual C++ runtime
        if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >> "$GITHUB_ENV"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          rust-toolchain: stable
          args: --release --out dist
      - name: Try the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          banrye verify --cases 10000
          banrye stress tests/programs/forest/right.py --cases 100
      - name: Pack the wheel's binary
        env:
          NAME: banrye-${{ matrix.target }}
        run: |
          python -m zipfile --extract dist/*.whl unpacked
          mkdir "$NAME"
          cp unpacked/*.data/scripts/banrye* README*.md LICENSE-* "$NAME"
          chmod +x "$NAME"/banrye*
          banrye man > "$NAME/banrye.1"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v6
        with:
          name: banrye-${{ matrix.target }}
          path: dist
          if-no-files-found: error
