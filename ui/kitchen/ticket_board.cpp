#include "ui/kitchen/ticket_board.h"

#include "ui/kitchen/ticket_painter.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr auto doubleTap = 400ms;
constexpr auto longestAway = 30s;

} // namespace

TicketBoard::TicketBoard(QWidget* parent) : QWidget(parent)
{
    speakItems(this, QAccessible::List, [this] {
        SpokenItems items;
        for (const auto index : cardsOnPage()) {
            const auto& card = m_cards[index];
            const auto heading = boxOf(card.key, StripKind::Heading);
            items.push_back({Wording::dotted(card.words()), heading, QAccessible::ListItem,
                             index == m_chosenIndex && !m_line, [this, key = card.key] {
                                 if (const auto found = std::ranges::find(m_cards, key, &TicketCard::key);
                                     found != m_cards.end())
                                     choose(static_cast<std::size_t>(found - m_cards.begin()));
                             }});
            if (const auto dish =
                    std::ranges::find(card.lines, m_line.value_or(TicketId()), &DishLine::ticket);
                dish != card.lines.end())
                items.push_back(
                    {dish->name, boxOf(card.key, StripKind::Dish, m_line), QAccessible::ListItem, true});
        }
        return items;
    });
    setObjectName("tickets");
    setAccessibleName(tr("Tickets"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 240);
}

void TicketBoard::present(std::vector<TicketCard> cards, const EmptyState& empty)
{
    if (m_page > 0 && m_homing.hasExpired())
        turnTo(0);
    if (cards == m_cards && empty.advice == m_empty.advice)
        return;
    m_cards = std::move(cards);
    m_empty = empty;
    layOut();
}

void TicketBoard::layOut()
{
    m_pieces = m_layout.flow(m_cards, size(), window()->size());
    m_page = std::min(m_page, pageCount() - 1);
    std::erase_if(m_restless, [](const auto& card) { return card.second.hasExpired(); });
    const auto before = std::exchange(m_places, {});
    for (const auto& piece : m_pieces)
        m_places[m_cards[piece.card].key] = {piece.box, m_cards[piece.card].step};
    for (const auto& [key, place] : m_places) {
        if (const auto known = before.find(key); known == before.end() || known->second != place)
            m_restless[key] = QDeadlineTimer(doubleTap);
    }
    if (before.contains(m_chosen) && m_places.contains(m_chosen) &&
        before.at(m_chosen).second != m_places.at(m_chosen).second)
        m_newChoice.setRemainingTime(doubleTap);
    keepChoiceInSight();
}

void TicketBoard::comeToRest()
{
    m_restless.clear();
    m_newChoice = {};
}

void TicketBoard::keepChoiceInSight()
{
    const auto shown = cardsOnPage();
    if (shown.empty())
        return choose(0);
    const auto known = std::ranges::find(m_cards, m_chosen, &TicketCard::key);
    // A card that has gone passes the choice to the one that took its place.
    const auto wanted =
        known == m_cards.end() ? m_chosenIndex : static_cast<std::size_t>(known - m_cards.begin());
    const auto card = std::clamp(wanted, shown.front(), shown.back());
    if (m_cards[card].key != m_chosen)
        m_newChoice.setRemainingTime(doubleTap);
    const bool hasLine = m_line && std::ranges::count(m_cards[card].lines, *m_line, &DishLine::ticket) > 0;
    choose(card, hasLine ? m_line : std::nullopt);
}

void TicketBoard::choose(std::size_t card, std::optional<TicketId> line)
{
    const std::pair before(m_chosen, m_line);
    m_chosenIndex = card;
    m_chosen = chosen() ? chosen()->key : CardKey();
    m_line = line;
    setAccessibleDescription(chosen() ? chosen()->words().join('\n') : m_empty.title);
    if (before != std::pair(m_chosen, m_line))
        speakCurrentItem(this);
    update();
    emit moved();
}

const TicketCard* TicketBoard::chosen() const
{
    return m_chosenIndex < m_cards.size() ? &m_cards[m_chosenIndex] : nullptr;
}

std::vector<std::size_t> TicketBoard::cardsOnPage() const
{
    std::vector<std::size_t> cards;
    for (const auto& piece : m_pieces) {
        if (piece.page == m_page && (cards.empty() || cards.back() != piece.card))
            cards.push_back(piece.card);
    }
    return cards;
}

std::span<const TicketCard> TicketBoard::cardsBeyond() const
{
    const auto shown = cardsOnPage();
    return std::span(m_cards).subspan(shown.empty() ? m_cards.size() : shown.back() + 1);
}

void TicketBoard::turnTo(int page)
{
    m_homing.setRemainingTime(longestAway);
    m_page = std::clamp(page, 0, pageCount() - 1);
    const auto shown = cardsOnPage();
    choose(shown.empty() ? 0 : shown.front());
}

void TicketBoard::moveByCard(int cards)
{
    if (m_cards.empty())
        return;
    const auto card = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
        static_cast<std::ptrdiff_t>(m_chosenIndex) + cards, 0, std::ssize(m_cards) - 1));
    turnTo(std::ranges::find(m_pieces, card, &CardPiece::card)->page);
    choose(card);
}

