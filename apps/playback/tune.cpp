#include "playback/tune.hpp"

#include "geometry/plane.hpp"

#include <leash/fields.hpp>

#include <fmt/core.h>

#include <future>
#include <random>

// Differential evolution (Storn and Price, 1997). The screen's axes hardly affect each other, so each has a population
// of its own, and one run over the motion scores a trial from both.

namespace leash::playback {
namespace {

constexpr std::size_t population = 16;
/// Both kinds of smoothing get the first generations; the better gets the rest.
constexpr int first_generations = 4;
constexpr int last_generations = 40;

/// One axis's settings, each from 0 to 1: the slack on either side, the smoothing's half-life, and the look-ahead's
/// time, half-life and cap.
using Genes = std::array<double, 6>;

/// Times are squared, since short ones need the finer steps. All are rounded to what a person would write.
Rig with_genes(Rig rig, Smoothing::Kind kind, const Genes& x, const Genes& y, double keep_within) {
    const Vec2 room = rig.view.size * (keep_within / 2);
    const auto px = [&](std::size_t gene, double most) {
        return Vec2{std::floor(x[gene] * room.x * most), std::floor(y[gene] * room.y * most)};
    };
    const auto seconds = [&](std::size_t gene) {
        return Vec2{std::floor(x[gene] * x[gene] * 3000), std::floor(y[gene] * y[gene] * 3000)} / 1000;
    };
    rig.follow.slack = {px(0, 1.5).x, px(1, 1.5).x, px(0, 1.5).y, px(1, 1.5).y};
    rig.smoothing = {.kind = kind, .half_life = seconds(2)};
    rig.look_ahead.time = seconds(3);
    rig.look_ahead.half_life = seconds(4);
    rig.look_ahead.max = px(5, 4);
    return rig;
}

struct Score {
    /// The share of the view by which a target strays past the limit.
    double excess = detail::infinity;
    double acceleration = detail::infinity;

    friend auto operator<=>(const Score&, const Score&) = default;
};

/// For x and for y.
using Scores = std::array<Score, 2>;

Score joined(const Scores& axes) {
    return {std::max(axes[0].excess, axes[1].excess), detail::length({axes[0].acceleration, axes[1].acceleration})};
}

/// A rig file, and what becomes of it when its main camera changes.
class Subject {
public:
    Subject(std::string_view text, std::filesystem::path path, const Motion& motion, const TuneOptions& options)
        : text_(text), path_(std::move(path)), motion_(motion), options_(options),
          file_(take(io::parse_rig(text, path_))) {
        if (!file_.cameras.empty()) find_inherited();
    }

    [[nodiscard]] const Rig& rig() const { return file_.rig; }
    [[nodiscard]] std::string text_with(const Rig& main) const { return take(io::edit_rig(text_, main, path_)); }
    [[nodiscard]] Report measure_text(std::string_view text) const { return run(take(io::parse_rig(text, path_))); }

    /// As `measure_text(text_with(main))`, without reading the file and its level again.
    [[nodiscard]] Report measure_with(const Rig& main) const {
        io::RigFile file = file_;
        file.rig = main;
        for (const auto& [camera, field] : inherited_) field->write(file.cameras[camera].rig, 0, field->get(main));
        return run(std::move(file));
    }

private:
    template <class T>
    static T take(io::Result<T> result) {
        if (!result) throw Error(result.error());
        return std::move(*result);
    }

    [[nodiscard]] Report run(io::RigFile file) const {
        if (options_.ignore_bounds) {
            file.rig.bounds = {};
            for (io::NamedCamera& camera : file.cameras) camera.rig.bounds = {};
        }
        return take(measure(file, motion_, options_.keep_within));
    }

