#include "ui/theme.hpp"
#include "ui/workbench.hpp"

// The tabs on the right: the rig's settings, the player's, and the findings.

namespace leash::studio {
namespace {

bool slider(const char* label, double& value, double least, double most, const char* format) {
    ImGui::SetNextItemWidth(-110);
    return ImGui::SliderScalar(label, ImGuiDataType_Double, &value, &least, &most, format,
                               ImGuiSliderFlags_AlwaysClamp);
}

bool choose_values(const io::TileLayer& grid, std::set<std::uint32_t>& open) {
    bool changed = false;
    for (const auto& [value, colour] : grid.colours) {
        const auto name = grid.value_names.find(value);
        const std::string label = std::to_string(value) + (name == grid.value_names.end() ? "" : ": " + name->second);
        ImGui::PushStyleColor(ImGuiCol_CheckMark, packed(rgb(colour)));
        if (bool stops = !open.contains(value); ImGui::Checkbox(label.c_str(), &stops)) {
            if (open.erase(value) == 0) open.insert(value);
            changed = true;
        }
        ImGui::PopStyleColor();
    }
    return changed;
}

void choose_solid(Session& session, const Terrain& terrain) {
    Solid solid = terrain.solid();
    bool changed = false;
    std::vector<std::string> names = terrain.map().names;
    names.emplace(names.begin());
    ImGui::SetNextItemWidth(-110);
    if (ImGui::BeginCombo("solid layer", solid.layer.empty() ? "none" : solid.layer.c_str())) {
        for (const std::string& name : names) {
            if (!ImGui::Selectable(name.empty() ? "none" : name.c_str(), name == solid.layer)) continue;
            solid = {name};
            changed = true;
        }
        ImGui::EndCombo();
    }
    const std::vector<io::TileLayer>& layers = terrain.map().level.tiles;
    const auto grid = std::ranges::find_if(
        layers, [&](const io::TileLayer& layer) { return layer.int_grid && layer.name == solid.layer; });
    if (grid != layers.end()) changed = choose_values(*grid, solid.open) || changed;
    if (changed) session.set_solid(solid);
}

} // namespace

void Workbench::draw_rig_tab() {
    const Document& document = session_.document();
    write(text_of(document.path().filename()), ink::text, Face::strong);
    ImGui::SameLine();
    if (document.unsaved()) {
        write("unsaved changes", ink::warning);
    } else {
        write(document.on_disk() ? "watching the file" : "not saved yet", ink::faint);
    }
    const std::vector<io::NamedCamera>& named = document.file().cameras;
    ImGui::SetNextItemWidth(-1);
    if (!named.empty() && ImGui::BeginCombo("##camera", ("Camera: " + camera_).c_str())) {
        if (ImGui::Selectable("main", camera_ == "main")) camera_ = "main";
        for (const io::NamedCamera& camera : named)
            if (ImGui::Selectable(camera.name.c_str(), camera_ == camera.name)) camera_ = camera.name;
        ImGui::EndCombo();
    }
    if (const CameraOptions* own = document.options(camera_); own && own->zone) {
        CameraOptions options = *own;
        double priority = options.rank();
        const bool ranked = slider("priority", priority, 0, 10, "%.0f");
        if (ranked) options.priority = static_cast<int>(std::lround(priority));
        if (slider("blend", options.blend, 0, 3, "%.2f s") || ranked) session_.preview(camera_, options);
    }
    Rig rig = document.rig(camera_);
    Run& run = session_.run();
    if (panel_.edit(rig, document.saved_rig(camera_), run.track().at(run.time()).viewer.steady_view()))
        session_.preview(camera_, rig);
}

void Workbench::draw_player_tab() {
    if (!session_.run().playable()) return write("A recording plays itself.", ink::faint);
    const World& world = session_.run().world();
    const double size = world.actor_size.y;
    double speed = world.speed;
    double jump = world.jump * usual_jump;
    bool changed = slider("speed", speed, size, 40 * size, "%.0f a second");
    if (world.play == Play::jump) changed = slider("jump height", jump, size / 2, 12 * size, "%.0f") || changed;
    if (changed) {
        World next = world;
        next.speed = speed;
        next.jump = jump / usual_jump;
        session_.run().set_world(std::move(next));
    }
    const std::shared_ptr<const Terrain> terrain = world.terrain;
    if (!terrain) return;
    const Play play = world.play;
    if (ImGui::RadioButton("Run and jump", play == Play::jump)) session_.set_play(Play::jump);
    ImGui::SameLine();
    if (ImGui::RadioButton("Walk from above", play == Play::walk)) session_.set_play(Play::walk);
    choose_solid(session_, *terrain);
}

void Workbench::draw_findings_tab() {
    constexpr std::size_t most_listed = 200;
    if (session_.document().previewing()) return;
    const std::vector<io::Finding>& findings = session_.findings();
    ImGui::BeginChild("findings");
    ImGui::PushTextWrapPos();
    write(findings.empty() ? "The check finds nothing wrong." : "Click one to take the player there.", ink::faint);
    for (std::size_t i = 0; i < std::min(findings.size(), most_listed); ++i) {
        ImGui::Separator();
        write(std::to_string(i + 1) + ". " + findings[i].text(), findings[i].note ? ink::warning : ink::error,
              Face::small);
        const std::optional<Box>& place = findings[i].place;
        if (!ImGui::IsItemClicked() || !place) continue;
        controls_.place = place->middle();
        map_.follow();
        map_shown_ = true;
    }
    if (findings.size() > most_listed) write("leash check lists the rest.", ink::faint);
    ImGui::PopTextWrapPos();
    ImGui::EndChild();
}

void Workbench::draw_side_panel() {
    if (document_ != session_.documents_opened()) {
        document_ = session_.documents_opened();
        panel_ = Panel();
        camera_ = "main";
        map_ = {};
    }
    if (!session_.document().options(camera_)) camera_ = "main";
    constexpr std::array<const char*, 3> names{"Rig", "Player", "Check"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, 4);
        if (toggle(names[i], tab_ == static_cast<Tab>(i))) tab_ = static_cast<Tab>(i);
    }
    if (tab_ == Tab::rig) draw_rig_tab();
    if (tab_ == Tab::player) draw_player_tab();
    if (tab_ == Tab::findings) draw_findings_tab();
}

} // namespace leash::studio
