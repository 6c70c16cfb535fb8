#include "model/session.hpp"

// What is shown and played. Opening, saving and their questions are in session_files.cpp.

namespace leash::studio {

Session::Session(const Exhibit& first) : exhibit_(&first), document_(first.name, first.rig_text) { restart(); }

void Session::advance(double dt, double real_dt, const Controls& controls) {
    constexpr double seconds_of_news = 3;
    if (notice && !notice->error && (notice->age += real_dt) > seconds_of_news) notice.reset();
    const Document::Change change = document_.watch(real_dt);
    if (change == Document::Change::level) run_->set_rigs(rigs());
    if (change == Document::Change::text) reload();
    run_->advance(question() ? 0 : dt, controls);
}

std::vector<io::RigFile> Session::rigs() const {
    std::vector<io::RigFile> all{document_.file()};
    if (rival_) all.push_back(rival_->file);
    if (const OpenLevel* open = level())
        for (io::RigFile& file : all) file = within(*open, file);
    return all;
}

void Session::restart() {
    std::vector<io::RigFile> files = rigs();
    World world;
    if (exhibit_) {
        world = exhibit_->world;
        furnish(world, *io::parse_rig(exhibit_->rig_text));
    } else {
        world = recording_ ? plan_of(recording_->frames, files[0].rig) : tour_of(files[0]);
        if (level_) add_shapes(world, level_->level);
    }
    run_ = std::make_unique<Run>(std::move(world), recording() ? recording()->frames : std::vector<playback::Frame>(),
                                 std::move(files), run_ ? run_->pace() : Pace{});
}

void Session::replace(Document document, const Exhibit* exhibit) {
    if (exhibit != exhibit_) rival_.reset();
    document_ = std::move(document);
    exhibit_ = exhibit;
    ++documents_opened_;
    restart();
}

void Session::show(const Exhibit& exhibit) {
    unless_unsaved([this, &exhibit] { replace({exhibit.name, exhibit.rig_text}, &exhibit); });
}

void Session::preview(const std::string& camera, const Rig& rig) {
    document_.preview(camera, rig);
    run_->set_rigs(rigs());
}

void Session::commit() {
    if (!document_.previewing()) return;
    failed(document_.commit());
    run_->set_rigs(rigs());
}

void Session::undo() {
    if (document_.undo()) run_->set_rigs(rigs());
}

void Session::redo() {
    if (document_.redo()) run_->set_rigs(rigs());
}

void Session::compare(std::optional<Rival> rival) {
    rival_ = std::move(rival);
    run_->set_rigs(rigs());
}

bool Session::failed(const std::optional<Error>& error) {
    if (error) notice = {error->text(), true};
    return error.has_value();
}

void Session::ask(Question question) { questions_.push_back(std::move(question)); }

void Session::answer(std::optional<std::size_t> choice, std::string_view typed) {
    const Question asked = std::move(questions_.front());
    // What this answer leads to is asked before what was waiting.
    const std::vector<Question> waiting(questions_.begin() + 1, questions_.end());
    questions_.clear();
    // A path that is pasted comes with what a terminal or a file manager puts round it.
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
