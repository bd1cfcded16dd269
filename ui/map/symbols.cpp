#include "ui/map/symbols.h"

#include "core/local_text.h"
#include "ui/map/cartography.h"

#include <QPainter>
#include <QPainterPath>

namespace tiffin::ui::map {

namespace {

constexpr int shareSteps = 12;
constexpr double pinPoint = 6;

bool isDark()
{
    return theme().kind == ThemeKind::Dark;
}

/// The edge that sets a marker off from the ground and from its neighbours, and the type on a filled one.
QColor rimColour()
{
    return theme().onInk;
}

std::uint8_t sized(Detail detail, std::array<std::uint8_t, 3> radii)
{
    return radii[static_cast<std::size_t>(detail)];
}

QRectF squareOf(double radius)
{
    return {-radius, -radius, 2 * radius, 2 * radius};
}

QPainterPath polygonOf(std::initializer_list<QPointF> corners)
{
    QPainterPath path;
    path.addPolygon(QPolygonF(corners));
    path.closeSubpath();
    return path;
}

QPainterPath outlineOf(Shape shape, double radius)
{
    QPainterPath path;
    if (shape == Shape::Diamond || shape == Shape::HollowDiamond)
        return polygonOf({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}});
    if (shape == Shape::Triangle)
        return polygonOf({{0, -radius}, {radius, radius * 0.75}, {-radius, radius * 0.75}});
    if (shape == Shape::Square || shape == Shape::SquarePin)
        path.addRoundedRect(squareOf(radius), radius * 0.42, radius * 0.42);
    else
        path.addEllipse(squareOf(radius));
    if (shape == Shape::SquarePin || shape == Shape::RoundPin)
        return path.united(polygonOf({{-5.5, radius - 2}, {5.5, radius - 2}, {0, radius + pinPoint - 1}}));
    return path;
}

void paintBody(QPainter& painter, const QPainterPath& outline, const QColor& fill, double rim)
{
    const auto pen = [](const QColor& colour, double width) {
        return QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.strokePath(outline.translated(0, 0.7),
                       pen(QColor(10, 14, 24, isDark() ? 60 : 38), 2 * rim + 1.4));
    painter.strokePath(outline, pen(rimColour(), 2 * rim));
    painter.fillPath(outline, fill);
}

void paintFigure(QPainter& painter, const QString& text, int size, const QColor& colour)
{
    const auto font = fontOf(size, QFont::Bold);
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2), text);
}

void paintFace(QPainter& painter, const Symbol& symbol, const QColor& colour)
{
    if (symbol.icon)
        paintIcon(painter, *symbol.icon, squareOf(std::round(symbol.radius * 0.7)), colour);
    else if (symbol.figure > 0)
        paintFigure(painter, QLocale().toString(symbol.figure),
                    std::min(symbol.radius + (symbol.figure < 10 ? 3 : 2), 13), colour);
}

