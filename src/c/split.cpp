#include "c/handles.hpp"

using namespace leash;
using namespace leash::c;

namespace {

static_assert(LEASH_LAYOUT_QUARTERS == int(Layout::quarters) && LEASH_LAYOUT_COLUMNS == int(Layout::columns) &&
              LEASH_LAYOUT_ROWS == int(Layout::rows));

leash_split_views views_to_c(const SplitView& seen) {
    leash_split_views views{{}, seen.joined, seen.parted, {to_c(seen.line[0]), to_c(seen.line[1])}};
    for (std::size_t side = 0; side < 2; ++side) {
        leash_pane& pane = views.panes[side];
        pane.view = to_c(seen.panes[side].view);
        for (const Vec2 corner : seen.panes[side].mask()) pane.mask[pane.mask_count++] = to_c(corner);
    }
    return views;
}

} // namespace

leash_status leash_split_part(int player, int players, int layout, leash_box* part) {
    if (!part) return null("the place for the part");
    if (layout < 0 || layout > LEASH_LAYOUT_ROWS)
        return fail(LEASH_BAD_VALUE, "a layout must be one of LEASH_LAYOUT_*");
    const auto found = split_part(player, players, static_cast<Layout>(layout));
    if (!found) return fail(LEASH_BAD_VALUE, "there are 1 to 4 players, and the first is player 0");
    *part = to_c(*found);
    return LEASH_OK;
}

bool leash_pane_contains(const leash_pane* pane, leash_vec2 px) {
    if (!pane) null("the pane");
    Pane own;
    for (; pane && own.corner_count < std::min(pane->mask_count, own.corners.size()); ++own.corner_count)
        own.corners[own.corner_count] = from_c(pane->mask[own.corner_count]);
    return own.contains(from_c(px));
}

leash_status leash_split_create(const leash_rig* rig, leash_split** split) {
    return create(split, [&] {
        const leash_status status = leash_rig_validate_split(rig);
        if (status == LEASH_OK) *split = new leash_split{Split(rig->rig)};
        return status;
    });
}

void leash_split_destroy(leash_split* split) { delete split; }

leash_status leash_split_update(leash_split* split, const leash_entity* first, const leash_entity* second, double dt) {
    return leash_split_update_scaled(split, first, second, dt, dt);
}

leash_status leash_split_update_scaled(leash_split* split, const leash_entity* first, const leash_entity* second,
                                       double dt, double real_dt) {
    if (!first || !second) return null("a player");
    return with(split, [&](Split& it) { return it.update(from_c(*first), from_c(*second), dt, real_dt); });
}

leash_status leash_split_view(const leash_split* split, double alpha, leash_split_views* views) {
    return answer(split, views, [&](const Split& it) { return views_to_c(it.view(alpha)); });
}

leash_status leash_split_steady_view(const leash_split* split, double alpha, leash_split_views* views) {
    return answer(split, views, [&](const Split& it) { return views_to_c(it.steady_view(alpha)); });
}

leash_status leash_split_cut(leash_split* split) {
    return with(split, [](Split& it) { return it.cut(); });
}

leash_status leash_split_cut_player(leash_split* split, int player) {
    return with(split, [&](Split& it) { return it.cut(player); });
}

leash_status leash_split_warp(leash_split* split, leash_vec2 delta) {
    return with(split, [&](Split& it) { return it.warp(from_c(delta)); });
}

leash_status leash_split_set_zoom(leash_split* split, double zoom) {
    return with(split, [&](Split& it) { return it.set_zoom(zoom); });
}

leash_status leash_split_set_angle(leash_split* split, double radians) {
    return with(split, [&](Split& it) { return it.set_angle(radians); });
}

leash_status leash_split_zoom_at(leash_split* split, leash_vec2 px, double factor) {
    return with(split, [&](Split& it) { return it.zoom_at(from_c(px), factor); });
}

leash_status leash_split_set_lead(leash_split* split, leash_vec2 px) {
    return with(split, [&](Split& it) { return it.set_lead(from_c(px)); });
}

leash_status leash_split_set_player_lead(leash_split* split, int player, leash_vec2 px) {
    return with(split, [&](Split& it) { return it.set_lead(player, from_c(px)); });
}

leash_status leash_split_add_trauma(leash_split* split, double amount) {
    return with(split, [&](Split& it) { return it.add_trauma(amount); });
}

leash_status leash_split_add_trauma_at(leash_split* split, double amount, leash_vec2 source, double radius) {
    return with(split, [&](Split& it) { return it.add_trauma(amount, from_c(source), radius); });
}

leash_status leash_split_kick(leash_split* split, leash_vec2 px) {
    return with(split, [&](Split& it) { return it.kick(from_c(px)); });
}

leash_status leash_split_set_bounds(leash_split* split, leash_box box, double seconds) {
    return with(split, [&](Split& it) { return it.set_bounds(from_c(box), seconds); });
}

leash_status leash_split_clear_bounds(leash_split* split, double seconds) {
    return with(split, [&](Split& it) { return it.clear_bounds(seconds); });
}

leash_status leash_split_hold_room(leash_split* split, bool held) {
    return with(split, [&](Split& it) { return it.hold_room(held); });
}

leash_status leash_split_resize(leash_split* split, leash_vec2 size) {
    return with(split, [&](Split& it) { return it.resize(from_c(size)); });
}

leash_status leash_split_set_rig(leash_split* split, const leash_rig* rig) {
    if (!rig) return null("the rig");
    return with_memory(split, [&](Split& it) { return report(it.set_rig(rig->rig)); });
}

leash_status leash_split_get_rig(const leash_split* split, leash_rig* into) {
    if (!into) return null("the rig");
    return with_memory(split, [&](const Split& it) { into->rig = it.rig(); });
}

leash_status leash_split_inspect(const leash_split* split, int player, leash_camera_info* info) {
    if (player != 0 && player != 1) return fail(LEASH_BAD_VALUE, "a split's player is 0 or 1");
    return answer(split, info, [&](const Split& it) {
        return info_of(it.rig(), it.room(player), it.changing_room(player), it.inspect(player));
    });
}
