#pragma once

#include "core/location.h"
#include "protocol/message.h"

#include <QObject>

class QMenu;

namespace tiffin::ui {

class Desk;
class Toast;

/// What a dispatcher does on behalf of the selected courier or restaurant.
enum class Errand : std::uint8_t {
    ReadOut,
    SetPlace,
    SignOn,
    FinishSideTrip,
    AcceptOffer,
    DeclineOffer,
    Pause,
    Resume
};

/// Runs errands, and says how they went.
class Errands : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over the toast's parent.
    Errands(Desk& desk, Toast* toast);

    static bool applies(Errand errand, const Desk& desk);
    void run(Errand errand);

    /// With none, the dialog offers everybody who is off shift.
    void signOn(std::optional<CourierId> courier);
    /// Offers to put the selected courier at a place, or else anyone who works by voice.
    void addPlacings(QMenu& menu, GeoPoint place);

private:
    void askPause(RestaurantId restaurant);
    template <Message M>
    void send(M command, const QString& success);

    Desk& m_desk;
    Toast* m_toast;
};

} // namespace tiffin::ui
