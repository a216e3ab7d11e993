name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13", "3.15"] # The oldest, Colab's, and the newest.
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Once a week, use the newest dependencies
        if: github.event_name == 'schedule'
        run: truncate --size 0 constraints.txt
      - name: Also try Colab's library versions
        if: matrix.python == '3.13'
        run: echo "COLAB_PYTHON=$(command -v python3)" >> "$GITHUB_ENV"
      - run: .ci/run

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python3 run.py staff site --out build/site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: build/site
