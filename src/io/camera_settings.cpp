#include "io/camera_settings.hpp"

#include "rig/check.hpp"
#include "rig/values.hpp"
#include "rig/wording.hpp"

#include <algorithm>
#include <array>
#include <climits>

namespace leash::io {
namespace {

using detail::Values;
using Kind = FieldKind;

/// A key that belongs to the file and not to `Rig`, and is checked like a field.
constexpr Field file_key(const char* key, Kind kind, Range valid, std::span<const char* const> choices = {}) {
    return {key, kind, "", valid, valid, "", choices, kind == Kind::rect, nullptr, nullptr};
}

constexpr Range any_int{INT_MIN, INT_MAX};
constexpr Range not_negative{0, max_coordinate};
constexpr Range anywhere{-max_coordinate, max_coordinate};

struct OptionKey {
    Field field;
    void (*take)(CameraOptions&, detail::Given);
};

template <auto member>
void take_option(CameraOptions& options, detail::Given given) {
    detail::take(options.*member, given);
}

constexpr std::array<OptionKey, 7> option_keys{{
    {file_key("zone", Kind::rect, anywhere), take_option<&CameraOptions::zone>},
    {file_key("priority", Kind::whole, any_int), take_option<&CameraOptions::priority>},
    {file_key("blend", Kind::number, not_negative), take_option<&CameraOptions::blend>},
    {file_key("margin", Kind::number, not_negative), take_option<&CameraOptions::margin>},
    {file_key("ease", Kind::choice, {0, eases.size() - 1}, eases), take_option<&CameraOptions::ease>},
    {file_key("confine", Kind::flag, {0, 1}), take_option<&CameraOptions::confine>},
    {file_key("ramp", Kind::sides, not_negative), take_option<&CameraOptions::ramp>},
}};

Place place_of(const toml::node& node, Place near) {
    // A copied value, such as a level's property, has no line of its own.
    return node.source().begin ? Place{near.file, node.source().begin.line} : near;
}

std::optional<double> number_in(const toml::node& node) {
    if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
    return node.value_exact<double>();
}

bool is_empty_list(const toml::node& node) { return node.is_array() && node.as_array()->empty(); }

/// What the user wrote, for a message.
std::string found(const toml::node& node) {
    if (const auto number = number_in(node)) return number_text(*number);
    if (const auto* text = node.as_string()) return "the text " + in_quotes(text->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (const auto* list = node.as_array()) {
        std::string items;
        for (const toml::node& item : *list) {
            if (items.size() > 60) return '[' + items + ", ...]";
            items += (items.empty() ? "" : ", ") + found(item);
        }
        return '[' + items + ']';
    }
    return node.is_table() ? "a table" : "a date or time";
}

[[noreturn]] void refuse(const Field& field, const toml::node& node, Place place) {
    place_of(node, place).fail(detail::wrong_value(field, found(node)));
}

/// Appends the numbers of `[x, y]` or the like, which must have this many.
void read_tuple(const Field& field, const toml::node& node, std::size_t count, Place place, Values& values) {
    const toml::array* list = node.as_array();
    if (!list || list->size() != count) refuse(field, node, place);
    for (const toml::node& item : *list) {
        const std::optional<double> number = number_in(item);
        if (!number) refuse(field, node, place);
        values.push_back(*number);
    }
    if (detail::check(field, std::span(values).last(count))) refuse(field, node, place);
}

std::optional<double> single_value(const Field& field, const toml::node& node) {
    if (field.kind == Kind::flag)
        return node.is_boolean() ? std::optional<double>(node.as_boolean()->get()) : std::nullopt;
    if (field.kind != Kind::choice) return number_in(node);
    const auto name = std::ranges::find(field.choices, node.value_or(std::string_view()));
    return static_cast<double>(name - field.choices.begin());
}

Values read_values(const Field& field, const toml::node& node, Place place) {
    Values values;
    const toml::array* list = node.as_array();
    if (is_empty_list(node) && field.optional) return values;
    if (is_list(field.kind)) {
        if (!list) refuse(field, node, place);
        for (const toml::node& item : *list) read_tuple(field, item, width(field.kind), place, values);
    } else if (list && width(field.kind) > 1) {
        read_tuple(field, node, field.kind == Kind::sides && list->size() == 2 ? 2 : width(field.kind), place, values);
    } else {
        const std::optional<double> value = single_value(field, node);
        const bool no_shift = value == 0 && field.kind == Kind::vector && !field.optional;
        if (value) values.assign(no_shift ? 2 : 1, *value);
        if (!value || detail::check(field, values)) refuse(field, node, place);
    }
    return values;
}

std::string read_text(const Entry& entry) {
    if (!entry.value->is_string())
        entry.place.fail(entry.key, entry.key + " must be text in quotes, not " + found(*entry.value));
    return entry.value->as_string()->get();
}

/// `[x, y, width, height]`, or a table with a `rect` or a `polygon`.
Room read_room(const Field& rooms, const toml::node& node, Place place) {
    Values values;
    Room room(Box{});
    if (!node.is_table()) {
        read_tuple(rooms, node, 4, place, values);
        detail::take(room.box, values);
        return room;
    }
    static const std::vector<std::string> keys{"bounds.rooms.name", "bounds.rooms.id", "bounds.rooms.rect",
                                               "bounds.rooms.polygon"};
    int shapes = 0;
    for (const Entry& entry : entries_of(*node.as_table(), "bounds.rooms.", place)) {
        if (entry.key == keys[0]) {
            room.name = read_text(entry);
        } else if (entry.key == keys[1]) {
            room.id = read_text(entry);
        } else if (entry.key == keys[2]) {
            read_tuple(file_key("bounds.rooms.rect", Kind::rect, anywhere), *entry.value, 4, entry.place, values);
            detail::take(room.box, values);
            ++shapes;
        } else if (entry.key == keys[3]) {
            const Field outline = file_key("bounds.rooms.polygon", Kind::points, anywhere);
            detail::take(room.polygon, read_values(outline, *entry.value, entry.place));
            room.box = room.polygon.box();
            ++shapes;
        } else {
            entry.place.fail(detail::unknown_key(entry.key, keys));
        }
    }
    if (shapes != 1) place_of(node, place).fail(rooms.key, "each table of bounds.rooms must have a rect or a polygon");
    return room;
}

void read_rooms(const Field& field, const Entry& entry, Rig& rig) {
    std::vector<Room> rooms;
    for (const toml::node& item : *entry.value->as_array()) rooms.push_back(read_room(field, item, entry.place));
    rig.bounds.rooms = std::move(rooms);
}

void read_attractors(const Field& field, const Entry& entry, Rig& rig) {
    rig.attractors.clear();
    for (const toml::node& item : *entry.value->as_array()) {
        const toml::table* table = item.as_table();
        if (!table) refuse(field, item, entry.place);
        const Place place = place_of(item, entry.place);
        add_attractor(entries_of(*table, "attractors.", place), {.outer = max_coordinate}, place, rig);
        if (!table->contains("position") || !table->contains("outer"))
            place.fail(field.key, "each of the attractors must have a position and an outer radius");
    }
}

bool read_level_key(const Entry& entry, const std::string& table, LevelChoice& choice) {
    if (entry.key == table + ".level") {
        choice.level = read_text(entry);
        if (choice.level.empty()) entry.place.fail(entry.key, entry.key + " must name a Tiled or LDtk file");
    } else if (entry.key == table + ".layer") {
        choice.layer = read_text(entry);
    } else if (entry.key == table + ".world") {
        choice.world = read_text(entry);
    } else if (entry.key == table + ".only") {
        choice.only = read_text(entry);
    } else if (entry.key == "bounds.class") {
        choice.classes.clear();
        if (!entry.value->is_array()) choice.classes = {read_text(entry)};
        if (const toml::array* list = entry.value->as_array()) {
            for (const toml::node& item : *list) choice.classes.push_back(read_text({entry.key, &item, entry.place}));
        }
    } else if (entry.key == table + ".depth") {
        const Field depth = file_key(entry.key.c_str(), Kind::whole, any_int);
        detail::take(choice.depth, read_values(depth, *entry.value, entry.place));
    } else {
        return false;
    }
    return true;
}

[[noreturn]] void refuse_key(const Entry& entry, bool main) {
    if (std::ranges::contains(camera_keys(!main), entry.key))
        entry.place.fail(entry.key, "unknown key " + in_quotes(entry.key) + " here; it belongs " +
                                        (main ? "under [cameras.NAME]" : "at the top level"));
    for (const std::string& key : camera_keys(main)) {
        if (key.starts_with(entry.key + '.'))
            entry.place.fail(entry.key,
                             entry.key + " must be a table of keys such as " + key + ", not " + found(*entry.value));
    }
    entry.place.fail(detail::unknown_key(entry.key, camera_keys(main)));
}

/// `[[x, y], ...]`
bool read_outline(const Entry& entry, CameraSettings& settings) {
    const toml::array* list = entry.value->as_array();
    if (!list || list->empty() || !list->front().is_array()) return false;
    std::vector<Vec2> points;
    detail::take(points, read_values(file_key("zone", Kind::points, anywhere), *entry.value, entry.place));
    settings.take_outline(std::move(points), entry.place);
    return true;
}

void apply_key(const Entry& entry, CameraSettings& settings) {
    const bool main = settings.is_main();
    if (const Field* field = find_field(entry.key)) {
        // In a named camera, an empty list clears the inherited value. In `main` it is usually a mistake.
        const bool may_be_empty = !main || entry.key == "attractors" || entry.key == "rail.points";
        if (is_empty_list(*entry.value) && !may_be_empty) refuse(*field, *entry.value, entry.place);
        settings.camera.options.changes.add(entry.key);
        return read_field(*field, entry, settings.camera.rig);
    }
    if (entry.key == "bounds.level") settings.camera.options.changes.add("bounds.rooms");
    if (entry.key == "zone") settings.camera.options.outline = {};
    if (entry.key == "zone" && !main && read_outline(entry, settings)) return;
    if (read_level_key(entry, "bounds", settings.bounds) || (main && read_level_key(entry, "marks", settings.marks)))
        return;
    for (const OptionKey& option : option_keys)
        if (!main && entry.key == option.field.key)
            return option.take(settings.camera.options, read_values(option.field, *entry.value, entry.place));
    if (!entry.key.contains('.') && entry.value->is_table() &&
        std::ranges::any_of(camera_keys(main),
                            [&](const std::string& key) { return key.starts_with(entry.key + '.'); }))
        return; // A table with nothing in it.
    refuse_key(entry, main);
}

/// True if the entries set one of these mutually exclusive keys. Throws if they set two. An empty list counts as
/// setting a key only with `empty_too`.
bool chooses(const std::vector<Entry>& entries, std::initializer_list<std::string_view> keys, bool empty_too) {
    const Entry* chosen = nullptr;
    bool any = false;
    for (const Entry& entry : entries) {
        if (!std::ranges::contains(keys, entry.key)) continue;
        any = true;
        if (is_empty_list(*entry.value)) continue;
        if (chosen)
            entry.place.fail(entry.key, entry.key + " and " + chosen->key + " exclude each other; keep one of them");
        chosen = &entry;
    }
    return chosen || (any && empty_too);
}

void gather(const toml::table& table, const std::string& prefix, Place near, std::vector<Entry>& entries) {
    for (const auto& [name, value] : table) {
        const std::string key = prefix + std::string(name.str());
        const Place place = place_of(value, near);
        if (name.str().contains('.'))
            place.fail(key, "unknown key " + in_quotes(name.str()) + "; write a dotted key without quotes");
        // Keys nest only one table deep. A deeper table is kept as a value, so that the error names its key.
        const bool holds_keys =
            prefix.empty() && !find_field(key) && key != "cameras" && key != "blends" && key != "zone";
        if (holds_keys && value.is_table() && !value.as_table()->empty())
            gather(*value.as_table(), key.substr(0, 200) + '.', near, entries);
        else
            entries.push_back({key, &value, place});
    }
}

} // namespace

Place CameraSettings::place_of(const std::string& key) const {
    const auto found = places.find(key);
    return found == places.end() ? place : found->second;
}

CameraSettings CameraSettings::heir(std::string name, Place start) const {
    CameraSettings made{{std::move(name), camera.rig, camera.options}, bounds, {}, start, {}};
    if (is_main()) made.camera.options = {.priority = 1, .changes = {}};
    return made;
}

void CameraSettings::take_outline(std::vector<Vec2> points, Place where) {
    CameraOptions& options = camera.options;
    options.outline = std::move(points);
    if (const std::string_view problem = options.outline.problem(); !problem.empty())
        where.fail("zone", "the zone " + in_quotes(camera.name) + ": " + std::string(problem));
    options.zone = options.outline.box();
}

PairBlend read_blend(const toml::node& node, Place place) {
    place = place_of(node, place);
    if (!node.is_table()) place.fail("blends", "each of the blends must be a table, written [[blends]]");
    static const std::vector<std::string> keys{"blends.from", "blends.to", "blends.blend", "blends.ease"};
    PairBlend pair;
    for (const Entry& entry : entries_of(*node.as_table(), "blends.", place)) {
        const char* key = entry.key.c_str();
        if (entry.key == keys[0] || entry.key == keys[1]) {
            (entry.key == keys[0] ? pair.from : pair.to) = read_text(entry);
        } else if (entry.key == keys[2]) {
            detail::take(pair.blend, read_values(file_key(key, Kind::number, not_negative), *entry.value, entry.place));
        } else if (entry.key == keys[3]) {
            detail::take(pair.ease, read_values(file_key(key, Kind::choice, {0, eases.size() - 1}, eases), *entry.value,
                                                entry.place));
        } else {
            entry.place.fail(detail::unknown_key(entry.key, keys));
        }
    }
    if (pair.from.empty() || pair.to.empty())
        place.fail("blends", "each of the blends must name the cameras that it goes from and to");
    return pair;
}

std::vector<Entry> entries_of(const toml::table& table, const std::string& prefix, Place place) {
    std::vector<Entry> entries;
    gather(table, prefix, place, entries);
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.place.line; });
    return entries;
}

