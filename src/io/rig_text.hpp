#pragma once

#include <leash/fields.hpp>

// A rig's values as TOML.

namespace leash::io {

std::string string_text(std::string_view text);
/// A TOML key, quoted only if it must be.
std::string key_text(std::string_view name);
/// The part of the field's key after its table.
std::string name_of(const Field& field);

/// The text of each item of the field's list or tuple, or of its one value. An absent field has none.
std::vector<std::string> item_texts(const Field& field, const Rig& rig, std::size_t item = 0);
/// The whole value. A long list takes a line for each item.
std::string value_text(const Field& field, const Rig& rig, std::size_t item = 0);
/// "name = value" for each key that the attractor needs.
std::vector<std::string> attractor_lines(const Rig& rig, std::size_t item);

} // namespace leash::io
