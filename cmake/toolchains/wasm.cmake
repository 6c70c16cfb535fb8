# WebAssembly by Debian's emscripten, run under node.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_CXX_FLAGS_INIT "-include \"${CMAKE_CURRENT_LIST_DIR}/libcxx_13.hpp\"")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sNODERAWFS")
# Emscripten 3.1.6 takes node's own `fetch` for a browser's, unless the module is loaded before the program starts.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -sWASM_ASYNC_COMPILATION=0")
# Above -O1, linking minifies the JavaScript around the module, which is slow and of no use to a test.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O1 CACHE STRING "")
set(CMAKE_CROSSCOMPILING_EMULATOR node)
