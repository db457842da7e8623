name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run

  install-and-play:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install .
      - run: python -I scripts/smoke.py
      - run: python scripts/run arena master casual --games 2

  docker:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: docker compose config --quiet
        env:
          DOMAIN: towers.example.org
      - run: docker build --tag five-towers .
      - run: docker run --detach --name towers --publish 127.0.0.1:8555:8555 five-towers
      - run: curl --fail --retry 30 --retry-all-errors --retry-delay 2 http://127.0.0.1:8555/healthz
      - run: python3 -I scripts/smoke.py http://127.0.0.1:8555
      - if: failure()
        run: docker logs towers
