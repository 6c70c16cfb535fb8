# `./dev cross` builds this with clang-cl, and looks for fused multiply-adds in the two libraries.
cmake_minimum_required(VERSION 4.4)
project(clang_cl CXX)
include(../../cmake/targets.cmake)

add_library(plain STATIC arithmetic.cpp)
add_library(with_flags STATIC arithmetic.cpp)
leash_target(with_flags)
