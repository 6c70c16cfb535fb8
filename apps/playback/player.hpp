#pragma once

#include "playback/motion.hpp"

#include <leash/io/rig_file.hpp>

namespace leash::playback {

inline bool is_bounded(const Rig& rig) {
    return rig.bounds.rect || !rig.bounds.polygon.empty() || !rig.bounds.rooms.empty() || rig.bounds.grid;
}

/// Plays recorded frames through a rig file's cameras. A copy resumes from the same moment, which allows scrubbing.
class Player {
public:
    explicit Player(const io::RigFile& file);

    /// Updates by the time since the frame before, applies the commands, and updates by 0. The error has no file.
    [[nodiscard]] std::optional<Error> play(const Frame& frame);

    [[nodiscard]] View view() const { return alone_ ? alone_->view() : scene_.view(); }
    [[nodiscard]] View steady_view() const { return alone_ ? alone_->steady_view() : scene_.steady_view(); }
    /// The live camera.
    [[nodiscard]] const Camera& camera() const { return alone_ ? *alone_ : *scene_.camera(scene_.live()); }
    /// Null if the file has no named cameras.
    [[nodiscard]] const Scene* scene() const { return alone_ ? nullptr : &scene_; }

private:
    void follow(const std::vector<Entity>& targets);
    Status update(double dt);
    std::optional<Error> apply(const Commands& commands);
    std::optional<Error> direct(const std::string& name);

    /// The camera of a file that has only one, which needs no scene.
    std::optional<Camera> alone_;
    Scene scene_;
    /// `cameras_.targets[i]` is the scene's entity for `targets_[i]`.
    io::CameraIds cameras_;
    EntityId activated_{};
    std::vector<Entity> targets_;
    std::optional<double> time_;
    std::optional<Error> refusal_;
};

} // namespace leash::playback
