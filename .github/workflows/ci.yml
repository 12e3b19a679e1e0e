name: CI
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        step: [lint, test, long, mutants, python, page, windows, packages]
    runs-on: ubuntu-latest
    # The steps install Debian's packages. Wine needs a system call that Docker filters by default.
    container:
      image: rust:1.95-bookworm
      options: --security-opt seccomp=unconfined
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: apt-get update && apt-get install -y python3-venv python3-dev
      - run: rustup component add clippy rustfmt
      - run: .ci/run ${{ matrix.step }}
      - if: matrix.step == 'packages'
        uses: actions/upload-artifact@v4
        with:
          name: linux-x86_64-and-portable
          path: dist

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # Tests may skip here, since these runners lack some compilers.
      - run: CI=false cargo test --locked
      - run: pip install 'maturin[zig]'
      - run: scripts/dist native wheel
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist
