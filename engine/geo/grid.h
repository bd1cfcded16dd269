#pragma once

#include "geo/plane.h"

#include <algorithm>

namespace tiffin::geo {

/// Equal squares over a box, numbered row by row. A point outside the box counts as in the nearest square.
class Grid {
public:
    Grid() = default;
    /// The squares are made larger than asked if there would be over `mostSquares`, roughly.
    Grid(const Box& box, Metres side, double mostSquares)
        : m_corner(box.min),
          m_side(std::max(side.value, std::sqrt(box.width() * box.height() / mostSquares))),
          m_columns(static_cast<int>(box.width() / m_side) + 1),
          m_rows(static_cast<int>(box.height() / m_side) + 1)
    {
    }

    double side() const { return m_side; }
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    std::size_t size() const { return static_cast<std::size_t>(m_columns) * m_rows; }

    int column(Point point) const { return step(point.x - m_corner.x, m_columns); }
    int row(Point point) const { return step(point.y - m_corner.y, m_rows); }
    std::size_t square(int column, int row) const
    {
        return static_cast<std::size_t>(row) * m_columns + column;
    }
    std::size_t square(Point point) const { return square(column(point), row(point)); }
    bool isOnEdge(int column, int row) const
    {
        return column == 0 || row == 0 || column == m_columns - 1 || row == m_rows - 1;
    }
    Point centre(int column, int row) const { return m_corner + Point{column + 0.5, row + 0.5} * m_side; }

private:
    int step(double metres, int count) const
    {
        // In this order, a coordinate that is not a number lands in the first square.
        return static_cast<int>(std::min(std::max(0.0, metres / m_side), count - 1.0));
    }

    Point m_corner;
    double m_side = 1;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace tiffin::geo
