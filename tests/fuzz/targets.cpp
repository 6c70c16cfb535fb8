#include "playback/player.hpp"
#include "save/words.hpp"
#include "support/chaos.hpp"

#include <leash/io/audit.hpp>
#include <leash/io/level.hpp>
#include <leash/saved.hpp>

#include <cstdio>
#include <cstdlib>
#include <map>

// libFuzzer targets, one for each reader. Each goes on to use what was read, since a reader's worst fault is to accept
// what the camera cannot take. LEASH_FUZZ names the target; tools/fuzz.sh runs them.

namespace leash::test {
namespace {

void require(bool holds, const std::string& promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise.c_str());
    std::abort();
}

void check(const View& view) {
    require(std::isfinite(view.centre.x + view.centre.y + view.angle + view.zoom) && view.zoom > 0, "a view is finite");
}

void check(const Error& error) {
    require(!error.message.empty() && !error.file.empty(), "an error has a cause and a file: " + error.text());
}

/// An input is several files, parted by form feeds. The first is the one to read. Each name that it asks for gets the
/// next, and the last serves for all the rest. No path reaches the disk.
class Files {
public:
    explicit Files(std::string_view input) : rest_(input), first_(next()) {}

    [[nodiscard]] std::string_view first() const { return first_; }
    io::FileReader reader() {
        return [this](const std::filesystem::path& path) -> io::Result<std::string> {
            if (!named_.contains(path)) named_[path] = next();
            if (named_[path].empty()) return Error{.message = "no such file", .file = path.string()};
            return std::string(named_[path]);
        };
    }

private:
    std::string_view next() {
        const std::string_view file = rest_.substr(0, rest_.find('\f'));
        if (file.size() < rest_.size()) rest_.remove_prefix(file.size() + 1);
        return file;
    }

    std::string_view rest_;
    std::string_view first_;
    std::map<std::filesystem::path, std::string_view> named_;
};

/// Walks a target across the box, shaking the view.
void walk(const io::RigFile& file, const Box& box) {
    playback::Player player(file);
    for (int step = 0; step <= 4; ++step) {
        const Entity target{.position = box.least() + box.size() * (step / 4.0), .grounded = step > 2, .id = 1};
        const auto error = player.play({.time = step * 0.02, .targets = {target}, .commands = {.trauma = 0.3}});
        require(!error, "what was read can be played: " + (error ? error->text() : ""));
        check(player.view());
    }
}

void fuzz_rig(std::string_view input) {
    Files files(input);
    const auto file = io::parse_rig(files.first(), "rig.toml", files.reader());
    if (!file) return check(file.error());
    walk(*file, {0, 0, 900, 300});
    for (const io::Finding& finding : io::audit(*file)) require(!finding.remedy.empty(), "a finding has a remedy");

    const std::string text = io::rig_text(file->rig);
    const auto again = io::parse_rig(text, "written.toml", files.reader());
    require(again && io::rig_text(again->rig) == text, "a written rig reads back: " + again.error().text());

    Rig changed = file->rig;
    changed.follow.slack = {1, 2, 3, 4};
    changed.shake.seed += 1;
    const auto edited = io::edit_rig(files.first(), changed, "rig.toml", "main", files.reader());
    if (!edited) return check(edited.error());
    const auto read = io::parse_rig(*edited, "rig.toml", files.reader());
    require(read && io::rig_text(read->rig) == io::rig_text(changed), "an edited rig reads back");
}

void fuzz_motion(std::string_view input) {
    static const io::RigFile file = *io::parse_rig(R"(view.size = [320, 180]
        smoothing.half_life = 0.1
        look_ahead.time = 0.2
        cameras.boss.zone = [100, 0, 200, 200])");
    playback::Player player(file);
    int frames = 0;
    const playback::FrameSink play = [&](const playback::Frame& frame) -> std::optional<Error> {
        // Resampling makes as many frames of two rows as their times ask for.
        if (++frames > 100) return Error{.message = "enough"};
        std::optional<Error> error = player.play(frame);
        check(player.view());
        return error;
    };
    if (const auto error = playback::parse_motion(input, input.size() % 2 ? play : playback::resampled(24, play)))
        check(*error);
}

/// Tiled or LDtk, which the reader tells apart by their content.
void fuzz_level(std::string_view input) {
    Files files(input);
    for (const char* layer : {"", "rooms"}) {
        const bool y_up = input.size() % 2 == 1;
        // A world's patterns find no folder to list.
        const auto level = io::parse_level(
            files.first(), "no such folder/level",
            {layer, {}, {}, y_up, files.reader(), input.size() % 5 == 0 ? "cave" : "", {}, input.size() % 3 != 0});
        if (!level) {
            check(level.error());
            continue;
        }
        for (const io::Shape& shape : level->shapes)
            require(shape.box.size().x >= 0 && shape.box.size().y >= 0, "a shape's box is in order");
        for (const io::TileLayer& tiles : level->tiles) {
            const Cells cells = tiles.under(Box::around(tiles.origin, math::abs(tiles.step) * 4));
            for (const Cell cell : cells) {
                if (const auto tile = tiles.at(cell.column, cell.row); tile && tile->tileset)
                    require(!std::isnan(tile->tileset->part_of(tile->id).size().x), "a tile has a picture");
            }
        }
        const auto rooms = level->rooms();
        if (!rooms) {
            check(rooms.error());
            continue;
        }
        const Rig rig{.view = {.size = {320, 180}, .y_up = y_up}, .bounds = {.rooms = *rooms}};
        require(!validate(rig), "a level's rooms are valid bounds");
        walk({.rig = rig}, rooms->all().back().box);
    }
}

/// A camera and a scene with random rigs, some way into random play.
struct Game {
    Chaos chaos;
    Camera camera{random_rig(chaos.random, {480, 270})};
    Scene scene;
    SceneChaos scene_chaos;

