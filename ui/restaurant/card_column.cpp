#include "ui/restaurant/card_column.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr int cardGap = 10;
/// About three short cards.
constexpr int emsDown = 33;

int headingHeight(const CardSizing& sizing)
{
    return sizing.leastEm * 7 / 2;
}

} // namespace

CardColumn::CardColumn(const QString& title, EmptyState empty, CardSizing sizing, QWidget* parent)
    : QFrame(parent),
      m_title(title),
      m_empty(std::move(empty)),
      m_sizing(sizing),
      m_heading(new QHBoxLayout),
      m_scroll(new QScrollArea(this)),
      m_sheet(new QWidget),
      m_above(makeOverflowButton("above", -1)),
      m_below(makeOverflowButton("below", 1))
{
    speakPaintedWords(this);
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_heading->setContentsMargins(cardGap, 0, cardGap, 0);
    m_heading->addStrut(headingHeight(sizing));
    m_heading->addStretch();

    m_scroll->setWidget(m_sheet);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    // A scroll bar that came and went would shift every card. The overflow buttons stand in for it.
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->installEventFilter(this);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_sheet->setAutoFillBackground(false);
    QScroller::grabGesture(m_scroll->viewport());
    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, this, &CardColumn::showOverflow);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, cardGap);
    layout->setSpacing(0);
    layout->addLayout(m_heading);
    layout->addWidget(m_scroll, 1);
}

void CardColumn::addButton(QPushButton* button)
{
    m_heading->addWidget(button);
}

void CardColumn::setNotice(const Chip& notice)
{
    if (std::exchange(m_notice, notice) != notice)
        update();
}

void CardColumn::setAdvice(const QString& advice)
{
    if (std::exchange(m_empty.advice, advice) != advice)
        update();
}

void CardColumn::clear()
{
    setCards({}, 0);
    m_reach = cardsAtOnce;
}

int CardColumn::lanes() const
{
    return std::max(1, m_scroll->width() / m_sizing.laneWidth);
}

void CardColumn::bringForward(Card* card)
{
    card->setFocus();
    const auto& place = card->place();
    m_scroll->ensureVisible(0, place.bottom(), 0, m_below->height() + cardGap);
    m_scroll->ensureVisible(0, place.top(), 0, m_above->height() + cardGap);
}

bool CardColumn::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange(&Card::jumpTo);
    if (event->type() != QEvent::KeyPress)
        return false;
    // Arrows move between cards, so they pass the scroll area by.
    event->ignore();
    return true;
}

void CardColumn::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    paintBox(painter, rect(), 10, theme().panel, theme().line);
    paintHeading(painter);
    if (m_cards.empty())
        paintEmptyState(painter, m_scroll->geometry(), m_empty);
}

void CardColumn::paintHeading(QPainter& painter)
{
    const auto mirrored = [this](const QRect& part) {
        return QStyle::visualRect(layoutDirection(), rect(), part);
    };
    const int em = m_sizing.leastEm + 2;
    const int height = headingHeight(m_sizing);
    const int buttons = m_heading->sizeHint().width() - cardGap;
    const int notice = m_notice.text.isEmpty() ? 0 : chipWidth(m_notice, em + 8);
    const auto font = fontOf(em, QFont::DemiBold);
    const auto count = locale().toString(m_total);
    const int countWidth = QFontMetrics(font).horizontalAdvance(count) + cardGap;

    int left = cardGap + 4;
    paintIcon(painter, m_empty.icon, mirrored({left, (height - em - 2) / 2, em + 2, em + 2}),
              theme().mutedText);
    left += em + cardGap;
    const int room = width() - left - countWidth - notice - buttons - 2 * cardGap;
    left += paintText(painter, mirrored({left, 0, std::max(room, 1), height}), m_title, font, theme().text);
    left += cardGap;
    paintText(painter, mirrored({left, 0, countWidth, height}), count, font, theme().mutedText);
    if (notice > 0)
        paintChip(painter, mirrored({left + countWidth, (height - em - 8) / 2, notice, em + 8}), m_notice);
}

