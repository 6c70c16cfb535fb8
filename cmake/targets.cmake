# Gives one of the project's own targets its language level and warnings.
function(leash_target target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${LEASH_WERROR}>:/WX>)
  else()
    # A fused multiply-add rounds differently, which would make a replay depend on the processor.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off
                                             $<$<BOOL:${LEASH_WERROR}>:-Werror>)
  endif()
endfunction()
