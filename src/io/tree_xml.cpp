#include "io/tree.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>

namespace leash::io {
namespace {

/// Throws unless the text is UTF-8, since names end up in rig files and plots. pugixml does not check that, so this
/// borrows the JSON library's check.
std::string_view checked_text(std::string_view text, std::size_t offset, Tree& tree) {
    if (std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; })) return text;
    try {
        static_cast<void>(nlohmann::json(text).dump());
    } catch (const nlohmann::json::type_error&) {
        tree.fail(offset, "the text is not UTF-8; save the file as UTF-8");
    }
    return text;
}

/// Old maps have an element for each cell.
std::string cells_of(pugi::xml_node data) {
    std::string cells = data.child_value();
    for (const pugi::xml_node tile : data.children("tile")) (cells += tile.attribute("gid").as_string("0")) += ',';
    return cells;
}

/// `Tree::add` limits the depth of this recursion.
void add_element(pugi::xml_node element, Tree& tree) {
    const std::string_view name = element.name();
    const bool holds_tiles = name == "data" || name == "chunk";
    const auto offset = static_cast<std::size_t>(element.offset_debug());
    if (holds_tiles) {
        tree.add(name, Tree::Type::table, tree.keeps_tiles ? cells_of(element) : "", offset);
    } else {
        tree.add(name, Tree::Type::table, checked_text(element.child_value(), offset, tree), offset);
    }
    for (const pugi::xml_attribute attribute : element.attributes())
        tree.add(attribute.name(), Tree::Type::text, checked_text(attribute.value(), offset, tree), offset);
    for (const pugi::xml_node child : element.children())
        if (child.type() == pugi::node_element && !(holds_tiles && child.name() == std::string_view("tile")))
            add_element(child, tree);
    tree.close();
}

} // namespace

void read_xml(std::string_view text, Tree& tree) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
    if (!parsed) {
        const auto offset = static_cast<std::size_t>(parsed.offset);
        const bool at_end = text.find('<', offset + 1) == std::string_view::npos;
        tree.fail(offset,
                  (at_end ? "the XML is cut off: " : "the XML is broken: ") + std::string(parsed.description()));
    }
    add_element(document.document_element(), tree);
}

} // namespace leash::io
