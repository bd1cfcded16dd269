#pragma once

#include "ui/dispatch/chooser.h"

class QPushButton;

namespace tiffin::ui {

/// The couriers who could take the orders, best first. Any other on shift is found by name.
class CourierChooser final : public Chooser {
    Q_OBJECT

public:
    CourierChooser(Desk& desk, PreviewOverride wanted);

    std::optional<PreviewOverride> wanted() const override;
    bool adopt(CourierId courier) override;

private:
    void relist() override;
    std::vector<CourierId> listed() const;
    SheetRow itemOf(const Courier& courier);

    PreviewOverride m_wanted;
    std::vector<CourierChoice> m_ranking;
    /// Chosen without being ranked, such as by a drop.
    std::optional<CourierId> m_unranked;
};

/// The orders that could join some others, those from the nearest restaurants first.
class PartnerChooser final : public Chooser {
    Q_OBJECT

public:
    PartnerChooser(Desk& desk, std::vector<OrderId> orders);

    std::optional<PreviewOverride> wanted() const override;

private:
    void relist() override;

    std::vector<OrderId> m_orders;
    std::optional<OrderId> m_partner;
};

/// A courier's stops, of which the chosen one can be moved up or down.
class SequenceChooser final : public Chooser {
    Q_OBJECT

public:
    SequenceChooser(Desk& desk, PreviewOverride wanted);

    std::optional<PreviewOverride> wanted() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void relist() override;
    bool canShift(int by) const;
    void shift(int by);

    PreviewOverride m_wanted;
    std::vector<Stop> m_before;
    int m_chosen = 0;
    QPushButton* m_earlier;
    QPushButton* m_later;
};

} // namespace tiffin::ui