void CardColumn::setCards(std::vector<CardContent> contents, int total)
{
    auto former = std::exchange(m_cards, {});
    for (auto& content : contents) {
        const auto found =
            std::ranges::find_if(former, [&](const Card* card) { return card && card->id() == content.id; });
        auto* card = found == former.end() ? nullptr : std::exchange(*found, nullptr);
        if (!card) {
            card = new Card(m_sheet);
            connect(card, &Card::picked, this, [this, card] { emit picked(card->id()); });
        }
        card->setContent(std::move(content));
        m_cards.push_back(card);
    }
    if (std::exchange(m_total, total) != total)
        update();

    const int scrolled = m_scroll->verticalScrollBar()->value();
    arrange(&Card::moveTo);
    if (m_scroll->verticalScrollBar()->value() != scrolled)
        std::ranges::for_each(m_cards, &Card::ignoreTapsBriefly);
    for (std::size_t index = 0; index < former.size(); ++index) {
        if (former[index])
            dismiss(former[index], index);
    }
}

void CardColumn::dismiss(Card* card, std::size_t formerIndex)
{
    if (card->hasFocus() && m_cards.empty()) {
        emit emptied();
    } else if (card->hasFocus()) {
        auto* heir = m_cards[std::min(formerIndex, m_cards.size() - 1)];
        heir->setFocus();
        // Someone else took the card away, so the next key press was meant for it and not for its heir.
        if (!card->isBusy())
            heir->ignoreKeysBriefly();
    }
    card->hide();
    card->deleteLater();
}

void CardColumn::arrange(void (Card::*put)(const QRect&))
{
    const QRect sheet(0, 0, m_scroll->width(), 0);
    const auto across = static_cast<std::size_t>(lanes());
    const int width = (sheet.width() - cardGap) / lanes() - cardGap;
    const int em = std::min(width / m_sizing.emsAcross, m_scroll->height() / emsDown);
    const CardMetrics metrics{std::clamp(em, m_sizing.leastEm, m_sizing.mostEm)};
    int top = 0;
    for (std::size_t first = 0; first < m_cards.size(); first += across) {
        const auto row = std::span(m_cards).subspan(first, std::min(across, m_cards.size() - first));
        int left = cardGap;
        int tallest = 0;
        for (auto* card : row) {
            const int height = card->fit(width, metrics);
            (card->*put)(QStyle::visualRect(layoutDirection(), sheet, {left, top, width, height}));
            left += width + cardGap;
            tallest = std::max(tallest, height);
        }
        top += tallest + cardGap;
    }
    m_sheet->resize(sheet.width(), std::max(top - cardGap, 0));
    showOverflow();
}

void CardColumn::showOverflow()
{
    const int top = m_scroll->verticalScrollBar()->value();
    const auto endingAbove = [this](int edge) {
        return std::ranges::count_if(m_cards, [edge](Card* card) { return card->place().bottom() < edge; });
    };
    const auto above = std::ranges::count_if(m_cards, [&](Card* card) { return card->place().top() < top; });
    auto reached = endingAbove(top + m_scroll->height());
    if (reached == m_reach)
        m_reach += cardsAtOnce;
    // The button that is then needed hides a little more.
    if (reached < m_total)
        reached = endingAbove(top + m_scroll->height() + cardGap / 2 - m_below->height());

    // As wide as the cards, so that it cuts one off cleanly and leaves no half of a line or a button.
    const auto room = m_scroll->geometry().adjusted(cardGap / 2, -cardGap / 2, -cardGap / 2, cardGap / 2);
    const auto offer = [&](QPushButton* button, bool needed, const QString& text, Qt::Alignment edge) {
        button->setText(text);
        button->setGeometry(
            QStyle::alignedRect(layoutDirection(), edge, {room.width(), button->height()}, room));
        button->setVisible(needed);
    };
    const int below = m_total - static_cast<int>(reached);
    offer(m_above, above > 0, tr("%n above", nullptr, static_cast<int>(above)), Qt::AlignTop);
    offer(m_below, below > 0, tr("%n more", nullptr, below), Qt::AlignBottom);
}

QPushButton* CardColumn::makeOverflowButton(const char* name, int direction)
{
    auto* button = new QPushButton(this);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::NoFocus);
    button->setFont(fontOf(m_sizing.leastEm, QFont::DemiBold));
    button->setFixedHeight(m_sizing.leastEm * 5 / 2);
    button->hide();
    connect(button, &QPushButton::clicked, this, [this, direction] {
        auto* bar = m_scroll->verticalScrollBar();
        bar->setValue(bar->value() + direction * bar->pageStep() * 2 / 3);
        // At the end of the queue this button goes, and a second tap would land on a card.
        std::ranges::for_each(m_cards, &Card::ignoreTapsBriefly);
    });
    return button;
}

} // namespace tiffin::ui
