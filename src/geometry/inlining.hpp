#pragma once

// The stages are many small functions. Inlined into one, their values stay in registers, which halves a frame's cost.
// The large functions that they call are marked not to be inlined. A compiler that sees the whole library at once, as
// under link-time optimisation, would otherwise take minutes over them.
#if defined(__GNUC__)
#define LEASH_INLINE_CALLS [[gnu::flatten]]
#define LEASH_NOT_INLINED [[gnu::noinline]]
#else
#define LEASH_INLINE_CALLS
#define LEASH_NOT_INLINED
#endif
