#pragma once

#include "ui/kitchen/ticket_card.h"

#include <QFont>
#include <QHash>
#include <QRect>

#include <span>

namespace tiffin::ui {

TIFFIN_ENUM(StripKind, Heading, Continued, Banner, Dish, Aside, Change, Option, Note, Allergens, Gap, Button,
            More)

/// One line of type on a card, or its heading or button.
struct CardStrip {
    StripKind kind = StripKind::Gap;
    QString text;
    /// Of the card's lines, or of its banners. The card's own note has none.
    int index = -1;
    /// Whether it begins and ends a text that is wrapped.
    bool first = true;
    bool last = true;
    QRect box;
};

/// A card, or as much of a long one as its column holds.
struct CardPiece {
    std::size_t card = 0;
    int page = 0;
    QRect box;
    std::vector<CardStrip> strips;
};

/// The sizes of a board's type, all in proportion to that of a dish's name.
struct TicketType {
    int em = 17;

    int of(double ems) const { return qRound(em * ems); }
    int margin() const { return of(0.55); }
    /// Where a dish's name, and all that is said of it, begins.
    int indent() const { return of(2.2); }
    /// The width of the mark that bumps one dish.
    int mark() const { return of(2.3); }
    QFont font(StripKind kind) const;
};

/// Runs cards down the columns of one page after another, as a newspaper does. No word is cut short: a card
/// that is taller than a column goes on in the next.
class TicketLayout {
public:
    /// The type grows with `screen`, and the cards fill `board`.
    std::vector<CardPiece> flow(std::span<const TicketCard> cards, QSize board, QSize screen);
    const TicketType& type() const { return m_type; }

private:
    std::vector<CardStrip> stripsOf(const TicketCard& card);
    void addLine(std::vector<CardStrip>& strips, const DishLine& line, int index);
    void addText(std::vector<CardStrip>& strips, StripKind kind, const QString& text, int index);
    CardStrip stripOf(StripKind kind, double ems, int index = -1) const;

    TicketType m_type;
    int m_width = 0;
    /// Wrapping is the dear part, and the same texts come four times a second.
    QHash<std::pair<QString, int>, QStringList> m_wrapped;
};

} // namespace tiffin::ui