void TicketBoard::moveByLine(int lines)
{
    if (!chosen())
        return;
    // The whole card comes before its first dish.
    const auto card = m_chosenIndex;
    const auto& dishes = chosen()->lines;
    const auto at = m_line ? std::ranges::find(dishes, *m_line, &DishLine::ticket) - dishes.begin() : -1;
    const auto next = at + lines;
    if (next < -1 || next >= std::ssize(dishes))
        return moveByCard(lines);
    const auto holdsIt = [&](const CardStrip& strip) {
        return next < 0 || (strip.kind == StripKind::Dish && strip.index == next);
    };
    const auto piece = std::ranges::find_if(m_pieces, [&](const CardPiece& one) {
        return one.card == card && std::ranges::any_of(one.strips, holdsIt);
    });
    turnTo(piece == m_pieces.end() ? m_page : piece->page);
    choose(card, next < 0 ? std::nullopt : std::optional(dishes[static_cast<std::size_t>(next)].ticket));
}

void TicketBoard::chooseSlot(int slot)
{
    m_homing.setRemainingTime(longestAway);
    if (const auto shown = cardsOnPage(); slot >= 1 && slot <= std::ssize(shown))
        choose(shown[static_cast<std::size_t>(slot - 1)]);
}

void TicketBoard::take(std::optional<CookStep> step)
{
    if (!chosen() || !m_newChoice.hasExpired())
        return;
    if (!step && chosen()->step)
        step = m_line ? chosen()->stepFor(*m_line) : chosen()->step;
    ask(m_chosenIndex, step, m_line);
}

void TicketBoard::ask(std::size_t card, std::optional<CookStep> step, std::optional<TicketId> line)
{
    m_homing.setRemainingTime(longestAway);
    const auto copy = m_cards[card];
    if (step && !m_busy.contains(copy.key))
        emit asked(copy, *step, line);
}

void TicketBoard::setBusy(const CardKey& card, bool busy)
{
    if (busy)
        m_busy.insert(card);
    else
        m_busy.erase(card);
    m_restless[card] = QDeadlineTimer(doubleTap);
    if (card == m_chosen && m_line)
        m_newChoice.setRemainingTime(doubleTap);
    update();
}

QRect TicketBoard::visual(const QRect& box) const
{
    return QStyle::visualRect(layoutDirection(), rect(), box);
}

QRect TicketBoard::boxOf(const CardKey& card, StripKind kind, std::optional<TicketId> line) const
{
    for (const auto& piece : m_pieces) {
        if (piece.page != m_page || m_cards[piece.card].key != card)
            continue;
        for (const auto& strip : piece.strips) {
            if (strip.kind == kind &&
                (!line || m_cards[piece.card].lines[static_cast<std::size_t>(strip.index)].ticket == line))
                return visual(strip.box);
        }
    }
    return {};
}

void TicketBoard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_cards.empty())
        paintEmptyState(painter, rect(), m_empty);
    const auto shown = cardsOnPage();
    for (const auto& piece : m_pieces) {
        if (piece.page != m_page)
            continue;
        const auto& card = m_cards[piece.card];
        const auto slot = static_cast<int>(piece.card - shown.front()) + 1;
        painter.resetTransform();
        painter.translate(visual(piece.box).x() - piece.box.x(), 0);
        TicketPainter(painter, m_layout.type(), card,
                      {slot <= 9 ? slot : 0, piece.card == m_chosenIndex, m_line, m_busy.contains(card.key)})
            .paint(piece);
    }
    emit painted();
}

void TicketBoard::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void TicketBoard::mousePressEvent(QMouseEvent* event)
{
    // On the press, since a gloved finger slides, and cards may move before it lifts.
    if (event->button() != Qt::LeftButton)
        return;
    const auto point = visual({event->position().toPoint(), QSize(1, 1)}).topLeft();
    for (const auto& piece : m_pieces) {
        const auto strip =
            std::ranges::find_if(piece.strips, [&](const CardStrip& one) { return one.box.contains(point); });
        if (piece.page == m_page && strip != piece.strips.end())
            return tap(piece, *strip, point.x());
    }
}

void TicketBoard::tap(const CardPiece& piece, const CardStrip& strip, int x)
{
    const auto index = piece.card;
    const auto& card = m_cards[index];
    m_homing.setRemainingTime(longestAway);
    if (const auto restless = m_restless.find(card.key);
        restless != m_restless.end() && !restless->second.hasExpired())
        return;
    if (strip.kind == StripKind::More)
        return turnTo((&piece + 1)->page);
    if (strip.index < 0 || strip.kind == StripKind::Banner) {
        choose(index);
        return ask(index, strip.kind == StripKind::Button ? card.step : std::nullopt, {});
    }
    const auto line = card.lines[static_cast<std::size_t>(strip.index)].ticket;
    if (x < piece.box.right() - m_layout.type().mark() || !card.step)
        return choose(index, line == m_line ? std::nullopt : std::optional(line));
    const auto step = card.stepFor(line);
    choose(index);
    ask(index, step == CookStep::Start ? CookStep::Bump : step, line);
}

void TicketBoard::wheelEvent(QWheelEvent* event)
{
    m_wheel += event->angleDelta().y();
    if (const int pages = m_wheel / QWheelEvent::DefaultDeltasPerStep; pages != 0) {
        m_wheel = 0;
        turnTo(m_page - pages);
    }
}

} // namespace tiffin::ui
