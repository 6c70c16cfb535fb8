#include "io/tree.hpp"

#include <nlohmann/json.hpp>

#include <istream>

namespace leash::io {
namespace {

using Json = nlohmann::json;

/// The parser's input, which knows how far the parser has come.
class Input : public std::streambuf {
public:
    explicit Input(std::string_view text) {
        char* start = const_cast<char*>(text.data()); // It is only read.
        setg(start, start, start + text.size());
    }
    /// The offset of the last byte read.
    [[nodiscard]] std::size_t offset() const { return static_cast<std::size_t>(gptr() - eback()) - 1; }
    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(egptr() - eback()); }
};

/// Takes the events of nlohmann::json's SAX parser.
class Events {
public:
    Events(const Input& input, Tree& tree) : input_(input), tree_(tree) {}

    bool null() { return add(Tree::Type::null, ""); }
    bool boolean(bool value) { return add(Tree::Type::text, value ? "true" : "false"); }
    bool number_integer(Json::number_integer_t value) { return whole(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return whole(value); }
    bool number_float(double /*value*/, std::string text) {
        // The parser puts the current C locale's decimal point in the text, and that may be a comma.
        std::ranges::replace(text, ',', '.');
        return add(Tree::Type::text, text);
    }
    bool string(const std::string& text) {
        return add(Tree::Type::text, key_ == "data" && !tree_.keeps_tiles ? "" : std::string_view(text));
    }
    static bool binary(const Json::binary_t& /*bytes*/) { return true; }
    bool key(const std::string& name) {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Tree::Type::table); }
    bool start_array(std::size_t /*size*/) { return open(Tree::Type::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t read, const std::string& /*token*/, const Json::exception& error) {
        if (read > input_.size()) tree_.fail(input_.offset(), "the JSON is cut off");
        // Keep only the cause. The message starts with a code and a position, and may end in raw bytes of any length.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3);
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 100));
        tree_.fail(input_.offset(), "the JSON is broken: " + std::string(cause));
    }

private:
    bool add(Tree::Type type, std::string_view text) {
        if (tiles_depth_ == 0) tree_.add(key_, type, text, input_.offset());
        if (cells_key_ && type != Tree::Type::list) (cells_ += type == Tree::Type::text ? text : "null") += ',';
        key_.clear();
        return true;
    }
    bool whole(auto value) { return (tiles_depth_ > 0 && !cells_key_) || add(Tree::Type::text, std::to_string(value)); }
    bool open(Tree::Type type) {
        if (++depth_ > max_nesting) tree_.fail(input_.offset(), too_deep);
        const bool cells = key_ == "data" || key_ == "intGridCsv";
        const bool tiles = key_ == "autoLayerTiles" || key_ == "gridTiles" || key_ == "intGrid";
        if (cells && tiles_depth_ == 0 && tree_.keeps_tiles) cells_key_ = {key_, input_.offset()};
        if (cells || (tiles && !tree_.keeps_tiles) || tiles_depth_ > 0) ++tiles_depth_;
        return add(type, "");
    }
    bool close() {
        --depth_;
        key_.clear();
        if (tiles_depth_ == 0) {
            tree_.close();
        } else if (--tiles_depth_ == 0 && cells_key_) {
            tree_.add(cells_key_->first, Tree::Type::text, std::exchange(cells_, {}), cells_key_->second);
            cells_key_.reset();
        }
        return true;
    }

    const Input& input_;
    Tree& tree_;
    std::string key_;
    std::size_t depth_ = 0;
    std::size_t tiles_depth_ = 0;
    /// The list of cells that is being read, and its key and offset.
    std::string cells_;
    std::optional<std::pair<std::string, std::size_t>> cells_key_;
};

} // namespace

void read_json(std::string_view text, Tree& tree) {
    Input input(text);
    std::istream stream(&input);
    Events events(input, tree);
    Json::sax_parse(stream, &events);
}

} // namespace leash::io
