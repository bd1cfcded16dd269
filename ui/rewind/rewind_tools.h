#pragma once

#include "core/ids.h"
#include "ui/manage/section.h"

#include <QObject>
#include <QPointer>

namespace tiffin {
class RewindingClient;
}

namespace tiffin::ui {

class DispatchView;
class Rewinder;
class StoryPanel;

/// All that rewinding adds to a console.
class RewindTools : public QObject {
    Q_OBJECT

public:
    /// The dispatch view's desk must be on the same client.
    RewindTools(RewindingClient& client, DispatchView& dispatch, QWidget& console);

    Rewinder& rewinder() const { return *m_rewinder; }
    /// The strip for the console's own window or a detached one. It shows and hides itself.
    QWidget* makeBar(QWidget& window) const;
    /// For the Insights view.
    Section section();
    /// Selects the order on the dispatch view, and says there why it was late.
    void explain(OrderId order);

signals:
    void dispatchAsked();

private:
    bool isWorthExplaining() const;

    DispatchView& m_dispatch;
    Rewinder* m_rewinder;
    QPointer<StoryPanel> m_story;
};

} // namespace tiffin::ui
