#include "playback/tune.hpp"

#include <leash/math.hpp>

#include <leash/fields.hpp>

#include <fmt/core.h>

#include <future>
#include <random>
#include <tuple>

// Differential evolution (Storn and Price, 1997). The screen's axes hardly affect each other, so each has a population
// of its own, and one run over the motion scores a trial from both.

namespace leash::playback {
namespace {

constexpr std::size_t population = 16;
/// Slack and smoothing are searched first, for both kinds of smoothing: look-ahead would only blur that search, and
/// costs more to run. The better kind then goes on with it.
constexpr int generations_without_lead = 18;
constexpr int generations_with_lead = 20;
/// Generations without a gain worth having, after which a stage ends early.
constexpr int patience = 7;

/// One axis's settings, each from 0 to 1: the slack on either side, the smoothing's half-life, and the look-ahead's
/// time, half-life and cap.
using Genes = std::array<double, 6>;

/// Times are squared, since short ones need the finer steps. All are rounded to what a person would write.
Rig with_genes(Rig rig, Smoothing::Kind kind, const Genes& x, const Genes& y, double keep_within) {
    const Vec2 room = rig.view.size * (keep_within / 2);
    const auto px = [&](std::size_t gene, double most) {
        return Vec2{std::floor(x[gene] * room.x * most), std::floor(y[gene] * room.y * most)};
    };
    const auto seconds = [&](std::size_t gene, double steps) {
        return Vec2{std::floor(x[gene] * x[gene] * 3 * steps), std::floor(y[gene] * y[gene] * 3 * steps)} / steps;
    };
    rig.follow.slack = {px(0, 1).x, px(1, 1).x, px(0, 1).y, px(1, 1).y};
    rig.smoothing = {.kind = kind, .half_life = seconds(2, 1000)};
    rig.look_ahead.time = seconds(3, 50);
    rig.look_ahead.half_life = seconds(4, 100);
    rig.look_ahead.max = px(5, 4);
    return rig;
}

struct Score {
    /// The share of the view by which a target strays past the limit.
    double excess = math::infinity;
    double acceleration = math::infinity;

    friend bool operator<(const Score& a, const Score& b) {
        return std::tie(a.excess, a.acceleration) < std::tie(b.excess, b.acceleration);
    }
};

/// For x and for y.
using Scores = std::array<Score, 2>;

Score joined(const Scores& axes) {
    return {std::max(axes[0].excess, axes[1].excess), math::length({axes[0].acceleration, axes[1].acceleration})};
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
        for (Tribe& tribe : tribes) evolve(tribe, generations_without_lead);
        Tribe& better = tribes[promise(tribes[1]) < promise(tribes[0]) ? 1 : 0];
        add_leads(better);
        evolve(better, generations_with_lead);
        restore_what_does_not_matter();
        return best_;
    }

private:
    struct Member {
        Genes genes{};
        Score score{};
    };
    /// The fittest first.
    using Members = std::array<Member, population>;
    struct Tribe {
        Smoothing::Kind kind{};
        std::array<Members, 2> axes{};
    };
    /// Genes for x and for y.
    using Trial = std::array<Genes, 2>;

    /// std's distributions differ between libraries, and a seed must not.
    double chance() { return static_cast<double>(random_()) * 0x1p-32; }
    const Genes& one_of(const Members& members, std::size_t first) { return members[random_() % first].genes; }

    static Score promise(const Tribe& tribe) { return joined({tribe.axes[0][0].score, tribe.axes[1][0].score}); }

