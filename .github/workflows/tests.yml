name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"] # The oldest that we support, and the newest.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1" # The tests write their own files without naming an encoding.
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - run: python -m pip install --editable ".[dev]"
      - run: python -m pytest -n auto -m "not browser"
      - run: python -m pytest -n auto --dist loadgroup -m browser tests/web
