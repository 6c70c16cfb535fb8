#include "c/status.hpp"
#include "c/values.hpp"

#include <leash/viewport.hpp>

#include <array>

using namespace leash;
using namespace leash::c;

namespace {

/// Asks a view something. For a null view the answer is zeros.
template <class Ask>
auto ask_view(const leash_view* view, Ask ask) -> decltype(ask(View{})) {
    if (view) return ask(from_c(*view));
    null("the view");
    return {};
}

template <std::size_t size>
void write_matrix(const std::array<float, size>& matrix, float* into) {
    if (into) {
        std::copy(matrix.begin(), matrix.end(), into);
    } else {
        null("the matrix");
    }
}

static_assert(LEASH_FIT_WHOLE == int(Fit::whole) && LEASH_FIT_EXPAND == int(Fit::expand) &&
              LEASH_FIT_WHOLE_EXPAND == int(Fit::whole_expand) && LEASH_FIT_CROP == int(Fit::crop) &&
              LEASH_FIT_STRETCH == int(Fit::stretch));

/// Empty if it is null or wrong.
Viewport viewport_from_c(const leash_viewport* given) {
    if (!given) {
        null("the viewport");
    } else if (given->fit < 0 || given->fit > LEASH_FIT_STRETCH) {
        fail(LEASH_BAD_VALUE, "a viewport's fit must be one of LEASH_FIT_*");
    } else {
        Window window{.points = from_c(given->window)};
        if (const Vec2 pixels = from_c(given->pixels); pixels != Vec2{}) window.pixels = pixels;
        if (const Box part = from_c(given->part); part != Box{}) window.part = part;
        return {from_c(given->size), window, static_cast<Fit>(given->fit)};
    }
    return {Vec2{}, Window{}};
}

} // namespace

leash_vec2 leash_view_to_screen(const leash_view* view, leash_vec2 world) {
    return ask_view(view, [&](const View& it) { return to_c(it.to_screen(from_c(world))); });
}

leash_vec2 leash_view_to_world(const leash_view* view, leash_vec2 px) {
    return ask_view(view, [&](const View& it) { return to_c(it.to_world(from_c(px))); });
}

leash_vec2 leash_view_to_pixel(const leash_view* view, leash_vec2 world) {
    return ask_view(view, [&](const View& it) { return to_c(it.to_pixel(from_c(world))); });
}

leash_vec2 leash_view_to_pixel_with(const leash_view* view, leash_vec2 world, leash_vec2 carried) {
    return ask_view(view, [&](const View& it) { return to_c(it.to_pixel(from_c(world), from_c(carried))); });
}

bool leash_view_marker(const leash_view* view, leash_vec2 world, leash_vec2 margin, leash_marker* marker) {
    const auto found = ask_view(view, [&](const View& it) { return it.marker(from_c(world), from_c(margin)); });
    if (!marker) null("the place for the marker");
    if (found && marker) *marker = {to_c(found->position), to_c(found->direction), found->angle};
    return found && marker;
}

leash_box leash_view_screen_box(const leash_view* view, leash_box world) {
    return ask_view(view, [&](const View& it) { return to_c(it.screen_box(from_c(world))); });
}

leash_box leash_view_visible_box(const leash_view* view) {
    return ask_view(view, [](const View& it) { return to_c(it.visible_box()); });
}

leash_box leash_view_active_area(const leash_view* view, leash_vec2 margin) {
    return ask_view(view, [&](const View& it) { return to_c(it.active_area(from_c(margin))); });
}

bool leash_view_sees(const leash_view* view, leash_box box, leash_vec2 margin) {
    return ask_view(view, [&](const View& it) { return it.sees(from_c(box), from_c(margin)); });
}

size_t leash_view_cull(const leash_view* view, const leash_box* boxes, size_t count, leash_vec2 margin,
                       uint32_t* indices, size_t capacity) {
    if ((!boxes && count > 0) || (!indices && capacity > 0)) {
        null("the list of boxes or of indices");
        return 0;
    }
    // Converting the boxes would cost more than culling them, so these alone are read in place.
    static_assert(sizeof(leash_box) == sizeof(Box) && offsetof(leash_box, top) == offsetof(Box, top) &&
                  offsetof(leash_box, right) == offsetof(Box, right) &&
                  offsetof(leash_box, bottom) == offsetof(Box, bottom));
    return ask_view(view, [&](const View& it) {
        return it.cull({reinterpret_cast<const Box*>(boxes), count}, {indices, capacity}, from_c(margin));
    });
}

bool leash_view_random_off_screen(const leash_view* view, const double random[3], leash_vec2 sprite, leash_vec2 margin,
                                  leash_vec2* point) {
    if (!random || !point) {
        null("the list of random numbers or the place for the point");
        return false;
    }
    return ask_view(view, [&](const View& it) {
        const auto found = it.random_off_screen([&] { return *random++; }, from_c(sprite), Pair(from_c(margin)));
        if (found) *point = to_c(*found);
        return found.has_value();
    });
}

leash_view leash_view_parallax(const leash_view* view, leash_vec2 factor, bool ignore_zoom) {
    const LayerZoom zoom = ignore_zoom ? LayerZoom::ignore : LayerZoom::follow;
    return ask_view(view, [&](const View& it) { return to_c(it.parallax(from_c(factor), zoom)); });
}

leash_cells leash_view_tiles(const leash_view* view, leash_vec2 tile, leash_vec2 origin) {
    return ask_view(view, [&](const View& it) { return to_c(it.tiles(from_c(tile), from_c(origin))); });
}

leash_cells leash_view_repeats(const leash_view* view, leash_box box, leash_vec2 period) {
    return ask_view(view, [&](const View& it) { return to_c(it.repeats(from_c(box), from_c(period))); });
}

leash_cells leash_cells_within(leash_cells cells, int64_t columns, int64_t rows) {
    const Cells all{cells.left, cells.top, cells.right, cells.bottom, from_c(cells.origin), from_c(cells.step)};
    return to_c(all.within(columns, rows));
}

void leash_view_matrix(const leash_view* view, leash_vec2 origin, float matrix[6]) {
    write_matrix(ask_view(view, [&](const View& it) { return it.matrix(from_c(origin)); }), matrix);
}

void leash_view_clip_matrix(const leash_view* view, leash_vec2 origin, float matrix[16]) {
    write_matrix(ask_view(view, [&](const View& it) { return it.clip_matrix(from_c(origin)); }), matrix);
}

leash_placement leash_viewport_place(const leash_viewport* viewport) {
    const Viewport it = viewport_from_c(viewport);
    return {it.empty(), to_c(it.view_size()), to_c(it.scale()), to_c(it.box()), to_c(it.clip())};
}

bool leash_viewport_contains(const leash_viewport* viewport, leash_vec2 position) {
    return viewport_from_c(viewport).contains(from_c(position));
}

leash_vec2 leash_viewport_to_view(const leash_viewport* viewport, leash_vec2 position) {
    return to_c(viewport_from_c(viewport).to_view(from_c(position)));
}

leash_vec2 leash_viewport_to_window(const leash_viewport* viewport, leash_vec2 px) {
    return to_c(viewport_from_c(viewport).to_window(from_c(px)));
}
