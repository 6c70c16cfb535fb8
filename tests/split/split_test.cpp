#include <leash/split.hpp>

#include "geometry/plane.hpp"
#include "support/data.hpp"
#include "support/motion.hpp"
#include "view/views.hpp"

#include <vector>

namespace leash::test {
namespace {

using detail::length;
using Players = std::array<Vec2, 2>;

constexpr double frame_time = 1.0 / 60;

Rig plain_rig() { return {.view = {.size = {800, 600}}}; }

Status move(Split& split, const Players& players, double dt = frame_time) {
    return split.update({.position = players[0]}, {.position = players[1]}, dt);
}

SplitView placed(const Rig& rig, const Players& players) {
    Split split(rig);
    move(split, players);
    return split.view();
}

double area(const Pane& pane) {
    double twice = 0;
    for (std::size_t i = 0; i < pane.corner_count; ++i)
        twice += detail::cross(pane.corners[i], pane.corners[(i + 1) % pane.corner_count]);
    return twice / 2;
}

/// Plays frames, with views between them too, and checks in each what a split always promises.
struct Watcher {
    Split split;
    Players players{};
    SplitView shown{};
    bool fresh = true;
    /// px that a player has lately moved in a frame. Smoothing carries a move on for a while.
    double pace = 0;
    int joins = 0;

    explicit Watcher(const Rig& rig) : split(rig) {}

    void play(const Players& next) {
        const Players before = fresh ? next : players;
        const double zoom = split.rig().lens.zoom;
        pace = std::max({pace * 0.99, length(next[0] - before[0]) * zoom, length(next[1] - before[1]) * zoom});
        ASSERT_EQ(move(split, next), Status::ok);
        for (const double alpha : {0.5, 1.0}) {
            const SplitView now = split.view(alpha);
            check_parts(now, {detail::mix(before[0], next[0], alpha), detail::mix(before[1], next[1], alpha)});
            if (!fresh) check_motion(now);
            joins += now.joined && !shown.joined ? 1 : 0;
            shown = now;
        }
        players = next;
        fresh = false;
    }

    void check_parts(const SplitView& now, const Players& at) const {
        const Rig& rig = split.rig();
        ASSERT_NEAR(area(now.panes[0]) + area(now.panes[1]), rig.view.size.x * rig.view.size.y * (now.joined ? 2 : 1),
                    1e-3);
        if (now.joined) {
            ASSERT_EQ(now.panes[0].view.centre, now.panes[1].view.centre);
        }
        for (std::size_t i = 0; i < 2; ++i) {
            const Pane& pane = now.panes[i];
            const Box rect = rig.bounds.rect.value_or(detail::everywhere);
            ASSERT_EQ(detail::hull(rect.grown(1e-6), pane.view.visible_box()), rect.grown(1e-6));
            const Vec2 px = pane.view.to_screen(at[i]);
            // A turned view cannot reach all of the bounds, and no view reaches past them.
            const bool reachable = rig.lens.angle == 0 ? rect.contains(at[i]) : Box::at({}, rig.view.size).contains(px);
            ASSERT_TRUE(!reachable || pane.contains(px)) << "player " << i << " at " << px.x << ", " << px.y;
        }
    }

