#include "rig/wording.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace leash::detail {
namespace {

constexpr std::size_t longest_quote = 80;

/// The edit distance as a share of the longer word. It is halved if one word only lacks an ending, such as "_deg".
double unlikeness(std::string_view a, std::string_view b) {
    const auto longer = static_cast<double>(std::max({a.size(), b.size(), std::size_t{1}}));
    const bool begins = std::min(a.size(), b.size()) >= 3 && (a.starts_with(b) || b.starts_with(a));
    return static_cast<double>(edits(a, b)) / longer * (begins ? 0.5 : 1);
}

/// The name counts for more than the table, since a right name in the wrong table is a common slip.
double key_unlikeness(std::string_view key, std::string_view known) {
    const auto table = [](std::string_view text) { return text.substr(0, text.rfind('.')); };
    const auto name = [](std::string_view text) { return text.substr(text.rfind('.') + 1); };
    const double by_parts = unlikeness(name(key), name(known)) + 0.4 * unlikeness(table(key), table(known));
    return std::min(by_parts, 2 * unlikeness(key, known));
}

} // namespace

std::size_t edits(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string numbers_text(std::span<const double> values) {
    if (values.size() == 1) return number_text(values[0]);
    std::string text;
    for (const double value : values) text += (text.empty() ? "" : ", ") + number_text(value);
    return '[' + text + ']';
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::string listed(std::span<const std::string> names) {
    const std::size_t shown = std::min<std::size_t>(names.size(), 40);
    std::string text;
    for (const std::string& name : names.first(shown)) text += (text.empty() ? "" : ", ") + in_quotes(name);
    return shown < names.size() ? text + " and " + std::to_string(names.size() - shown) + " more" : text;
}

Error unknown_key(std::string_view key, std::span<const std::string> known) {
    const std::string start = lower_case(key.substr(0, longest_quote));
    const auto nearest = std::ranges::min_element(
        known, [&](const auto& a, const auto& b) { return key_unlikeness(start, a) < key_unlikeness(start, b); });
    return {std::string(key), "unknown key " + in_quotes(key) + "; did you mean " + in_quotes(*nearest) + "?"};
}

std::string unknown_camera(std::string_view name, std::span<const std::string> names) {
    return "there is no camera " + in_quotes(name) + "; there are " + listed(names);
}

} // namespace leash::detail

namespace leash {

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min(text.size(), detail::longest_quote);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length; // Not inside a character.
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, '?');
    return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

} // namespace leash
