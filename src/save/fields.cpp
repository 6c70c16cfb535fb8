#include "save/snapshot.hpp"
#include "save/tagged.hpp"

// The name of each saved field. A name that has been released keeps its meaning for good.

namespace leash::detail {

// clang-format off
void visit(auto& io, Vec2& it) { io("x", it.x), io("y", it.y); }
void visit(auto& io, Box& it) { io("left", it.left), io("top", it.top), io("right", it.right), io("bottom", it.bottom); }
void visit(auto& io, EntityId& it) { io("index", it.index), io("generation", it.generation); }
void visit(auto& io, Chase& it) { io("position", it.position), io("velocity", it.velocity); }
void visit(auto& io, Zoom& it) { io("value", it.value), io("log", it.log); }
void visit(auto& io, Members::Member& it) { io("key", it.key), io("box", it.box); }
void visit(auto& io, SnapAxis& it) { io("exact", it.exact), io("whole", it.whole), io("target", it.target), io("gap", it.gap); }
void visit(auto& io, Film& it) { io("snap x", it.after.x), io("snap y", it.after.y), io("fresh", it.fresh); }
void visit(auto& io, Pose& it) { io("centre", it.centre), io("zoom", it.zoom), io("angle", it.angle), io("target", it.target); }
void visit(auto& io, Route& it) { visit_some(io, "point", it.points, it.count), io("rounding", it.rounding); }
void visit(auto& io, Shot& it) { io("camera", it.camera), io("blend", it.blend), io("hold", it.hold), io("ease", it.ease); }
void visit(auto& io, Ramp& it) { io("from", it.from), io("to", it.to), io("seconds", it.seconds), io("age", it.age); }

template <class Value>
void visit(auto& io, Slide<Value>& it) {
    io("offset", it.offset), io("velocity", it.velocity), io("left", it.left);
    io.require(usable_time(it.left));
    // Nothing would ever fade the offset of a slide that has no time left.
    if (it.left == 0) it = {};
}

void visit(auto& io, Enclosure::Wall& it) {
    io("normal", it.normal), io("distance", it.distance);
    io.require(std::abs(length(it.normal) - 1) < 1e-6);
}

void visit(auto& io, KeeperState& it) {
    io("arena", it.choice.arena), io("holds room", it.choice.holds_room);
    io("room name", it.choice.room_name), io("room box", it.choice.box), io("bridge", it.choice.bridge);
    io("slide", it.slide), io("zoom slide", it.log_zoom), io("covered", it.covered), io("closest", it.closest);
    io("lost", it.lost), io("left out", it.left_out), io("patient", it.patient);
    io("nudge", it.nudge), io("last place", it.last_place), io("unavoidable", it.unavoidable);
    io("entering", it.entering), io("old fence", it.old_fence), io("through door", it.through_door);
    io("travelling", it.travelling), io("route", it.route);
    io("place", it.enclosure.seed), visit_some(io, "wall", it.enclosure.walls, it.enclosure.count);
    io("passage", it.passage), io("rung", it.rung), io("excused", it.excused), io("haunt", it.haunt);
    io("least zoom", it.least_zoom), io("since review", it.since_review);
    io("since survey", it.since_survey), io("since search", it.since_search);
}

void visit(auto& io, Motion& it) {
    io("focus", it.focus), io("goal", it.goal), io("aim", it.aim), io("walled", it.walled), io("open", it.open);
    io("following", it.target.present), io("grounded", it.target.grounded), io("targets", it.target.box);
    io("leader", it.target.leader), io("newcomers least", it.target.least), io("newcomers most", it.target.most);
    io("old leader", it.target.to_old_leader), io("overtaken", it.target.overtaken);
    io("zoom", it.lens.zoom), io("opening", it.lens.opening), io("unlimited", it.lens.unlimited);
    io("wanted zoom", it.lens.wanted_log), io("angle", it.lens.angle), io("pivot", it.lens.pivot);
    io("lead", it.lead.lead), io("asked lead", it.lead.asked), io("peek", it.lead.peek);
    io("facing", it.lead.facing), io("slip", it.lead.slip);
    io("on rail", it.rail.placed), io("along rail", it.rail.along), io("rail point", it.rail.point);
    io("rail focus", it.rail.seen), io("rail slide", it.rail.behind);
    io("hand", it.pan.hand), io("dragged", it.pan.dragged), io("glide", it.pan.glide), io("edge pan", it.pan.edge);
    io("held", it.pan.held), io("framing", it.pan.framing), io("framed zoom", it.lens.framed);
}

void visit(auto& io, Pace& it) {
    io("into piece", it.into_piece), io("long piece", it.long_piece);
    io("gauge", it.gauge), io("pace", it.velocity), io("time lead", it.time_lead);
}

void visit(auto& io, SavedCamera& it) {
    FollowerState& follower = it.state.follower;
    io("landing", follower.landing), io("motion", follower.now), io("keeper", follower.keeper), io("view", follower.pose);
    visit_some(io, "member", follower.members.all, follower.members.count), io("roster", follower.members.roster);
    io("pace", follower.pace), io("piece start", it.piece_start);
    io("asked zoom", it.asked_zoom), io("asked angle", it.asked_angle), io("view size", it.view_size);
    io("settings", it.settings);
    io("shown", it.shown), io("film", it.state.film);
    ShakeState& shake = it.state.shake;
    io("trauma", shake.now.trauma), io("shake clock", shake.now.clock), io("kick", shake.now.kick);
    io("kick velocity", shake.kick_velocity);
}

void visit(auto& io, LensOrder& it) { io("own", it.own), io("told", it.told); }
void visit(auto& io, Run& it) { io("zone", it.zone), io("camera", it.camera), visit_some(io, "recipe", it.recipe.ids, it.recipe.count); }

void visit(auto& io, SavedRole& it) {
    io("name", it.key.first), io("order", it.key.second), io("id", it.id), io("target", it.targets), io("awake", it.awake);
    io("zoom", it.orders.zoom), io("angle", it.orders.angle), io("lead", it.orders.lead), io("arena", it.orders.arena);
    io("holds room", it.orders.holds_room);
}

void visit(auto& io, Entity& it) {
    io("position", it.position), io("size", it.size), io("grounded", it.grounded), io("id", it.id), io("weight", it.weight);
}

void visit(auto& io, decltype(ScenePlay::entities)::Slot& it) { io("generation", it.generation), visit(io, it.value); }

void visit(auto& io, Blend::Layer& it) {
    io("camera", it.camera), io("view", it.pose), io("seconds", it.transition.seconds), io("ease", it.transition.ease);
    io("age", it.age), io("turn", it.turn), io("reach", it.reach), io("route", it.route);
    io("braked", it.braked), io("left behind", it.left_behind), io("ramp", it.ramp), io("say", it.say), io("leap", it.leap);
}

void visit(auto& io, Audience& it) {
    io("target", it.targets), io("watched", it.watched), io("middle", it.middle.to), io("leader", it.leader.to);
}

void visit(auto& io, SavedScene& saved) {
    ScenePlay& it = saved.play;
    io("camera", saved.cameras), io("entity", it.entities.all), io("audience", saved.audiences);
    io("usual target", saved.usual_targets), io("entered", it.entered), io("activated", it.activated), io("run", it.runs);
    io("arena giver", it.arena_giver), io("base", it.base), io("live", it.live), io("shown", it.shown), io("live changed", it.live_changed);
    visit_some(io, "shot", it.sequence.shots, it.sequence.count);
    io("shot place", it.sequence.place), io("shot left", it.sequence.left);
    io("layer", it.blend.layers), io("keeper", it.keeper), io("view", it.pose), io("film", it.film);
    io("into piece", it.into_piece), io("forced", it.forced);
    io("fade", it.fade), io("flash", it.flash), io("bars", it.bars), io("started", it.started), io("cutting", it.cutting);
}

void visit(auto& io, SplitSide& it) {
    io("given", it.given), io("stand-in", it.player), io("key", it.key), io("offset", it.offset), io("left", it.left);
    io("asked lead", it.lead.asked), io("peek", it.lead.peek);
    io("keeper", it.keeper), io("view", it.pose), io("film", it.film);
}

void visit(auto& io, SavedSplit& saved) {
    SplitMemory& it = saved.memory;
    io("first camera", saved.cameras[0]), io("second camera", saved.cameras[1]);
    io("first side", it.sides[0]), io("second side", it.sides[1]);
    io("axis", it.bearing.axis), io("turn", it.bearing.turn), io("spread", it.bearing.spread), io("spreads", it.bearing.spreads);
    io("shadows", it.shadows), io("started", it.started);
    visit(io, it.pace);
}
// clang-format on

namespace {

Words written(auto& saved) {
    Writer writer;
    visit(writer, saved);
    return writer.words;
}

bool read_into(auto& saved, std::span<const std::uint64_t> contents) {
    bool good = true;
    Reader reader(contents, good);
    visit(reader, saved);
    return good;
}

} // namespace

Words fields_of(SavedCamera camera) { return written(camera); }
Words fields_of(SavedScene scene) { return written(scene); }
Words fields_of(SavedSplit split) { return written(split); }
bool read_fields(std::span<const std::uint64_t> contents, SavedSplit& split) { return read_into(split, contents); }
bool read_fields(std::span<const std::uint64_t> contents, SavedCamera& camera) { return read_into(camera, contents); }
bool read_fields(std::span<const std::uint64_t> contents, SavedScene& scene) { return read_into(scene, contents); }

} // namespace leash::detail
