#include "ui/kitchen/ticket_painter.h"

#include "ui/widgets/painting.h"

#include <QPainter>

namespace tiffin::ui {
namespace {

QRect squareAt(int left, const QRect& row, int side)
{
    return {left, row.y() + (row.height() - side) / 2, side, side};
}

/// The part of a strip that its type is centred in, below any air.
QRect footOf(const QRect& strip, int height)
{
    return strip.adjusted(0, strip.height() - height, 0, 0);
}

} // namespace

TicketPainter::TicketPainter(QPainter& painter, const TicketType& type, const TicketCard& card,
                             const State& state)
    : m_painter(painter), m_type(type), m_card(card), m_state(state)
{
}

void TicketPainter::paint(const CardPiece& piece)
{
    m_box = piece.box;
    const double radius = m_type.of(0.45);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintBox(m_painter, m_box, radius, m_card.held ? theme().panel : theme().card);
    for (const auto& strip : piece.strips)
        paintStrip(strip);

    const double width = m_state.chosen ? m_type.of(0.18) : 1;
    QPen edge(m_state.chosen ? theme().ink(Tone::Accent) : theme().outline, width);
    if (m_card.held && !m_state.chosen)
        edge.setDashPattern({5, 4});
    m_painter.setPen(edge);
    m_painter.setBrush(Qt::NoBrush);
    const double inset = width / 2;
    m_painter.drawRoundedRect(QRectF(m_box).adjusted(inset, inset, -inset, -inset), radius - inset,
                              radius - inset);
    m_painter.restore();
}

void TicketPainter::paintStrip(const CardStrip& strip)
{
    const auto index = static_cast<std::size_t>(strip.index);
    if (strip.kind == StripKind::Banner)
        return paintBanner(strip.box, m_card.banners[index]);
    if (strip.index >= 0 && m_card.lines[index].ticket == m_state.chosenLine)
        m_painter.fillRect(strip.box, theme().selected);
    const auto font = m_type.font(strip.kind);
    const auto text = placed(strip.box.adjusted(m_type.indent(), 0, -m_type.margin(), 0));
    switch (strip.kind) {
    case StripKind::Heading:
    case StripKind::Continued:
        return paintHeading(strip);
    case StripKind::Dish:
        return paintDish(strip, m_card.lines[index]);
    case StripKind::Aside:
        paintText(m_painter, text, strip.text, font, theme().mutedText);
        break;
    case StripKind::Option:
        if (strip.first)
            paintIcon(m_painter, Icon::ChevronRight,
                      placed(squareAt(m_box.x() + m_type.of(1.1), strip.box, m_type.of(0.9))),
                      theme().ink(Tone::Accent));
        paintText(m_painter, text, strip.text, font, theme().ink(Tone::Accent));
        break;
    case StripKind::Change:
        return paintBoxed(strip, Icon::Swap, theme().ink(Tone::Danger), theme().onInk);
    case StripKind::Note:
        return paintBoxed(strip, Icon::Note, theme().wash(Tone::Warning), theme().ink(Tone::Warning));
    case StripKind::Allergens:
        return paintBoxed(strip, Icon::Alert, theme().ink(Tone::Batch), theme().onInk);
    case StripKind::Button:
        return paintButton(strip.box);
    case StripKind::More:
        paintText(m_painter, strip.box, tr("More of this card follows"), font, theme().ink(Tone::Warning),
                  Qt::AlignHCenter);
        break;
    case StripKind::Banner:
    case StripKind::Gap:
        break;
    }
}

std::pair<QColor, QColor> TicketPainter::headingColours() const
{
    const auto tone = m_card.timer.tone;
    if (m_card.held)
        return {theme().panel, theme().mutedText};
    // Not the solid red of a late card, which is still to be cooked.
    if (m_card.timer.icon == Icon::Slash)
        return {theme().wash(tone), theme().ink(tone)};
    if (tone == Tone::Neutral)
        return {blend(theme().card, theme().outline, 0.6), theme().text};
    if (tone == Tone::Info)
        return {blend(theme().card, theme().ink(tone), 0.25), theme().text};
    return {theme().ink(tone), theme().onInk};
}

void TicketPainter::paintHeading(const CardStrip& strip)
{
    const auto& box = strip.box;
    const auto [fill, ink] = headingColours();
    const int radius = m_type.of(0.45);
    paintBox(m_painter, box, radius, fill);
    m_painter.fillRect(box.adjusted(0, radius, 0, 0), fill);
    auto row = box.adjusted(m_type.margin(), 0, -m_type.margin(), 0);
    if (strip.kind == StripKind::Continued) {
        paintText(m_painter, row, tr("%1, continued").arg(m_card.title), m_type.font(StripKind::Dish), ink);
        return;
    }
    auto below = QRect(row.x(), box.y() + m_type.of(1.75), row.width(), m_type.of(1.2));
    const auto small = m_type.font(StripKind::Aside);
    if (m_state.slot > 0) {
        const auto cap = placed(squareAt(below.right() - below.height() + 2, below, below.height() - 2));
        paintBox(m_painter, cap, 4, {}, blend(fill, ink, 0.5));
        paintText(m_painter, cap, QLocale().toString(m_state.slot), small, ink, Qt::AlignHCenter);
        below.setRight(below.right() - m_type.of(1.4));
    }
    paintLabel(below, m_card.taker.icon, m_card.taker.text, small, ink);

    row.setRect(row.x(), box.y() + m_type.of(0.15), row.width(), m_type.of(1.65));
    const auto font = m_type.font(StripKind::Dish);
    const int timer = qRound(textWidth(m_card.timer.text, font)) + m_type.of(1.35);
    paintLabel(row.adjusted(row.width() - timer, 0, 2, 0), m_card.timer.icon, m_card.timer.text, font, ink);
    row.setRight(row.right() - timer - m_type.of(0.3));
    const auto large = m_type.font(StripKind::Heading);
    paintText(m_painter, placed(row), m_card.title,
              textWidth(m_card.title, large) <= row.width() ? large : fontOf(m_type.of(0.92), QFont::Bold),
              m_card.held ? theme().text : ink);
}

void TicketPainter::paintBanner(const QRect& box, const Chip& banner)
{
    const bool quiet = banner.tone == Tone::Neutral;
    m_painter.fillRect(box, quiet ? theme().hover : theme().ink(banner.tone));
    paintLabel(box.adjusted(m_type.margin(), 0, -m_type.of(0.3), 0), banner.icon, banner.text,
               m_type.font(quiet ? StripKind::Aside : StripKind::Banner),
               quiet ? theme().text : theme().onInk);
}

void TicketPainter::paintDish(const CardStrip& strip, const DishLine& line)
{
    const bool voided = line.state == TicketState::Voided;
    const bool passed = line.state == TicketState::Ready && m_card.timer.tone != Tone::Good;
    const auto ink = voided || passed || m_card.held ? theme().mutedText : theme().text;
    const auto row = footOf(strip.box, m_type.of(1.25));
    auto font = m_type.font(StripKind::Dish);
    if (strip.first) {
        if (strip.index > 0)
            m_painter.fillRect(QRect(row.x() + 1, strip.box.y(), row.width() - 2, 1), theme().line);
        // More than one is what gets overlooked.
        const auto count = placed({row.x() + m_type.of(0.4), row.y(), m_type.of(1.55), row.height()});
        if (line.quantity > 1)
            paintBox(m_painter, count, 4, ink);
        paintText(m_painter, count, QLocale().toString(line.quantity),
                  fontOf(m_type.of(line.quantity > 99 ? 0.65 : 1), QFont::Bold),
                  line.quantity > 1 ? theme().card : ink, Qt::AlignHCenter);
        paintMark(placed(squareAt(row.right() - m_type.of(1.8), row, m_type.of(1.3))), line);
    }
    font.setStrikeOut(voided);
    paintText(m_painter, placed(row.adjusted(m_type.indent(), 0, -m_type.mark(), 0)), strip.text, font, ink);
}

void TicketPainter::paintMark(const QRect& square, const DishLine& line)
{
    if (line.state == TicketState::Waiting)
        paintBox(m_painter, square.adjusted(2, 2, -2, -2), square.width() / 2.0 - 2, {}, theme().mutedText);
    else if (line.state == TicketState::Cooking)
        paintIcon(m_painter, Icon::Flame, square, theme().ink(Tone::Info));
    else if (line.state == TicketState::Ready)
        paintIcon(m_painter, Icon::CheckCircle, square, theme().ink(Tone::Good));
    else
        paintIcon(m_painter, Icon::Slash, square, theme().ink(Tone::Danger));
}

void TicketPainter::paintBoxed(const CardStrip& strip, Icon icon, const QColor& fill, const QColor& ink)
{
    constexpr int radius = 4;
    const auto box =
        strip.box.adjusted(m_type.margin(), strip.first ? m_type.of(0.18) : 0, -m_type.margin(), 0);
    paintBox(m_painter, box, radius, fill);
    m_painter.fillRect(box.adjusted(0, strip.first ? radius : 0, 0, strip.last ? -radius : 0), fill);
    if (strip.first)
        paintIcon(m_painter, icon, placed(squareAt(box.x() + m_type.of(0.35), box, m_type.of(0.95))), ink);
    paintText(m_painter, placed(box.adjusted(m_type.indent() - m_type.margin(), 0, 0, 0)), strip.text,
              m_type.font(strip.kind), ink);
}

void TicketPainter::paintButton(const QRect& box)
{
    const int margin = m_type.of(0.4);
    const auto face = box.adjusted(margin, 0, -margin, -margin);
    const bool cooking = std::ranges::count(m_card.lines, TicketState::Cooking, &DishLine::state) > 0;
    std::optional<Tone> tone;
    if (m_card.step == CookStep::Acknowledge)
        tone = Tone::Danger;
    else if (m_card.step == CookStep::Pack || (m_card.step == CookStep::Bump && cooking && !m_card.held))
        tone = Tone::Good;
    else if (m_card.step == CookStep::Start && !m_card.held)
        tone = Tone::Accent;
    if (m_state.busy)
        tone.reset();
    const auto plain = m_state.busy || m_card.held ? theme().mutedText : theme().text;
    paintBox(m_painter, face, m_type.of(0.3), tone ? theme().wash(*tone) : QColor(),
             tone ? blend(theme().card, theme().ink(*tone), 0.5) : theme().outline);
    paintText(m_painter, face, m_state.busy ? tr("Sending…") : m_card.button, m_type.font(StripKind::Button),
              tone ? theme().ink(*tone) : plain, Qt::AlignHCenter);
}

void TicketPainter::paintLabel(const QRect& box, Icon icon, const QString& text, const QFont& font,
                               const QColor& ink)
{
    const int side = font.pixelSize() * 11 / 10;
    paintIcon(m_painter, icon, placed(squareAt(box.x(), box, side)), ink);
    paintText(m_painter, placed(box.adjusted(side + m_type.of(0.25), 0, 0, 0)), text, font, ink);
}

QRect TicketPainter::placed(const QRect& part) const
{
    if (m_painter.layoutDirection() != Qt::RightToLeft)
        return part;
    return part.translated(m_box.left() + m_box.right() - part.left() - part.right(), 0);
}

} // namespace tiffin::ui
