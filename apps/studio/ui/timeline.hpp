#pragma once

#include "model/run.hpp"

// The three strips under the view. Each fills its area of the current window.

namespace leash::studio {

/// Pause, step, scrub, and the simulated pace. `speed` is the share of real time that the playhead runs at.
void draw_transport(const Box& area, Run& run, double& speed);
/// x, y and speed against time. A click moves the playhead.
void draw_plots(const Box& area, Run& run);
/// The report's figures. A click goes to the worst moment.
void draw_measures(const Box& area, Run& run);

} // namespace leash::studio
