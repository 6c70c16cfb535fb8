#include "model/document.hpp"

#include <leash/panel.hpp>

#include <algorithm>

namespace leash::studio {
namespace {

auto& rig_named(auto& file, std::string_view name) {
    for (auto& camera : file.cameras)
        if (camera.name == name) return camera.rig;
    return file.rig;
}

} // namespace

std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

Document::Document(std::filesystem::path path, std::string text, const io::RigFile& file)
    : path_(std::move(path)), text_(text), saved_text_(std::move(text)), file_(file), saved_(file),
      shapes_(shapes_of(file, text_)) {}

Document::Document(const std::string& name, const std::string& text)
    : Document(name + ".toml", text, *io::parse_rig(text, name)) {}

io::Result<Document> Document::open(const std::filesystem::path& path) {
    const io::Result<std::string> text = io::read_file(path, io::max_rig_megabytes);
    if (!text) return text.error();
    const io::Result<io::RigFile> file = io::parse_rig(*text, path);
    if (!file) return file.error();
    Document opened(path, *text, *file);
    opened.watcher_.emplace(path);
    return opened;
}

const Rig& Document::rig(std::string_view camera) const { return rig_named(file_, camera); }
const Rig& Document::saved_rig(std::string_view camera) const { return rig_named(saved_, camera); }

const CameraOptions* Document::options(std::string_view camera) const {
    const auto found = std::ranges::find(file_.cameras, camera, &io::NamedCamera::name);
    return found == file_.cameras.end() ? nullptr : &found->options;
}

bool Document::unsaved() const {
    const auto alike = [](const io::NamedCamera& a, const io::NamedCamera& b) {
        return a.name == b.name && a.options.zone == b.options.zone && a.options.rank() == b.options.rank() &&
               a.options.blend == b.options.blend &&
               std::ranges::equal(a.options.outline.points(), b.options.outline.points());
    };
    if (!std::ranges::equal(file_.cameras, saved_.cameras, alike)) return true;
    const auto changed = [&](const io::NamedCamera& now) { return !same_settings(now.rig, saved_rig(now.name)); };
    return !same_settings(file_.rig, saved_.rig) || std::ranges::any_of(file_.cameras, changed);
}

void Document::preview(const std::string& camera, const Rig& rig) {
    if (!previewed_) previewed_ = {camera, rig_named(file_, camera)};
    rig_named(file_, camera) = rig;
}

void Document::preview(const std::string& camera, const CameraOptions& options) {
    for (io::NamedCamera& named : file_.cameras) {
        if (named.name != camera) continue;
        if (!previewed_) previewed_ = {camera, named.rig, named.options};
        named.options = options;
    }
}

std::optional<Error> Document::set_camera(const std::string& camera, const std::optional<CameraOptions>& options) {
    return edit(io::edit_camera(text_, camera, options, path_));
}

std::optional<Error> Document::commit() {
    if (!previewed_) return {};
    Previewed before = *std::exchange(previewed_, {});
    for (io::NamedCamera& named : file_.cameras)
        if (before.options && named.name == before.name)
            return set_camera(before.name, std::exchange(named.options, *before.options));
    const Rig wanted = std::exchange(rig_named(file_, before.name), std::move(before.rig));
    return edit(io::edit_rig(text_, wanted, path_, before.name));
}

std::optional<Error> Document::edit(const io::Result<std::string>& edited) {
    if (!edited) return edited.error();
    if (*edited == text_) return {};
    std::string old = text_;
    if (auto error = set_text(*edited)) return error;
    undo_.push_back(std::move(old));
    redo_.clear();
    return {};
}

std::optional<Error> Document::set_text(std::string text) {
    io::Result<io::RigFile> parsed = io::parse_rig(text, path_);
    if (!parsed) return parsed.error();
    file_ = std::move(*parsed);
    text_ = std::move(text);
    shapes_ = shapes_of(file_, text_);
    return {};
}

bool Document::travel(std::vector<std::string>& from, std::vector<std::string>& to) {
    std::string left = text_;
    if (previewed_ || from.empty() || set_text(from.back())) return false;
    from.pop_back();
    to.push_back(std::move(left));
    return true;
}

bool Document::would_overwrite(const std::filesystem::path& path) const {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path, absent)) return false;
    if (!on_disk() || !std::filesystem::equivalent(path, path_, absent)) return true;
    const io::Result<std::string> there = io::read_file(path, io::max_rig_megabytes);
    return !there || *there != saved_text_;
}

std::optional<Error> Document::save(const std::filesystem::path& path) {
    if (auto error = commit()) return error;
    // A level's path is relative to the rig file, so check that the text still loads from the new folder.
    const io::Result<io::RigFile> there = io::parse_rig(text_, path);
    if (!there) return there.error();
    if (auto error = io::replace_file(path, text_)) return error;
    path_ = path;
    saved_text_ = text_;
    saved_ = file_ = *there;
    watcher_.emplace(path);
    return {};
}

Document::Change Document::watch(double dt) {
    if (!watcher_ || previewed_ || !watcher_->poll(dt)) return Change::none;
    if (would_overwrite(path_)) return Change::text;
    saved_ = *watcher_->file();
    return set_text(text_) ? Change::text : Change::level;
}

} // namespace leash::studio
