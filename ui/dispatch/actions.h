#pragma once

#include "protocol/orders.h"
#include "ui/dispatch/draft.h"
#include "ui/dispatch/errands.h"

#include <QObject>

class QAction;

namespace tiffin::ui {

class Desk;
class Dossiers;

/// What can be done to the selection, declared once for the keys, the buttons and the menu. An action that
/// does not apply is invisible.
class Actions : public QObject {
    Q_OBJECT

public:
    /// The keys work anywhere within `screen`.
    Actions(Desk& desk, const Dossiers& dossiers, QWidget* screen);

    const QList<QAction*>& overrides() const { return m_overrides; }
    /// One for each errand.
    const QList<QAction*>& errands() const { return m_errands; }
    /// One for each status. The transition table says which are visible. They move the selected orders, or
    /// the next stop of a courier who works by voice.
    const QList<QAction*>& moves() const { return m_moves; }

    /// Those that other parts of the console have added.
    const QList<QAction*>& extras() const { return m_extras; }

    void addExtra(QAction* action, std::function<bool()> applies);
    void refresh();
    /// Nothing else is started while an override is previewed.
    void setSuspended(bool suspended);

signals:
    void overrideAsked(const tiffin::ui::Draft& draft);
    void errandAsked(tiffin::ui::Errand errand);
    /// The orders are as they were when the action was offered.
    void moveAsked(const std::vector<tiffin::Order>& orders, tiffin::Status to);
    void extraAdded(QAction* action);
    void refreshed();

private:
    std::optional<Draft> draftFor(Intent intent) const;
    std::optional<Draft> reordering() const;
    std::optional<Draft> aboutCourier(Intent intent) const;
    bool appliesTo(Intent intent, const Order& order) const;
    void addOverrides(QWidget* screen);
    void addErrands(QWidget* screen);
    std::vector<Order> ordersToMove() const;
    /// Those that all of them can make.
    std::vector<Status> movesOf(const std::vector<Order>& orders) const;
    void refreshMoves();

    Desk& m_desk;
    const Dossiers& m_dossiers;
    QList<QAction*> m_overrides;
    QList<QAction*> m_errands;
    QList<QAction*> m_moves;
    QList<QAction*> m_extras;
    std::vector<std::function<bool()>> m_extraTests;
    std::vector<Order> m_moved;
    bool m_suspended = false;
};

} // namespace tiffin::ui
