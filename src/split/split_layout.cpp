#include <leash/split.hpp>

namespace leash {

namespace {

Box cell_of(int index, int columns, int rows) {
    const int column = index % columns;
    const int row = index / columns;
    const auto share = [](int some, int all) { return static_cast<double>(some) / all; };
    return {share(column, columns), share(row, rows), share(column + 1, columns), share(row + 1, rows)};
}

} // namespace

std::optional<Box> split_part(int player, int players, Layout layout) {
    if (player < 0 || player >= players || players > 4) return {};
    if (layout == Layout::rows) return cell_of(player, 1, players);
    if (layout == Layout::quarters || (layout == Layout::grid && players == 4)) return cell_of(player, 2, 2);
    if (layout == Layout::grid && players == 3) return player == 0 ? cell_of(0, 1, 2) : cell_of(player + 1, 2, 2);
    return cell_of(player, players, 1);
}

} // namespace leash
