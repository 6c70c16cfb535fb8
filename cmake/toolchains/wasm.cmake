# WebAssembly by Debian's emscripten, run under node.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sNODERAWFS")
# Emscripten 3.1.6 takes node's own `fetch` for a browser's, unless the module is loaded before the program starts.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -sWASM_ASYNC_COMPILATION=0")
set(CMAKE_CROSSCOMPILING_EMULATOR node)