    /// In half a frame, neither a view nor the tip of the turning line goes farther than a player does in two.
    void check_motion(const SplitView& now) const {
        const double snap = split.rig().view.snap ? 3 : 1e-6;
        for (std::size_t i = 0; i < 2; ++i) {
            const View& view = now.panes[i].view;
            ASSERT_LE(length(view.centre - shown.panes[i].view.centre) * view.zoom, 2 * pace + snap);
        }
        if (now.parted == 0 || shown.parted == 0) return;
        const Vec2 line = now.line[1] - now.line[0];
        const Vec2 before = shown.line[1] - shown.line[0];
        const double turn = std::abs(std::atan2(detail::cross(line, before), detail::dot(line, before)));
        // The walls part two turned views a little even when their players are near, and that line is faint.
        const double weight = split.rig().lens.angle == 0 || !split.rig().bounds.rect ? 1 : now.parted;
        ASSERT_LE(weight * turn * split.rig().view.size.y / 2, 2 * pace + 1e-6);
    }
};

/// From rigid to lazy, each with and without these bounds.
std::vector<Rig> rigs_in(const Box& rect) {
    std::vector<Rig> rigs(4, Rig{.view = {.size = {480, 270}}});
    rigs[1].smoothing.half_life = 0.15;
    rigs[1].follow.slack = 40;
    rigs[2].smoothing = {.kind = Smoothing::Kind::spring, .half_life = 0.5};
    rigs[2].view = {.size = {321, 181}, .y_up = true, .snap = true};
    rigs[3].smoothing.half_life = 0.1;
    rigs[3].lens = {.zoom = 1.5, .angle = 0.6};
    for (std::size_t i = 0; i < 4; ++i) {
        Rig bounded = rigs[i];
        bounded.bounds.rect = rect;
        rigs.push_back(bounded);
    }
    return rigs;
}

TEST(Split, NearPlayersShareTheViewOfTheirMiddle) {
    const SplitView shown = placed(plain_rig(), {{{100, 50}, {400, 90}}});
    EXPECT_TRUE(shown.joined);
    EXPECT_EQ(shown.parted, 0);
    for (const Pane& pane : shown.panes) {
        EXPECT_EQ(pane.view.centre, Vec2(250, 70));
        EXPECT_EQ(area(pane), 800 * 600);
    }
}

TEST(Split, FarPlayersEachHaveTheSideThatTheyAreOn) {
    const SplitView shown = placed(plain_rig(), {{{5000, 0}, {0, 0}}});
    EXPECT_FALSE(shown.joined);
    EXPECT_EQ(shown.parted, 1);
    EXPECT_TRUE(is_near(shown.panes[0].view.to_screen({5000, 0}), {620, 300}));
    EXPECT_TRUE(is_near(shown.panes[1].view.to_screen({0, 0}), {180, 300}));
    EXPECT_TRUE(is_near(shown.line[0], {400, 600}));
    EXPECT_TRUE(is_near(shown.line[1], {400, 0}));
    EXPECT_TRUE(shown.panes[0].contains({401, 10}));
    EXPECT_FALSE(shown.panes[0].contains({399, 10}));
    EXPECT_FALSE(shown.panes[0].contains({801, 10}));
}

TEST(Split, TheViewsPartWithNoStepInPositionOrSpeed) {
    std::vector<double> gaps;
    for (int apart = 300; apart < 600; ++apart) {
        const SplitView shown = placed(plain_rig(), {{{0, 0}, {apart, 0}}});
        gaps.push_back(shown.panes[1].view.centre.x - shown.panes[0].view.centre.x);
    }
    EXPECT_EQ(gaps.front(), 0);
    EXPECT_NEAR(gaps.back(), 599 - 440, 1e-9);
    for (std::size_t i = 2; i < gaps.size(); ++i) ASSERT_NEAR(gaps[i] - gaps[i - 1], gaps[i - 1] - gaps[i - 2], 0.01);
}

TEST(Split, PlayersWhoPassThroughEachOtherDoSoInOneView) {
    for (const Rig& rig : rigs_in({-1000, -400, 1000, 400})) {
        for (const double speed : {3.0, 25.0}) {
            Watcher watcher(rig);
            for (int frame = -static_cast<int>(900 / speed); frame * speed < 900; ++frame) {
                ASSERT_NO_FATAL_FAILURE(watcher.play({{{frame * speed, 0}, {-frame * speed, 0}}}));
                ASSERT_TRUE(frame != 0 || watcher.shown.joined);
            }
            EXPECT_EQ(watcher.joins, 1);
        }
    }
}

TEST(Split, RandomPlayKeepsEachPlayerInTheirPartWithNoJump) {
    Random random(1);
    const Box rect{-500, -350, 500, 350};
    for (const Rig& rig : rigs_in(rect)) {
        Watcher watcher(rig);
        Players players{};
        Players velocities{};
        for (int frame = 0; frame < 3000; ++frame) {
            for (std::size_t i = 0; i < 2; ++i) {
                if (random.chance(0.04)) velocities[i] = random.point(-15, 15);
                players[i] = detail::clamp(players[i] + velocities[i], rect.grown(-2));
            }
            ASSERT_NO_FATAL_FAILURE(watcher.play(players)) << "frame " << frame;
        }
        EXPECT_GT(watcher.joins, 0);
    }
}

TEST(Split, RecordedMatchesKeepEachPlayerInTheirPartWithNoJump) {
    SKIP_WITHOUT_DATA();
    for (const char* name : {"melee_2p_1.csv", "melee_2p_2.csv"}) {
        const std::vector<RecordedFrame> frames = read_motion(data_folder() / "motion" / name);
        ASSERT_GT(frames.size(), 8000U);
        // The players fly out of these bounds at times.
        for (const Rig& rig : rigs_in({-600, -600, 600, 200})) {
            Watcher watcher(rig);
            for (const RecordedFrame& frame : frames) {
                const Players players{frame.targets.at(0).position, frame.targets.at(1).position};
                for (std::size_t i = 0; i < 2; ++i) {
                    if (length(players[i] - watcher.players[i]) <= 100) continue;
                    watcher.split.cut(static_cast<int>(i));
                    watcher.fresh = true;
                }
                ASSERT_NO_FATAL_FAILURE(watcher.play(players)) << name << " at " << frame.t;
            }
            EXPECT_GT(watcher.joins, 5);
        }
    }
}

TEST(Split, ThePathIsTheSameAtAnyFrameRate) {
    Rig rig = plain_rig();
    rig.smoothing.half_life = 0.2;
    rig.follow.slack = 30;
    const auto after_two_seconds = [&](int rate) {
        Split split(rig);
        for (int frame = 0; frame <= 2 * rate; ++frame) {
            const double t = static_cast<double>(frame) / rate;
            move(split, {{{-100 * t, 0}, {150 * t, 60 * t}}}, 1.0 / rate);
        }
        return split.view().panes[1].view.centre;
    };
    EXPECT_TRUE(is_near(after_two_seconds(15), after_two_seconds(240), 0.02));
}

TEST(Split, ASnappedPlayerAtSteadySpeedStaysOnOnePixel) {
    Rig rig = plain_rig();
    rig.view.snap = true;
    rig.smoothing.half_life = 0.05;
    Split split(rig);
    std::vector<Vec2> pixels;
    for (int frame = 0; frame < 400; ++frame) {
        const Vec2 second{3000 + frame * 1.37, 0};
        move(split, {{{0, 0}, second}});
        if (frame >= 200) pixels.push_back(split.view().panes[1].view.to_pixel(second));
    }
    EXPECT_EQ(pixels, std::vector(200, pixels[0]));
}

TEST(Split, ACutLandsOnThePlayerAndIsNotInterpolated) {
    Rig rig = plain_rig();
    rig.smoothing.half_life = 1;
    Split split(rig);
    move(split, {{{0, 0}, {100, 0}}});
    EXPECT_EQ(split.cut(1), Status::ok);
    move(split, {{{0, 0}, {5000, 0}}});
    EXPECT_TRUE(is_near(split.view(0).panes[1].view.centre, {4780, 0}));
    split.cut();
    move(split, {{{70, 10}, {90, 30}}});
    EXPECT_EQ(split.view(0).panes[1].view.centre, Vec2(80, 20));
}

TEST(Split, AWarpKeepsTheFraming) {
    Rig rig = plain_rig();
    rig.smoothing.half_life = 0.3;
    Split split(rig);
    move(split, {{{0, 0}, {900, 0}}});
    move(split, {{{10, 5}, {920, 30}}});
    const SplitView before = split.view(0.5);
    EXPECT_EQ(split.warp({1e4, -1e4}), Status::ok);
    const SplitView after = split.view(0.5);
    for (std::size_t i = 0; i < 2; ++i) {
        EXPECT_TRUE(is_near(after.panes[i].view.centre, before.panes[i].view.centre + Vec2{1e4, -1e4}));
        EXPECT_TRUE(is_near(after.line[i], before.line[i]));
    }
}

TEST(Split, BothSidesShakeAlikeAndThenRest) {
    Split split(plain_rig());
    const Players players{{{0, 0}, {2000, 0}}};
    split.add_trauma(1);
    split.kick({5, 0});
    double felt = 0;
    for (int frame = 0; frame < 90; ++frame) {
        move(split, players);
        const auto shake = [&](std::size_t i) {
            return split.view().panes[i].view.centre - split.steady_view().panes[i].view.centre;
        };
        ASSERT_TRUE(is_near(shake(0), shake(1)));
        ASSERT_TRUE(frame < 70 || shake(0) == Vec2{});
        felt = std::max(felt, length(shake(0)));
    }
    EXPECT_GT(felt, 5);
}

TEST(Split, ZoomSizeAndRigChangeBothSidesAtOnce) {
    Split split(plain_rig());
    move(split, {{{0, 0}, {600, 0}}});
    EXPECT_FALSE(split.view().joined);
    split.set_zoom(0.5);
    EXPECT_TRUE(split.view().joined);
    split.resize({400, 600});
    EXPECT_FALSE(split.view().joined);
    split.set_angle(1);
    Rig rig = plain_rig();
    rig.view.y_up = true;
    EXPECT_FALSE(split.set_rig(rig));
    for (const Pane& pane : split.view().panes) {
        EXPECT_EQ((std::array{pane.view.zoom, pane.view.angle, pane.view.size.x}), (std::array{0.5, 1.0, 800.0}));
        EXPECT_TRUE(pane.view.y_up);
    }
}

TEST(Split, AnArenaDrawsTheViewsTogetherWithNoJump) {
    Split split(plain_rig());
    const Players players{{{10, 300}, {790, 300}}};
    move(split, players);
    double x = split.view().panes[0].view.centre.x;
    EXPECT_NEAR(x, 230, 1e-9);
    for (int frame = 0; frame < 140; ++frame) {
        if (frame == 0) split.set_bounds({0, 0, 800, 600}, 1);
        if (frame == 70) split.clear_bounds(1);
        move(split, players);
        ASSERT_NEAR(split.view().panes[0].view.centre.x, x, 6);
        x = split.view().panes[0].view.centre.x;
        ASSERT_TRUE(frame != 69 || (split.view().joined && x == 400));
    }
    EXPECT_NEAR(x, 230, 1e-9);
}

TEST(Split, ARestoredStateReplaysBitForBit) {
    const Rig rig = rigs_in({-900, -900, 900, 900})[6];
    const auto play = [](Split& split, int from) {
        std::vector<Vec2> path;
        for (int frame = from; frame < from + 60; ++frame) {
            if (frame == 50) split.add_trauma(1);
            move(split, {{{frame * -1.3, 0}, {frame * 2.1, frame * 0.7}}});
            const SplitView shown = split.view(0.3);
            path.insert(path.end(), {shown.panes[0].view.centre, shown.panes[1].view.centre, shown.line[0]});
        }
        return path;
    };
    Split split(rig);
    play(split, 0);
    Split other(rig);
    other.restore(split.state());
    EXPECT_EQ(play(other, 60), play(split, 60));
}

TEST(Split, BadNumbersAreReportedAndNeverShown) {
    const double nan = std::nan("");
    Split split(plain_rig());
    EXPECT_EQ(move(split, {{{nan, 0}, {50, 0}}}), Status::bad_target);
    EXPECT_EQ(split.view(0.5).panes[0].view.centre, Vec2());
    move(split, {{{0, 0}, {100, 0}}});
    EXPECT_EQ(move(split, {{{nan, 0}, {200, 0}}}), Status::bad_target);
    EXPECT_EQ(move(split, {}, -1), Status::bad_time);
    EXPECT_EQ(split.cut(2), Status::bad_value);
    EXPECT_EQ(split.warp({nan, 0}), Status::bad_value);
    EXPECT_EQ(split.set_zoom(0), Status::bad_zoom);
    EXPECT_EQ(split.resize({}), Status::bad_value);
    EXPECT_EQ(split.set_bounds({}), Status::bad_value);
    EXPECT_EQ(split.view(nan).panes[1].view.visible_box(), (Box{-300, -300, 500, 300}));
}

TEST(Split, ARigThatCannotJoinIsRefusedByItsKey) {
    const auto key_at_fault = [](auto change) {
        Rig rig = plain_rig();
        change(rig);
        return Split(plain_rig()).set_rig(rig).value_or(Error{}).key;
    };
    EXPECT_EQ(key_at_fault([](Rig& rig) { rig.view.size = {}; }), "view.size");
    EXPECT_EQ(key_at_fault([](Rig& rig) { rig.world.wrap = {1000, 0}; }), "world.wrap");
    EXPECT_EQ(key_at_fault([](Rig& rig) { rig.group.zoom_range = Range{0.5, 1}; }), "group.zoom_range");
    EXPECT_EQ(key_at_fault([](Rig& rig) { rig.attractors = {{.outer = 9, .zoom = 2}}; }), "attractors.zoom");
    EXPECT_DEATH_IF_SUPPORTED(Split(Rig{.view = {.size = {8, 6}}, .world = {.wrap = {99, 0}}}), "world.wrap");
}

} // namespace
} // namespace leash::test
