#pragma once

#include "client/drill.h"
#include "core/ids.h"

#include <QObject>

namespace tiffin {

/// What the console can do to a simulated city. A real workspace has none.
class SimulationControls : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Simulated seconds to each real one.
    virtual double speed() const = 0;
    virtual void setSpeed(double speed) = 0;

    /// The user's own pause.
    virtual bool isPaused() const = 0;
    virtual void setPaused(bool paused) = 0;

    /// Stops time while an override is previewed, whatever the user's pause says.
    virtual bool isHeld() const = 0;
    virtual void setHeld(bool held) = 0;

    /// A restaurant that is taken over has no simulated staff: its orders wait for the user.
    virtual bool isTakenOver(RestaurantId restaurant) const = 0;
    virtual void setTakenOver(RestaurantId restaurant, bool takenOver) = 0;

    /// Sentences about how this city was made, such as that restaurants were added to its map.
    virtual QStringList notes() const = 0;

    /// How much of the city's earlier weeks has been simulated, from 0 to 1, where it opened without them.
    virtual std::optional<double> historyProgress() const { return std::nullopt; }

    virtual bool hasDrills() const { return false; }
    /// It answers with `drillBegan` or `drillRefused`.
    virtual void startDrill(Drill /*drill*/) {}
    virtual void endDrill(Drill /*drill*/) {}

signals:
    void changed();
    void historyProgressed();
    /// The user wants the day begun again, on top of the weeks that are now there.
    void reopenAsked();
    void drillBegan(const tiffin::RunningDrill& drill);
    void drillRefused(const QString& why);
};

} // namespace tiffin
