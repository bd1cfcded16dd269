#pragma once

#include "protocol/alerts.h"
#include "ui/dispatch/parts/pane.h"

class QPushButton;

namespace tiffin::ui {

class AlertPages;
class AlertRows;
class Desk;
class DispatchView;
class Refresher;

/// What needs the dispatcher now, the most pressing first, and the keys that deal with it.
class AlertPane : public Pane {
    Q_OBJECT

public:
    explicit AlertPane(DispatchView& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addKeys();
    QAction* addKey(const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const QString& hint);
    void addWayIn(const char* name, const QString& text, const QKeySequence& key, QPushButton* tab);
    void followPick();

    void ask();
    /// Drops the pick, and asks for the rows of another page or filter.
    void askAfresh();
    void startOver();
    void take(AlertList list);
    void renewClaims();
    void selectPicked();
    void goToList(QPushButton* tab);

    void applyBest();
    void previewBest();
    void showRemedies(QPoint globalPosition);
    void apply(const Alert& alert, const Remedy& remedy, bool previews);
    /// Whether the remedy needs asking for a second time, and this is the first.
    bool warnsFirst(const Alert& alert, const Remedy& remedy);
    void toggleClaim();
    void snooze(const QString& key, Seconds span);
    template <Message M>
    void mark(M command);

    DispatchView& m_view;
    Desk& m_desk;
    AlertRows* m_rows;
    AlertPages* m_pages;
    Refresher* m_refresher = nullptr;
    QWidget* m_keys;
    QAction* m_claim = nullptr;
    /// Those that need an alert to be picked.
    QList<QAction*> m_actions;

    /// The event, the refresh of the estimates and the filter that the rows were asked for.
    std::optional<std::tuple<std::int64_t, std::int64_t, int>> m_askedFor;
    bool m_asking = false;
    bool m_remedying = false;
    bool m_selecting = false;
    /// Whether the keyboard moves on to the next alert, once the one that was acted on has left.
    bool m_movesOn = false;
    /// The row to pick once the rows of another page or filter have come.
    std::optional<int> m_landing;
    std::optional<std::pair<QString, RemedyKind>> m_warnedOf;
    /// When somebody last used this console, by the city's clock.
    Time m_usedAt;
};

} // namespace tiffin::ui
