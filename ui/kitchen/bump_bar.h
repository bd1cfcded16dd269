#pragma once

#include "ui/kitchen/ticket_card.h"

#include <QWidget>

#include <map>

class QBoxLayout;

namespace tiffin::ui {

class Label;
class TicketBoard;

/// The keys of a board, and the same as buttons for a finger. Its actions belong to the board.
class BumpBar : public QWidget {
    Q_OBJECT

public:
    explicit BumpBar(TicketBoard& board, QWidget* parent = nullptr);

    /// An action that answers to its keys while the board has the keyboard.
    QAction* addKey(const char* name, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> effect);
    /// The same, with a button that shows its first key.
    QAction* addButton(const char* name, const QString& text, const QList<QKeySequence>& keys,
                       std::function<void()> effect);

private:
    void addStep(CookStep step, const char* name, const QString& text, const QList<QKeySequence>& keys);
    void addPager();
    void addMoves();
    void follow();

    TicketBoard& m_board;
    QBoxLayout* m_buttons;
    std::map<CookStep, QAction*> m_steps;
    Label* m_beyond;
    Label* m_page;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
};

} // namespace tiffin::ui