    /// A named camera inherits the keys that change in it when they change in `main`.
    void find_inherited() {
        Genes odd{};
        odd.fill(0.987);
        const bool spring = rig().smoothing.kind == Smoothing::Kind::spring;
        const Rig probe =
            with_genes(rig(), spring ? Smoothing::Kind::exponential : Smoothing::Kind::spring, odd, odd, 99);
        const io::RigFile changed = take(io::parse_rig(text_with(probe), path_));
        for (std::size_t camera = 0; camera < file_.cameras.size(); ++camera) {
            for (const Field& field : fields()) {
                if (!is_list(field.kind) &&
                    field.get(changed.cameras[camera].rig) != field.get(file_.cameras[camera].rig))
                    inherited_.emplace_back(camera, &field);
            }
        }
    }

    std::string_view text_;
    std::filesystem::path path_;
    const Motion& motion_;
    const TuneOptions& options_;
    io::RigFile file_;
    std::vector<std::pair<std::size_t, const Field*>> inherited_;
};

class Search {
public:
    Search(const Subject& subject, const TuneOptions& options)
        : subject_(subject), options_(options), random_(options.seed) {}

    Rig run() {
        std::array<Tribe, 2> tribes{found(Smoothing::Kind::exponential), found(Smoothing::Kind::spring)};
        for (Tribe& tribe : tribes) evolve(tribe, first_generations);
        evolve(tribes[promise(tribes[1]) < promise(tribes[0]) ? 1 : 0], last_generations);
        restore_what_does_not_matter();
        return best_;
    }

private:
    struct Member {
        Genes genes{};
        Score score{};
    };
    using Members = std::array<Member, population>;
    struct Tribe {
        Smoothing::Kind kind{};
        std::array<Members, 2> axes{};
    };
    /// Genes for x and for y.
    using Trial = std::array<Genes, 2>;

    /// std's distributions differ between libraries, and a seed must not.
    double chance() { return static_cast<double>(random_()) * 0x1p-32; }
    const Genes& any_of(const Members& members) { return members[random_() % population].genes; }

    static const Member& fittest(const Members& members) {
        return *std::min_element(members.begin(), members.end(),
                                 [](const Member& a, const Member& b) { return a.score < b.score; });
    }
    static Score promise(const Tribe& tribe) {
        return joined({fittest(tribe.axes[0]).score, fittest(tribe.axes[1]).score});
    }

    [[nodiscard]] Scores score(const Rig& rig) const {
        const Report report = subject_.measure_with(rig);
        const Vec2 excess = detail::max(report.reach_by_axis - Pair(options_.keep_within + 1e-12), {});
        return {{{excess.x, report.rms_acceleration_by_axis.x}, {excess.y, report.rms_acceleration_by_axis.y}}};
    }

    /// Runs the trials side by side. Each of the first takes a member's place, on the axes where it does no worse.
    void challenge(Tribe& tribe, const std::vector<Trial>& trials) {
        std::vector<Rig> rigs;
        std::vector<std::future<Scores>> runs;
        for (const auto& [x, y] : trials) {
            rigs.push_back(with_genes(subject_.rig(), tribe.kind, x, y, options_.keep_within));
            runs.push_back(std::async([this, rig = rigs.back()] { return score(rig); }));
        }
        for (std::size_t place = 0; place < trials.size(); ++place) {
            const Scores scores = runs[place].get();
            // Only axes that have been run together can be the best, since a turned view or a zoom ties them.
            if (joined(scores) < best_score_) std::tie(best_, best_score_) = std::pair(rigs[place], joined(scores));
            for (std::size_t axis = 0; axis < 2 && place < population; ++axis) {
                Member& member = tribe.axes[axis][place];
                if (scores[axis] <= member.score) member = {trials[place][axis], scores[axis]};
            }
        }
        if (options_.progress) options_.progress(++rounds_ / (3 + 2 * first_generations + last_generations));
    }

