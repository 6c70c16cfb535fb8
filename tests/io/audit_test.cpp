#include "io/rigs.hpp"
#include "support/oracles.hpp"

#include <leash/io/audit.hpp>

// Each kind of finding is held against what a camera does there.

namespace leash::test {
namespace {

using Found = io::Finding::Kind;

/// A rig file, its findings, and its scene to play in.
struct Audited {
    io::RigFile file;
    std::vector<io::Finding> findings;
    Scene scene{};
    EntityId player = scene.add({});

    explicit Audited(const std::string& keys, std::vector<Vec2> sizes = {})
        : file(*io::parse_rig("view.size = [480, 270]\nsmoothing.half_life = 0.1\n" + keys)),
          findings(io::audit(file, sizes)) {
        EXPECT_TRUE(file.add_to(scene, player));
    }

    /// The one that there is.
    [[nodiscard]] io::Finding only(Found kind) const {
        EXPECT_EQ(std::ranges::count(findings, kind, &io::Finding::kind), 1) << describe(kind);
        const auto found = std::ranges::find(findings, kind, &io::Finding::kind);
        return found == findings.end() ? io::Finding{} : *found;
    }

    View stand_at(Vec2 point) {
        scene.move(player, point);
        scene.cut();
        wait(scene, 2);
        return scene.view();
    }
    /// At 288 units a second, and then it waits for one.
    void run(Vec2 from, Vec2 to, auto look) {
        stand_at(from);
        const double frames = distance(from, to) / 4.8;
        for (int number = 1; number < frames + 60; ++number) {
            const Vec2 place = from + (to - from) * std::min(number / frames, 1.0);
            scene.move(player, place);
            scene.update(frame);
            look(scene.view(), place);
        }
    }
};

TEST(Audit, ASoundLevelGivesNothing) {
    EXPECT_TRUE(Audited("").findings.empty());
    EXPECT_TRUE(Audited("bounds.rooms = [[0, 0, 480, 270], [480, 0, 900, 270], [0, 300, 480, 270]]\n"
                        "cameras.close = {zone = [600, 0, 200, 270], lens.zoom = 2}")
                    .findings.empty());
    for (const auto& entry : std::filesystem::directory_iterator(LEASH_SOURCE_DIR "/rigs")) {
        if (entry.path().extension() != ".toml") continue;
        for (const io::Finding& finding : io::audit(*io::load_rig(entry.path())))
            EXPECT_TRUE(finding.note) << entry << finding.text();
    }
}

TEST(Audit, ARoomIsTooSmallByWhatTheViewShowsPastIt) {
    const std::string rooms = "bounds.rooms = [{name = 'hall', rect = [0, 0, 560, 270]}, [560, 0, 900, 270]]\n";
    Audited game(rooms, {{640, 270}});
    const io::Finding finding = game.only(Found::small_room);
    EXPECT_TRUE(finding.shape == "room \"hall\"" && finding.view_size == Vec2(640, 270) && !finding.note);
    game.scene.resize({640, 270});
    EXPECT_NEAR(past(game.stand_at({100, 100}), {0, 0, 560, 270}), finding.px, 1e-6);
    EXPECT_TRUE(Audited(rooms + "bounds.fit = 'cover'", {{640, 270}}).findings.empty());
    EXPECT_TRUE(Audited(rooms + "cameras.a = {zone = [0, 0, 560, 270], lens.zoom = 2}", {{640, 270}}).findings.empty());
    for (const char* bounds : {"bounds.rect = [0, 0, 900, 200]", "bounds.grid = [480, 200]"})
        EXPECT_EQ(Audited(bounds).only(Found::small_room).px, 35);
}

TEST(Audit, AZoneThatIsCalledDeadNeverGoesLive) {
    const std::string level = "bounds.rect = [0, 0, 2000, 600]\n[cameras.dead]\nlens.zoom = 2\n";
    for (const char* zone :
         {"zone = [500, 0, 400, 600]\npriority = 0", "zone = [500, 700, 400, 600]",
          "zone = [500, 0, 400, 600]\n[cameras.over]\nzone = [400, 0, 900, 600]\npriority = 2\nlens.zoom = 3"}) {
        Audited game(level + zone);
        EXPECT_EQ(game.only(Found::unused_zone).shape, "zone \"dead\"");
        game.run({0, 590}, {2000, 590},
                 [&](const View&, Vec2) { ASSERT_NE(game.scene.options(game.scene.live())->name, "dead"); });
    }
}

TEST(Audit, AZoomThatIsLimitedIsToldWithItsLimit) {
    Audited game("bounds.rooms = [[0, 0, 3000, 300]]\ncameras.far = {zone = [900, 0, 900, 300], lens.zoom = 0.75}");
    EXPECT_HAS(game.only(Found::no_effect).text(), "0.75 is limited to 0.9,");
    EXPECT_NEAR(game.stand_at({1000, 100}).zoom, 0.9, 1e-9);
}

TEST(Audit, ASettingOfNoEffectLeavesThePathAsItIs) {
    for (const std::string key :
         {"look_ahead.max = 9", "look_ahead.min_speed = 9", "look_ahead.threshold = 9", "rail.speed = 9",
          "rail.half_life = 9", "follow.platform_snap = true", "follow.recentre = 1", "bounds.leave = 9",
          "attractors = [{position = [300, 90], outer = 400, weight = 0}]"}) {
        Audited with(key);
        EXPECT_FALSE(with.only(Found::no_effect).remedy.empty()) << key;
        std::vector<View> views;
        Audited("").run({}, {900, 300}, [&](const View& view, Vec2) { views.push_back(view); });
        auto next = views.begin();
        with.run({}, {900, 300}, [&](const View& view, Vec2) { ASSERT_LT(apart(view, *next++), 1e-6) << key; });
    }
}

TEST(Audit, InAGapTheTargetIsOffScreen) {
    Audited game("bounds.rooms = [[0, 0, 480, 270], [492, 0, 480, 270]]");
    const io::Finding gap = game.only(Found::gap);
    EXPECT_TRUE(gap.px == 12 && gap.place == Box({480, 0, 492, 270}));
    double farthest = 0;
    game.run({400, 100}, {491.9, 100},
             [&](const View& view, Vec2 place) { farthest = std::max(farthest, view.to_screen(place).x - 480); });
    EXPECT_NEAR(farthest, gap.px, 0.2);
    // A wall between two rooms that a third joins is meant.
    for (const io::Finding& finding :
         Audited("bounds.rooms = [[0, 0, 480, 270], [492, 0, 480, 270], [0, 270, 972, 270]]").findings)
        EXPECT_TRUE(finding.note);
}

TEST(Audit, InANookTheTargetIsOffScreenByWhatItSays) {
    Audited game("bounds.polygon = [[0, 0], [1000, 0], [1400, 300], [1000, 600], [0, 600]]");
    const io::Finding nook = game.only(Found::hidden);
    const Vec2 place = nook.place.value_or(Box{}).middle();
    EXPECT_TRUE(near(place, {1400, 300}, 12));
    EXPECT_NEAR(game.stand_at(place).to_screen(place).x - 480, nook.px, 1);
}

TEST(Audit, ASlideShowsPastTheLevelByAboutWhatItSays) {
    const Box low{0, 0, 960, 540};
    const Box high{960, -400, 1900, 270};
    Audited game("bounds.rooms = [[0, 0, 960, 540], [960, -400, 940, 670]]");
    const io::Finding door = game.only(Found::slide);
    EXPECT_TRUE(door.note);
    double most = 0;
    const auto look = [&](const View& view, Vec2) {
        for (const Vec2 corner : corners(view)) {
            const auto away = [&](const Box& room) {
                return distance(
                    corner, {std::clamp(corner.x, room.left, room.right), std::clamp(corner.y, room.top, room.bottom)});
            };
            most = std::max(most, std::min(away(low), away(high)));
        }
    };
    for (double y = 8; y < 270; y += 25.4) {
        game.run({700, y}, {1200, y}, look);
        game.run({1200, y}, {700, y}, look);
    }
    EXPECT_GT(most, 20);
    EXPECT_NEAR(door.px, most, 0.25 * most);
}

} // namespace
} // namespace leash::test
