#pragma once

#include <leash/fields.hpp>

#include <span>
#include <string>
#include <string_view>

// The parts that error messages share.

namespace leash::detail {

/// "5" for one number, or else "[5, 6]".
std::string numbers_text(std::span<const double> values);
/// Changes only ASCII letters, whatever the locale.
std::string lower_case(std::string_view text);
/// The names in quotes with commas between. A long list ends in "and 12 more".
std::string listed(std::span<const std::string> names);
/// Levenshtein's distance.
std::size_t edits(std::string_view from, std::string_view to);
/// Says that there is no such key, and suggests the nearest of `known`.
Error unknown_key(std::string_view key, std::span<const std::string> known);
/// Says that there is no such camera, and lists the names.
std::string unknown_camera(std::string_view name, std::span<const std::string> names);

} // namespace leash::detail
