#include "io/toml_source.hpp"

#include <leash/io/rig_file.hpp>

#include "io/reading.hpp"
#include "rig/wording.hpp"

#include <algorithm>

namespace leash::io {
namespace {

/// toml++ keeps the tables that dots and [[headers]] make in lists, so its time is quadratic in their number.
constexpr std::size_t max_tables = 200'000;

/// Scans the text to refuse input that would crash toml++, which recurses once for each part of a dotted key, and
/// assumes that a table's header begins with a key.
class Skim {
public:
    Skim(std::string_view text, const std::filesystem::path& path) : text_(text), path_(path) {}

    void run() {
        while (at_ < text_.size()) {
            const char letter = text_[at_];
            if (letter == '#') {
                at_ = text_.find('\n', at_);
            } else if (letter == '"' || letter == '\'') {
                skip_string(letter);
            } else {
                take(letter);
                ++at_;
            }
        }
    }

private:
    [[noreturn]] void fail(const std::string& message) const {
        const std::string_view before = text_.substr(0, at_);
        Place{&path_, 1 + static_cast<std::uint64_t>(std::count(before.begin(), before.end(), '\n'))}.fail(message);
    }

    void skip_string(char quote) {
        const std::string three(3, quote);
        const bool many_lines = text_.substr(at_).starts_with(three);
        for (at_ += many_lines ? 3 : 1; at_ < text_.size(); ++at_) {
            if (text_[at_] == '\\' && quote == '"') {
                ++at_;
            } else if (many_lines ? text_.substr(at_).starts_with(three) : text_[at_] == quote || text_[at_] == '\n') {
                at_ = many_lines ? text_.find_first_not_of(quote, at_) : at_ + (text_[at_] == quote ? 1 : 0);
                return;
            }
        }
    }

    void take(char letter) {
        switch (letter) {
        case '.': return dot();
        case '=': in_key_ = false; return;
        case '[':
        case '{': return open(letter);
        case ']':
        case '}':
        case ',':
        case '\n': return end_item(letter);
        default:
            if ((letter & 0x80) != 0) fail_on_foreign_character();
        }
    }

    [[noreturn]] void fail_on_foreign_character() const {
        const std::string_view rest = text_.substr(at_, 4);
        const auto* const next =
            std::find_if(rest.data() + 1, rest.data() + rest.size(), [](char c) { return (c & 0xC0) != 0x80; });
        fail("the character " + in_quotes({rest.data(), next}) +
             " is not ASCII, and may stand only in straight quotes or a comment; retype a curly quote, dash or special "
             "space");
    }

    void deepen() {
        if (++depth_ > max_nesting) fail(too_deep);
    }

    void dot() {
        if (!in_key_) return;
        deepen();
        count_table();
    }

    void count_table() {
        if (++tables_ > max_tables) fail("more than 200,000 dots in keys and [[headers]], which is the limit");
    }

    void open(char bracket) {
        if (bracket == '[' && in_key_ && open_.empty() && !in_header_) return open_header();
        deepen();
        open_.emplace_back(bracket, depth_);
        in_key_ = bracket == '{';
    }

    void open_header() {
        if (text_.substr(at_).starts_with("[[")) {
            ++at_;
            count_table();
        }
        const std::size_t key = text_.find_first_not_of(" \t", at_ + 1);
        const std::string_view starts = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-\"'";
        if (key == std::string_view::npos || !starts.contains(text_[key]))
            fail("a table's header must be a name in brackets, such as [follow]");
        in_header_ = true;
        depth_ = 1;
    }

    void end_item(char letter) {
        if (in_header_) header_depth_ = depth_;
        if (letter == '\n') in_header_ = false;
        if (letter == '\n' && !open_.empty()) return;
        if ((letter == ']' || letter == '}') && !open_.empty()) open_.pop_back();
        depth_ = open_.empty() ? header_depth_ : open_.back().second;
        in_key_ = letter == '\n' || (letter == ',' && !open_.empty() && open_.back().first == '{');
    }

    std::string_view text_;
    const std::filesystem::path& path_;
    std::size_t at_ = 0;
    bool in_key_ = true;
    bool in_header_ = false;
    std::size_t depth_ = 0;
    std::size_t header_depth_ = 0;
    std::size_t tables_ = 0;
    /// Each open bracket, and the depth inside it.
    std::vector<std::pair<char, std::size_t>> open_;
};

} // namespace

toml::table parse_toml(std::string_view text, const std::filesystem::path& path) {
    check_size(path, text.size(), max_rig_megabytes);
    refuse_utf16(text, path);
    Skim(without_byte_order_mark(text), path).run();
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        Place{&path, error.source().begin.line}.fail(
            std::string(error.description()) + "; TOML looks like key = 0.15, key = [1, 2] or key = \"maps/text.tmx\"");
    }
}

} // namespace leash::io
