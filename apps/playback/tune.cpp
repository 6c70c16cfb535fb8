#include "playback/tune.hpp"

#include "geometry/plane.hpp"

#include <leash/fields.hpp>

#include <fmt/core.h>

#include <random>

// Differential evolution (Storn and Price, 1997). The screen's axes hardly affect each other, so each has a population
// of its own, and one run over the motion scores a trial from both.

namespace leash::playback {
namespace {

constexpr std::size_t population = 14;
/// Both kinds of smoothing get the first generations; the better gets the rest.
constexpr int first_generations = 8;
constexpr int last_generations = 32;

/// The settings of one axis: slack, the smoothing's half-life, and the look-ahead's time and half-life.
using Settings = std::array<double, 4>;
using Choice = std::array<Settings, 2>;

struct Score {
    /// The share of the view by which a target strays past the limit.
    double excess = detail::infinity;
    double acceleration = detail::infinity;

    friend auto operator<=>(const Score&, const Score&) = default;
};

Choice choice_of(const Rig& rig) {
    const Sides& slack = rig.follow.slack;
    const Vec2 half_life = rig.smoothing.half_life;
    const LookAhead& lead = rig.look_ahead;
    return {{{(slack.left + slack.right) / 2, half_life.x, lead.time.x, lead.half_life.x},
             {(slack.up + slack.down) / 2, half_life.y, lead.time.y, lead.half_life.y}}};
}

Rig with_choice(Rig rig, Smoothing::Kind kind, const Choice& choice) {
    const auto& [x, y] = choice;
    rig.follow.slack = {x[0], y[0]};
    rig.smoothing = {.kind = kind, .half_life = {x[1], y[1]}};
    rig.look_ahead.time = {x[2], y[2]};
    rig.look_ahead.half_life = {x[3], y[3]};
    return rig;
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
        Choice other = choice_of(rig());
        for (double& value : other[0]) value = value == 1 ? 2 : 1;
        const bool spring = rig().smoothing.kind == Smoothing::Kind::spring;
        const Rig probe = with_choice(rig(), spring ? Smoothing::Kind::exponential : Smoothing::Kind::spring, other);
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
        return with_choice(subject_.rig(), best_.kind, best_.choice);
    }

private:
    /// Settings as numbers from 0 to 1.
    using Genes = std::array<double, 4>;
    struct Member {
        Genes genes{};
        Score score{};
    };
    using Members = std::array<Member, population>;
    struct Tribe {
        Smoothing::Kind kind{};
        std::array<Members, 2> axes{};
    };
    struct Trial {
        Smoothing::Kind kind{};
        Choice choice{};
        std::array<Score, 2> axes{};
        Score whole{};
    };

    /// std's distributions differ between libraries, and a seed must not.
    double chance() { return static_cast<double>(random_()) * 0x1p-32; }
    const Genes& any_of(const Members& members) { return members[random_() % population].genes; }

    static const Member& fittest(const Members& members) {
        return *std::min_element(members.begin(), members.end(),
                                 [](const Member& a, const Member& b) { return a.score < b.score; });
    }
    static Score joined(const Score& x, const Score& y) {
        return {std::max(x.excess, y.excess), detail::length({x.acceleration, y.acceleration})};
    }
    static Score promise(const Tribe& tribe) {
        return joined(fittest(tribe.axes[0]).score, fittest(tribe.axes[1]).score);
    }

    /// Times are squared, since short ones need the finer steps. All are rounded to what a person would write.
    [[nodiscard]] Settings settings(const Genes& genes, std::size_t axis) const {
        const Vec2 room = subject_.rig().view.size * (options_.keep_within / 2);
        const auto seconds = [](double gene) { return detail::nearest_whole(gene * gene * 3000) / 1000; };
        return {std::floor(genes[0] * (axis == 0 ? room.x : room.y)), seconds(genes[1]), seconds(genes[2]),
                seconds(genes[3])};
    }

    /// Only a pair that has been run together can be the best, since a turned view or a zoom ties the axes.
    Trial attempt(Smoothing::Kind kind, const Choice& choice) {
        const Report report = subject_.measure_with(with_choice(subject_.rig(), kind, choice));
        const auto score = [&](double reach, double acceleration) {
            return Score{std::max(reach - options_.keep_within - 1e-12, 0.0), acceleration};
        };
        const Score x = score(report.reach_by_axis.x, report.rms_acceleration_by_axis.x);
        const Score y = score(report.reach_by_axis.y, report.rms_acceleration_by_axis.y);
        const Trial trial{kind, choice, {x, y}, joined(x, y)};
        if (trial.whole <= best_.whole) best_ = trial;
        constexpr double planned = (population + 1) * (2 + 2 * first_generations + last_generations);
        if (options_.progress) options_.progress(std::min(++attempts_ / planned, 1.0));
        return trial;
    }

    /// Puts the genes in a member's place, on each axis where they do no worse.
    void challenge(Tribe& tribe, std::size_t place, const std::array<Genes, 2>& genes) {
        const Trial trial = attempt(tribe.kind, {settings(genes[0], 0), settings(genes[1], 1)});
        for (const std::size_t axis : {0, 1}) {
            Member& member = tribe.axes[axis][place];
            if (trial.axes[axis] <= member.score) member = {genes[axis], trial.axes[axis]};
        }
    }

    /// The first member is rigid, which keeps a lone target in the middle if anything can.
    Tribe found(Smoothing::Kind kind) {
        Tribe tribe{.kind = kind};
        for (std::size_t place = 0; place < population; ++place) {
            const double spread = static_cast<double>(place) / population;
            const auto genes = [&] { return Genes{chance() * spread, chance() * spread, chance() * spread, chance()}; };
            challenge(tribe, place, {genes(), genes()});
        }
        attempt(kind, choice_of(subject_.rig()));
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
        for (int generation = 0; generation < generations; ++generation) {
            for (std::size_t place = 0; place < population; ++place)
                challenge(tribe, place, {offspring(tribe.axes[0], place), offspring(tribe.axes[1], place)});
            attempt(tribe.kind, {settings(fittest(tribe.axes[0]).genes, 0), settings(fittest(tribe.axes[1]).genes, 1)});
        }
    }

    /// A setting with no effect on this motion has drifted at random. It gets the user's value back.
    void restore_what_does_not_matter() {
        const Choice own = choice_of(subject_.rig());
        for (const std::size_t axis : {0, 1}) {
            for (const std::size_t setting : {2, 3, 1, 0}) {
                Choice choice = best_.choice;
                choice[axis][setting] = own[axis][setting];
                attempt(best_.kind, choice);
            }
        }
    }

    const Subject& subject_;
    const TuneOptions& options_;
    std::mt19937 random_;
    Trial best_;
    double attempts_ = 0;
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
