#pragma once

#include "ui/dining/table_actions.h"
#include "ui/widgets/chip.h"

#include <QWidget>

class QFrame;
class QPushButton;

namespace tiffin::ui {

class Label;
class LineList;

/// The empty card at the side of the dining room, with a column to fill.
QFrame* makeSidePanel();

/// The chosen table: its party's rounds and what can be done for it, or else how to seat one.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(const TableActions& actions, QWidget* parent = nullptr);

    /// `unsent` is how many portions wait on the order pad.
    void present(const Room& room, const DiningTable& table, int unsent, Time now, const City& city);
    LineList& items() const { return *m_items; }
    LineList& bookings() const { return *m_bookings; }

signals:
    void seatingAsked(int guests);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* makeButton(Task task, const QString& text);
    QWidget* makePartyButtons();
    QWidget* makePartySizes();
    void presentParty(const Party& party, int unsent, Time now, const City& city);
    void presentVacancy(const Room& room, const DiningTable& table, Time now, const City& city);

    const TableActions& m_actions;
    std::map<Task, QPushButton*> m_buttons;
    Chip m_state;
    TableId m_table;
    Label* m_title;
    Label* m_summary;
    Label* m_notes;
    Label* m_wanted;
    LineList* m_items;
    LineList* m_bookings;
    QWidget* m_partyButtons;
    QWidget* m_partySizes;
};

} // namespace tiffin::ui
