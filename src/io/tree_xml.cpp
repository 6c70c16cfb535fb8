#include "io/tree.hpp"

#include <pugixml.hpp>

namespace leash::io {
namespace {

/// `Tree::add` limits the depth of this recursion.
void add_element(pugi::xml_node element, Tree& tree) {
    const std::string_view name = element.name();
    const bool holds_tiles = name == "data" || name == "chunk";
    const auto offset = static_cast<std::size_t>(element.offset_debug());
    tree.add(name, Tree::Type::table, holds_tiles ? "" : element.child_value(), offset);
    for (const pugi::xml_attribute attribute : element.attributes())
        tree.add(attribute.name(), Tree::Type::text, attribute.value(), offset);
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
