#include "save/snapshot.hpp"

// Reads what release 0.1 saved: its structs, member by member, with a word for each number. Only this file knows that
// layout. Members that no longer exist are skipped, and a slide that was under way restarts from the saved view.

namespace leash::detail {
namespace {

class OldReader {
public:
    explicit OldReader(std::span<const std::uint64_t> words) : words_(words) {}

    [[nodiscard]] bool read_all() const { return good_ && words_.empty(); }

    void camera(SavedCamera& saved) {
        FollowerState& follower = saved.state.follower;
        Motion& now = follower.now;
        read(follower.landing), skip(2), read(saved.state.film.fresh), skip(2);
        read(now.focus, now.goal, now.aim, now.walled.position), skip(2), read(now.walled.velocity), skip(1);
        now.open = {now.walled.position + (now.goal - now.aim), now.walled.velocity};

        read(now.lens.zoom, now.lens.opening, saved.asked_zoom.emplace()), skip(1);
        read(now.lens.wanted_log, now.lens.angle, saved.asked_angle.emplace()), skip(4), read(now.lens.pivot);
        read(follower.pose, saved.state.film);
        ShakeState& shake = saved.state.shake;
        skip(4), read(shake.now.trauma, shake.now.clock, shake.now.kick, shake.kick_velocity);

        Box arena;
        bool locked = false;
        read(arena, locked, follower.keeper.choice.room), skip(1 + polygon_words);
        if (locked) follower.keeper.choice.arena = arena;
        read(now.lead.lead, now.lead.asked, now.lead.facing, now.lead.slip);
        read(now.pan.hand, now.pan.dragged, now.pan.glide, now.pan.edge, now.pan.held);
        read(now.rail.along), skip(2), read(now.rail.seen, now.rail.placed), skip(slide_words);
        now.rail.point = now.focus;

        Members& members = follower.members;
        read(now.target.box), skip(5), read(now.target.grounded, members.count);
        for (Members::Member& member : members.all) read(member.key, member.box);
        good_ = good_ && members.count <= Members::capacity;
        now.target.present = members.count > 0;
        now.target.leader = members.all[0].box.middle();
    }

    void scene(SavedScene& saved) {
        ScenePlay& play = saved.play;
        std::map<std::uint64_t, EntityId> activations;
        list(saved.cameras, [&](SavedRole& one) {
            one.key.second = saved.cameras.size() - 1;
            std::uint64_t activated = 0;
            bool inside = false;
            read(one.id), list(one.targets, [&](EntityId& id) { read(id); }), skip(option_words);
            read(activated, inside), skip(5), camera(one.awake.emplace_back());
            if (activated > 0) activations[activated] = one.id;
            if (inside) play.entered.push_back(one.id);
        });
        for (const auto& [when, id] : activations) play.activated.push_back(id);
        list(play.entities.all, [&](auto& slot) {
            Entity& it = slot.value;
            std::uint32_t camera_place = 0;
            read(it.position, it.size, it.grounded, it.id, it.weight, slot.generation, camera_place), skip(1);
            // Version 1 kept cameras in entity slots. Mark those slots as free.
            if (camera_place != 0) ++slot.generation;
        });
        skip(1), read(play.base, play.live, play.shown, play.live_changed), skip(1);
        // Put the live zone first, so that it still wins among zones of equal priority.
        std::stable_partition(play.entered.begin(), play.entered.end(), [&](EntityId id) { return id == play.base; });
        for (Shot& shot : play.sequence.shots) read(shot.camera, shot.blend, shot.hold, shot.ease);
        read(play.sequence.count, play.sequence.place, play.sequence.left);
        list(play.blend.layers, [&](Blend::Layer& it) {
            read(it.camera, it.pose, it.transition.seconds, it.transition.ease, it.age, it.turn, it.reach);
        });
        for (Ramp* ramp : {&play.fade, &play.flash, &play.bars}) read(ramp->from, ramp->to, ramp->seconds, ramp->age);
        read(play.pose, play.film, play.started, play.cutting, play.film.fresh);
    }

private:
    static constexpr std::size_t pose_words = 14;
    static constexpr std::size_t polygon_words = 107;
    static constexpr std::size_t slide_words = 25;
    static constexpr std::size_t option_words = 11;

    void skip(std::size_t count) {
        good_ = good_ && count <= words_.size();
        if (good_) words_ = words_.subspan(count);
    }

    void one(Vec2& it) { read(it.x, it.y); }
    void one(Box& it) { read(it.left, it.top, it.right, it.bottom); }
    void one(Zoom& it) { read(it.value, it.log); }
    void one(EntityId& it) { read(it.index, it.generation); }
    void one(SnapAxis& it) { read(it.exact, it.whole, it.target, it.gap); }
    void one(Pose& it) { read(it.centre, it.zoom, it.angle), skip(8), read(it.target); }
    void one(Film& it) { skip(2 * pose_words + 8), read(it.after.x, it.after.y); }
    template <class Number>
    void one(Number& number) {
        good_ = good_ && !words_.empty() && from_word(words_[0], number);
        skip(1);
    }
    template <class... Values>
    void read(Values&... values) {
        (one(values), ...);
    }

    /// Grows the list one item at a time, so that a false count cannot allocate more than the bytes account for.
    void list(auto& items, auto read_item) {
        std::uint64_t count = 0;
        for (read(count); count > 0 && good_; --count) read_item(items.emplace_back());
    }

    std::span<const std::uint64_t> words_;
    bool good_ = true;
};

} // namespace

bool read_version_1(std::span<const std::uint64_t> contents, SavedCamera& camera) {
    OldReader reader(contents);
    reader.camera(camera);
    return reader.read_all();
}

bool read_version_1(std::span<const std::uint64_t> contents, SavedScene& scene) {
    OldReader reader(contents);
    reader.scene(scene);
    return reader.read_all();
}

} // namespace leash::detail
