#include "playback/player.hpp"

#include "playback/members.hpp"

namespace leash::playback {

Player::Player(const io::RigFile& file) {
    if (file.cameras.empty()) {
        alone_.emplace(file.rig);
        // There is no scene, but a `camera` command may still name "main", so it gets a placeholder id.
        cameras_.all.emplace_back("main", EntityId{0, 1});
    } else if (const auto added = file.add_to(scene_)) {
        cameras_ = *added;
    } else {
        refusal_ = added.error();
        alone_.emplace(file.rig);
    }
}

std::optional<Error> Player::play(const Frame& frame) {
    if (refusal_) return refusal_;
    const bool held = frame.commands.cut && time_;
    if (!held) follow(frame.targets);
    Status status = update(frame.time - time_.value_or(frame.time));
    time_ = frame.time;
    if (held) follow(frame.targets);

    std::optional<Error> error = frame.commands.any() ? apply(frame.commands) : std::nullopt;
    // With no command, an update by 0 would change nothing.
    if (status == Status::ok && frame.commands.any()) status = update(0);
    if (status != Status::ok) error = Error{.message = describe(status)};
    if (error) error->line = frame.line;
    return error;
}

Status Player::update(double dt) {
    if (!alone_) return scene_.update(dt);
    // Passing a single target as a group would give the same path, but is slower.
    return targets_.size() == 1 && targets_[0].weight > 0 ? alone_->update(targets_[0], dt)
                                                          : alone_->update(targets_, dt);
}

void Player::follow(const std::vector<Entity>& targets) {
    if (!alone_) {
        std::vector<EntityId>& ids = cameras_.targets;
        const auto same = [](const Entity& a, const Entity& b) { return a.id == b.id; };
        if (!std::equal(targets.begin(), targets.end(), targets_.begin(), targets_.end(), same)) {
            std::vector<EntityId> now;
            for (const Entity& target : targets) {
                const Entity* known = find_member(targets_, target.id);
                now.push_back(known ? ids[static_cast<std::size_t>(known - targets_.data())] : scene_.add(target).id);
            }
            scene_.follow(now);
            for (std::size_t i = 0; i < ids.size(); ++i) {
                if (!find_member(targets, targets_[i].id)) scene_.remove(ids[i]);
            }
            ids = std::move(now);
        }
        for (std::size_t i = 0; i < ids.size(); ++i) scene_.set(ids[i], targets[i]);
    }
    targets_ = targets;
}

std::optional<Error> Player::apply(const Commands& commands) {
    if (auto error = commands.camera.empty() ? std::nullopt : direct(commands.camera)) return error;
    const auto tell = [&](auto& stage) {
        if (commands.zoom) stage.set_zoom(*commands.zoom);
        if (commands.angle) stage.set_angle(*commands.angle);
        if (commands.trauma > 0) stage.add_trauma(commands.trauma);
        if (commands.cut) stage.cut();
    };
    alone_ ? tell(*alone_) : tell(scene_);
    return {};
}

std::optional<Error> Player::direct(const std::string& name) {
    EntityId wanted{};
    if (name != "auto") {
        const auto found = cameras_.find(name);
        if (!found) return Error{.message = found.error().message + "; \"auto\" hands back to the zones"};
        wanted = *found;
    }
    if (alone_ || wanted == activated_) return {};
    // Activate the new camera before releasing the old, so that no blend toward a third camera starts in between.
    if (const Status status = wanted ? scene_.activate(wanted) : Status::ok; status != Status::ok)
        return Error{.message = "camera \"" + name + "\" cannot go live: " + describe(status)};
    if (activated_) scene_.release(activated_);
    activated_ = wanted;
    return {};
}

} // namespace leash::playback