    [[nodiscard]] Scores score(const Rig& rig) const {
        const Report report = subject_.measure_with(rig);
        const Vec2 excess = math::max(report.reach_by_axis - Pair(options_.keep_within + 1e-12), {});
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
                if (!(member.score < scores[axis])) member = {trials[place][axis], scores[axis]};
            }
        }
        for (Members& members : tribe.axes)
            std::stable_sort(members.begin(), members.end(), [](auto& a, auto& b) { return a.score < b.score; });
        if (options_.progress)
            options_.progress(++rounds_ / (4 + 2 * generations_without_lead + generations_with_lead));
    }

    /// The first member is rigid, which keeps a lone target in the middle if anything can. Later ones are lazier.
    Tribe found(Smoothing::Kind kind) {
        std::vector<Trial> trials(population);
        for (std::size_t place = 1; place < population; ++place) {
            for (Genes& genes : trials[place]) {
                const double slack = chance() * 0.85;
                genes = {slack + chance() * 0.15, slack + chance() * 0.15,
                         chance() * 0.6 * static_cast<double>(place) / population};
            }
        }
        Tribe tribe{.kind = kind};
        challenge(tribe, trials);
        return tribe;
    }

    /// All but the fittest quarter start afresh, with a look-ahead.
    void add_leads(Tribe& tribe) {
        std::vector<Trial> trials(population);
        for (std::size_t axis = 0; axis < 2; ++axis) {
            for (std::size_t place = 0; place < population; ++place) {
                Member& member = tribe.axes[axis][place];
                const Genes& old = member.genes;
                if (place >= population / 4)
                    member = {{old[0], old[1], old[2], 0.8 * std::pow(chance(), 2), 0.7 * chance(), chance()}};
                trials[place][axis] = member.genes;
            }
        }
        challenge(tribe, trials);
    }

    /// A step from a member toward one of the fittest, and along the difference of two others.
    Genes offspring(const Members& members, std::size_t place) {
        const Genes& leader = one_of(members, 3);
        const Genes& from = one_of(members, population);
        const Genes& to = one_of(members, population);
        const double stride = 0.4 + 0.6 * chance();
        Genes genes = members[place].genes;
        for (std::size_t i = 0; i < genes.size(); ++i) {
            if (chance() < 0.9)
                genes[i] = math::clamp(genes[i] + stride * (leader[i] - genes[i] + to[i] - from[i]), 0, 1);
        }
        return genes;
    }

    void evolve(Tribe& tribe, int generations) {
        const auto& [x, y] = tribe.axes;
        const double last_round = rounds_ + generations;
        Score mark;
        for (int idle = 0; rounds_ < last_round && idle < patience; ++idle) {
            const Score now = promise(tribe);
            if (now.excess > 0 ? now.excess < mark.excess - 1e-3
                               : now < Score{mark.excess, mark.acceleration * 0.997}) {
                mark = now;
                idle = 0;
            }
            std::vector<Trial> trials(population + 1, {x[0].genes, y[0].genes});
            for (std::size_t place = 0; place < population; ++place)
                trials[place] = {offspring(x, place), offspring(y, place)};
            challenge(tribe, trials);
        }
        rounds_ = last_round;
    }

    /// A number with next to no effect on this motion has drifted at random. It gets the user's value back, or else 0.
    void restore_what_does_not_matter() {
        const Score allowed{best_score_.excess, best_score_.acceleration * 1.004};
        const auto adopt = [&](const Field& field, const std::vector<double>& values) {
            if (field.get(best_) == values) return true;
            Rig rig = best_;
            field.write(rig, 0, values);
            if (allowed < joined(score(rig))) return false;
            best_ = rig;
            return true;
        };
        for (const char* key :
             {"look_ahead.time", "look_ahead.max", "look_ahead.half_life", "smoothing.half_life", "follow.slack"}) {
            const Field& field = *find_field(key);
            const std::vector<double> own = field.get(subject_.rig());
            if (adopt(field, own)) continue;
            for (std::size_t i = 0; i < own.size(); ++i) {
                std::vector<double> values = field.get(best_);
                values[i] = own[i];
                if (adopt(field, values)) continue;
                values[i] = 0;
                adopt(field, values);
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
    const char* remedy = rig.group.zoom_range ? "give the group more padding or a quicker lens.half_life" : "zoom out";
    if (bounded && !options.ignore_bounds) remedy = "pass --ignore-bounds if the bounds hold the camera back there";
    return {.message =
                fmt::format("no rig can be found that keeps the target within {} of the view, not even a rigid "
                            "one: the nearest needs {:.3f}, at t = {:.3f} s; {}{}",
                            options.keep_within, std::ceil(nearest.reach->value * 1000) / 1000, nearest.reach->time,
                            nearest.reach->value <= 1 ? "ask for that much, or " : "", remedy),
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
