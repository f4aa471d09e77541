name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's packages, so it must run as root on Debian. This image also has Git and Node.js.
    container:
      image: node:22-bookworm
      # The tests start programs and end them. Without an init process, an ended program can stay as a zombie.
      options: --init
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v7
        with:
          # .ci/compatibility builds the last release from the history.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          # The last version in the list becomes the default.
          java-version: |
            25
            17
      - name: Install Maven
        run: apt-get update -qq && apt-get install -y -qq maven
      - name: Trust the clone, whose folder belongs to another user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Run every check
        run: JDK25_HOME="$JAVA_HOME_25_X64" .ci/run
