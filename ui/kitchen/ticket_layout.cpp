#include "ui/kitchen/ticket_layout.h"

#include <QTextLayout>

namespace tiffin::ui {
namespace {

constexpr double narrowestCard = 13.5;

QStringList wrapLines(const QString& text, const QFont& font, int width)
{
    QTextLayout layout(text.simplified(), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (auto line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
    }
    return lines;
}

int heightOf(std::span<const CardStrip> strips)
{
    int height = 0;
    for (const auto& strip : strips)
        height += strip.box.height();
    return height;
}

/// How many strips go into `room`. It parts a dish from its options and allergens only if it must.
std::size_t fitting(std::span<const CardStrip> strips, int room)
{
    std::size_t count = 0;
    std::size_t betweenDishes = 0;
    for (; count < strips.size() && (room -= strips[count].box.height()) >= 0; ++count) {
        const auto next = count + 1;
        if (count > 1 && next < strips.size() && strips[next].kind == StripKind::Dish && strips[next].first)
            betweenDishes = next;
    }
    return betweenDishes > 0 ? betweenDishes : std::clamp<std::size_t>(count, 2, strips.size());
}

} // namespace

QFont TicketType::font(StripKind kind) const
{
    if (kind == StripKind::Heading)
        return fontOf(of(1.3), QFont::Bold);
    if (kind == StripKind::Dish || kind == StripKind::Button)
        return fontOf(em, QFont::DemiBold);
    if (kind == StripKind::Aside || kind == StripKind::More)
        return fontOf(of(0.78), QFont::Medium);
    return fontOf(of(0.86), QFont::DemiBold);
}

std::vector<CardPiece> TicketLayout::flow(std::span<const TicketCard> cards, QSize board, QSize screen)
{
    const int em = std::clamp(std::min(screen.width() / 85, screen.height() / 48), 17, 48);
    const int gap = em / 2;
    const int columns = std::max(1, (board.width() + gap) / (qRound(em * narrowestCard) + gap));
    const int width = (board.width() + gap) / columns - gap;
    if (em != m_type.em || width != m_width || m_wrapped.size() > 4096)
        m_wrapped.clear();
    m_type.em = em;
    m_width = width;

    std::vector<CardPiece> pieces;
    int column = 0;
    int top = 0;
    const auto place = [&](std::size_t card, std::vector<CardStrip> strips) {
        const QRect box(column % columns * (width + gap), top, width, heightOf(strips));
        for (auto& strip : strips) {
            strip.box.moveTo(box.x(), top);
            top += strip.box.height();
        }
        top += gap;
        pieces.push_back({card, column / columns, box, std::move(strips)});
    };
    const auto more = stripOf(StripKind::More, 1.5);
    for (std::size_t card = 0; card < cards.size(); ++card) {
        auto strips = stripsOf(cards[card]);
        if (top > 0 && top + heightOf(strips) > board.height())
            std::tie(column, top) = std::pair(column + 1, 0);
        while (heightOf(strips) > board.height() && strips.size() > 3) {
            const auto rest = strips.begin() + static_cast<std::ptrdiff_t>(
                                                   fitting(strips, board.height() - more.box.height()));
            std::vector part(strips.begin(), rest);
            part.push_back(more);
            strips.insert(strips.erase(strips.begin(), rest), stripOf(StripKind::Continued, 1.8));
            place(card, std::move(part));
            std::tie(column, top) = std::pair(column + 1, 0);
        }
        place(card, std::move(strips));
    }
    return pieces;
}

std::vector<CardStrip> TicketLayout::stripsOf(const TicketCard& card)
{
    std::vector strips{stripOf(StripKind::Heading, 3.1)};
    for (int index = 0; index < std::ssize(card.banners); ++index)
        strips.push_back(stripOf(StripKind::Banner, 1.55, index));
    if (!card.note.trimmed().isEmpty()) {
        strips.push_back(stripOf(StripKind::Gap, 0.35));
        addText(strips, StripKind::Note, card.note, -1);
    }
    for (int index = 0; index < std::ssize(card.lines); ++index)
        addLine(strips, card.lines[static_cast<std::size_t>(index)], index);
    if (card.step)
        strips.push_back(stripOf(StripKind::Button, 2.6));
    return strips;
}

void TicketLayout::addLine(std::vector<CardStrip>& strips, const DishLine& line, int index)
{
    addText(strips, StripKind::Dish, line.name, index);
    addText(strips, StripKind::Aside, line.aside, index);
    addText(strips, StripKind::Change, line.change, index);
    for (const auto& option : line.options)
        addText(strips, StripKind::Option, option, index);
    addText(strips, StripKind::Note, line.note, index);
    addText(strips, StripKind::Allergens, line.allergens, index);
    strips.push_back(stripOf(StripKind::Gap, 0.4, index));
}

void TicketLayout::addText(std::vector<CardStrip>& strips, StripKind kind, const QString& text, int index)
{
    if (text.trimmed().isEmpty())
        return;
    const std::pair key(text, static_cast<int>(kind));
    if (!m_wrapped.contains(key)) {
        const int end = kind == StripKind::Dish ? m_type.mark() : m_type.margin() + m_type.of(0.3);
        m_wrapped[key] = wrapLines(text, m_type.font(kind), m_width - m_type.indent() - end);
    }
    const auto& lines = m_wrapped[key];
    const bool boxed = kind == StripKind::Change || kind == StripKind::Note || kind == StripKind::Allergens;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        auto strip = stripOf(kind, kind == StripKind::Dish ? 1.25 : 1.12, index);
        strip.text = lines[at];
        strip.first = at == 0;
        strip.last = at == lines.size() - 1;
        // The first line of a dish or of a box has some air above it.
        if (strip.first && (boxed || kind == StripKind::Dish))
            strip.box.setHeight(strip.box.height() + m_type.of(boxed ? 0.3 : 0.45));
        strips.push_back(std::move(strip));
    }
}

CardStrip TicketLayout::stripOf(StripKind kind, double ems, int index) const
{
    return {.kind = kind, .index = index, .box = {0, 0, m_width, m_type.of(ems)}};
}

} // namespace tiffin::ui
