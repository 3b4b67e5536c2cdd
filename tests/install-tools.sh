#!/usr/bin/env bash
# Installs the programs that `make test` needs and the machine lacks, where apt can.
set -euo pipefail

missing=()
# need PACKAGE PROGRAM...: any one of the programs will do.
need() { command -v "${@:2}" >/dev/null || missing+=("$1"); }
need gcc "${CC:-cc}"
need git git
need clang-format clang-format
need clang-tidy clang-tidy
need chromium "${CHROMIUM:-chromium}" chromium-browser google-chrome
need firefox-esr "${FIREFOX:-firefox-esr}" firefox
((${#missing[@]})) || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Install these, then run the tests again: ${missing[*]}" >&2
  exit 1
fi
echo "Installing ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -qq --yes "${missing[@]}"
