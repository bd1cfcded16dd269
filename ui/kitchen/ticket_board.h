#pragma once

#include "ui/kitchen/ticket_layout.h"
#include "ui/widgets/empty_state.h"

#include <QDeadlineTimer>
#include <QWidget>

#include <map>
#include <set>

namespace tiffin::ui {

/// A kitchen screen's cards, a page at a time. One card, or one dish on it, is chosen.
class TicketBoard : public QWidget {
    Q_OBJECT

public:
    explicit TicketBoard(QWidget* parent = nullptr);

    void present(std::vector<TicketCard> cards, const EmptyState& empty);
    const std::vector<TicketCard>& cards() const { return m_cards; }
    /// Null while there is no card.
    const TicketCard* chosen() const;
    std::optional<TicketId> chosenLine() const { return m_line; }

    int page() const { return m_page; }
    int pageCount() const { return m_pieces.empty() ? 1 : m_pieces.back().page + 1; }
    /// The cards that begin on later pages.
    std::span<const TicketCard> cardsBeyond() const;
    void turnTo(int page);
    void moveByCard(int cards);
    void moveByLine(int lines);
    /// The first card on the page is 1.
    void chooseSlot(int slot);

    /// Asks for a step of what is chosen. With none, for the one that it waits for.
    void take(std::optional<CookStep> step = {});
    void setBusy(const CardKey& card, bool busy);
    /// A card that has just moved or changed its button takes no tap, so that a double tap does not hit the
    /// next order. This ends that moment.
    void comeToRest();
    /// Where a part of a card is on this page: its heading or button, or one of its dishes. Empty if it is
    /// not.
    QRect boxOf(const CardKey& card, StripKind kind, std::optional<TicketId> line = {}) const;

signals:
    void asked(const tiffin::ui::TicketCard& card, tiffin::ui::CookStep step,
               std::optional<tiffin::TicketId> line);
    /// The choice or the page has changed.
    void moved();
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void layOut();
    void choose(std::size_t card, std::optional<TicketId> line = {});
    void keepChoiceInSight();
    void tap(const CardPiece& piece, const CardStrip& strip, int x);
    void ask(std::size_t card, std::optional<CookStep> step, std::optional<TicketId> line);
    std::vector<std::size_t> cardsOnPage() const;
    QRect visual(const QRect& box) const;

    std::vector<TicketCard> m_cards;
    EmptyState m_empty;
    TicketLayout m_layout;
    std::vector<CardPiece> m_pieces;
    int m_page = 0;
    /// When a board that nobody has touched goes back to its first page.
    QDeadlineTimer m_homing;
    CardKey m_chosen;
    std::size_t m_chosenIndex = 0;
    std::optional<TicketId> m_line;
    std::set<CardKey> m_busy;
    /// Where each card's button was and what it did, and until when those that changed take no tap.
    std::map<CardKey, std::pair<QRect, std::optional<CookStep>>> m_places;
    std::map<CardKey, QDeadlineTimer> m_restless;
    /// The same for keys, which follow a card that moves.
    QDeadlineTimer m_newChoice;
    int m_wheel = 0;
};

} // namespace tiffin::ui
