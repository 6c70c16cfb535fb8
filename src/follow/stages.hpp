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

inline void run_stages(Piece& piece) {
    turn_lens(piece);
    zoom_to_group(piece);
    attract_zoom(piece);
    zoom_lens(piece);

    ease_peek(piece.rig.look_ahead, piece.real_seconds, piece.motion.lead);
    pan_freely(piece);
    auto_scroll(piece);
    if (piece.following()) {
        lead_target(piece);
        attract_focus(piece);
        keep_to_rail(piece);
        recentre(piece);
        drag_goal(piece);
    } else if (rides_rail(piece.rig, piece.plan)) {
        keep_to_rail(piece);
        piece.motion.goal = piece.motion.focus;
    }
    confine_goal(piece);
    smooth(piece);

    if (!piece.following()) return stop_at_walls(piece);
    approach_newcomers(piece);
    keep_limits(piece);
    meet_newcomers(piece);
}

} // namespace leash::detail
