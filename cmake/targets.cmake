# Gives one of the project's own targets its language level, arithmetic and warnings. Nothing here reaches a game.
function(leash_target target)
  target_compile_features(${target} PRIVATE cxx_std_23)
  # A fused multiply-add rounds differently, which would make a replay depend on the processor. A game's fast math would
  # do so too, and would drop the checks for NaN.
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /fp:precise)
    # Unlike MSVC, clang-cl fuses under /fp:precise.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    set(warnings /W4 $<$<BOOL:${LEASH_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off)
    set(warnings -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${LEASH_WERROR}>:-Werror>)
  endif()
  # Inside a game, its choice of warnings is for its own code.
  target_compile_options(${target} PRIVATE "$<IF:$<BOOL:${PROJECT_IS_TOP_LEVEL}>,${warnings},-w>")
endfunction()

# A game sees include/ as system headers, as it does once they are installed.
function(leash_public_headers target)
  if(NOT PROJECT_IS_TOP_LEVEL)
    set(system SYSTEM)
  endif()
  target_include_directories(${target} ${system} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include)
endfunction()

# Makes a library fit to go into a game, static or shared.
function(leash_library target)
  # Before 1.0, a minor release may change the binary interface.
  set_target_properties(${target} PROPERTIES VERSION ${PROJECT_VERSION}
                                             SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT LEASH_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()

  # Games that reload their code link static libraries into shared ones.
  if(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE AND NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Without this, g++ inlines no public function in such code.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  if(BUILD_SHARED_LIBS AND NOT target MATCHES "^leash_c")
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET default VISIBILITY_INLINES_HIDDEN ON
                                               WINDOWS_EXPORT_ALL_SYMBOLS ON)
  endif()

  # MSVC refuses to optimise beside its Debug checks.
  if(LEASH_OPTIMISE AND NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
    target_compile_options(${target} PRIVATE
                           $<$<OR:$<CONFIG:>,$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>>>:-O2>)
  endif()
endfunction()

# A library for C. When it is shared, it exports only the names in its header.
function(leash_c_library target)
  leash_target(${target})
  leash_public_headers(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(NOT BUILD_SHARED_LIBS)
    return()
  endif()
  set_target_properties(${target} PROPERTIES DEFINE_SYMBOL LEASH_C_EXPORTS WINDOWS_EXPORT_ALL_SYMBOLS OFF)
  if(APPLE)
    target_link_options(${target} PRIVATE "LINKER:-exported_symbol,_leash_*")
  elseif(NOT WIN32)
    target_link_options(${target} PRIVATE "LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/c/exports.map")
  endif()
endfunction()
