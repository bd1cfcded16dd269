#pragma once

#include "ui/map/focus.h"

namespace tiffin::ui::map {

/// The way to one waypoint.
struct Leg {
    std::vector<geo::Point> line;
    bool tentative = false;
    bool proposed = false;
};

/// Keeps the ways along the streets for the itineraries in focus. It asks the engine again only when the
/// stops change or a courier leaves the line, and only the newest answer counts.
class Traces : public QObject {
    Q_OBJECT

public:
    Traces(Client& client, const Scene& scene) : m_client(client), m_scene(scene) {}

    void follow(const std::vector<Itinerary>& itineraries, Time now);
    /// Those still ahead. A courier's first leg starts where they are drawn.
    std::vector<Leg> legs(Time now) const;
    bool isWaiting() const;

signals:
    void changed();

private:
    struct Trace {
        Itinerary itinerary;
        std::vector<Leg> legs;
        bool startsAtCourier = false;
        /// The fix that the last question was based on.
        Time heardAt;
        /// The question that is still to be answered, or zero.
        int question = 0;
    };

    bool hasStrayed(const Trace& trace, const CourierMark& courier, Time now) const;
    void ask(Trace& trace, const CourierMark* courier, Time now);
    void receive(int question, std::vector<std::vector<geo::Point>> lines);

    Client& m_client;
    const Scene& m_scene;
    std::vector<Trace> m_traces;
    int m_questions = 0;
};

} // namespace tiffin::ui::map
