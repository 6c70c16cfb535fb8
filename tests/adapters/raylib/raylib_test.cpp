#include <leash/adapters/raylib.hpp>

#include "view/views.hpp"

namespace leash::test {
namespace {

TEST(Raylib, MapsPointsAsTheViewDoesAtAnyZoomAngleAndEvenFit) {
    Random random(1);
    for (int run = 0; run < 500; ++run) {
        View view = random_view(random);
        const Viewport viewport(view.size, {.points = random.point(500, 1500)}, static_cast<Fit>(run % 5));
        view.size = viewport.view_size();
        const Vec2 origin{1e9, -1e9};
        view.centre += origin;
        const Vec2 world = view.centre + random.point(-200, 200);
        const Vector2 point = raylib_point(view, world, origin);
        ASSERT_TRUE(is_near(GetWorldToScreen2D(point, raylib_camera(view, origin)), view.to_screen(world), 0.01));
        ASSERT_TRUE(is_near(GetWorldToScreen2D(point, raylib_camera(view, viewport, origin)),
                            viewport.to_window(view, world), 0.05));
    }
}

TEST(Raylib, ARectangleStartsAtTheCornerThatIsTopLeftOnScreen) {
    const Rectangle rect = raylib_rect({.y_up = true}, {1, 2, 11, 22});
    EXPECT_EQ((std::array{rect.x, rect.y, rect.width, rect.height}), (std::array{1.F, -22.F, 10.F, 20.F}));
}

} // namespace
} // namespace leash::test
