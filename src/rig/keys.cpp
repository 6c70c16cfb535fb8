#include <leash/fields.hpp>
#include <leash/keys.hpp>

#include <algorithm>
#include <array>

namespace leash {
namespace {

/// Keys that constrain each other, and so are added together. A shorter list repeats a key to fill the array.
using KeyUnit = std::array<std::string_view, 4>;
constexpr std::array units{KeyUnit{"bounds.rect", "bounds.polygon", "bounds.rooms", "bounds.grid"},
                           KeyUnit{"smoothing.kind", "smoothing.half_life", "smoothing.tween", "smoothing.tween"}};

std::uint64_t bit_of(std::string_view key) {
    const Field* field = find_field(key);
    return field ? std::uint64_t{1} << (field - fields().data()) : Keys::unknown;
}

} // namespace

Keys::Keys(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) add(key);
}

Keys Keys::all() {
    Keys keys;
    keys.bits = (std::uint64_t{1} << fields().size()) - 1;
    return keys;
}

Keys Keys::between(const Rig& a, const Rig& b) {
    Keys keys;
    for (const Field& field : fields()) {
        if (!field.same(a, b)) keys.add(field.key);
    }
    return keys;
}

void Keys::add(std::string_view key) {
    bits |= bit_of(key);
    for (const KeyUnit& unit : units) {
        if (!std::ranges::contains(unit, key)) continue;
        for (const std::string_view other : unit) bits |= bit_of(other);
    }
}

bool Keys::has(std::string_view key) const { return (bits & bit_of(key) & ~unknown) != 0; }

} // namespace leash
