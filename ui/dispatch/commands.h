#pragma once

#include "protocol/dispatch.h"
#include "ui/dispatch/draft.h"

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

    void carryOut(const Draft& draft, const OverridePreview& preview);
    /// Asks for a reason first, where the move needs one.
    void move(const Order& order, Status to);
    void undo();

signals:
    /// An override was carried out or refused.
    void concluded();

private:
    QString summaryOf(const Draft& draft, const OverridePreview& preview) const;
    void conclude(const QString& summary, Result<UndoOverride> reply);
    void askReason(const Order& order, Status to, const OverridePreview& effect);
    void send(const MoveOrder& move, Actor actor = Actor::dispatcher());
    void report(const Error* refusal, const QString& success);

    Desk& m_desk;
    Toast* m_toast;
    std::optional<UndoOverride> m_undo;
    bool m_askingReason = false;
};

} // namespace tiffin::ui
