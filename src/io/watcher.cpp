#include <leash/io/level.hpp>
#include <leash/io/watcher.hpp>

#include "io/failure.hpp"

#include <map>

namespace leash::io {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_between_looks = 0.1;
/// How long a file that looks truncated must stay unchanged before it is accepted as a real edit.
constexpr double seconds_of_doubt = 2;

/// True if the text is a prefix of the last good text, or is shorter and has lost its final newline.
bool looks_cut_off(std::string_view text, std::string_view good) {
    if (text.size() >= good.size() || good.find_first_not_of(" \t\r\n", text.size()) == std::string_view::npos)
        return false;
    return good.starts_with(text) || (good.ends_with('\n') && !text.ends_with('\n'));
}

} // namespace

struct RigWatcher::Data {
    /// What tells one version of a file from the next. A missing file has a stamp too.
    struct Stamp {
        fs::file_time_type time{};
        std::uintmax_t size = 0;
        /// The contents, for a small rig file only, since two saves can fall in one tick of the file system's clock.
        std::string text{};

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    using Stamps = std::map<fs::path, Stamp>;

    fs::path path;
    std::optional<RigFile> file{};
    std::optional<Error> error{};
    std::string good_text{};
    /// The files as they were when last read, and at the last look.
    Stamps read{};
    Stamps seen{};
    double since_look = 0;
    /// Seconds left to wait on a file that looks cut off.
    std::optional<double> doubt{};

    [[nodiscard]] Stamp stamp(const fs::path& of) const {
        std::error_code missing;
        Stamp made{fs::last_write_time(of, missing), fs::file_size(of, missing)};
        if (of == path && made.size < 65536)
            if (auto text = read_file(of, max_rig_megabytes)) made.text = std::move(*text);
        return made;
    }

    bool load(bool trusting) {
        read.clear();
        doubt.reset();
        std::string text;
        Result<RigFile> loaded = load_rig(path, [&](const fs::path& wanted) {
            read[wanted] = stamp(wanted);
            Result<std::string> bytes = read_file(wanted, wanted == path ? max_rig_megabytes : max_level_megabytes);
            if (bytes && wanted == path) text = *bytes;
            return bytes;
        });
        seen = read;
        if (!loaded) {
            error = loaded.error();
            return false;
        }
        if (!trusting && looks_cut_off(text, good_text)) {
            error = Error{.message = "the file looks cut off; it is taken if it stays so for 2 seconds",
                          .file = path_text(path)};
            doubt = seconds_of_doubt;
            return false;
        }
        file = std::move(*loaded);
        good_text = std::move(text);
        error.reset();
        return true;
    }

    bool look(double waited) {
        Stamps now;
        for (const auto& entry : read) now[entry.first] = stamp(entry.first);
        const bool settled = now == seen;
        seen = std::move(now);
        if (!settled) return false;
        if (seen != read) return load(false);
        return doubt && (*doubt -= waited) <= 0 && load(true);
    }
};

RigWatcher::RigWatcher(fs::path path) : data_(std::make_unique<Data>(Data{std::move(path)})) { data_->load(true); }
RigWatcher::RigWatcher(RigWatcher&&) noexcept = default;
RigWatcher& RigWatcher::operator=(RigWatcher&&) noexcept = default;
RigWatcher::~RigWatcher() = default;

bool RigWatcher::poll(double real_dt) {
    if (real_dt > 0) data_->since_look += real_dt;
    return data_->since_look >= seconds_between_looks && data_->look(std::exchange(data_->since_look, 0));
}

const RigFile* RigWatcher::file() const { return data_->file ? &*data_->file : nullptr; }
const std::optional<Error>& RigWatcher::error() const { return data_->error; }

} // namespace leash::io
