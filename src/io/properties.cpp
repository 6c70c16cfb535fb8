#include "io/properties.hpp"

#include "rig/wording.hpp"

#include <algorithm>

namespace leash::io {
namespace {

/// Names that are clearly meant for a camera but are not keys, each with the key to suggest.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> short_names{
    {{"zoom", "lens.zoom"},
     {"angledeg", "lens.angle_deg"},
     {"lensangle", "lens.angle_deg"},
     {"slack", "follow.slack"},
     {"deadzone", "follow.slack"},
     {"lookat", "follow.look_at"},
     {"maxlag", "follow.max_lag"},
     {"halflife", "smoothing.half_life"},
     {"smoothing", "smoothing.half_life"}}};

} // namespace

std::string loosely(std::string_view name) {
    std::string loose = detail::lower_case(name);
    std::erase_if(loose, [](char letter) { return letter == '.' || letter == '_' || letter == ' ' || letter == '-'; });
    return loose;
}

bool nearly(std::string_view word, std::string_view slip) {
    if (slip.starts_with("camera") && slip.substr(6) == word) return true;
    if (slip.size() > word.size() + 2 || word.size() > slip.size() + 2) return false;
    const std::size_t edits = detail::edits(word, slip);
    if (word.size() > 8) return edits <= 2;
    // In a short word, a changed letter makes another word ("camp" is no typo for "ramp"), but a swap is a typo.
    const bool swapped = edits == 2 && std::ranges::is_permutation(word, slip);
    return swapped || (edits == 1 && word.front() == slip.front() && (word.size() != slip.size() || word.size() > 6));
}

Vocabulary::Vocabulary(std::span<const std::string> keys, std::string_view prefix) {
    for (const std::string& key : keys) keys_.emplace_back(loosely(std::string_view(key).substr(prefix.size())), key);
}

const Vocabulary::Match& Vocabulary::match(const std::string& name) {
    const auto [entry, fresh] = known_.try_emplace(name);
    Match& match = entry->second;
    if (!fresh) return match;
    const std::string loose = loosely(name);
    // A name that begins with a known table, such as "lens.", is meant for the camera whatever follows.
    const std::string table = detail::lower_case(name.substr(0, name.find('.') + 1));
    std::vector<std::string> in_table;
    for (const auto& [word, key] : keys_) {
        if (word == loose) return match = {key, true};
        if (nearly(word, loose)) match.key = key;
        for (const auto& [short_name, whole] : short_names) {
            if (key == whole && (loose == short_name || loose == "camera" + std::string(short_name))) match.key = key;
        }
        if (!table.empty() && key.starts_with(table)) in_table.push_back(key);
    }
    const auto unlikeness = [&](const std::string& key) { return detail::edits(loosely(key), loose.substr(0, 80)); };
    if (match.key.empty() && !in_table.empty()) match.key = std::ranges::min(in_table, {}, unlikeness);
    return match;
}

Properties::Properties(const Shape& shape, Vocabulary& vocabulary, Place place) {
    for (const Property& property : shape.properties) {
        const auto& [key, exact] = vocabulary.match(property.name);
        const bool empty =
            property.points.empty() && (property.value.empty() || property.value == "[]" || property.refers_to == "0");
        if (key.empty() || empty) continue;
        if (exact && std::ranges::contains(entries, key, &Entry::key)) {
            repeats.push_back(&property);
        } else if (exact) {
            entries.push_back({key, &value_of(key, property, place), place});
        } else {
            slips.emplace_back(property.name, key);
        }
    }
}

/// Parses a property as a TOML value. Text that is not valid TOML, such as `spring`, becomes a string.
const toml::node& Properties::value_of(const std::string& key, const Property& property, Place place) {
    toml::array& holder = values_.emplace_back();
    if (!property.points.empty()) {
        toml::array points;
        for (const Vec2 point : property.points) points.push_back(toml::array{point.x, point.y});
        holder.push_back(std::move(points));
        return property.points.size() == 1 ? holder.back().as_array()->back() : holder.back();
    }
    if (!property.refers_to.empty()) place.fail(key, key + " refers to an object that is not in the level");
    const std::string& text = property.value;
    const bool names_something = key.starts_with("bounds.") && !find_field(key) && key != "bounds.depth";
    const auto parsed = guarded<Result<toml::table>>({}, [&] { return parse_toml("v = " + text, *place.file); });
    if (parsed && parsed->size() == 1 && !names_something)
        holder.push_back(*parsed->get("v"));
    else
        holder.push_back(names_something ? text : detail::lower_case(text));
    return holder.back();
}

} // namespace leash::io
