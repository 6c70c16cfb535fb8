#pragma once

#include "io/failure.hpp"

#include <toml++/toml.h>

namespace leash::io {

/// Throws if the text is not TOML, or is past a limit.
toml::table parse_toml(std::string_view text, const std::filesystem::path& path);

} // namespace leash::io
