#include "page.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <stdexcept>

namespace leash::compare {

std::string figure(double value) {
    if (std::abs(value) < 0.0005) return value == 0 ? "0" : "< 0.001";
    const int decimals = 2 - static_cast<int>(std::floor(std::log10(std::abs(value))));
    return std::format("{:.{}f}", value, std::clamp(decimals, 0, 3));
}

void Page::set(const std::string& name, const Table& table) {
    // Padded, so that it reads in a terminal too.
    std::vector<std::size_t> widths(table[0].size(), 3);
    for (const Row& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string text;
    for (const Row& row : table) {
        text += std::format("| {:<{}} |", row[0], widths[0]);
        for (std::size_t i = 1; i < row.size(); ++i) text += std::format(" {:>{}} |", row[i], widths[i]);
        text += '\n';
        if (&row != table.data()) continue;
        text += std::format("| {:-<{}} |", "", widths[0]);
        for (std::size_t i = 1; i < row.size(); ++i) text += std::format(" {:->{}} |", ":", widths[i]);
        text += '\n';
    }
    set(name, text);
}

void Page::at_least(const std::string& what, double measured, double target, std::string_view unit) {
    targets_.push_back({what, figure(measured).append(unit), std::format("at least {}{}", target, unit),
                        measured >= target ? "met" : "MISSED"});
}

void Page::at_most(const std::string& what, double measured, double target, std::string_view unit) {
    targets_.push_back({what, figure(measured).append(unit), std::format("at most {}{}", target, unit),
                        measured <= target ? "met" : "MISSED"});
}

std::string Page::fill(std::string text) const {
    for (const auto& [name, part] : parts_) {
        const std::string marker = "<!-- " + name + " -->\n";
        const std::size_t start = text.find(marker);
        const std::size_t end = text.find("<!-- end -->", start);
        if (end == std::string::npos) throw std::runtime_error("the page has no markers for \"" + name + '"');
        text.replace(start, end - start, std::format("{}\n{}\n", marker, part));
    }
    return text;
}

} // namespace leash::compare
