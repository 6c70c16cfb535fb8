#include "walks/game.hpp"

#include <cstdlib>
#include <set>
#include <sstream>
#include <utility>

// The three promises, and one path at any frame rate, on random games. LEASH_WALKS in the environment sets how many
// are played, and LEASH_FIRST_WALK the first seed.

namespace leash::test {
namespace {

constexpr int judged_rate = 240;

/// The worst fault of each kind in one game.
class Faults {
public:
    void add(const std::string& kind, double time, double amount) {
        std::pair<double, double>& worst = worst_[kind];
        worst = std::max(worst, {amount, time});
    }
    [[nodiscard]] std::string text() const {
        std::ostringstream text;
        for (const auto& [kind, worst] : worst_)
            text << ' ' << kind << " (" << worst.first << ") at " << worst.second << ';';
        return text.str();
    }

private:
    std::map<std::string, std::pair<double, double>> worst_;
};

double step_between(const Game& from, const Game& to) {
    double most = 0;
    for (std::size_t side = 0; side < from.sight_count(); ++side)
        most = std::max(most, apart(from.sight(side).view, to.sight(side).view));
    return most;
}

/// px: what is left of the largest step in a stretch of a beat when time is sampled `depth` times tenfold more finely.
double finest_step(Game game, std::size_t beat, double from, double length, double seconds, int depth) {
    std::optional<Game> worst;
    double worst_from = 0;
    double largest = -1;
    for (int tenth = 0; tenth < 10; ++tenth) {
        const Game before = game;
        game.update(beat, from + length * (tenth + 1) / 10, seconds / 10);
        const double step = step_between(before, game);
        if (step <= largest) continue;
        worst = before;
        worst_from = from + length * tenth / 10;
        largest = step;
    }
    return depth == 1 || !worst ? largest : finest_step(*worst, beat, worst_from, length / 10, seconds / 10, depth - 1);
}

/// px by which the player is outside what their side of the screen shows.
double px_unseen(const Sight& sight) {
    const Vec2 px = sight.view.to_screen(sight.player) - sight.view.subpixel();
    double most = sight.mask.empty() ? norm(walk_view) : -norm(walk_view);
    for (std::size_t i = 0; i < sight.mask.size(); ++i) {
        const Vec2 side = after(sight.mask, i) - sight.mask[i];
        if (side != Vec2{}) most = std::max(most, -side_of({}, side, px - sight.mask[i]) / norm(side));
    }
    return most;
}

bool sees_player(const Sight& sight) { return px_unseen(sight) <= 0.01; }

/// Watches what one player is shown for promises 2 and 3.
class Watch {
public:
    explicit Watch(const Script& script) : script_(script), level_(script.level) {}

    /// `partner` shares the screen, so where no view inside could show them, this player's need not be inside.
    void check(const Sight& sight, const Watch* partner, bool seen_in_the_open, double time, Faults& faults) {
        const double transition = script_.rig.bounds.transition;
        // The view cannot be at a new target at once without a jump, nor get there in time without cutting corners.
        const bool lost = !sees_player(sight) && seen_in_the_open && time > new_target_ + 0.2;
        const bool hurried = time < new_target_ + transition;
        const double outside = script_.on_grid ? 0 : share_outside(level_.outline, sight.view, sight.mask);
        const bool strays = outside > (script_.rig.view.snap ? 0.006 : 1e-4);
        if (!strays) {
            rest(time);
            const double shaken = script_.on_grid ? 0 : share_outside(level_.outline, sight.shaken, sight.mask);
            if (outside < 1e-9 && shaken > 1e-6 && time > last_door_ + transition)
                faults.add("shakes outside", time, shaken);
        }
        if (!lost && !strays) return;

        if (!could_be_shown(sight.view)) return rest(time);
        if (lost) faults.add("loses the player", time, px_unseen(sight));
        if (partner && !partner->could_be_shown(sight.view)) return rest(time);
        note_corners(sight.view);
        if (time - since_ > transition * passes_ + 0.01) faults.add("stays outside", time, outside);
        if (outside > 0.12 && !hurried && level_.is_open_to(sight.view.visible_box().size()))
            faults.add("shows too much outside", time, outside);
    }

