#include "ui/dining/table_drawing.h"

#include "ui/widgets/marks.h"
#include "ui/widgets/painting.h"

#include <QPainter>

#include <numbers>

namespace tiffin::ui {
namespace {

struct ChairPlace {
    QPointF middle;
    double degrees = 0;
};

std::vector<ChairPlace> chairsAroundOval(const QRectF& edge, int seats)
{
    std::vector<ChairPlace> chairs;
    for (int seat = 0; seat < seats; ++seat) {
        const double turn = (seat + (seats == 4 ? 0.5 : 0.0)) / seats;
        const double angle = 2 * std::numbers::pi * turn;
        chairs.push_back(
            {edge.center() + QPointF(std::sin(angle) * edge.width(), -std::cos(angle) * edge.height()) / 2,
             360 * turn});
    }
    return chairs;
}

std::vector<ChairPlace> chairsAroundOblong(const QRectF& edge, int seats, double square)
{
    const bool upright = edge.height() > edge.width();
    const double length = std::max(edge.width(), edge.height()) - square;
    const int roomAlong = std::max(1, static_cast<int>(length / (2.1 * square)));
    const int atEnds = std::clamp(seats - 2 * roomAlong, 0, 2);
    const int along = std::min(seats - atEnds, 2 * static_cast<int>(length / (1.3 * square)));
    const double across = std::min(edge.width(), edge.height()) / 2;

    std::vector<ChairPlace> chairs;
    const auto add = [&](double lengthwise, double crosswise, bool atEnd) {
        const auto offset = upright ? QPointF(crosswise, lengthwise) : QPointF(lengthwise, crosswise);
        chairs.push_back({edge.center() + offset, upright == atEnd ? 0.0 : 90.0});
    };
    for (int seat = 0; seat < along; ++seat) {
        const int side = seat % 2;
        const int onThisSide = (along + 1 - side) / 2;
        const int place = seat / 2;
        add(length * ((place + 0.5) / onThisSide - 0.5), side == 0 ? -across : across, false);
    }
    for (int end = 0; end < atEnds; ++end)
        add((length + square) * (end - 0.5), 0, true);
    return chairs;
}

void paintChairs(QPainter& painter, const QRectF& top, double square, const TableFace& face)
{
    constexpr int mostDrawn = 16;
    const int seats = std::min(face.seats, mostDrawn);
    const double gap = 0.45 * square;
    const auto edge = top.adjusted(-gap, -gap, gap, gap);
    const auto chairs = face.shape == TableShape::Round ? chairsAroundOval(edge, seats)
                                                        : chairsAroundOblong(edge, seats, square);
    painter.setPen(Qt::NoPen);
    int seat = 0;
    for (const auto& chair : chairs) {
        painter.save();
        painter.translate(chair.middle);
        painter.rotate(chair.degrees);
        painter.setBrush(seat++ < face.seatsTaken ? theme().ink(face.tone) : theme().outline);
        painter.drawRoundedRect(QRectF(-0.6 * square, -0.16 * square, 1.2 * square, 0.32 * square),
                                0.16 * square, 0.16 * square);
        painter.restore();
    }
}

void paintTop(QPainter& painter, const QRectF& top, double square, TableShape shape)
{
    if (shape == TableShape::Round)
        painter.drawEllipse(top);
    else
        painter.drawRoundedRect(top, 0.5 * square, 0.5 * square);
}

void paintWords(QPainter& painter, const QRectF& top, const TableFace& face)
{
    const double side = std::min(top.width(), top.height()) * (face.shape == TableShape::Round ? 0.9 : 1);
    const int nameSize = std::clamp(static_cast<int>(side * 0.27), 11, 26);
    const int smallSize = std::clamp(static_cast<int>(side * 0.17), 10, 15);
    QStringList lines{face.word, face.time};
    // Cut short, "till 21:00" would lose its time and still take the word's place.
    if (!face.word.isEmpty() && textWidth(face.time, fontOf(smallSize, QFont::Medium)) > top.width() - 4)
        lines.removeLast();
    lines.removeAll(QString());
    while (!lines.isEmpty() && nameSize + 5 + lines.size() * (smallSize + 3) > static_cast<int>(side))
        lines.removeFirst();

    const auto strong = face.loud ? theme().onInk : theme().text;
    const auto quiet = face.loud ? theme().onInk : theme().ink(face.tone);
    const int height = nameSize + 3 + static_cast<int>(lines.size()) * (smallSize + 3);
    auto line = top.adjusted(2, 0, -2, 0).toRect();
    line.setTop(static_cast<int>(top.center().y()) - height / 2);
    line.setHeight(nameSize + 3);

    const auto nameFont = fontOf(nameSize, QFont::DemiBold);
    const double nameWidth = textWidth(face.name, nameFont);
    const double iconSide = smallSize + 2;
    auto nameLine = line;
    if (face.icon && nameWidth + iconSide + 6 < line.width()) {
        const double left = top.center().x() - (nameWidth + iconSide + 3) / 2;
        paintIcon(painter, *face.icon, {left, line.center().y() + 1 - iconSide / 2, iconSide, iconSide},
                  quiet);
        nameLine.setLeft(line.left() + static_cast<int>(iconSide) + 3);
    }
    paintText(painter, nameLine, face.name, nameFont, strong, Qt::AlignHCenter);
    for (const auto& text : lines) {
        line = QRect(line.left(), line.bottom() + 1, line.width(), smallSize + 3);
        paintText(painter, line, text, fontOf(smallSize, QFont::Medium), quiet, Qt::AlignHCenter);
    }
}

} // namespace

QRectF boxOf(const TableSpot& spot, QPointF origin, double square)
{
    return {origin + QPointF(spot.x, spot.y) * square, QSizeF(spot.width, spot.height) * square};
}

void paintTable(QPainter& painter, const QRectF& top, double square, const TableFace& face, bool chosen)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintChairs(painter, top, square, face);
    const auto& colours = theme();
    const bool plain = face.tone == Tone::Neutral;
    const auto ink = colours.ink(face.tone);
    painter.setBrush(face.loud ? ink : plain ? colours.card : colours.wash(face.tone));
    painter.setPen(QPen(plain ? colours.edge : face.loud ? ink : markOf(face.tone, colours), 1.2));
    paintTop(painter, top, square, face.shape);
    if (chosen) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colours.text, 2.5));
        paintTop(painter, top.adjusted(-1.5, -1.5, 1.5, 1.5), square, face.shape);
    }
    paintWords(painter, top, face);
    painter.restore();
}

std::optional<std::size_t> boxToward(const std::vector<QRectF>& boxes, std::size_t from, QPoint direction)
{
    std::optional<std::size_t> nearest;
    double least = 0;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const auto way = boxes[index].center() - boxes[from].center();
        const double ahead = way.x() * direction.x() + way.y() * direction.y();
        const double aside = std::abs(way.x() * direction.y() - way.y() * direction.x());
        const double cost = ahead + 2.5 * aside;
        if (ahead > aside / 3 && (!nearest || cost < least)) {
            nearest = index;
            least = cost;
        }
    }
    return nearest;
}

QPoint directionOf(int arrowKey)
{
    return {static_cast<int>(arrowKey == Qt::Key_Right) - static_cast<int>(arrowKey == Qt::Key_Left),
            static_cast<int>(arrowKey == Qt::Key_Down) - static_cast<int>(arrowKey == Qt::Key_Up)};
}

} // namespace tiffin::ui
