# clang, with the C++ library of the g++ on the PATH. Left to itself, it takes the system's, which may be older.
execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE)
cmake_path(GET libgcc PARENT_PATH gcc_folder)
set(CMAKE_C_COMPILER clang-22 --gcc-install-dir=${gcc_folder})
set(CMAKE_CXX_COMPILER clang++-22 --gcc-install-dir=${gcc_folder})
