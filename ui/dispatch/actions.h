#pragma once

#include "protocol/orders.h"
#include "ui/dispatch/draft.h"
#include "ui/dispatch/errands.h"

#include <QObject>

class QAction;

namespace tiffin::ui {

class Desk;

/// What can be done to the selection, declared once for the keys, the buttons and the menu. An action that
/// does not apply is invisible.
class Actions : public QObject {
    Q_OBJECT

public:
    /// The keys work anywhere within `screen`.
    Actions(Desk& desk, QWidget* screen);

    const QList<QAction*>& overrides() const { return m_overrides; }
    /// One for each errand.
    const QList<QAction*>& errands() const { return m_errands; }
    /// One for each status. The transition table says which are visible. They move the selected order, or the
    /// next stop of a courier who works by voice.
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
    /// The order is as it was when the action was offered.
    void moveAsked(const tiffin::Order& order, tiffin::Status to);
    void extraAdded(QAction* action);
    void refreshed();

private:
    std::optional<Draft> draftFor(Intent intent) const;
    std::optional<Draft> reordering() const;
    void addErrands(QWidget* screen);
    const Order* orderToMove() const;
    void refreshMoves();

    Desk& m_desk;
    QList<QAction*> m_overrides;
    QList<QAction*> m_errands;
    QList<QAction*> m_moves;
    QList<QAction*> m_extras;
    std::vector<std::function<bool()>> m_extraTests;
    std::optional<Order> m_moved;
    bool m_suspended = false;
};

} // namespace tiffin::ui
