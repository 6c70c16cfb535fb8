#include "io/rig_text.hpp"

#include <leash/io/rig_file.hpp>

#include "rig/values.hpp"
#include "rig/wording.hpp"

#include <algorithm>

namespace leash::io {
namespace {

using Kind = FieldKind;
using Texts = std::vector<std::string>;

std::string joined(const Texts& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) text.append(text.empty() ? "" : between).append(part);
    return text;
}

std::string tuple_text(const auto& value) {
    detail::Values values;
    detail::put(value, values);
    return detail::numbers_text(values);
}

std::string room_text(const Room& room) {
    if (room.name.empty() && room.id.empty() && room.polygon.empty()) return tuple_text(room.box);
    Texts keys;
    if (!room.name.empty()) keys.push_back("name = " + string_text(room.name));
    if (!room.id.empty()) keys.push_back("id = " + string_text(room.id));
    Texts points;
    for (const Vec2 point : room.polygon.points()) points.push_back(tuple_text(point));
    keys.push_back(points.empty() ? "rect = " + tuple_text(room.box) : "polygon = [" + joined(points, ", ") + ']');
    return "{ " + joined(keys, ", ") + " }";
}

/// The fewest numbers that say the same.
detail::Values shortened(Kind kind, detail::Values values) {
    if (kind == Kind::sides && values.size() == 4 && values[0] == values[1] && values[2] == values[3])
        values = {values[0], values[2]};
    if ((kind == Kind::sides || kind == Kind::pair) && values.size() == 2 && values[0] == values[1]) values.pop_back();
    return values;
}

} // namespace

std::string string_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7F')
            quoted += {'\\', 'u', '0', '0', static_cast<char>('0' + letter / 16), "0123456789ABCDEF"[letter % 16]};
        else
            quoted += letter;
    }
    return quoted + '"';
}

std::string key_text(std::string_view name) {
    const bool bare =
        detail::lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    return bare ? std::string(name) : string_text(name);
}

std::string name_of(const Field& field) {
    const std::string key = field.key;
    return key.substr(key.find('.') + 1);
}

Texts item_texts(const Field& field, const Rig& rig, std::size_t item) {
    Texts texts;
    const detail::Values values = shortened(field.kind, field.get(rig, item));
    const std::size_t each = is_list(field.kind) ? width(field.kind) : 1;
    for (std::size_t place = 0; place < values.size() / each; ++place) {
        if (field.kind == Kind::flag)
            texts.emplace_back(values[0] != 0 ? "true" : "false");
        else if (field.kind == Kind::choice && values[0] <= field.valid.most)
            texts.push_back(string_text(field.choices[static_cast<std::size_t>(values[0])]));
        else if (field.kind == Kind::whole)
            texts.push_back(std::to_string(static_cast<long long>(values[0])));
        else if (field.kind == Kind::rects)
            texts.push_back(room_text(rig.bounds.rooms.all()[place]));
        else if (field.kind == Kind::attractors)
            texts.push_back("{ " + joined(attractor_lines(rig, place), ", ") + " }");
        else
            texts.push_back(detail::numbers_text(std::span(values).subspan(place * each, each)));
    }
    return texts;
}

std::string value_text(const Field& field, const Rig& rig, std::size_t item) {
    const Texts items = item_texts(field, rig, item);
    if (items.size() == 1 && !is_list(field.kind)) return items[0];
    const std::string line = '[' + joined(items, ", ") + ']';
    return line.size() <= 100 || !is_list(field.kind) ? line : "[\n    " + joined(items, ",\n    ") + ",\n]";
}

Texts attractor_lines(const Rig& rig, std::size_t item) {
    const Rig plain{.attractors = {Attractor{}}};
    Texts lines;
    for (const Field& field : attractor_fields()) {
        const std::string name = name_of(field);
        if (name == "position" || name == "outer" || field.get(rig, item) != field.get(plain))
            lines.push_back(name + " = " + value_text(field, rig, item));
    }
    return lines;
}

std::string rig_text(const Rig& rig) {
    std::string text;
    const auto begin_table = [&](const std::string& header) { text += (text.empty() ? "" : "\n") + header + '\n'; };
    std::string_view table;
    for (const Field& field : fields()) {
        if (field.get(rig) == field.get(Rig{})) continue;
        if (field.kind == Kind::attractors) {
            for (std::size_t item = 0; item < rig.attractors.size(); ++item)
                begin_table("[[attractors]]\n" + joined(attractor_lines(rig, item), "\n"));
            continue;
        }
        const std::string_view key = field.key;
        if (const std::string_view own = key.substr(0, key.find('.')); std::exchange(table, own) != own)
            begin_table('[' + std::string(own) + ']');
        text += name_of(field) + " = " + value_text(field, rig) + '\n';
    }
    return text;
}

} // namespace leash::io
