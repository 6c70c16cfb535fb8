# 64-bit Windows by clang-cl, for a processor that has fused multiply-adds. It compiles, and cannot link.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER clang-cl-22)
set(CMAKE_AR llvm-lib-22)
set(CMAKE_CXX_FLAGS_INIT "/arch:AVX2 /O2")
set(CMAKE_BUILD_TYPE Release)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
