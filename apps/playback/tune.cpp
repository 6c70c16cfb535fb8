#include "playback/tune.hpp"

#include "playback/jumps.hpp"

#include <leash/fields.hpp>
#include <leash/math.hpp>

#include <format>
#include <future>
#include <random>
#include <set>
#include <sstream>

// A local search that starts from the user's rig. Each round tries a few random changes, and keeps the best.

namespace leash::playback {
namespace {

constexpr int rounds = 480;
constexpr int steps_per_round = 8;
/// A tuned rig replaces the user's only if its RMS acceleration is below this fraction of the original's.
constexpr double worthwhile = 0.98;

/// A setting to search, from 0 to `most`. Values are rounded to `step`, so that they look handwritten. A `most` of 0,
/// for a setting in px, means half the view's size.
struct Knob {
    const char* key;
    double step;
    double most;
};
constexpr std::array knobs{Knob{"follow.slack", 1, 0}, Knob{"smoothing.half_life", 0.001, 3},
                           Knob{"look_ahead.time", 0.01, 2}, Knob{"look_ahead.half_life", 0.01, 2}};

/// How far a rig violates the constraints (0 if it meets them), and then its RMS acceleration. Lower is better.
using Score = std::pair<double, double>;

template <class T>
T take(io::Result<T> result) {
    if (!result) throw Error(result.error());
    return std::move(*result);
}

/// The sum of how much worse each constrained measurement is than in `own`, relative to its size in `own`.
double worsening(const Report& report, const Report& own) {
    const auto figures = [](const Report& it) {
        return std::array{it.reach->value,
                          it.off_screen,
                          it.outside,
                          it.near_edge,
                          static_cast<double>(it.reversals),
                          it.peak_acceleration.value_or(Moment{}).value,
                          -it.mean_ahead,
                          -it.least_ahead.value_or(Moment{}).value};
    };
    const auto now = figures(report);
    const auto was = figures(own);
    double sum = 0;
    for (std::size_t i = 0; i < now.size(); ++i) sum += std::max(now[i] - was[i] - 1e-9, 0.0) / (std::abs(was[i]) + 1);
    return sum;
}

class Search {
public:
    Search(const io::RigFile& file, const Motion& motion, const TuneOptions& options)
        : file_(options.ignore_bounds ? unbounded(file) : file), motion_(motion), options_(options),
          own_(take(measure(file_, motion))), random_(options.seed) {}

    static io::RigFile unbounded(io::RigFile file) {
        file.rig.bounds = {};
        for (io::NamedCamera& camera : file.cameras) camera.rig.bounds = {};
        return file;
    }

    [[nodiscard]] Score score(const Report& report) const {
        const auto& share = options_.keep_within;
        const Vec2 excess = math::max(report.reach_by_axis - Pair(share.value_or(0) + 1e-12), {});
        return {share ? excess.x + excess.y : worsening(report, own_), report.rms_acceleration};
    }

    Rig run() {
        // Convert `smoothing.tween` to the equivalent half-life, and search that.
        Rig start = file_.rig;
        if (const auto& tween = start.smoothing.tween)
            start.smoothing = {.half_life = std::round(std::log(2) / std::max(*tween, 1e-3)) / 1000};
        std::array<Best, 2> bests{};
        for (const auto kind : {Smoothing::Kind::exponential, Smoothing::Kind::spring}) {
            start.smoothing.kind = kind;
            Best& best = bests[kind == Smoothing::Kind::spring ? 1 : 0] = {start, score_of(start)};
            // Slack has the most local minima, so the search is restarted from several amounts of it.
            for (const double share : {0.0, 0.07, 0.14, 0.21}) {
                Rig from = best.rig;
                if (share > 0)
                    from.follow.slack =
                        Vec2{std::round(from.view.size.x * share), std::round(from.view.size.y * share)};
                improve(best, from, rounds / 10);
            }
        }
        Best& best = bests[1].score < bests[0].score ? bests[1] : bests[0];
        improve(best, best.rig, rounds / 5);
        restore_what_does_not_matter(best);
        return best.rig;
    }

private:
    struct Best {
        Rig rig;
        Score score;
    };

    /// Scores the file with `rig` as its main camera. A named camera that had the same value as `main` for a setting
    /// gets the new value too, unless it is a zone that sets that key itself.
    [[nodiscard]] Score score_of(const Rig& rig) const {
        io::RigFile file = file_;
        file.rig = rig;
        for (const Field& field : fields()) {
            if (field.same(rig, file_.rig)) continue;
            for (auto& [name, own, options] : file.cameras) {
                if (field.same(own, file_.rig) && !(options.zone && options.changes.has(field.key)))
                    field.copy(rig, own);
            }
        }
        return score(take(measure(file, motion_)));
    }

    /// A random number from 0 to 1. std's distributions are avoided, since a seed must give one result everywhere.
    double chance() { return static_cast<double>(random_()) * 0x1p-32; }

