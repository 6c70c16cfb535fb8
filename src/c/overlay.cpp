#include "c/handles.hpp"

#include <leash/overlay.hpp>

#include <bit>

using namespace leash;
using namespace leash::c;

namespace {

static_assert(LEASH_MARK_COUNT == mark_count && LEASH_MARK_VIEW == int(Mark::view) &&
              LEASH_MARK_TARGET == int(Mark::target));

bool is_mark(int mark) { return mark >= 0 && mark < LEASH_MARK_COUNT; }

/// Passes each call on to the game's function for it, if the game has one.
class CallbackPainter final : public Painter {
public:
    explicit CallbackPainter(const leash_painter& calls) : calls_(calls) {}

    void line(Vec2 from, Vec2 to, Colour colour) override {
        const leash_vec2 ends[] = {to_c(from), to_c(to)};
        calls_.line(calls_.user, &ends[0], &ends[1], keep(colour));
    }
    void box(const Box& box, Colour colour) override {
        const leash_box filled = to_c(box);
        if (calls_.box) calls_.box(calls_.user, &filled, keep(colour));
    }
    void label(Vec2 at, const char* text, Colour colour) override {
        const leash_vec2 corner = to_c(at);
        if (calls_.label) calls_.label(calls_.user, &corner, text, keep(colour));
    }

private:
    const leash_colour* keep(Colour colour) { return &(colour_ = std::bit_cast<leash_colour>(colour)); }

    leash_painter calls_;
    leash_colour colour_{};
};

leash_status draw_overlay(const leash_overlay* given, const leash_view* into, const auto& subject, auto detail) {
    if (!given) return null("the overlay");
    if (!given->painter.line) return null("the painter's line");
    if (!into) return null("the view");
    Overlay overlay;
    for (std::size_t mark = 0; mark < mark_count; ++mark) {
        Overlay::Style& style = overlay[static_cast<Mark>(mark)];
        style.shown = !given->hidden[mark];
        if (std::bit_cast<std::uint32_t>(given->colours[mark]) != 0)
            style.colour = std::bit_cast<Colour>(given->colours[mark]);
    }
    CallbackPainter painter(given->painter);
    overlay.draw(painter, from_c(*into), subject, detail);
    return LEASH_OK;
}

} // namespace

const char* leash_mark_name(int mark) { return is_mark(mark) ? name(static_cast<Mark>(mark)) : nullptr; }

leash_status leash_trail_add(leash_trail* trail, leash_vec2 point) {
    if (!trail) return null("the trail");
    auto own = std::bit_cast<Trail>(*trail);
    own.add(from_c(point));
    *trail = std::bit_cast<leash_trail>(own);
    return LEASH_OK;
}

leash_status leash_overlay_draw_camera(const leash_overlay* overlay, const leash_view* into, const leash_camera* camera,
                                       double alpha) {
    return with(camera, [&](const Camera& it) { return draw_overlay(overlay, into, it, alpha); });
}

leash_status leash_overlay_draw_scene(const leash_overlay* overlay, const leash_view* into, const leash_scene* scene,
                                      double alpha) {
    return with(scene, [&](const Scene& it) { return draw_overlay(overlay, into, it, alpha); });
}

leash_status leash_overlay_draw_split(const leash_overlay* overlay, const leash_view* into, const leash_split* split,
                                      double alpha) {
    return with(split, [&](const Split& it) { return draw_overlay(overlay, into, it, alpha); });
}

leash_status leash_overlay_draw_trail(const leash_overlay* overlay, const leash_view* into, const leash_trail* trail,
                                      int mark) {
    if (!trail) return null("the trail");
    if (!is_mark(mark)) return fail(LEASH_BAD_VALUE, "a mark must be one of LEASH_MARK_*");
    return draw_overlay(overlay, into, std::bit_cast<Trail>(*trail), static_cast<Mark>(mark));
}
