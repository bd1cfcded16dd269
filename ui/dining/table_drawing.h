#pragma once

#include "protocol/dining_room.h"
#include "ui/widgets/icons.h"

#include <QRectF>

namespace tiffin::ui {

/// What a table shows on a plan.
struct TableFace {
    QString name;
    /// Its state in a word, and under that its time. A small table leaves out first the word, then the time.
    QString word;
    QString time;
    std::optional<Icon> icon;
    Tone tone = Tone::Neutral;
    /// It waits for a waiter, so it is filled with its ink.
    bool loud = false;
    TableShape shape = TableShape::Square;
    int seats = 0;
    int seatsTaken = 0;

    bool operator==(const TableFace&) const = default;
};

/// How far chairs and the ring of a chosen table reach beyond it, in squares of the grid.
inline constexpr double chairReach = 0.9;

/// Where a spot lies on a plan whose squares have so many pixels a side.
QRectF boxOf(const TableSpot& spot, QPointF origin, double square);
void paintTable(QPainter& painter, const QRectF& top, double square, const TableFace& face, bool chosen);

/// The index of the box that lies nearest in the direction of an arrow key, if any does.
std::optional<std::size_t> boxToward(const std::vector<QRectF>& boxes, std::size_t from, QPoint direction);
/// A null point for any other key.
QPoint directionOf(int arrowKey);

} // namespace tiffin::ui
