#pragma once

#include <optional>
#include <string>

namespace leash::studio {

/// False in a build without GTK.
bool can_browse();
/// Shows the desktop's file dialog, and waits for it. It is a save dialog if `proposed` is not empty.
std::optional<std::string> browse(const std::string& title, const std::string& proposed);

} // namespace leash::studio
