#!/usr/bin/env bash
# Compiles c/ into the generated/ folders of web/, installing Emscripten into .toolchain/ if it is
# missing. EMCC names another compiler. Other compilers, and other builds of this one, give other
# bytes. With --compiler-only it stops once it has a compiler.
set -euo pipefail
export LC_ALL=C # the order of the files decides the bytes
cd "$(dirname "$0")"

VERSION=3.1.58
CONDA_PACKAGES=("emscripten=$VERSION" clang=19.1.7 lld=19.1.7 binaryen=117)
EMSDK_URL=${EMSDK_URL:-https://github.com/emscripten-core/emsdk.git}
TOOLCHAIN=$PWD/.toolchain

# An install counts only once it has left its mark, so a broken one is done again.
install_emscripten() {
  local conda
  rm -rf "$TOOLCHAIN/conda" "$TOOLCHAIN/emsdk"
  mkdir -p "$TOOLCHAIN"
  if conda=$(command -v micromamba || command -v conda); then
    "$conda" create --yes --quiet --prefix "$TOOLCHAIN/conda" \
      --override-channels --channel conda-forge "${CONDA_PACKAGES[@]}"
  else
    git clone --quiet --depth 1 "$EMSDK_URL" "$TOOLCHAIN/emsdk"
    "$TOOLCHAIN/emsdk/emsdk" install "$VERSION"
    "$TOOLCHAIN/emsdk/emsdk" activate "$VERSION"
  fi
  touch "$TOOLCHAIN/installed-$VERSION"
}

if [[ -z ${EMCC:-} ]]; then
  if [[ ! -e $TOOLCHAIN/installed-$VERSION ]]; then
    echo "Installing Emscripten $VERSION into .toolchain/"
    install_emscripten
  fi
  if [[ -d $TOOLCHAIN/conda ]]; then
    PATH=$TOOLCHAIN/conda/bin:$PATH
    export CONDA_PREFIX=$TOOLCHAIN/conda
    EMCC=$TOOLCHAIN/conda/bin/emcc
  else
    EMCC=$TOOLCHAIN/emsdk/upstream/emscripten/emcc
  fi
elif [[ $EMCC == [!/]*/* ]]; then
  EMCC=$PWD/$EMCC
fi
[[ ${1:-} == --compiler-only ]] && exit

FLAGS=(-std=c11 -Wall -Wextra -Wno-missing-field-initializers -Werror -DNDEBUG -flto -msimd128
  -mbulk-memory -mnontrapping-fptoint)
rm -rf build/wasm

# compile FOLDER LEVEL SOURCE...: leaves the objects in build/wasm/FOLDER.
compile() {
  local root=$PWD sources=("${@:3}")
  mkdir -p "build/wasm/$1"
  (cd "build/wasm/$1" && "$EMCC" "${FLAGS[@]}" "$2" "-I$root/c" -c "${sources[@]/#/$root/}")
}

# link MODULE STACK MEMORY ARGUMENT...: with the stack first in memory, an overflow traps, where it
# would otherwise overwrite data. The Binaryen flag keeps it from undoing COMPILED_APART.
link() {
  "$EMCC" "${FLAGS[@]}" -O3 -o "build/wasm/$1.wasm" --no-entry -sSTANDALONE_WASM -sMALLOC=none \
    -Wl,--stack-first "-sSTACK_SIZE=$2" "-sINITIAL_MEMORY=$3" \
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=50 "${@:4}"
  node web/tools/inline.js "build/wasm/$1.wasm" "web/$1/generated/module.js"
}

# The vector engines are built for speed, and the rest for size: the general engine gains nothing
# from more.
compile solve/vector -O2 c/solve/vector/*.c
compile solve/hex -O2 c/solve/hex/*.c
compile solve/general -Os c/solve/general/{activity,clauses,lesson,sums,trail}.c
compile solve/model -Oz c/core/*.c c/solve/model/*.c c/solve/general/{cells,engine}.c
compile solve/jobs -Oz c/solve/*.c c/wasm/{lists,solve}.c
compile assist -Oz c/assist/*.c c/assist/*/*.c c/wasm/assist.c
compile scan/pixels -O2 c/scan/image.c c/scan/find/{edge,seeds}.c c/scan/read/network.c
compile scan/rest -Os c/scan/scan.c c/scan/find/{finder,lattice,mesh}.c c/scan/read/[!n]*.c
compile scan/exports -Os c/wasm/scan.c

# Assistance is a module of its own, which imports the engines and shares their memory:
#
#   0              64 KB                176 KB            192 KB          3904 KB
#   | core's stack | assistance's stack | assistance's data | core's data |
# Its extra passes rebuild the control flow, twice, which makes it smaller.
link lib 176KB 192KB build/wasm/assist/*.o build/wasm/solve/jobs/job.o -Oz \
  -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz,--flatten,--rereloop,-Oz,-Oz \
  -sIMPORTED_MEMORY -sERROR_ON_UNDEFINED_SYMBOLS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=3904KB
link core 64KB 3904KB build/wasm/solve/*/*.o -Wl,--global-base=$((192 * 1024)) \
  "-sEXPORTED_FUNCTIONS=$(node web/tools/imports.js build/wasm/lib.wasm)"
link scan 128KB 20MB build/wasm/scan/*/*.o
node web/tools/layout.js "$EMCC" c/sudoku.h web/core/generated/layout.js
node web/tools/layout.js "$EMCC" c/wasm/lists.h web/core/generated/lists.js
node web/tools/layout.js "$EMCC" c/scan/scan.h web/scan/generated/layout.js