    explicit Game(std::uint64_t seed) : chaos(seed), scene_chaos(scene, seed) {
        for (int frame = 0; frame < 40; ++frame) {
            chaos.frame_of(camera);
            scene_chaos.frame_of(scene);
        }
    }
};

const std::vector<Game>& games() {
    static const std::vector<Game> all = [] {
        std::vector<Game> made;
        while (made.size() < 32) made.emplace_back(made.size());
        return made;
    }();
    return all;
}

/// The whole words of the input, and their checksum.
std::vector<std::byte> with_checksum(std::string_view input) {
    return detail::sealed(detail::words_of(std::as_bytes(std::span(input))));
}

void load_and_play(auto subject, auto chaos, const std::vector<std::byte>& bytes) {
    if (load(subject, bytes) != Status::ok) return;
    for (int frame = 0; frame < 4; ++frame) {
        check(subject.view(0.5));
        check(subject.view());
        chaos.frame_of(subject);
    }
}

/// The first byte chooses the game, and the rest is its saved state without the checksum.
void fuzz_saved(std::string_view input) {
    if (input.empty()) return;
    const Game& game = games()[static_cast<unsigned char>(input[0]) % games().size()];
    const std::vector<std::byte> bytes = with_checksum(input.substr(1));
    if (input.substr(1).starts_with("leashCAM")) return load_and_play(game.camera, game.chaos, bytes);
    load_and_play(game.scene, game.scene_chaos, bytes);
}

void write_saved_seeds(const std::filesystem::path& folder) {
    for (std::size_t place = 0; place < games().size(); ++place) {
        for (const auto& bytes : {save(games()[place].camera), save(games()[place].scene)}) {
            const std::string words(reinterpret_cast<const char*>(bytes.data()), bytes.size() - detail::word_size);
            require(with_checksum(words) == bytes, "the repaired checksum is the real one");
            const auto path = folder / (words.substr(0, detail::word_size) + std::to_string(place));
            require(!io::replace_file(path, static_cast<char>(place) + words), "a seed can be written");
        }
    }
}

/// Puts an extreme value in place of one word of saved state, which changing bytes at random seldom does.
void change_word(std::string& input, Random& random) {
    constexpr std::array values{-1.0, 1e-300, 1e-12, 1e-6, 0.5, 1.0, 149.0, -149.0, 1e6, 1e12, -1e12, 1e32, -1e32};
    if (input.size() <= detail::word_size) return;
    auto word = std::bit_cast<std::uint64_t>(values[random.whole(0, values.size() - 1)]);
    if (random.chance(0.4)) word = static_cast<std::uint32_t>(random.whole(-2, 9));
    const std::size_t start = 1 + detail::word_size * random.whole(0, static_cast<int>((input.size() - 1) / 8) - 1);
    for (std::size_t place = 0; place < detail::word_size; ++place)
        input[start + place] = static_cast<char>(word >> place * 8);
}

/// Likewise for one number of a text.
void change_number(std::string& input, Random& random) {
    constexpr std::array values{"0", "-1", "1e-300", "1e-6", "1e6", "1e12", "-1e12", "1e308", "4294967296", "nan"};
    const std::size_t start = input.find_first_of("0123456789", random.whole(0, static_cast<int>(input.size())));
    if (start == std::string::npos) return;
    input.replace(start, input.find_first_not_of("0123456789.e-", start) - start,
                  values[random.whole(0, values.size() - 1)]);
}

void (*target)(std::string_view) = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const std::map<std::string_view, decltype(target)> targets{
        {"rig", fuzz_rig},    {"motion", fuzz_motion}, {"tiled_xml", fuzz_level}, {"tiled_json", fuzz_level},
        {"ldtk", fuzz_level}, {"world", fuzz_level},   {"saved", fuzz_saved}};
    const char* name = std::getenv("LEASH_FUZZ");
    require(name && targets.contains(name), "LEASH_FUZZ names a target");
    target = targets.at(name);
    if (const char* folder = std::getenv("LEASH_FUZZ_SEEDS"); folder && target == fuzz_saved) write_saved_seeds(folder);
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Random random(seed);
    if (random.chance(target == fuzz_saved ? 0.3 : 0.7)) return LLVMFuzzerMutate(data, size, room);
    std::string input(data, data + size);
    (target == fuzz_saved ? change_word : change_number)(input, random);
    return input.copy(reinterpret_cast<char*>(data), room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}

} // namespace leash::test
