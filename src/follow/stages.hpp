#pragma once

#include "follow/attractors.hpp"
#include "follow/lead.hpp"
#include "follow/newcomers.hpp"
#include "follow/pan.hpp"
#include "follow/rail.hpp"
#include "follow/scroll.hpp"
#include "follow/slack.hpp"
#include "follow/walls.hpp"

// The order of the stages. Where two want different things, the later wins.

namespace leash::detail {

/// The lens has turned by now, since all of these work along the screen's axes.
inline void run_stages(Piece& piece) {
    zoom_to_group(piece);
    attract_zoom(piece);
    zoom_lens(piece);

    ease_peek(piece.rig.look_ahead, piece.real_seconds, piece.motion.lead);
    pan_freely(piece);
    auto_scroll(piece);
    if (piece.following()) {
        lead_target(piece);
        attract_focus(piece);
        follow_rail(piece);
        recentre(piece);
        drag_goal(piece);
    } else if (rides_rail(piece.rig, piece.plan)) {
        follow_rail(piece);
        piece.motion.goal = piece.motion.focus;
    }
    confine_goal(piece);
    smooth(piece);

    if (!piece.following()) return stop_at_walls(piece);
    approach_newcomers(piece);
    keep_limits(piece);
    if (piece.motion.target.least.left > 0) meet_newcomers(piece.rig, piece.plan, piece.keeper, piece.motion);
}

} // namespace leash::detail