void paintHollow(QPainter& painter, const Symbol& symbol)
{
    const double width = symbol.radius < 8 ? 1.4 : 1.7;
    paintBody(painter, outlineOf(symbol.shape, symbol.radius), theme().card, 1);
    QPen pen(colourOf(symbol.ink), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (symbol.shape == Shape::DashedRing) {
        const double period = 2 * M_PI * (symbol.radius - width / 2) / 8 / width;
        pen.setDashPattern({period * 0.6, period * 0.4});
    }
    painter.strokePath(outlineOf(symbol.shape, symbol.radius - width / 2), pen);
    paintFace(painter, symbol, colourOf(symbol.ink));
}

void paintNose(QPainter& painter, const Symbol& symbol)
{
    const double radius = symbol.radius;
    const QPointF base(radius * 0.62, -radius * 0.7);
    const auto nose = polygonOf({base, {0, -radius * 1.35 - 3}, {-base.x(), base.y()}});
    paintBody(painter, QTransform().rotate(360.0 * symbol.figure / noseSteps).map(nose), colourOf(symbol.ink),
              1);
}

void paintHalo(QPainter& painter, const Symbol& symbol)
{
    auto colour = colourOf(symbol.ink);
    painter.setPen(QPen(colour, 1.5));
    colour.setAlphaF(0.22F);
    painter.setBrush(colour);
    painter.drawEllipse(squareOf(symbol.radius));
}

void paintBadge(QPainter& painter, const Symbol& symbol)
{
    const auto text = symbol.figure > 99 ? QStringLiteral("99+") : QLocale().toString(symbol.figure);
    const double wider = 2.5 * static_cast<double>(text.size() - 1);
    QPainterPath outline;
    outline.addRoundedRect(squareOf(symbol.radius).adjusted(-wider, 0, wider, 0), symbol.radius,
                           symbol.radius);
    paintBody(painter, outline, symbol.ink == Ink::Door ? theme().text : colourOf(symbol.ink), 1);
    paintFigure(painter, text, 9, rimColour());
}

void paintTriangle(QPainter& painter, const Symbol& symbol)
{
    const double radius = symbol.radius;
    auto glow = colourOf(symbol.ink);
    glow.setAlphaF(0.2F);
    painter.fillPath(outlineOf(Shape::Disc, radius * 1.5), glow);
    const auto outline = outlineOf(Shape::Triangle, radius - 1).translated(0, -1);
    paintBody(painter, outline, colourOf(symbol.ink), 2.2);
    painter.strokePath(outline, QPen(colourOf(symbol.ink), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(QPen(rimColour(), 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(0, -radius * 0.42), QPointF(0, radius * 0.02));
    painter.drawPoint(QPointF(0, radius * 0.38));
}

void paintShares(QPainter& painter, const Symbol& symbol)
{
    paintBody(painter, outlineOf(Shape::Disc, symbol.radius), theme().card, 1);
    const int couriers = symbol.figure / (shareSteps + 1);
    const int restaurants = symbol.figure % (shareSteps + 1);
    constexpr int stepAngle = 360 * 16 / shareSteps;
    int angle = 90 * 16;
    for (const auto& [ink, steps] :
         {std::pair(Ink::Collecting, couriers), std::pair(Ink::Restaurant, restaurants),
          std::pair(Ink::Faded, shareSteps - couriers - restaurants)}) {
        const int gap = steps == shareSteps ? 0 : 3 * 16;
        painter.setPen(QPen(colourOf(ink), 2.6, Qt::SolidLine, Qt::FlatCap));
        if (steps > 0)
            painter.drawArc(squareOf(symbol.radius - 1.3), angle - gap, 2 * gap - steps * stepAngle);
        angle -= steps * stepAngle;
    }
}

void paintShape(QPainter& painter, const Symbol& symbol)
{
    switch (symbol.shape) {
    case Shape::Ring:
    case Shape::DashedRing:
    case Shape::HollowDiamond:
        return paintHollow(painter, symbol);
    case Shape::Nose:
        return paintNose(painter, symbol);
    case Shape::Halo:
        return paintHalo(painter, symbol);
    case Shape::Badge:
        return paintBadge(painter, symbol);
    case Shape::Triangle:
        return paintTriangle(painter, symbol);
    case Shape::Shares:
        return paintShares(painter, symbol);
    case Shape::Count:
        return paintFigure(painter, localNumber(symbol.figure), symbol.figure < 1000 ? 11 : 10, theme().text);
    default:
        paintBody(painter, outlineOf(symbol.shape, symbol.radius), colourOf(symbol.ink),
                  symbol.radius < 7 ? 1 : 1.4);
        paintFace(painter, symbol, rimColour());
    }
}

} // namespace

QColor colourOf(Ink ink)
{
    static constexpr std::array<QRgb, 11> dark{0xb4bfce, 0x52c7d9, 0x5ccf8e, 0xbba0ff, 0x7f8a9a, 0xe58f65,
                                               0xa9b3c2, 0x74abff, 0xf3f6fa, 0xf5c451, 0xff7373};
    static constexpr std::array<QRgb, 11> light{0x505b6c, 0x066a80, 0x146f3e, 0x6f3fcc, 0x5f6773, 0xa3460f,
                                                0x556070, 0x1c5ad0, 0x232a35, 0x8a5700, 0xbb2323};
    return (isDark() ? dark : light)[static_cast<std::size_t>(ink)];
}

Symbol symbolOf(const CourierMark& courier, Detail detail)
{
    Symbol symbol{Shape::Disc, Ink::Collecting, sized(detail, {6, 8, 11})};
    if (detail != Detail::Far)
        symbol.icon = iconOf(courier.vehicle);
    switch (courier.state) {
    case CourierState::Idle:
        symbol.shape = Shape::Ring;
        symbol.ink = Ink::Idle;
        break;
    case CourierState::Offered:
        symbol.shape = Shape::DashedRing;
        break;
    case CourierState::Collecting:
        break;
    case CourierState::Delivering:
        symbol.ink = courier.load > 1 ? Ink::Batch : Ink::Delivering;
        // Only close up is there room for both the vehicle and the load, which is then a badge.
        if (detail != Detail::Near) {
            symbol.icon.reset();
            symbol.figure = courier.load;
        }
        break;
    case CourierState::Silent:
        return {Shape::Disc, Ink::Faded, sized(detail, {8, 9, 11}), Icon::SignalOff};
    }
    return symbol;
}

Symbol symbolOf(const DropoffMark& dropoff, Detail detail)
{
    if (dropoff.attention != Attention::None) {
        return dropoff.attention >= Attention::CourierSilent
                   ? Symbol{Shape::Triangle, Ink::Danger, sized(detail, {9, 10, 11})}
                   : Symbol{Shape::Triangle, Ink::Warning, sized(detail, {7, 8, 9})};
    }
    return {dropoff.hasCourier ? Shape::Diamond : Shape::HollowDiamond, Ink::Door, sized(detail, {3, 4, 6})};
}

Symbol symbolOf(const RestaurantMark& restaurant, Detail detail)
{
    const auto ink = restaurant.paused ? Ink::Faded : Ink::Restaurant;
    if (restaurant.waiting == 0)
        return {Shape::Square, ink, sized(detail, {2, 2, 4})};
    if (detail == Detail::Near)
        return {Shape::SquarePin, ink, 10, restaurant.paused ? Icon::Pause : Icon::Restaurant};
    auto symbol = figureSymbol(Shape::Square, ink, std::min(restaurant.waiting, 99));
    symbol.radius = sized(detail, {6, 7, 7});
    return symbol;
}

Symbol clusterSymbol(const Census& census)
{
    const auto stepsFor = [&](int count) {
        return count == 0 ? 0 : std::max(1, count * shareSteps / census.total());
    };
    const int couriers = stepsFor(census.couriers);
    const int restaurants = std::min(stepsFor(census.restaurants), shareSteps - couriers);
    auto symbol = figureSymbol(Shape::Shares, Ink::Idle, couriers * (shareSteps + 1) + restaurants);
    symbol.radius = census.total() < 30 ? 13 : census.total() < 100 ? 15 : census.total() < 300 ? 18 : 21;
    return symbol;
}

Symbol figureSymbol(Shape shape, Ink ink, int figure)
{
    return {.shape = shape,
            .ink = ink,
            .radius = static_cast<std::uint8_t>(shape == Shape::Badge ? 6 : 11),
            .figure = static_cast<std::uint16_t>(std::min(figure, 0xffff))};
}

double liftOf(const Symbol& symbol)
{
    return symbol.shape == Shape::SquarePin || symbol.shape == Shape::RoundPin ? symbol.radius + pinPoint + 3
                                                                               : 0;
}

int reachOf(const Symbol& symbol)
{
    switch (symbol.shape) {
    case Shape::Nose:
    case Shape::SquarePin:
    case Shape::RoundPin:
    case Shape::Badge:
    case Shape::Count:
        return symbol.radius + 10;
    case Shape::Triangle:
        return symbol.radius + 6;
    default:
        return symbol.radius + 3;
    }
}

void paintSymbol(QPainter& painter, const Symbol& symbol)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintShape(painter, symbol);
    if (symbol.dimmed) {
        // Mixed with the land and not see-through, or streets would run through the markers.
        auto veil = groundColours(theme().kind).land;
        veil.setAlphaF(0.25F);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(squareOf(reachOf(symbol)), veil);
    }
    painter.restore();
}

} // namespace tiffin::ui::map
