#include <leash/adapters/glm.hpp>

#include "view/views.hpp"

#include <glm/ext/matrix_projection.hpp>

namespace leash::test {
namespace {

TEST(Glm, ProjectsAsTheViewDoes) {
    Random random(1);
    for (int run = 0; run < 300; ++run) {
        const View view = random_view(random);
        const Vec2 origin = random.point(-500, 500);
        const auto local = random.point(-500, 500).as<glm::vec2>();
        const Vec2 px = view.to_screen(origin + local);
        ASSERT_TRUE(is_near(glm_matrix(view, origin) * glm::vec3(local, 1), px, 0.01));

        // OpenGL's window has y up.
        const glm::vec3 window = glm::project(glm::vec3(local, 0.5), glm::mat4(1), glm_clip_matrix(view, origin),
                                              glm::vec4(0, 0, view.size.x, view.size.y));
        ASSERT_TRUE(is_near({window.x, view.size.y - window.y}, px, 0.01));
        ASSERT_EQ(window.z, 0.75F);
    }
}

} // namespace
} // namespace leash::test
