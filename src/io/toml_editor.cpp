#include "io/toml_editor.hpp"

#include "io/reading.hpp"
#include "io/rig_text.hpp"

#include <algorithm>

namespace leash::io {
namespace {

std::string dotted(const TomlEditor::Path& path, std::size_t first, std::size_t end) {
    std::string key;
    for (std::size_t i = first; i < end; ++i)
        if (const auto* name = std::get_if<std::string>(&path[i])) key += (key.empty() ? "" : ".") + key_text(*name);
    return key;
}

bool is_inline(const toml::node* node) { return node->is_table() && node->as_table()->is_inline(); }

} // namespace

std::pair<std::size_t, std::size_t> shared_ends(const TomlEditor::Texts& a, const TomlEditor::Texts& b) {
    const auto [a_rest, b_rest] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    const auto last =
        std::mismatch(a.rbegin(), std::reverse_iterator(a_rest), b.rbegin(), std::reverse_iterator(b_rest));
    return {a_rest - a.begin(), last.first - a.rbegin()};
}

TomlEditor::TomlEditor(std::string text, std::filesystem::path file) : text_(std::move(text)), file_(std::move(file)) {
    parse();
}

void TomlEditor::parse() {
    document_ = parse_toml(text_, file_);
    characters_.clear();
    lines_ = {0};
    for (std::size_t at = text_.size() - without_byte_order_mark(text_).size(); at <= text_.size(); ++at) {
        if ((text_[at] & 0xC0) != 0x80) characters_.push_back(static_cast<std::uint32_t>(at));
        if (text_[at] == '\n') lines_.push_back(static_cast<std::uint32_t>(characters_.size()));
    }
}

void TomlEditor::splice(std::vector<Splice> splices) {
    std::ranges::stable_sort(splices, {}, &Splice::begin);
    const bool crlf = text_.contains("\r\n");
    std::string changed;
    std::size_t done = 0;
    for (const Splice& next : splices) {
        if (next.begin > done) changed.append(text_, done, next.begin - done);
        for (const char letter : next.text) changed.append(letter == '\n' && crlf ? "\r" : "").push_back(letter);
        done = std::max(done, next.end);
    }
    text_ = changed + text_.substr(done);
    parse();
}

/// The nodes along a path, starting with the document, as far as they exist.
std::vector<const toml::node*> TomlEditor::trail(const Path& path) const {
    std::vector<const toml::node*> nodes{&document_};
    for (const auto& step : path) {
        const toml::node_view parent(nodes.back());
        const toml::node* next = std::visit([&](const auto& key) { return parent[key].node(); }, step);
        if (!next) break;
        nodes.push_back(next);
    }
    return nodes;
}

const toml::node* TomlEditor::find(const Path& path) const {
    const auto nodes = trail(path);
    return nodes.size() > path.size() ? nodes.back() : nullptr;
}

bool TomlEditor::has(const Path& path) const { return find(path) != nullptr; }

bool TomlEditor::takes_headers(const Path& path) const {
    const toml::node* node = find(path);
    return node ? is_under_header(*node) : std::ranges::none_of(trail(path), is_inline);
}

/// toml++ counts columns in characters, from 1.
std::size_t TomlEditor::offset(toml::source_position position) const {
    return characters_.at(lines_.at(position.line - 1) + position.column - 1);
}

std::size_t TomlEditor::line_begin(std::size_t at) const {
    const std::size_t last_end = at == 0 ? std::string::npos : text_.rfind('\n', at - 1);
    return last_end == std::string::npos ? characters_.front() : last_end + 1;
}

std::size_t TomlEditor::line_end(std::size_t at) const {
    return std::min(text_.find_first_of("\r\n", at), text_.size());
}

std::size_t TomlEditor::past_spaces(std::size_t at) const {
    return std::min(text_.find_first_not_of(" \t", at), text_.size());
}

std::size_t TomlEditor::before_spaces(std::size_t at) const {
    return at == 0 ? 0 : text_.find_last_not_of(" \t", at - 1) + 1;
}

std::string TomlEditor::indent_at(std::size_t at) const {
    const std::size_t begin = line_begin(at);
    return text_.substr(begin, past_spaces(begin) - begin);
}

/// True for a table or an array of tables that was made by a [header], as opposed to a key.
bool TomlEditor::is_under_header(const toml::node& node) const {
    if (const toml::array* list = node.as_array())
        return !list->empty() && list->front().is_table() && !is_inline(&list->front());
    return node.is_table() && &node != &document_ && text_[begin_of(node)] == '[';
}

/// `[a.b]` is b's own header and not a's.
bool TomlEditor::has_own_header(const toml::table& table) const {
    const auto shares_it = [&](const auto& child) { return child.second.source().begin == table.source().begin; };
    return is_under_header(table) && std::ranges::none_of(table, shares_it);
}

/// The values written on the table's own lines, including those of dotted keys.
std::vector<const toml::node*> TomlEditor::values_in(const toml::table& table) const {
    std::vector<const toml::node*> values;
    for (const auto& [name, child] : table) {
        if (is_under_header(child)) continue;
        const bool dotted_table = child.is_table() && !is_inline(&child);
        for (const toml::node* value : dotted_table ? values_in(*child.as_table()) : std::vector{&child})
            values.push_back(value);
    }
    return values;
}

/// Erases a range, and its whole line if nothing else is left on it.
TomlEditor::Splice TomlEditor::erasing(std::size_t begin, std::size_t end) const {
    end = past_spaces(end);
    const std::size_t start = before_spaces(begin);
    const bool ends_line = end == text_.size() || text_[end] == '\r' || text_[end] == '\n';
    if (!ends_line) return {begin, end, ""};
    if (start > characters_.front() && text_[start - 1] != '\n') return {start, end, ""};
    return {start, std::min(text_.find('\n', end), text_.size() - 1) + 1, ""};
}

/// Erases an item with the comma after it, or else the one before it.
TomlEditor::Splice TomlEditor::erasing_item(std::size_t begin, std::size_t end) const {
    if (text_[past_spaces(end)] == ',') return erasing(begin, past_spaces(end) + 1);
    const std::size_t comma = before_spaces(begin) - 1;
    return text_[comma] == ',' ? Splice{comma, end, ""} : erasing(begin, end);
}

TomlEditor::Splice TomlEditor::erasing_line_of(const toml::node& value) const {
    return erasing(past_spaces(line_begin(begin_of(value))), end_of(value));
}

TomlEditor::Splice TomlEditor::line_after(const toml::table& table, const std::string& line) const {
    const toml::node* last = &table;
    for (const toml::node* value : values_in(table))
        if (last == &table || last->source().begin < value->source().begin) last = value;
    const std::size_t at = line_end(last == &table ? begin_of(table) : end_of(*last));
    return {at, at, '\n' + indent_at(begin_of(*last)) + line};
}

TomlEditor::Splice TomlEditor::at_the_end(const std::string& section) const {
    return {text_.size(), text_.size(), (text_.ends_with('\n') ? "\n" : "\n\n") + section + '\n'};
}

TomlEditor::Splice TomlEditor::adding(const Path& path, const std::string& value) const {
    const auto nodes = trail(path);
    const toml::table& nearest = *nodes.back()->as_table();
    // A key is written from the innermost table that has braces or a header.
    std::size_t base = nodes.size() - 1;
    while (base > 0 && !is_inline(nodes[base]) && !is_under_header(*nodes[base])) --base;
    const std::string line = dotted(path, base, path.size()) + " = " + value;
    if (is_inline(nodes[base])) {
        const std::size_t brace = end_of(*nodes[base]) - 1;
        const std::size_t at = before_spaces(brace);
        return text_[at - 1] == '{' ? Splice{at, brace, ' ' + line + ' '} : Splice{at, at, ", " + line};
    }
    const bool new_table = nodes.size() < path.size();
    const bool uses_headers = std::ranges::any_of(
        nearest, [&](const auto& child) { return child.second.is_table() && is_under_header(child.second); });
    const bool has_lines = !values_in(nearest).empty() || has_own_header(nearest);
    if (has_lines && !(new_table && uses_headers)) return line_after(nearest, line);
    return at_the_end('[' + dotted(path, 0, path.size() - 1) + "]\n" + dotted(path, path.size() - 1, path.size()) +
                      " = " + value);
}

void TomlEditor::set(const Path& path, const std::string& value) {
    const toml::node* node = find(path);
    if (node && is_under_header(*node)) {
        remove(path);
        node = nullptr;
    }
    splice({node ? Splice{begin_of(*node), end_of(*node), value} : adding(path, value)});
}

void TomlEditor::remove(const Path& path) {
    const auto nodes = trail(path);
    if (nodes.size() <= path.size()) return;
    const toml::node& node = *nodes.back();
    if (is_under_header(node)) return remove_tables(path, 0, node.as_array()->size());
    if (std::none_of(nodes.begin(), nodes.end() - 1, is_inline)) return splice({erasing_line_of(node)});
    splice({erasing_item(past_spaces(text_.find_last_of("{,", begin_of(node) - 1) + 1), end_of(node))});
}

void TomlEditor::remove_table(const Path& path) {
    const toml::node* node = find(path);
    if (!node || !node->is_table() || is_inline(node)) return remove(path);
    Texts keys;
    for (const auto& child : *node->as_table()) keys.emplace_back(child.first.str());
    for (const std::string& key : keys) {
        Path inner = path;
        inner.emplace_back(key);
        remove_table(inner);
    }
    if (const toml::node* header = find(path)) splice({erasing_line_of(*header)});
}

/// Inserts items before index `place`, each on its own line if the list is laid out that way.
void TomlEditor::add_items(const toml::array& list, std::size_t place, std::span<const std::string> items,
                           std::vector<Splice>& splices) const {
    const toml::node& beside = list[std::min(place, list.size() - 1)];
    const std::size_t begin = begin_of(beside);
    const bool own_line = text_[before_spaces(begin) - 1] == '\n';
    const std::string gap = own_line ? '\n' + indent_at(begin) : " ";
    std::string added;
    for (const std::string& item : items) added.append(added.empty() ? "" : ',' + gap).append(item);
    if (place < list.size()) return splices.push_back({begin, begin, added + ',' + gap});

    // The last item's comment stays on its line.
    const std::size_t end = end_of(beside);
    const bool comma = text_[past_spaces(end)] == ',';
    const std::size_t line = line_end(end);
    if (!own_line || line >= end_of(list)) return splices.push_back({end, end, ',' + gap + added});
    splices.push_back({end, end, comma ? "" : ","});
    splices.push_back({line, line, gap + added + (comma ? "," : "")});
}

bool TomlEditor::set_items(const Path& path, const Texts& before, const Texts& after) {
    const toml::node* node = find(path);
    const toml::array* list = node && !is_under_header(*node) ? node->as_array() : nullptr;
    if (!list || list->size() != before.size() || before.empty() || after.empty()) return false;
    const auto [head, tail] = shared_ends(before, after);
    const std::size_t kept = std::min(before.size(), after.size()) - tail;
    std::vector<Splice> splices;
    for (std::size_t i = head; i < before.size() - tail; ++i) {
        const std::size_t begin = begin_of((*list)[i]);
        const std::size_t end = end_of((*list)[i]);
        if (i >= kept)
            splices.push_back(erasing_item(begin, end));
        else if (before[i] != after[i])
            splices.push_back({begin, end, after[i]});
    }
    if (after.size() > before.size())
        add_items(*list, kept, std::span(after).subspan(kept, after.size() - before.size()), splices);
    splice(std::move(splices));
    return true;
}

void TomlEditor::remove_tables(const Path& path, std::size_t first, std::size_t end) {
    std::vector<Splice> splices;
    for (std::size_t i = first; i < end; ++i) {
        const toml::table& table = *(*find(path)->as_array())[i].as_table();
        Splice header = erasing(begin_of(table), end_of(table));
        // The blank line above the header goes with it.
        const std::size_t above = header.begin == 0 ? 0 : line_begin(header.begin - 1);
        if (text_[header.end - 1] == '\n' && line_end(above) == above) header.begin = above;
        splices.push_back(header);
        for (const toml::node* value : values_in(table)) splices.push_back(erasing_line_of(*value));
    }
    splice(std::move(splices));
}

void TomlEditor::add_tables(const Path& path, const std::vector<Texts>& tables) {
    std::string section;
    for (const Texts& lines : tables) {
        section += (section.empty() ? "[[" : "\n\n[[") + dotted(path, 0, path.size()) + "]]";
        for (const std::string& line : lines) section += '\n' + line;
    }
    const toml::node* list = find(path);
    Splice added = list ? line_after(*list->as_array()->back().as_table(), "") : at_the_end(section);
    if (list) added.text = "\n\n" + section;
    splice({added});
}

} // namespace leash::io