    /// Randomly changes a few settings on one axis. Opposite sides that are equal in the user's rig stay equal.
    Rig stepped(Rig rig, std::size_t axis) {
        const double stride = std::pow(0.01, chance());
        for (const Knob& knob : knobs) {
            const Field& field = *find_field(knob.key);
            const std::vector<double> own = field.get(file_.rig);
            std::vector<double> values = field.get(rig);
            const std::size_t first = axis * values.size() / 2;
            const std::size_t last = first + values.size() / 2 - 1;
            const double most = knob.most > 0 ? knob.most : (axis == 0 ? rig.view.size.x : rig.view.size.y) / 2;
            for (std::size_t i = first; i <= last; ++i) {
                const double moved = values[i] + (2 * chance() - 1) * stride * (values[i] + most / 6);
                if (chance() < 0.5)
                    values[i] = std::round(math::clamp(moved, 0, most) / knob.step) / std::round(1 / knob.step);
            }
            if (own[first] == own[last]) values[last] = values[first];
            field.write(rig, 0, values);
        }
        return rig;
    }

    /// The screen's axes hardly affect each other, so they are searched in turn. The calmest rigs only just meet the
    /// constraints. To move along that boundary, the search may violate them, with a penalty that rises each round.
    void improve(Best& best, const Rig& from, int count) {
        Best walker{from, score_of(from)};
        for (int round = 0; round < count; ++round) {
            const double price = std::pow(100, 1.0 * round / count);
            const auto cost = [&](const Best& it) { return std::log(it.score.second + 1) + price * it.score.first; };
            for (std::size_t axis = 0; axis < 2; ++axis) {
                std::array<std::future<Best>, steps_per_round / 2> tries;
                for (std::future<Best>& future : tries)
                    future = std::async([this, rig = stepped(walker.rig, axis)] { return Best{rig, score_of(rig)}; });
                for (std::future<Best>& future : tries) {
                    const Best tried = future.get();
                    if (tried.score < best.score) best = tried;
                    if (cost(tried) < cost(walker)) walker = tried;
                }
            }
            if (options_.progress) options_.progress(++done_ / rounds);
        }
    }

    /// A setting with almost no effect on this motion will have drifted at random, so put the user's value back.
    void restore_what_does_not_matter(Best& best) const {
        const Score allowed{best.score.first, best.score.second * 1.004};
        for (const Knob& knob : knobs) {
            const Field& field = *find_field(knob.key);
            const std::vector<double> own = field.get(file_.rig);
            for (const auto first : {std::ptrdiff_t{0}, std::ssize(own) / 2}) {
                std::vector<double> values = field.get(best.rig);
                std::copy_n(own.begin() + first, own.size() / 2, values.begin() + first);
                Rig rig = best.rig;
                field.write(rig, 0, values);
                if (score_of(rig) <= allowed) best.rig = rig;
            }
        }
    }

    io::RigFile file_;
    const Motion& motion_;
    const TuneOptions& options_;
    Report own_;
    std::mt19937 random_;
    double done_ = 0;
};

/// Removes the comments on lines that tuning changed, since they described the old values.
std::string without_stale_comments(const std::string& tuned, std::string_view old) {
    std::set<std::string> kept;
    std::istringstream old_lines{std::string(old)};
    for (std::string line; std::getline(old_lines, line);) kept.insert(line.substr(0, line.find('\r')));
    std::string text;
    std::istringstream lines(tuned);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t end = std::min(line.find('\r'), line.size());
        if (const std::size_t mark = line.find('#'); mark < end && !kept.contains(line.substr(0, end))) {
            const std::size_t code = mark == 0 ? 0 : line.find_last_not_of(" \t", mark - 1) + 1;
            if (code == 0) continue;
            line.erase(code, end - code);
        }
        text += lines.eof() ? line : line + '\n';
    }
    return text;
}

Error out_of_reach(const Rig& rig, const Report& nearest, const Motion& motion, const TuneOptions& options) {
    const char* remedy = rig.group.zoom_range ? "give the group more padding or a quicker lens.half_life" : "zoom out";
    if (is_bounded(rig) && !options.ignore_bounds)
        remedy = "pass --ignore-bounds if the bounds hold the camera back there";
    return {.message =
                std::format("no rig can be found that keeps the target within {} of the view, not even a rigid "
                            "one: the nearest needs {:.3f}, at t = {:.3f} s; {}{}",
                            options.keep_within.value_or(0), std::ceil(nearest.reach->value * 1000) / 1000,
                            nearest.reach->time, nearest.reach->value <= 1 ? "ask for that much, or " : "", remedy),
            .file = motion.name};
}

} // namespace

io::Result<Tuned> tune(std::string_view text, const std::filesystem::path& path, const Motion& motion,
                       const TuneOptions& options) {
    try {
        const auto measured = [&](std::string_view rig) {
            const io::RigFile file = take(io::parse_rig(rig, path));
            return take(measure_with_jumps(options.ignore_bounds ? Search::unbounded(file) : file, motion));
        };
        const io::RigFile file = take(io::parse_rig(text, path));
        Search search(file, motion, options);
        Rig best = search.run();
        best.bounds = file.rig.bounds;
        const std::string tuned = without_stale_comments(take(io::edit_rig(text, best, path)), text);
        const Report before = measured(text);
        const Report after = measured(tuned);
        const bool calmer =
            after.rms_acceleration < before.rms_acceleration * worthwhile && after.jumps <= before.jumps;
        const bool keeps = search.score(after).first == 0;
        if (search.score(before).first == 0 && !(keeps && calmer)) return Tuned{std::string(text), before, before};
        if (!keeps) return out_of_reach(file.rig, after, motion, options);
        return Tuned{tuned, before, after};
    } catch (const Error& error) {
        return error;
    }
}

} // namespace leash::playback
