#pragma once

#include "protocol/alerts.h"
#include "ui/dispatch/draft.h"

#include <QObject>

#include <deque>

namespace tiffin::ui {

class DispatchView;

/// Carries out one remedy, a command at a time, says how it went, and deletes itself.
///
/// Each order goes with the version that the dispatcher was shown, so one that another console has dealt with
/// meanwhile is refused, and the rest go on.
class Remedying : public QObject {
    Q_OBJECT

public:
    Remedying(DispatchView& view, const Alert& alert, const Remedy& remedy);

signals:
    void finished();

private:
    void plan(const Alert& alert, const Remedy& remedy);
    void planCondition(const Alert& alert, const Remedy& remedy);
    void planMoves(const Remedy& remedy, Status to, std::optional<EndReason> reason);
    void planPushBack(const Remedy& remedy);
    void planReassignment(const Reassignment& wanted);
    template <Message M>
    void plan(M command);
    template <class Reply>
    void note(const Result<Reply>& reply);
    void next();
    void report();

    DispatchView& m_view;
    Grounds m_grounds;
    QString m_summary;
    std::deque<std::function<void()>> m_steps;
    int m_succeeded = 0;
    std::optional<Error> m_refusal;
    std::optional<UndoOverride> m_undo;
    bool m_onlyWrites = false;
};

/// The remedy as an intervention with a full preview, if it is one.
std::optional<Draft> draftOf(const Remedy& remedy, const Alert& alert, const DispatchView& view);

} // namespace tiffin::ui