    /// Each door has a transition of its own, and so has the way back for a player who turns round.
    void note_player(Vec2 player, double time) {
        const Vec2 step = player - std::exchange(player_, player);
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (step.*axis * heading_.*axis < -1e-6) turned_ = true;
            if (std::abs(step.*axis) > 1e-3) heading_.*axis = step.*axis;
        }
        for (std::size_t i = 0; i < level_.halls.size(); ++i) {
            if (level_.halls[hall_].contains(player) || !level_.halls[i].contains(player)) continue;
            hall_ = i;
            last_door_ = time;
            ++doors_;
        }
    }

    void note_new_target(double time) {
        // A side of a split takes this long to reach another player, and only then has them as its target.
        const Rig& rig = script_.rig;
        const double gliding =
            std::max({rig.bounds.transition, 4 * rig.smoothing.half_life.x, 4 * rig.smoothing.half_life.y});
        new_target_ = time + (script_.face == Script::Face::split ? gliding : 0);
        rest(time);
    }

private:
    [[nodiscard]] bool could_be_shown(const View& view) const {
        const Vec2 square{std::floor(player_.x / 1024) * 1024, std::floor(player_.y / 512) * 512};
        if (script_.on_grid) return could_show(outline_of(Box::at(square, {1024, 512})), view, player_);
        return could_show(level_.kind == Level::Kind::rooms ? outline_of(level_.halls[hall_]) : level_.outline, view,
                          player_);
    }

    void rest(double time) {
        since_ = std::max(time, new_target_);
        corners_.clear();
        doors_ = 0;
        turned_ = false;
    }

    void note_corners(const View& view) {
        const Points& outline = level_.outline;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const bool inner = side_of(after(outline, i + outline.size() - 2), outline[i], after(outline, i)) < 0;
            if (inner && Box::at({}, walk_view).grown(-0.01).contains(view.to_screen(outline[i]))) corners_.insert(i);
        }
        passes_ = std::max(static_cast<int>(corners_.size()), 1) + doors_ + (turned_ ? 1 : 0);
    }

    const Script& script_;
    const Level& level_;
    std::size_t hall_ = 0;
    Vec2 player_;
    Vec2 heading_;
    /// When the view was last inside, and the inner corners, doors and turns that it has had to pass since.
    double since_ = 0;
    std::set<std::size_t> corners_;
    int doors_ = 0;
    bool turned_ = false;
    int passes_ = 0;
    double last_door_ = -1;
    double new_target_ = -1;
};

void watch_frame(Game& game, Game& open, std::vector<Watch>& watches, double time, Faults& faults) {
    for (std::size_t side = 0; side < watches.size(); ++side) watches[side].note_player(game.sight(side).player, time);
    for (std::size_t side = 0; side < watches.size(); ++side) {
        const bool seen = px_unseen(open.sight(side)) < -0.5 && !open.blends_blindly() && !game.blends_blindly();
        watches[side].check(game.sight(side), game.joined() ? &watches[1 - side] : nullptr, seen, time, faults);
    }
}

void note_event(Script::Event event, std::vector<Watch>& watches, double time) {
    if (event < Script::Event::new_target || event == Script::Event::peek) return;
    for (Watch& watch : watches) watch.note_new_target(time);
}

void check_promises(const Script& script, Faults& faults) {
    Game game(script, true);
    Game open(script, false);
    std::vector<Watch> watches(game.sight_count(), Watch(script));
    const int frames = judged_rate / script.beats_per_second;
    double last_step = 0;
    for (std::size_t beat = 0; beat + 1 < script.beats.size(); ++beat) {
        const auto time_at = [&](int number) { return (static_cast<double>(beat) * frames + number) / judged_rate; };
        Game before = game;
        for (Game* one : {&game, &open}) one->begin_beat(beat);
        if (const double step = step_between(before, game); step > 1e-3 && !script.rig.view.snap)
            faults.add("jumps at an event", time_at(0), step);
        note_event(script.beats[beat].event, watches, time_at(0));
        for (int number = 1; number <= frames; ++number) {
            before = game;
            for (Game* one : {&game, &open}) one->update(beat, 1.0 * number / frames, 1.0 / judged_rate);
            const double step = step_between(before, game);
            if (step > last_step + 0.15 && !script.rig.view.snap) {
                const auto left = [&](int depth) {
                    return finest_step(before, beat, (number - 1.0) / frames, 1.0 / frames, 1.0 / judged_rate, depth);
                };
                if (left(3) > 0.05 && left(5) > 0.02) faults.add("jumps", time_at(number), left(5));
            }
            last_step = step;
            watch_frame(game, open, watches, time_at(number), faults);
        }
    }
}

