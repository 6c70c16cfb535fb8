#pragma once

#include <leash/io/level.hpp>

#include "io/files.hpp"

#include <cmath>

namespace leash::test {

/// The box is this rect, to a thousandth.
inline testing::AssertionResult is_rect(const Box& box, double x, double y, double width, double height) {
    for (const double error : {box.left - x, box.top - y, box.size().x - width, box.size().y - height})
        if (!(std::abs(error) <= 1e-3))
            return testing::AssertionFailure()
                   << box.left << ", " << box.top << ", " << box.size().x << ", " << box.size().y;
    return testing::AssertionSuccess();
}

inline testing::AssertionResult are_points(const std::vector<Vec2>& points, const std::vector<Vec2>& wanted) {
    if (points.size() != wanted.size()) return testing::AssertionFailure() << points.size() << " points";
    for (std::size_t i = 0; i < points.size(); ++i)
        if (auto same = is_rect(Box::at(points[i], {}), wanted[i].x, wanted[i].y, 0, 0); !same)
            return same << " at " << i;
    return testing::AssertionSuccess();
}

/// Such as "2 point, 1 rectangle".
inline std::string census(const io::Level& level) {
    std::map<std::string, int> counts;
    for (const io::Shape& shape : level.shapes) ++counts[describe(shape.kind)];
    std::string text;
    for (const auto& [kind, count] : counts) text += (text.empty() ? "" : ", ") + std::to_string(count) + ' ' + kind;
    return text;
}

/// Such as "a=1 b=2 ".
inline std::string properties_of(const io::Shape& shape) {
    std::string text;
    for (const io::Property& property : shape.properties) text += property.name + '=' + property.value + ' ';
    return text;
}

} // namespace leash::test
