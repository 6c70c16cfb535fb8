#include "model/viewer.hpp"

namespace leash::studio {

Viewer::Viewer(const io::RigFile& file, Play play) {
    if (play == Play::split) refusal_ = validate_split(file.rig);
    if (play == Play::hand) {
        free_.emplace(file.rig);
    } else if (play == Play::split && !refusal_) {
        split_.emplace(file.rig);
    } else {
        player_.emplace(file);
    }
}

std::optional<Error> Viewer::play(const playback::Frame& frame) {
    const double dt = frame.time - std::exchange(time_, frame.time);
    if (free_) play_hand(frame, dt);
    if (split_) play_split(frame, dt);
    const std::optional<Error> error = player_ ? player_->play(frame) : std::nullopt;
    return refusal_ ? refusal_ : error;
}

void Viewer::play_hand(const playback::Frame& frame, double dt) {
    Camera& camera = *free_;
    const Entity& hand = frame.targets.front();
    if (hand.grounded) held_ ? camera.drag(hand.position) : camera.grab(hand.position);
    if (held_ && !hand.grounded) camera.release();
    held_ = hand.grounded;
    const bool over = Box::at({}, camera.rig().view.size).contains(hand.position);
    camera.edge_pan(over && !held_ ? std::optional(hand.position) : std::nullopt);
    camera.update(dt);
    if (frame.commands.zoom) camera.zoom_at(hand.position, *frame.commands.zoom);
    if (frame.commands.angle) camera.set_angle(*frame.commands.angle);
    camera.add_trauma(frame.commands.trauma);
}

void Viewer::play_split(const playback::Frame& frame, double dt) {
    if (frame.commands.cut) split_->cut();
    split_->update(frame.targets.front(), frame.targets.back(), dt);
    if (frame.commands.zoom) split_->set_zoom(*frame.commands.zoom);
    if (frame.commands.angle) split_->set_angle(*frame.commands.angle);
    split_->add_trauma(frame.commands.trauma);
}

SplitView Viewer::seen() const {
    if (split_) return split_->view();
    return {.panes = {Pane{free_ ? free_->view() : player_->view()}}};
}

View Viewer::steady_view() const {
    if (split_) return split_->steady_view().panes[0].view;
    return free_ ? free_->steady_view() : player_->steady_view();
}

std::optional<Inspection> Viewer::inspect() const {
    if (!player_) return {};
    const Scene* scene = player_->scene();
    const Camera* live = scene ? scene->camera(scene->live()) : &player_->camera();
    return live ? std::optional(live->inspect()) : std::nullopt;
}

void Viewer::draw(const Overlay& overlay, Painter& painter, const View& into) const {
    if (free_) overlay.draw(painter, into, *free_);
    if (split_) overlay.draw(painter, into, *split_);
    if (!player_) return;
    player_->scene() ? overlay.draw(painter, into, *player_->scene()) : overlay.draw(painter, into, player_->camera());
}

} // namespace leash::studio
