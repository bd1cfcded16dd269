#pragma once

#include "ui/dining/room.h"

#include <QCoreApplication>

class QAction;
class QWidget;

namespace tiffin::ui {

/// What a waiter can do, most of it to the table that is chosen.
TIFFIN_ENUM(Task, Seat, Ready, Order, Serve, Fire, Hold, Bill, Answer, Move, Join, Release, EditParty,
            EndVisit, GuestLink, NextWaiting, Book, EditPlan)

/// An action for each task, named as "dining.serve", with its key while the focus is in `holder`.
class TableActions {
    Q_DECLARE_TR_FUNCTIONS(TableActions)

public:
    TableActions(QWidget* holder, const std::function<void(Task)>& perform);

    QAction* operator[](Task task) const { return m_actions.at(task); }
    /// Enables those that suit the table, which may be null.
    void present(const Room& room, const DiningTable* table, bool mayEditPlan);
    /// The obvious next step at a table, for Enter.
    Task nextStep(const Party* party) const;

private:
    std::map<Task, QAction*> m_actions;
};

} // namespace tiffin::ui
