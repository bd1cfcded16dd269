#pragma once

#include "ui/map/crowds.h"
#include "ui/map/focus.h"

#include <variant>

namespace tiffin::ui::map {

/// What a marker stands for. It is a copy, so it outlives the frame that it was found in.
using Subject = std::variant<CourierId, OrderId, RestaurantId, Cluster>;

struct Marker {
    Subject subject;
    Symbol symbol;
    /// The middle of the symbol, on the screen.
    QPointF middle;
    /// The small figure on its shoulder, if not zero.
    int badge = 0;
    float heading = -1;
    bool moving = false;
    bool focused = false;

    template <class Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&subject);
    }
};

/// The metres to a pixel that markers are sized and named for. A metropolis is drawn as if from farther off.
double markerScale(const Scene& scene, const Camera& camera);

/// The markers of one frame, from the lowest to the topmost.
class Markers {
public:
    void arrange(const Scene& scene, const Focus& focus, const Camera& camera, Time now);

    const std::vector<Marker>& all() const { return m_markers; }
    /// The nearest that the pointer touches, the upper one where they overlap.
    const Marker* at(QPointF pointer) const;
    /// The nearest courier within an easy throw of the pointer.
    const Marker* courierNear(QPointF pointer) const;
    const Marker* find(CourierId courier) const;

private:
    static constexpr std::uint32_t inFocus = -1U;

    /// A mark that is in view, by its place in the scene's list, and its cell in the crowds.
    struct Sighting {
        std::uint32_t index = 0;
        std::uint32_t cell = 0;
    };

    void count(const Scene& scene, const Focus& focus, Time now);
    bool isDrawn(std::uint32_t cell) const;
    void addPlaces(const Scene& scene, const Focus& focus, const Camera& camera);
    void addCouriers(const Scene& scene, const Camera& camera, Time now);
    void addWaypoints(const Focus& focus, const Camera& camera);

    Crowds m_crowds;
    Detail m_detail = Detail::Near;
    std::vector<Sighting> m_couriers;
    std::vector<Sighting> m_dropoffs;
    std::vector<Sighting> m_restaurants;
    std::vector<Marker> m_markers;
};

} // namespace tiffin::ui::map