std::vector<View> views_at_rate(const Script& script, int rate) {
    Game game(script, true);
    std::vector<View> views;
    const int frames = rate / script.beats_per_second;
    for (std::size_t beat = 0; beat + 1 < script.beats.size(); ++beat) {
        game.begin_beat(beat);
        for (int number = 1; number <= frames; ++number) game.update(beat, 1.0 * number / frames, 1.0 / rate);
        for (std::size_t side = 0; side < game.sight_count(); ++side) views.push_back(game.sight(side).shaken);
    }
    return views;
}

void check_frame_rates(const Script& script, Faults& faults) {
    if (script.rig.view.snap) return;
    const std::vector<View> finest = views_at_rate(script, 240);
    for (const int rate : {30, 60, 144}) {
        if (rate % script.beats_per_second != 0) continue;
        const std::vector<View> views = views_at_rate(script, rate);
        for (std::size_t i = 0; i < views.size(); ++i) {
            const double px = apart(views[i], finest[i]);
            const double time = 12.0 * static_cast<double>(i + 1) / static_cast<double>(views.size());
            if (px > (script.level.kind == Level::Kind::rooms ? 0.1 : 1)) faults.add("depends on the rate", time, px);
        }
    }
}

std::string faults_in(const Script& script) {
    Faults faults;
    check_promises(script, faults);
    check_frame_rates(script, faults);
    return faults.text();
}

std::uint64_t from_environment(const char* name, std::uint64_t usual) {
    const char* text = std::getenv(name);
    return text ? std::strtoull(text, nullptr, 10) : usual;
}

TEST(AnyGame, NeverJumpsNeverLosesThePlayerKeepsToTheLevelAndHasOnePathAtAnyRate) {
    const std::uint64_t first = from_environment("LEASH_FIRST_WALK", 0);
    for (std::uint64_t seed = first; seed < first + from_environment("LEASH_WALKS", 90); ++seed) {
        const Script script(seed);
        const std::string faults = faults_in(script);
        if (faults.empty()) continue;
        ADD_FAILURE() << "walk " << seed << ", " << std::array{"rooms", "polygon", "cave"}[seed % 3] << ", "
                      << std::array{"camera", "scene", "split"}[static_cast<std::size_t>(script.face)] << ':' << faults;
    }
}

TEST(Newcomer, DoesNotMakeABlendJump) {
    for (const std::uint64_t seed : {4258, 5423, 6600}) EXPECT_EQ(faults_in(Script(seed)), "") << seed;
}

TEST(Door, DoesNotHideTheLeaderToWaitForAMemberWhoIsOffScreen) {
    for (const std::uint64_t seed : {123, 3894, 6123, 2610}) EXPECT_EQ(faults_in(Script(seed)), "") << seed;
}

TEST(Split, GlidesToAPlayerInAnotherRoomAlikeAtAnyRate) {
    for (const std::uint64_t seed : {2247, 5904, 7131}) EXPECT_EQ(faults_in(Script(seed)), "") << seed;
}

TEST(Blend, ToAFarTargetNeitherJumpsNorGoesRoundTwice) {
    for (const std::uint64_t seed : {822, 8161, 7272, 10059, 4609, 9874})
        EXPECT_EQ(faults_in(Script(seed)), "") << seed;
}

TEST(Ramp, UnderOneThatIsStillFadingInDoesNotJump) {
    for (const std::uint64_t seed : {9181, 9239}) EXPECT_EQ(faults_in(Script(seed)), "") << seed;
}

} // namespace
} // namespace leash::test
