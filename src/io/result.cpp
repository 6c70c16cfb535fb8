#include <leash/io/result.hpp>

#include <cstdio>
#include <cstdlib>

void leash::detail::stop_on_unchecked(const Error& error) {
    std::fprintf(stderr, "leash: %s\n", error.text().c_str());
    std::abort();
}
