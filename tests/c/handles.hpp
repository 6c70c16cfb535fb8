#pragma once

#include "support/play.hpp"

#include <leash/fields.hpp>
#include <leash/leash.h>

#include <bit>
#include <memory>

// C's handles with owners, and comparisons of its values with C++'s.

#define EXPECT_OK(call) EXPECT_EQ(call, LEASH_OK) << leash_error()
#define EXPECT_FAILS(call, code, words)                                                                                \
    EXPECT_EQ(call, code);                                                                                             \
    EXPECT_TRUE(said(words)) << leash_error()

namespace leash::test {

template <class Handle>
struct Owned : std::unique_ptr<Handle, void (*)(Handle*)> {
    using std::unique_ptr<Handle, void (*)(Handle*)>::unique_ptr;
    operator Handle*() const { return this->get(); }
};

inline Owned<leash_rig> c_rig(const Rig& like = plain_rig()) {
    leash_rig* rig = nullptr;
    EXPECT_OK(leash_rig_create(&rig));
    for (const Field& field : fields()) {
        const std::vector<double> values = field.get(like);
        EXPECT_OK(leash_rig_set(rig, field.key, values.data(), values.size()));
    }
    return {rig, leash_rig_destroy};
}

inline Owned<leash_camera> c_camera(const leash_rig* rig = c_rig()) {
    leash_camera* camera = nullptr;
    EXPECT_OK(leash_camera_create(rig, &camera));
    return {camera, leash_camera_destroy};
}

inline Owned<leash_scene> c_scene() {
    leash_scene* scene = nullptr;
    EXPECT_OK(leash_scene_create(&scene));
    return {scene, leash_scene_destroy};
}

inline leash_vec2 xy(Vec2 v) { return v.as<leash_vec2>(); }
inline leash_box c_box(const Box& box) { return {box.left, box.top, box.right, box.bottom}; }
inline Box box_of(const leash_box& box) { return {box.left, box.top, box.right, box.bottom}; }

inline leash_entity c_entity(const Entity& one) {
    return {xy(one.position), xy(one.size), one.grounded, one.id, 1 - one.weight};
}

inline leash_view c_view(const leash_camera* camera, double alpha = 1) {
    leash_view view{};
    EXPECT_OK(leash_camera_view(camera, alpha, &view));
    return view;
}

inline bool same_bits(Vec2 a, Vec2 b) {
    using Bits = std::array<std::uint64_t, 2>;
    return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

inline bool same_bits(const leash_view& c, const View& view) {
    return same_bits(c.centre, view.centre) && same_bits(Vec2{c.zoom, c.angle}, {view.zoom, view.angle}) &&
           same_bits(c.size, view.size) && same_bits(c.subpixel, view.subpixel()) && same_bits(c.wrap, view.wrap) &&
           c.y_up == view.y_up && c.snapped == view.snapped &&
           same_bits(leash_view_to_screen(&c, {12, 34}), view.to_screen({12, 34}));
}

inline bool said(const char* words) { return std::string_view(leash_error()).find(words) != std::string_view::npos; }

/// Calls with zeros for every argument.
template <class Result, class... Arguments>
bool refuses_null(Result (*call)(Arguments...)) {
    leash_rig_set_number(c_rig(), "an.unrelated_failure", 0);
    if constexpr (std::is_same_v<Result, leash_status>) {
        if (call(Arguments{}...) != LEASH_NULL) return false;
    } else {
        call(Arguments{}...);
    }
    return said(" is null");
}

void expect_refuse_null(auto... calls) {
    int place = 0;
    for (const bool refused : {refuses_null(calls)...}) {
        EXPECT_TRUE(refused) << "call " << place;
        ++place;
    }
}

} // namespace leash::test
