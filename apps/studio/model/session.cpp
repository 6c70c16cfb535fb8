#include "model/session.hpp"

#include <leash/io/audit.hpp>

// What is shown and played. Opening and saving files, and the prompts for them, are in session_files.cpp.

namespace leash::studio {

Session::Session(const Exhibit& first) : exhibit_(&first), document_(first.name, first.rig_text) { start(); }

void Session::advance(double dt, double real_dt, const Controls& controls) {
    constexpr double seconds_of_news = 3;
    if (notice) notice->age += real_dt;
    if (notice && !notice->error && notice->age > seconds_of_news) notice.reset();
    const Document::Change change = document_.watch(real_dt);
    if (change == Document::Change::level) rigs_changed();
    if (change == Document::Change::text) reload();
    if (level_watch_.changed(real_dt)) reload_level();
    run_->advance(question() ? 0 : dt, controls);
}

std::vector<io::RigFile> Session::rigs() const {
    std::vector<io::RigFile> all{document_.file()};
    if (rival_) all.push_back(rival_->file);
    if (const OpenLevel* open = level())
        for (io::RigFile& file : all) file = within({.rooms = open->rooms}, {}, file);
    if (!borrowed_) return all;
    const Rig own = io::parse_rig(borrowed_->rig_text)->rig;
    for (io::RigFile& file : all) {
        file = within(own.bounds, own.world.wrap, file);
        file.rig.view.y_up = false;
        for (io::NamedCamera& camera : file.cameras) camera.rig.view.y_up = false;
    }
    return all;
}

void Session::rigs_changed() {
    findings_.reset();
    run_->set_rigs(rigs());
}

const std::vector<io::Finding>& Session::findings() {
    return findings_ ? *findings_ : findings_.emplace(io::audit(run_->rigs().front()));
}

World Session::world() const {
    if (const Exhibit* shown = scene()) {
        World made = shown->world;
        furnish(made, *io::parse_rig(shown->rig_text));
        return made;
    }
    const io::RigFile file = rigs().front();
    World made = recording_ ? plan_of(recording_->frames, file.rig) : tour_of(file);
    if (level_) add_shapes(made, level_->level);
    if (!map_) return made;
    const Bounds& bounds = file.rig.bounds;
    const Rooms rooms = bounds.rooms.empty() ? Rooms{Room(bounds.rect.value_or(map_->level.box))} : bounds.rooms;
    auto terrain = std::make_shared<const Terrain>(map_, solid_ ? *solid_ : likely_solid(*map_), rooms);
    // If the guessed layer leaves nowhere to stand, it must be the floor of a top-down game, so make nothing solid.
    if (!solid_ && !terrain->free_near(Box::around(rooms.all().front().box.middle(), Pair(map_->cell / 3))))
        terrain = std::make_shared<const Terrain>(map_, Solid{}, rooms);
    settle_in(made, std::move(terrain), file.rig, play_);
    return made;
}

void Session::read_tiles() {
    const io::RigFile& file = document_.file();
    const std::filesystem::path path = scene() ? "" : level_ ? level_->path : file.level;
    if (map_ && map_->level.files.front() != path) {
        map_.reset();
        solid_.reset();
        play_.reset();
    }
    level_error_.reset();
    level_watch_ = FileWatch();
    if (path.empty()) return;
    const auto map = read_map(path, level_ ? level_->options : file.level_options);
    if (map) map_ = *map;
    if (!map) level_error_ = map.error();
    level_watch_ = FileWatch(map_ ? map_->level.files : std::vector{path});
    if (map_ && map_->level.orientation != "orthogonal")
        notice = {"The tiles of this " + map_->level.orientation + " map are not drawn. Only orthogonal maps are.",
                  false, -6};
}

void Session::reload_level() {
    if (level_) {
        io::Result<OpenLevel> level = read_level(level_->path, level_->options);
        if (!level) {
            level_error_ = level.error();
            return;
        }
        level_ = std::move(*level);
    }
    read_tiles();
    // Keep the speed and the jump height that the user set with the sliders.
    World made = world();
    made.speed = run_->world().speed;
    made.jump = run_->world().jump;
    run_->set_world(std::move(made));
    rigs_changed();
}

void Session::set_solid(Solid solid) {
    solid_ = std::move(solid);
    // Keep the current `Play` mode, which would otherwise be guessed again from the new layer.
    set_play(run_->world().play);
}

void Session::set_play(Play play) {
    play_ = play;
    run_->played() ? run_->set_world(world()) : start();
}

void Session::start() {
    findings_.reset();
    run_ = std::make_unique<Run>(world(), recording() ? recording()->frames : std::vector<playback::Frame>(), rigs(),
                                 run_ ? run_->pace() : Pace{});
}

void Session::restart() {
    unless_played([this] { start(); });
}

void Session::replace(Document document, const Exhibit* exhibit) {
    if (exhibit != exhibit_) rival_.reset();
    document_ = std::move(document);
    exhibit_ = exhibit;
    if (exhibit) borrowed_ = nullptr;
    ++documents_opened_;
    read_tiles();
    start();
}

void Session::show(const Exhibit& exhibit) {
    if (!keep_rig) return unless_unsaved([this, &exhibit] { replace({exhibit.name, exhibit.rig_text}, &exhibit); });
    unless_played([this, &exhibit] {
        exhibit_ = nullptr;
        borrowed_ = &exhibit;
        read_tiles();
        start();
    });
}

void Session::use(const GalleryFile& ready) {
    unless_edited([this, ready] {
        borrowed_ = scene();
        // If the level was open only because the old rig named it, keep it open.
        if (const std::filesystem::path named = document_.file().level; !level_ && !named.empty()) {
            io::LevelOptions options = document_.file().level_options;
            options.y_up = false; // As in every ready rig.
            const io::Result<OpenLevel> level = read_level(named, options);
            if (level) level_ = *level;
        }
        rig_path_.clear();
        // What the user has played is played again under the new rig.
        std::unique_ptr<Run> old = run_->played() ? std::move(run_) : nullptr;
        replace({std::string(ready.name), std::string(ready.text)}, nullptr);
        if (!old) return;
        run_ = std::move(old);
        rigs_changed();
    });
}

void Session::preview(const std::string& camera, const CameraOptions& options) {
    document_.preview(camera, options);
    rigs_changed();
}

void Session::preview(const Shape& shape) {
    if (shape.kind != Shape::Kind::zone) {
        if (const Rig rig = with_shape(document_.file().rig, shape); !validate(rig)) preview("main", rig);
    } else if (const CameraOptions* before = document_.options(shape.name)) {
        const CameraOptions options = with_zone(*before, shape);
        if (options.outline.problem().empty() && shape.box.size().x > 0 && shape.box.size().y > 0)
            preview(shape.name, options);
    }
}

void Session::add(Shape::Kind kind, const Box& box) {
    commit();
    const Shape shape = new_shape(document_.file(), kind, box);
    if (kind == Shape::Kind::zone) {
        failed(document_.set_camera(shape.name, with_zone({}, shape)));
        return rigs_changed();
    }
    if (const Rig rig = with_shape(document_.file().rig, shape); !failed(validate(rig))) preview("main", rig);
    commit();
}

void Session::remove(const Shape& shape) {
    commit();
    if (shape.kind == Shape::Kind::zone) {
        failed(document_.set_camera(shape.name, {}));
        return rigs_changed();
    }
    preview("main", without_shape(document_.file().rig, shape));
    commit();
}

void Session::preview(const std::string& camera, const Rig& rig) {
    document_.preview(camera, rig);
    rigs_changed();
}

void Session::commit() {
    if (!document_.previewing()) return;
    failed(document_.commit());
    rigs_changed();
}

void Session::undo() {
    if (document_.undo()) rigs_changed();
}

void Session::redo() {
    if (document_.redo()) rigs_changed();
}

void Session::compare(std::optional<Rival> rival) {
    rival_ = std::move(rival);
    rigs_changed();
}

bool Session::failed(const std::optional<Error>& error) {
    if (error) notice = {error->text(), true};
    return error.has_value();
}

void Session::ask(Question question) { questions_.push_back(std::move(question)); }

void Session::answer(std::optional<std::size_t> choice, std::string_view typed) {
    const Question asked = std::move(questions_.front());
    // Questions that this answer raises go before those that were already waiting.
    const std::vector<Question> waiting(questions_.begin() + 1, questions_.end());
    questions_.clear();
    // A path pasted from a terminal or a file manager may have quotes or white space around it.
    constexpr std::string_view wrapping = " \t\r\n\"'";
    typed.remove_prefix(std::min(typed.find_first_not_of(wrapping), typed.size()));
    std::filesystem::path path = path_of(typed.substr(0, typed.find_last_not_of(wrapping) + 1));
    if (const char* home = std::getenv("HOME"); home && typed.starts_with("~/"))
        path = home / path.lexically_relative("~");
    if (choice && asked.path) notice.reset();
    if (choice) asked.choices[*choice].action(path);
    questions_.insert(questions_.end(), waiting.begin(), waiting.end());
}

} // namespace leash::studio
