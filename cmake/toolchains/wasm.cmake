# WebAssembly by the emscripten on the PATH, run under node.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
include(${root}/cmake/Modules/Platform/Emscripten.cmake)
# Some tests keep many cameras on the stack, which is 64 kB by default.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sNODERAWFS -sSTACK_SIZE=1MB")
# Above -O1, linking minifies the JavaScript around the module, which is slow and of no use to a test.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O1 CACHE STRING "")
set(CMAKE_CROSSCOMPILING_EMULATOR node)
