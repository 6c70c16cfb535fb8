#include <leash/adapters/sfml.hpp>

#include "view/views.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace leash::test {
namespace {

/// SFML's conversions need only a target's size, and no display.
struct SizedTarget : sf::RenderTarget {
    sf::Vector2u size{};
    [[nodiscard]] sf::Vector2u getSize() const override { return size; }
};

TEST(Sfml, MapsPixelsAsTheViewDoesAtAnyZoomAngleAndFit) {
    Random random(1);
    SizedTarget target;
    for (int run = 0; run < 600; ++run) {
        View view = random_view(random);
        const Vec2 origin{1e9, -1e9};
        view.centre += origin;
        const sf::Vector2i pixel(random.whole(0, 500), random.whole(0, 500));
        target.size = view.size.as<sf::Vector2u>();
        ASSERT_TRUE(
            is_near(target.mapPixelToCoords(pixel, sfml_view(view, origin)), view.to_world(pixel) - origin, 0.01));

        target.size = random.point(500, 1500).as<sf::Vector2u>();
        const Box part = random.chance(0.5) ? Box{0, 0, 1, 1} : Box{0.5, 0, 1, 0.5};
        const Viewport viewport(view.size, {.points = target.size, .part = part}, static_cast<Fit>(run % 6));
        view.size = viewport.view_size();
        ASSERT_TRUE(is_near(target.mapPixelToCoords(pixel, sfml_view(view, viewport, origin)),
                            view.to_world(viewport.to_view(pixel)) - origin, 0.02));
    }
}

TEST(Sfml, AMinimisedWindowGivesAFiniteView) {
    const View view{.size = {320, 180}};
    EXPECT_EQ(Vec2(sfml_view(view, Viewport(view.size, {})).getSize()), view.size);
}

} // namespace
} // namespace leash::test
