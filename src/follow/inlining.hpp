#pragma once

// The stages are many small functions. Inlined into one, their values stay in registers, which halves a frame's cost.
#if defined(__GNUC__)
#define LEASH_INLINE_CALLS [[gnu::flatten]]
#define LEASH_NOT_INLINED [[gnu::noinline]]
#else
#define LEASH_INLINE_CALLS
#define LEASH_NOT_INLINED
#endif
