#pragma once

#include "protocol/rewind.h"
#include "ui/dispatch/parts/sheet_row.h"

#include <QElapsedTimer>
#include <QWidget>

namespace tiffin::ui {

class Desk;
class LegStrip;
class Label;
class Rewinder;
class Sheet;

/// Answers "why was this order late?" in the inspector's place. It has hindsight, whatever moment is shown,
/// and each of its steps rewinds the console to when that began.
class StoryPanel : public QWidget {
    Q_OBJECT

public:
    StoryPanel(Desk& desk, Rewinder& rewinder, OrderId order);

signals:
    void dismissed();

private:
    void ask();
    void refresh();
    void followSelection();
    void jumpTo(Time moment);
    SheetRow rowOf(const OrderLeg& leg);
    SheetRows incidents();

    Desk& m_desk;
    Rewinder& m_rewinder;
    OrderId m_order;
    std::optional<OrderStory> m_story;
    QElapsedTimer m_sinceAsked;
    Label* m_title;
    Label* m_subject;
    LegStrip* m_strip;
    Sheet* m_sheet;
};

} // namespace tiffin::ui
