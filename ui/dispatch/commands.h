#pragma once

#include "ui/dispatch/proposer.h"

#include <QObject>

namespace tiffin::ui {

class Desk;
class Toast;

/// Sends what the dispatcher has confirmed, says how it went, and keeps the way back from the last override.
class Commands : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over the toast's parent.
    Commands(Desk& desk, Toast* toast);

    void carryOut(const Proposal& proposal);
    /// Asks for a reason first, where the move needs one. Each order moves or is refused on its own.
    void move(const std::vector<Order>& orders, Status to);
    /// Each trip is made or refused on its own.
    void approve(const std::vector<AssignTrip>& trips);
    /// Says what an override did, and makes it the one that is undone next.
    void offerUndo(const QString& summary, UndoOverride undo);
    /// After something that cannot be undone, so that the key does not reach past it.
    void forgetUndo() { m_undo.reset(); }
    void undo();

signals:
    /// An intervention was carried out or refused.
    void concluded();
    void overrideAsked(const tiffin::ui::Draft& draft);

private:
    /// What has become so far of commands that were sent together.
    struct Tally;

    template <Message M>
    void conclude(const M& command, const QString& summary, Result<typename M::Reply> reply);
    void askReason(const std::vector<Order>& orders, Status to, const OverridePreview& effect);
    void send(const std::vector<Order>& orders, const MoveOrder& move);
    /// Counts one reply, and reports once all have come.
    void count(Tally& tally, const QString& orders, const Error* refusal);
    void report(const Error* refusal, const QString& success);

    Desk& m_desk;
    Toast* m_toast;
    std::optional<UndoOverride> m_undo;
    bool m_askingReason = false;
};

} // namespace tiffin::ui
