#include "geometry/plane.hpp"
#include "rig/check.hpp"
#include "rig/values.hpp"
#include "rig/wording.hpp"

#include <numbers>

namespace leash {
namespace {

using Kind = FieldKind;

bool count_fits(const Field& field, std::size_t count) {
    if (count == 0) return field.optional;
    if (is_list(field.kind)) return count % width(field.kind) == 0;
    if (field.kind == Kind::pair) return count <= 2;
    if (field.kind == Kind::sides) return count <= 2 || count == 4;
    return count == width(field.kind);
}

/// For a value, or one item of a list.
bool item_fits(const Field& field, std::span<const double> item) {
    if (field.kind == Kind::rect || field.kind == Kind::rects) {
        const Box box = Box::at({item[0], item[1]}, {item[2], item[3]});
        return detail::usable(box) && box.right > box.left && box.bottom > box.top;
    }
    if (field.kind == Kind::range && item[0] > item[1]) return false;
    const bool whole = field.kind == Kind::flag || field.kind == Kind::choice || field.kind == Kind::whole;
    return std::ranges::all_of(item, [&](double value) {
        return value >= field.valid.least && value <= field.valid.most && (!whole || value == std::floor(value));
    });
}

} // namespace

std::size_t width(FieldKind kind) {
    switch (kind) {
    case Kind::pair:
    case Kind::vector:
    case Kind::range:
    case Kind::points: return 2;
    case Kind::sides:
    case Kind::rect:
    case Kind::rects: return 4;
    case Kind::attractors: return 6;
    default: return 1;
    }
}

bool is_list(FieldKind kind) { return kind == Kind::points || kind == Kind::rects || kind == Kind::attractors; }

std::string Field::expects() const {
    const std::string limits = "from " + number_text(valid.least) + " to " + number_text(valid.most);
    switch (kind) {
    case Kind::flag: return "true or false";
    case Kind::choice: return "one of " + detail::listed(std::vector<std::string>(choices.begin(), choices.end()));
    case Kind::whole: return "a whole number " + limits;
    case Kind::number: return "a number " + limits;
    case Kind::pair: return "a number or [x, y], " + limits;
    case Kind::vector: return "[x, y], each " + limits;
    case Kind::sides: return "a number, [x, y] or [left, right, up, down], " + limits;
    case Kind::range: return "[least, most] in that order, " + limits;
    case Kind::rect: return "[x, y, width, height] with a size above 0 and edges " + limits;
    case Kind::points: return "a list of [x, y], each " + limits;
    case Kind::rects: return "a list of [x, y, width, height] with sizes above 0 and edges " + limits;
    case Kind::attractors: return "a list of tables, each under [[attractors]]";
    }
    return {};
}

std::vector<double> Field::get(const Rig& rig, std::size_t item) const {
    std::vector<double> values;
    read(rig, item, values);
    return values;
}

std::optional<Error> Field::set(Rig& rig, std::span<const double> values, std::size_t item) const {
    if (auto error = detail::check(*this, values)) return error;
    write(rig, item, values);
    return {};
}

double to_radians(double degrees) { return degrees * (std::numbers::pi / 180); }

double to_degrees(double radians) {
    return detail::plainest(radians / (std::numbers::pi / 180),
                            [&](double degrees) { return to_radians(degrees) == radians; });
}

const Field* find_field(std::string_view key) {
    for (const Field& field : fields())
        if (key == field.key) return &field;
    return nullptr;
}

std::vector<std::string> detail::keys_of(std::span<const Field> table) {
    std::vector<std::string> keys;
    for (const Field& field : table) keys.emplace_back(field.key);
    return keys;
}

Error unknown_key(std::string_view key) { return detail::unknown_key(key, detail::keys_of(fields())); }

std::optional<Error> set_field(Rig& rig, std::string_view key, std::span<const double> values) {
    const Field* field = find_field(key);
    return field ? field->set(rig, values) : unknown_key(key);
}

Error detail::wrong_value(const Field& field, const std::string& found) {
    return {field.key, field.key + (" must be " + field.expects() + ", not " + found)};
}

std::optional<Error> detail::check(const Field& field, std::span<const double> values) {
    if (!count_fits(field, values.size()))
        return wrong_value(field, std::to_string(values.size()) + (values.size() == 1 ? " number" : " numbers"));
    if (field.kind == Kind::attractors) {
        Rig rig;
        field.write(rig, 0, values);
        for (std::size_t item = 0; item < rig.attractors.size(); ++item)
            if (auto error = check_attractor(rig, item)) return error;
        return {};
    }
    const std::size_t each = std::min(values.size(), width(field.kind));
    for (std::size_t at = 0; at < values.size(); at += each) {
        const auto item = values.subspan(at, each);
        if (item_fits(field, item)) continue;
        const std::string place = is_list(field.kind) ? " (item " + std::to_string(at / each + 1) + ")" : "";
        return wrong_value(field, numbers_text(item) + place);
    }
    return {};
}

} // namespace leash
