#pragma once

#include "ui/dispatch/proposer.h"
#include "ui/forms/place_field.h"

class QLineEdit;

namespace tiffin::ui {

class TimeField;

/// Fields in the preview's narrow column, of which the first is the order's door.
class DoorEditor : public Proposer {
    Q_OBJECT

protected:
    explicit DoorEditor(Desk& desk);

    void addField(const QString& label, QWidget* field);
    void addDoor(const Order& order, const OrderDetails& details);
    /// Whether the address has been typed over without a place being chosen.
    bool lacksPlace() const;
    static EmptyState askForPlace();
    /// None while it is as it was.
    std::optional<PlaceOrder::Dropoff> newDoor() const;

private:
    PlaceField* m_place = nullptr;
    std::optional<ChosenPlace> m_door;
};

/// The address, time and notes of a live order. What it sends is guarded by the version that it opened on.
class OrderEditor final : public DoorEditor {
    Q_OBJECT

public:
    OrderEditor(Desk& desk, OrderId order);

    void propose(Listener answer) override;

private:
    EditOrder wanted() const;
    Proposal proposalOf(const EditOrder& edit, const OverridePreview& effect) const;

    Order m_order;
    QString m_formerNotes;
    TimeField* m_time;
    QLineEdit* m_notes;
    bool m_timeTouched = false;
};

/// A failed order as it would be sent again, perhaps to another door.
class ResendEditor final : public DoorEditor {
    Q_OBJECT

public:
    ResendEditor(Desk& desk, OrderId order);

    void propose(Listener answer) override;

private:
    Proposal proposalOf(const OverridePreview& effect) const;

    std::optional<Result<OrderRecord>> m_record;
};

} // namespace tiffin::ui
