#pragma once

#include "ui/kitchen/ticket_layout.h"

#include <QCoreApplication>

class QPainter;

namespace tiffin::ui {

/// Paints a card, or one piece of it.
class TicketPainter {
    Q_DECLARE_TR_FUNCTIONS(TicketPainter)

public:
    struct State {
        /// The key that chooses it, or zero.
        int slot = 0;
        bool chosen = false;
        std::optional<TicketId> chosenLine;
        /// Its last command has had no answer yet.
        bool busy = false;
    };

    TicketPainter(QPainter& painter, const TicketType& type, const TicketCard& card, const State& state);

    void paint(const CardPiece& piece);

private:
    void paintStrip(const CardStrip& strip);
    void paintHeading(const CardStrip& strip);
    void paintBanner(const QRect& box, const Chip& banner);
    void paintDish(const CardStrip& strip, const DishLine& line);
    void paintMark(const QRect& square, const DishLine& line);
    void paintBoxed(const CardStrip& strip, Icon icon, const QColor& fill, const QColor& ink);
    void paintButton(const QRect& box);
    /// An icon and a text from the start of the box.
    void paintLabel(const QRect& box, Icon icon, const QString& text, const QFont& font, const QColor& ink);
    /// The band behind the heading, and the colour of what stands on it.
    std::pair<QColor, QColor> headingColours() const;
    /// A part of the card, mirrored where the language reads from the right.
    QRect placed(const QRect& part) const;

    QPainter& m_painter;
    const TicketType& m_type;
    const TicketCard& m_card;
    State m_state;
    QRect m_box;
};

} // namespace tiffin::ui
