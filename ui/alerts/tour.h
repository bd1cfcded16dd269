#pragma once

#include "ui/dispatch/desk.h"

#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class DispatchView;
class Label;

/// Shows a newcomer one batch and one override on the demo's own city, in a few lines above the map.
class Tour : public QWidget {
    Q_OBJECT

public:
    /// The action that starts it goes to the window.
    Tour(DispatchView& view, QWidget& window);

    /// Does nothing if it has ever been offered to this user.
    void offerOnce();

signals:
    /// It needs the dispatch screen in front.
    void started();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    enum class Step : std::uint8_t { Offer, AwaitBatch, Batch, Override, Desk, Over };

    QPushButton* addButton(const char* name, const QKeySequence& key);
    void advance();
    void enter(Step step);
    void showBatch();
    void showOverride();
    void showDesk();
    void say(const QString& title, const QString& text, const QString& onward);
    void follow(const Event& event);

    DispatchView& m_view;
    ui::Desk& m_desk;
    Label* m_title;
    Label* m_text;
    QPushButton* m_next;
    QPushButton* m_skip;
    Step m_step = Step::Over;
    /// The order that is overridden.
    OrderId m_order;
    ui::Desk::Hold m_hold;
};

} // namespace tiffin::ui
