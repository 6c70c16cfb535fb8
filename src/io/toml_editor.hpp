#pragma once

#include "io/toml_source.hpp"

#include <span>
#include <variant>
#include <vector>

namespace leash::io {

/// Edits TOML text in place, since writing it with toml++ would drop comments and layout. The text is parsed again
/// after each change.
class TomlEditor {
public:
    /// A path from the root: key names and array indices.
    using Path = std::vector<std::variant<std::string, std::size_t>>;
    using Texts = std::vector<std::string>;

    TomlEditor(std::string text, std::filesystem::path file);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool has(const Path& path) const;
    /// True if the path is an array of tables under [[headers]], or is absent and could become one.
    [[nodiscard]] bool takes_headers(const Path& path) const;

    /// Replaces the value, or adds the key in the style of its table.
    void set(const Path& path, const std::string& value);
    /// Rewrites only the items that differ. Does nothing and returns false unless the path is an inline array of
    /// `before`'s size, and neither list is empty.
    bool set_items(const Path& path, const Texts& before, const Texts& after);
    /// Removes a key and its value, but leaves comments.
    void remove(const Path& path);
    /// Removes a table with all its keys, however they are written.
    void remove_table(const Path& path);
    /// For an array of tables under headers: removes a run of them, or adds some at the end, each with these lines.
    void remove_tables(const Path& path, std::size_t first, std::size_t end);
    void add_tables(const Path& path, const std::vector<Texts>& tables);

private:
    struct Splice {
        std::size_t begin;
        std::size_t end;
        std::string text;
    };

    void parse();
    void splice(std::vector<Splice> splices);
    [[nodiscard]] std::vector<const toml::node*> trail(const Path& path) const;
    [[nodiscard]] const toml::node* find(const Path& path) const;
    [[nodiscard]] std::size_t offset(toml::source_position position) const;
    [[nodiscard]] std::size_t begin_of(const toml::node& node) const { return offset(node.source().begin); }
    [[nodiscard]] std::size_t end_of(const toml::node& node) const { return offset(node.source().end); }
    [[nodiscard]] std::size_t line_begin(std::size_t at) const;
    [[nodiscard]] std::size_t line_end(std::size_t at) const;
    [[nodiscard]] std::size_t past_spaces(std::size_t at) const;
    [[nodiscard]] std::size_t before_spaces(std::size_t at) const;
    [[nodiscard]] std::string indent_at(std::size_t at) const;

    [[nodiscard]] bool is_under_header(const toml::node& node) const;
    [[nodiscard]] bool has_own_header(const toml::table& table) const;
    [[nodiscard]] std::vector<const toml::node*> values_in(const toml::table& table) const;
    [[nodiscard]] Splice erasing(std::size_t begin, std::size_t end) const;
    [[nodiscard]] Splice erasing_item(std::size_t begin, std::size_t end) const;
    [[nodiscard]] Splice erasing_line_of(const toml::node& value) const;
    [[nodiscard]] Splice line_after(const toml::table& table, const std::string& line) const;
    [[nodiscard]] Splice at_the_end(const std::string& section) const;
    [[nodiscard]] Splice adding(const Path& path, const std::string& value) const;
    void add_items(const toml::array& list, std::size_t place, std::span<const std::string> items,
                   std::vector<Splice>& splices) const;

    std::string text_;
    std::filesystem::path file_;
    toml::table document_;
    /// The byte offset of each UTF-8 character, and the index of the character that begins each line.
    std::vector<std::uint32_t> characters_;
    std::vector<std::uint32_t> lines_;
};

/// How many items two lists share at their beginnings, and then at their ends.
std::pair<std::size_t, std::size_t> shared_ends(const TomlEditor::Texts& a, const TomlEditor::Texts& b);

} // namespace leash::io
