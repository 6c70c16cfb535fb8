#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// The parts of docs/benchmarks.md that are measured.

namespace leash::compare {

using Row = std::vector<std::string>;
/// The first row is the header.
using Table = std::vector<Row>;

/// Three significant digits, never with an exponent.
std::string figure(double value);

class Page {
public:
    /// Sets what stands between `<!-- NAME -->` and `<!-- end -->`.
    void set(const std::string& name, std::string text) { parts_[name] = std::move(text); }
    void set(const std::string& name, const Table& table);

    /// Add to the table of targets.
    void at_least(const std::string& what, double measured, double target, std::string_view unit);
    void at_most(const std::string& what, double measured, double target, std::string_view unit);
    [[nodiscard]] const Table& targets() const { return targets_; }

    [[nodiscard]] const std::string& part(const std::string& name) const { return parts_.at(name); }
    /// `text` with every part in its place.
    [[nodiscard]] std::string fill(std::string text) const;

private:
    std::map<std::string, std::string> parts_;
    Table targets_{{"what", "measured", "target", "result"}};
};

// Each measures one section of the page.
void compare_steadiness(Page& page);
void compare_promises(Page& page);
void time_library(Page& page);
void time_command_line(Page& page);

} // namespace leash::compare
