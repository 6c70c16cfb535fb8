#include "c/handles.hpp"

#include "rig/check.hpp"
#include "rig/wording.hpp"

#include <array>

using namespace leash;
using namespace leash::c;

namespace {

template <class Call>
leash_status with_field(const char* key, Call call) {
    if (!key) return null("the key");
    return allocating([&] {
        const Field* field = find_field(key);
        return field ? call(*field) : fail(LEASH_UNKNOWN_KEY, unknown_key(key).message.c_str());
    });
}

template <class Call>
leash_status with_field(const leash_rig* rig, const char* key, Call call) {
    return rig ? with_field(key, call) : null("the rig");
}

/// A null rig has no bounds.
const Bounds& bounds_of(const leash_rig* rig) {
    static const Bounds none;
    if (!rig) null("the rig");
    return rig ? rig->rig.bounds : none;
}

leash_status set_values(leash_rig& rig, const Field& field, std::span<const double> values) {
    const auto error = field.set(rig.rig, values);
    return error ? fail(LEASH_BAD_VALUE, error->message.c_str()) : LEASH_OK;
}

Room room_from_c(const leash_room& room) {
    const char* name = room.name ? room.name : "";
    if (room.outline_count == 0) return {from_c(room.box), name};
    return {Polygon(points_from_c(room.outline, room.outline_count)), name};
}

} // namespace

leash_status leash_rig_create(leash_rig** rig) {
    return create(rig, [&] {
        *rig = new leash_rig;
        return LEASH_OK;
    });
}

void leash_rig_destroy(leash_rig* rig) { delete rig; }

leash_status leash_rig_set(leash_rig* rig, const char* key, const double* values, size_t count) {
    if (!values && count > 0) return null("the list of values");
    return with_field(rig, key, [&](const Field& field) { return set_values(*rig, field, {values, count}); });
}

leash_status leash_rig_set_number(leash_rig* rig, const char* key, double value) {
    return leash_rig_set(rig, key, &value, 1);
}

leash_status leash_rig_set_xy(leash_rig* rig, const char* key, double x, double y) {
    const std::array values{x, y};
    return leash_rig_set(rig, key, values.data(), values.size());
}

leash_status leash_rig_set_choice(leash_rig* rig, const char* key, const char* name) {
    if (!name) return null("the name");
    return with_field(rig, key, [&](const Field& field) {
        const auto found = std::ranges::find(field.choices, std::string_view(name));
        if (found == field.choices.end())
            return fail(LEASH_BAD_VALUE, detail::wrong_value(field, in_quotes(name)).message.c_str());
        return set_values(*rig, field, std::array{static_cast<double>(found - field.choices.begin())});
    });
}

leash_status leash_rig_get(const leash_rig* rig, const char* key, double* values, size_t capacity, size_t* count) {
    return with_field(rig, key, [&](const Field& field) {
        return hand_over<double>(field.get(rig->rig), values, capacity, count, [](double value) { return value; });
    });
}

const char* leash_rig_key(size_t index) { return index < fields().size() ? fields()[index].key : nullptr; }

leash_status leash_rig_copy(leash_rig* into, const leash_rig* from) {
    if (!into || !from) return null("a rig");
    return allocating([&] {
        *into = *from;
        return LEASH_OK;
    });
}

leash_status leash_rig_field(const char* key, leash_field* field) {
    if (!field) return null("the place for the description");
    return with_field(key, [&](const Field& it) {
        const bool whole = it.kind == FieldKind::flag || it.kind == FieldKind::choice || it.kind == FieldKind::whole;
        *field = {it.unit,         it.help,        width(it.kind),    is_list(it.kind),
                  it.optional,     whole,          it.valid.least,    it.valid.most,
                  it.slider.least, it.slider.most, it.choices.data(), it.choices.size()};
        return LEASH_OK;
    });
}

leash_status leash_rig_set_rooms(leash_rig* rig, const leash_room* rooms, size_t count) {
    if (!rig) return null("the rig");
    if (!rooms && count > 0) return null("the list of rooms");
    return allocating([&] {
        std::vector<Room> all;
        for (const leash_room& room : std::span(rooms, count)) {
            if (!room.outline && room.outline_count > 0) return null("a room's outline");
            all.push_back(room_from_c(room));
        }
        Rooms made(std::move(all));
        if (!made.problem().empty())
            return fail(LEASH_BAD_VALUE, ("bounds.rooms: " + std::string(made.problem())).c_str());
        rig->rig.bounds.rooms = std::move(made);
        return LEASH_OK;
    });
}

bool leash_rig_room(const leash_rig* rig, size_t index, leash_room* room) {
    const auto rooms = bounds_of(rig).rooms.all();
    if (!room) null("the place for the room");
    if (!room || index >= rooms.size()) return false;
    const auto outline = rooms[index].polygon.points();
    *room = {to_c(rooms[index].box), rooms[index].name.c_str(), points_to_c(outline), outline.size()};
    return true;
}

ptrdiff_t leash_rig_find_room(const leash_rig* rig, leash_vec2 point) {
    const auto place = bounds_of(rig).rooms.find(from_c(point));
    return place ? static_cast<ptrdiff_t>(*place) : -1;
}

ptrdiff_t leash_rig_nearest_room(const leash_rig* rig, leash_vec2 point) {
    const Rooms& rooms = bounds_of(rig).rooms;
    return rooms.empty() ? -1 : static_cast<ptrdiff_t>(rooms.nearest(from_c(point)));
}

bool leash_rig_polygon_contains(const leash_rig* rig, leash_vec2 point) {
    return bounds_of(rig).polygon.contains(from_c(point));
}

leash_status leash_rig_validate(const leash_rig* rig) {
    return rig ? allocating([&] { return report(validate(rig->rig)); }) : null("the rig");
}

leash_status leash_rig_validate_split(const leash_rig* rig) {
    return rig ? allocating([&] { return report(validate_split(rig->rig)); }) : null("the rig");
}
