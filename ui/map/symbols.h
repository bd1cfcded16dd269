#pragma once

#include "ui/map/scene.h"
#include "ui/widgets/icons.h"

namespace tiffin::ui::map {

enum class Ink : std::uint8_t {
    Idle,
    Collecting,
    Delivering,
    Batch,
    Faded,
    Restaurant,
    Door,
    Route,
    Proposal,
    Warning,
    Danger
};

QColor colourOf(Ink ink);

/// Couriers are round, restaurants square and doors diamonds. A triangle needs attention.
enum class Shape : std::uint8_t {
    Disc,
    Ring,
    DashedRing,
    /// The point on a moving courier. Its figure counts steps clockwise from north.
    Nose,
    Halo,
    Badge,
    Square,
    /// A square on a point, with an icon or else its figure.
    SquarePin,
    RoundPin,
    Diamond,
    HollowDiamond,
    Triangle,
    /// A cluster's ring. See `clusterSymbol`.
    Shares,
    Count,
};

inline constexpr int noseSteps = 48;

/// All that decides how one picture looks, which makes it the picture's key too.
struct Symbol {
    Shape shape = Shape::Disc;
    Ink ink = Ink::Idle;
    /// In pixels.
    std::uint8_t radius = 10;
    std::optional<Icon> icon;
    bool dimmed = false;
    std::uint16_t figure = 0;

    bool operator==(const Symbol&) const = default;
    friend std::size_t qHash(const Symbol& symbol, std::size_t seed = 0)
    {
        const int kind = static_cast<int>(symbol.shape) << 8 | static_cast<int>(symbol.ink);
        return qHashMulti(seed, kind, symbol.radius, symbol.figure);
    }
};

/// How many of each kind a cluster holds.
struct Census {
    int couriers = 0;
    int restaurants = 0;
    int dropoffs = 0;
    int needingAttention = 0;

    int total() const { return couriers + restaurants + dropoffs; }
};

/// The markers shrink from afar.
enum class Detail : std::uint8_t { Far, Middle, Near };

Symbol symbolOf(const CourierMark& courier, Detail detail);
Symbol symbolOf(const DropoffMark& dropoff, Detail detail);
Symbol symbolOf(const RestaurantMark& restaurant, Detail detail);
Symbol clusterSymbol(const Census& census);
Symbol figureSymbol(Shape shape, Ink ink, int figure);

/// How far a symbol's middle is drawn above the place that it marks.
double liftOf(const Symbol& symbol);
/// How far its paint reaches from its middle.
int reachOf(const Symbol& symbol);
/// Paints it around the painter's origin.
void paintSymbol(QPainter& painter, const Symbol& symbol);

} // namespace tiffin::ui::map
