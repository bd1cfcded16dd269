#pragma once

#include "ui/restaurant/card.h"
#include "ui/widgets/empty_state.h"

#include <QFrame>

#include <ranges>

class QHBoxLayout;
class QPushButton;
class QScrollArea;

namespace tiffin::ui {

/// How a column sizes its cards. Type grows with a card's width as far as the column's height allows, and
/// a wide column sets cards side by side.
struct CardSizing {
    int leastEm = 13;
    int mostEm = 16;
    int emsAcross = 24;
    int laneWidth = 340;
};

/// A titled, scrolling queue of cards, which says how many are out of sight.
class CardColumn : public QFrame {
    Q_OBJECT

public:
    CardColumn(const QString& title, EmptyState empty, CardSizing sizing, QWidget* parent = nullptr);

    QString title() const { return m_title; }
    /// Puts a button at the far end of the heading.
    void addButton(QPushButton* button);
    /// A word beside the count; an empty one for none.
    void setNotice(const Chip& notice);
    /// What it says to do while it has no cards.
    QString advice() const { return m_empty.advice; }
    void setAdvice(const QString& advice);

    /// Shows the rows in this order, keeping each card that it has by its id. Of a very long queue, only the
    /// part that has been scrolled to is described.
    template <class Row, class Describe>
    void present(const std::vector<const Row*>& rows, Describe describe)
    {
        std::vector<CardContent> contents;
        for (const auto* row : rows | std::views::take(m_reach))
            contents.push_back(describe(*row));
        setCards(std::move(contents), static_cast<int>(rows.size()));
    }
    void clear();

    const std::vector<Card*>& cards() const { return m_cards; }
    int lanes() const;
    /// Gives it the focus and scrolls to it.
    void bringForward(Card* card);

signals:
    void picked(std::int64_t id);
    /// The card with the focus has gone, and was the last.
    void emptied();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr int cardsAtOnce = 40;

    void setCards(std::vector<CardContent> contents, int total);
    void dismiss(Card* card, std::size_t formerIndex);
    void arrange(void (Card::*put)(const QRect&));
    void showOverflow();
    QPushButton* makeOverflowButton(const char* name, int direction);
    void paintHeading(QPainter& painter);

    QString m_title;
    EmptyState m_empty;
    CardSizing m_sizing;
    Chip m_notice;
    QHBoxLayout* m_heading;
    QScrollArea* m_scroll;
    QWidget* m_sheet;
    QPushButton* m_above;
    QPushButton* m_below;
    std::vector<Card*> m_cards;
    int m_total = 0;
    int m_reach = cardsAtOnce;
};

} // namespace tiffin::ui
