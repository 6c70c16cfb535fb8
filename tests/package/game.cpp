// The least that a game does with the core. The bad frame shows that its fast math, if any, has not reached leash.

#include <leash/leash.hpp>

#include <limits>

int main() {
    leash::Rig rig;
    rig.view.size = {640, 480};
    rig.follow.slack = 90;
    leash::Camera camera(rig);
    camera.update(leash::Entity{.position = {0, 0}}, 0.1);
    camera.update(leash::Entity{.position = {100, 0}}, 0.1);
    const leash::Status bad = camera.set_zoom(std::numeric_limits<double>::quiet_NaN());
    return bad == leash::Status::bad_zoom && camera.view().centre == leash::Vec2{10, 0} ? 0 : 1;
}
