#pragma once

#include "ui/dispatch/chooser.h"

class QPushButton;

namespace tiffin::ui {

/// Couriers, best first. Any other on shift is found by name.
class CourierChooser : public Chooser {
    Q_OBJECT

public:
    bool adopt(CourierId courier) override;

protected:
    /// `reaching` words the time at which a courier would have the orders.
    CourierChooser(Desk& desk, std::optional<CourierId> courier, QString reaching);

    /// Asks for the ranking, and takes the best unless a courier is chosen.
    template <Message M>
    void rank(M query);
    /// None while no listed courier is chosen.
    std::optional<CourierId> chosen() const;
    /// Whether the ranking has come, and has nobody.
    bool hasNobody() const { return m_ranked && m_ranking.empty() && !m_courier; }

private:
    void showRanking(const Result<std::vector<CourierChoice>>& reply);
    void relist() override;
    std::vector<CourierId> listed() const;
    SheetRow itemOf(const Courier& courier);

    QString m_reaching;
    std::optional<CourierId> m_courier;
    std::vector<CourierChoice> m_ranking;
    bool m_ranked = false;
    /// Chosen without being ranked, such as by a drop.
    std::optional<CourierId> m_unranked;
};

/// Who gets orders that are assigned, batched or split.
class TripChooser final : public CourierChooser {
    Q_OBJECT

public:
    TripChooser(Desk& desk, PreviewOverride wanted);

    void propose(Listener answer) override;

private:
    PreviewOverride m_wanted;
};

/// Who takes over a stranded courier's load.
class TakerChooser final : public CourierChooser {
    Q_OBJECT

public:
    TakerChooser(Desk& desk, CourierId stranded, std::optional<CourierId> taker);

    void propose(Listener answer) override;

private:
    Proposal proposalOf(const HandOverPreview& preview) const;

    CourierId m_stranded;
};

/// The orders that could join some others, those from the nearest restaurants first.
class PartnerChooser final : public Chooser {
    Q_OBJECT

public:
    PartnerChooser(Desk& desk, std::vector<OrderId> orders);

    void propose(Listener answer) override;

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

    void propose(Listener answer) override;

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