    /// The first member is rigid, which keeps a lone target in the middle if anything can. Later ones are looser.
    Tribe found(Smoothing::Kind kind) {
        std::vector<Trial> trials(population);
        for (std::size_t place = 0; place < population; ++place) {
            for (Genes& genes : trials[place]) {
                for (std::size_t i = 0; i < genes.size(); ++i)
                    genes[i] = chance() * (i < 3 ? 0.6 * static_cast<double>(place) / population : 1);
                if (place == 0) genes[3] = 0;
            }
        }
        Tribe tribe{.kind = kind};
        challenge(tribe, trials);
        return tribe;
    }

    /// A step from a member toward the fittest, and along the difference of two others.
    Genes offspring(const Members& members, std::size_t place) {
        const Genes& lead = fittest(members).genes;
        const Genes& from = any_of(members);
        const Genes& to = any_of(members);
        const double stride = 0.4 + 0.6 * chance();
        Genes genes = members[place].genes;
        for (std::size_t i = 0; i < genes.size(); ++i)
            genes[i] = detail::clamp(genes[i] + stride * (lead[i] - genes[i] + to[i] - from[i]), 0, 1);
        return genes;
    }

    void evolve(Tribe& tribe, int generations) {
        const auto& [x, y] = tribe.axes;
        for (int generation = 0; generation < generations; ++generation) {
            std::vector<Trial> trials(population + 1, {fittest(x).genes, fittest(y).genes});
            for (std::size_t place = 0; place < population; ++place)
                trials[place] = {offspring(x, place), offspring(y, place)};
            challenge(tribe, trials);
        }
    }

    /// A number with next to no effect on this motion has drifted at random. It gets the user's value back.
    void restore_what_does_not_matter() {
        const Score allowed{best_score_.excess, best_score_.acceleration * 1.002};
        for (const char* key :
             {"look_ahead.time", "look_ahead.max", "look_ahead.half_life", "smoothing.half_life", "follow.slack"}) {
            const Field& field = *find_field(key);
            const std::vector<double> own = field.get(subject_.rig());
            for (std::size_t i = 0; i < std::max<std::size_t>(own.size(), 1); ++i) {
                std::vector<double> values = own.empty() ? own : field.get(best_);
                if (!own.empty()) values[i] = own[i];
                Rig rig = best_;
                field.write(rig, 0, values);
                if (joined(score(rig)) <= allowed) best_ = rig;
            }
        }
    }

    const Subject& subject_;
    const TuneOptions& options_;
    std::mt19937 random_;
    Rig best_ = subject_.rig();
    Score best_score_;
    double rounds_ = 0;
};

bool keeps_to(const Report& report, double share) { return report.reach->value <= share + 1e-9; }

Error out_of_reach(const Rig& rig, const Report& nearest, const Motion& motion, const TuneOptions& options) {
    const bool bounded = rig.bounds.rect || !rig.bounds.polygon.empty() || !rig.bounds.rooms.empty();
    return {.message = fmt::format(
                "no rig that was tried, the rigid one included, keeps the target within {} of the "
                "view: the nearest needs {:.3f}, at t = {:.3f} s; ask for that much{}",
                options.keep_within, std::ceil(nearest.reach->value * 1000) / 1000, nearest.reach->time,
                bounded && !options.ignore_bounds ? ", or pass --ignore-bounds if the bounds hold the camera back there"
                                                  : ", or zoom out"),
            .file = motion.name};
}

} // namespace

io::Result<Tuned> tune(std::string_view text, const std::filesystem::path& path, const Motion& motion,
                       const TuneOptions& options) {
    try {
        const Subject subject(text, path, motion, options);
        const Report before = subject.measure_text(text);
        const std::string tuned = subject.text_with(Search(subject, options).run());
        const Report after = subject.measure_text(tuned);
        const bool kept = keeps_to(after, options.keep_within);
        if (keeps_to(before, options.keep_within) && (!kept || before.rms_acceleration <= after.rms_acceleration))
            return Tuned{std::string(text), before, before};
        if (!kept) return out_of_reach(subject.rig(), after, motion, options);
        return Tuned{tuned, before, after};
    } catch (const Error& error) {
        return error;
    }
}

} // namespace leash::playback
