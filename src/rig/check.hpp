#pragma once

#include <leash/fields.hpp>

namespace leash::detail {

std::vector<std::string> keys_of(std::span<const Field> table);
/// What is wrong with these numbers for this field, taken alone.
std::optional<Error> check(const Field& field, std::span<const double> values);
/// "KEY must be WHAT IT EXPECTS, not `found`".
Error wrong_value(const Field& field, const std::string& found);
/// What is wrong with the attractor at this index in the rig's list.
std::optional<Error> check_attractor(const Rig& rig, std::size_t item);

} // namespace leash::detail
