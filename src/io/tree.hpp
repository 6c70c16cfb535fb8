#pragma once

#include "io/failure.hpp"

#include <deque>
#include <vector>

// A level file's XML or JSON in one form, so that one reader serves both. XML's attributes and elements are both
// children. Tile data is most of a level and is not needed for shapes, so it is left out unless asked for. When kept, a
// list of cells is one text node of comma-separated numbers.

namespace leash::io {

class Node;

class Tree {
public:
    enum class Type : std::uint8_t { null, text, table, list };

    /// Throws if the text is neither XML nor JSON, or is past a limit.
    Tree(std::string_view text, std::filesystem::path path, bool with_tiles = false);
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;

    const bool keeps_tiles;

    /// The root element, or the outermost value.
    [[nodiscard]] Node root() const;

    /// The XML and JSON readers call this in file order. `offset` is into the file. Numbers and booleans come as text.
    void add(std::string_view key, Type type, std::string_view text, std::size_t offset);
    /// Ends the last table or list that is still open.
    void close();
    [[noreturn]] void fail(std::size_t offset, const std::string& message);

private:
    friend class Node;

    struct Entry {
        /// The offset in `letters_` of the key, which the text follows.
        std::uint32_t start;
        std::uint32_t key_size;
        std::uint32_t text_size;
        /// The entry after its last descendant.
        std::uint32_t end;
        std::uint32_t line;
        Type type;
    };

    std::uint32_t line_at(std::size_t offset);

    std::filesystem::path path_;
    std::deque<Entry> entries_;
    std::string letters_;
    std::vector<std::uint32_t> open_;
    /// For counting lines while reading: the text after the last offset seen, that offset, and its line.
    std::string_view rest_;
    std::size_t offset_ = 0;
    std::uint32_t line_ = 1;
};

void read_xml(std::string_view text, Tree& tree);
void read_json(std::string_view text, Tree& tree);

/// A value in a tree. An absent node tests false, has no children, and reports errors at its parent's line.
class Node {
public:
    Node(const Tree& tree, std::uint32_t index, bool present = true) : tree_(&tree), index_(index), present_(present) {}

    explicit operator bool() const { return type() != Tree::Type::null; }
    [[nodiscard]] Tree::Type type() const { return present_ ? entry().type : Tree::Type::null; }
    [[nodiscard]] std::string_view key() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] Place place() const { return {&tree_->path_, entry().line}; }
    /// The first child with this key.
    Node operator[](std::string_view key) const;
    /// The items of a list. Throws if it is something else.
    [[nodiscard]] Node items() const;

    /// These throw unless the number is a usable coordinate.
    [[nodiscard]] double as_number() const;
    [[nodiscard]] double number(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key, double absent) const;
    /// Parses `part`, a piece of this node's text, as a number.
    [[nodiscard]] double number_in(std::string_view part) const;

    /// A node is its own iterator, over its parent's children.
    [[nodiscard]] Node begin() const { return {*tree_, index_ + 1}; }
    [[nodiscard]] Node end() const { return {*tree_, present_ ? entry().end : index_ + 1}; }
    Node operator*() const { return *this; }
    void operator++() { index_ = entry().end; }
    bool operator==(const Node& other) const { return index_ == other.index_; }

private:
    [[nodiscard]] const Tree::Entry& entry() const { return tree_->entries_[index_]; }

    const Tree* tree_;
    std::uint32_t index_;
    bool present_;
};

} // namespace leash::io
