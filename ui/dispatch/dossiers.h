#pragma once

#include "protocol/events.h"
#include "protocol/interventions.h"
#include "protocol/tracking.h"

#include <QObject>

#include <map>

namespace tiffin::ui {

class Desk;

/// What the store has on an order beyond its live row.
struct Dossier {
    /// None until the first answer.
    std::optional<OrderRecord> record;
    DispatchHistory history;
    OrderInterventions interventions;
    Proof proof;
    std::optional<Error> failure;

    /// The decision behind the order's last courier, unless that one let it go.
    const Decision* standingDecision() const;
    bool has(InterventionKind kind) const;
};

/// Keeps the dossiers of a few orders, and asks again whenever one of those orders changes.
class Dossiers : public QObject {
    Q_OBJECT

public:
    explicit Dossiers(Desk& desk);

    /// Forgets every other order. Only the first few of a long list are asked about.
    void keep(std::span<const OrderId> orders);
    /// The same for the last messages to one courier.
    void keep(std::optional<CourierId> courier);
    const std::vector<CourierMessage>& messages() const { return m_messages; }
    /// An empty one if nothing is known yet.
    const Dossier& of(OrderId order) const;
    /// The live row, or else the stored one; null if neither is at hand.
    const Order* orderOf(OrderId order) const;

signals:
    void answered();

private:
    struct Kept {
        Dossier dossier;
        bool current = false;
    };

    void ask(OrderId order);
    void noteChanges(const Event& event);

    Desk& m_desk;
    std::map<OrderId, Kept> m_kept;
    std::optional<CourierId> m_courier;
    std::vector<CourierMessage> m_messages;
    bool m_messagesCurrent = false;
};

} // namespace tiffin::ui
