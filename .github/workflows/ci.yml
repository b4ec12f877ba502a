name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Annotate misprints, and check that reports/ is up to date
        run: go run ./cmd/reckon report --check --format github
      - run: go run ./cmd/reckon report
      - run: go test ./...
