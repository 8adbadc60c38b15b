name: Fuzz

on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  targets:
    runs-on: ubuntu-latest
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v5
      - id: list
        run: echo "names=$(basename -s .rs fuzz/fuzz_targets/*.rs | jq -Rcn '[inputs]')" >>"$GITHUB_OUTPUT"

  fuzz:
    needs: targets
    strategy:
      fail-fast: false
      matrix:
        target: ${{ fromJSON(needs.targets.outputs.names) }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: nightly
      FUZZ_TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install nightly --profile minimal
      - run: cargo +stable install cargo-fuzz --locked
      # Each night starts from what the last one found.
      - uses: actions/cache@v5
        with:
          path: fuzz/corpus
          key: fuzz-${{ matrix.target }}-${{ github.run_id }}
          restore-keys: fuzz-${{ matrix.target }}-
      - if: matrix.target == 'parse'
        run: |
          mkdir -p fuzz/corpus/parse
          for file in corpus/*/*.in; do cp "$file" "fuzz/corpus/parse/${file//\//-}"; done
      - run: cargo fuzz run --no-trace-compares "$FUZZ_TARGET" -- -max_total_time=1200
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: artifacts-${{ matrix.target }}
          path: fuzz/artifacts
