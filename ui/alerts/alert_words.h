#pragma once

#include "geo/street_stretches.h"
#include "protocol/alerts.h"
#include "ui/widgets/icons.h"

#include <QCoreApplication>

namespace tiffin::ui {

class Desk;

/// The words for an alert and for its remedies.
class AlertWords {
    Q_DECLARE_TR_FUNCTIONS(AlertWords)

public:
    /// The desk and the alert must outlive it.
    AlertWords(const Desk& desk, const Alert& alert) : m_desk(desk), m_alert(alert) {}

    Icon icon() const;
    Tone tone() const;
    /// "Kitchen behind: Spice Route"
    QString title() const;
    /// "4 orders · 12 min past its word"
    QString extent() const;
    /// "Yours", or who else has claimed it. Empty if nobody has.
    QString claimant() const;

    /// "Give #12 to Ravi"
    QString actionOf(const Remedy& remedy) const;
    /// "Saves 6 min · Arrives 19:42"
    QString effectOf(const Remedy& remedy) const;
    /// What its couriers are sent.
    QString message() const;
    Motive motive() const;

private:
    QString orders(std::span<const OrderId> ids, int count) const;
    QString orders(const Remedy& remedy) const;
    QString courier(std::span<const CourierId> ids) const;
    QString restaurant() const;
    QString inArea(const QString& words) const;
    QString roadName() const;
    QString arrivalOf(const Remedy& remedy) const;
    QString timeoutOf(const Remedy& remedy) const;

    const Desk& m_desk;
    const Alert& m_alert;
};

bool isThisDesk(const std::optional<Actor>& claimant, const Desk& desk);
/// The whole bridge that a road soon comes to, or else the street that it starts on. None on a map without
/// it.
std::optional<geo::StreetStretch> stretchOf(std::span<const GeoPoint> road, const geo::StreetMap& map);

} // namespace tiffin::ui