const std::vector<std::string>& camera_keys(bool main) {
    static const auto keys = [] {
        std::array<std::vector<std::string>, 2> made;
        made.fill(detail::keys_of(fields()));
        for (const std::string name : LevelChoice::keys) {
            for (auto& keys_of_one : made) keys_of_one.push_back("bounds." + name);
            if (name != "class") made[1].push_back("marks." + name);
        }
        for (const OptionKey& option : option_keys) made[0].emplace_back(option.field.key);
        made[1].insert(made[1].end(), {"cameras", "blends"});
        return made;
    }();
    return keys[main ? 1 : 0];
}

void read_field(const Field& field, const Entry& entry, Rig& rig, std::size_t item) {
    if (field.kind == Kind::attractors && entry.value->is_array()) return read_attractors(field, entry, rig);
    if (field.kind == Kind::rects && entry.value->is_array()) return read_rooms(field, entry, rig);
    field.write(rig, item, read_values(field, *entry.value, entry.place));
}

void add_attractor(const std::vector<Entry>& entries, const Attractor& start, Place place, Rig& rig) {
    const std::size_t item = rig.attractors.size();
    rig.attractors.push_back(start);
    const std::span<const Field> known = attractor_fields();
    for (const Entry& entry : entries) {
        const auto field = std::ranges::find(known, entry.key, &Field::key);
        if (field == known.end()) entry.place.fail(detail::unknown_key(entry.key, detail::keys_of(known)));
        read_field(*field, entry, rig, item);
    }
    place.check(detail::check_attractor(rig, item));
}

void apply_keys(const std::vector<Entry>& entries, CameraSettings& settings) {
    Rig& rig = settings.camera.rig;
    // Setting one of several exclusive keys clears whichever of them was inherited.
    if (chooses(entries, {"smoothing.tween", "smoothing.half_life"}, false))
        rig.smoothing = {.kind = rig.smoothing.kind};
    if (chooses(entries, {"bounds.rect", "bounds.polygon", "bounds.rooms", "bounds.grid", "bounds.level"}, true)) {
        rig.bounds.grid.reset();
        rig.bounds.rect.reset();
        rig.bounds.polygon = {};
        rig.bounds.rooms = {};
        if (!std::ranges::contains(entries, "bounds.level", &Entry::key)) settings.bounds = {};
    }
    // An inherited `group.zoom_range` would override the camera's own zoom.
    if (!settings.is_main() && chooses(entries, {"lens.zoom"}, false) &&
        !settings.camera.options.changes.has("group.zoom_range"))
        rig.group.zoom_range.reset();
    for (const Entry& entry : entries) {
        if (settings.is_main() && (entry.key == "cameras" || entry.key == "blends")) continue;
        apply_key(entry, settings);
        settings.places[entry.key] = entry.place;
    }
}

} // namespace leash::io
