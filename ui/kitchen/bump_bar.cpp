#include "ui/kitchen/bump_bar.h"

#include "ui/kitchen/ticket_board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {
namespace {

/// An action's text beside its key, or else an icon.
class KeyButton : public QAbstractButton {
public:
    KeyButton(QAction& action, std::optional<Icon> icon = {}) : m_action(action), m_icon(icon)
    {
        setObjectName(action.objectName());
        setText(action.text());
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(this, &QAbstractButton::clicked, &action, &QAction::trigger);
        connect(&action, &QAction::enabledChanged, this, &QWidget::setEnabled);
    }

    QSize sizeHint() const override
    {
        return {m_icon ? 56 : qRound(textWidth(text(), typeface()) + textWidth(key(), capTypeface())) + 46,
                46};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const auto ink = isEnabled() ? theme().text : blend(theme().mutedText, theme().window, 0.4);
        paintBox(painter, rect(), 7,
                 isDown()      ? theme().selected
                 : isEnabled() ? theme().card
                               : theme().window,
                 isEnabled() ? theme().outline : theme().line);
        if (m_icon)
            return paintIcon(painter, *m_icon, QRect(17, 12, 22, 22), ink);
        const auto placed = [this](const QRect& box) {
            return QStyle::visualRect(layoutDirection(), rect(), box);
        };
        const QRect cap(11, 13, qRound(textWidth(key(), capTypeface())) + 12, 20);
        paintBox(painter, placed(cap), 4, {}, theme().outline);
        paintText(painter, placed(cap), key(), capTypeface(), isEnabled() ? theme().mutedText : ink,
                  Qt::AlignHCenter);
        paintText(painter, placed(rect().adjusted(cap.right() + 9, 0, 0, 0)), text(), typeface(), ink);
    }

private:
    static QFont typeface() { return fontOf(16, QFont::DemiBold); }
    static QFont capTypeface() { return fontOf(12, QFont::Medium); }
    QString key() const { return m_action.shortcut().toString(QKeySequence::NativeText); }

    QAction& m_action;
    std::optional<Icon> m_icon;
};

} // namespace

BumpBar::BumpBar(TicketBoard& board, QWidget* parent)
    : QWidget(parent), m_board(board), m_buttons(new QHBoxLayout), m_beyond(new Label), m_page(new Label)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addLayout(m_buttons);
    addStep(CookStep::Start, "start", tr("Start"), {Qt::Key_S});
    addStep(CookStep::Bump, "bump", tr("Bump"), {Qt::Key_B});
    addStep(CookStep::Rush, "rush", tr("Rush"), {Qt::Key_R, Qt::Key_Asterisk});
    addStep(CookStep::Remake, "remake", tr("Remake"), {Qt::Key_M});
    addPager();
    addMoves();
    connect(&board, &TicketBoard::moved, this, &BumpBar::follow);
    follow();
}

QAction* BumpBar::addKey(const char* name, const QString& text, const QList<QKeySequence>& keys,
                         std::function<void()> effect)
{
    auto* action = new QAction(text, &m_board);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    // A key that is leant on must not bump the whole queue.
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, std::move(effect));
    m_board.addAction(action);
    return action;
}

QAction* BumpBar::addButton(const char* name, const QString& text, const QList<QKeySequence>& keys,
                            std::function<void()> effect)
{
    auto* action = addKey(name, text, keys, std::move(effect));
    m_buttons->addWidget(new KeyButton(*action));
    return action;
}

void BumpBar::addStep(CookStep step, const char* name, const QString& text, const QList<QKeySequence>& keys)
{
    m_steps[step] = addButton(name, text, keys, [this, step] { m_board.take(step); });
}

void BumpBar::addPager()
{
    m_back = addKey("previousPage", tr("Previous page"), {Qt::Key_PageUp, Qt::Key_Minus},
                    [this] { m_board.turnTo(m_board.page() - 1); });
    m_forward = addKey("nextPage", tr("Next page"), {Qt::Key_PageDown, Qt::Key_Plus},
                       [this] { m_board.turnTo(m_board.page() + 1); });
    m_beyond->setObjectName("beyond");
    m_beyond->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_page->setAlignment(Qt::AlignCenter);
    m_page->setMinimumWidth(56);
    for (auto* label : {m_beyond, m_page})
        label->setFont(fontOf(16, QFont::DemiBold));
    auto* row = static_cast<QBoxLayout*>(layout());
    row->addWidget(m_beyond, 1);
    row->addWidget(new KeyButton(*m_back, Icon::ChevronLeft));
    row->addWidget(m_page);
    row->addWidget(new KeyButton(*m_forward, Icon::ChevronRight));
}

void BumpBar::addMoves()
{
    const int onward = isRightToLeft() ? -1 : 1;
    addKey("pressCard", tr("Press the chosen card's button"), {Qt::Key_Return, Qt::Key_Enter},
           [this] { m_board.take(); });
    addKey("firstPage", tr("First page"), {Qt::Key_Home}, [this] { m_board.turnTo(0); });
    for (auto* move : {addKey("", {}, {Qt::Key_Right}, [this, onward] { m_board.moveByCard(onward); }),
                       addKey("", {}, {Qt::Key_Left}, [this, onward] { m_board.moveByCard(-onward); }),
                       addKey("", {}, {Qt::Key_Down}, [this] { m_board.moveByLine(1); }),
                       addKey("", {}, {Qt::Key_Up}, [this] { m_board.moveByLine(-1); })})
        move->setAutoRepeat(true);
    for (int slot = 1; slot <= 9; ++slot)
        addKey("", {}, {Qt::Key_0 + slot}, [this, slot] { m_board.chooseSlot(slot); });
}

void BumpBar::follow()
{
    const auto* card = m_board.chosen();
    for (const auto& [step, action] : m_steps) {
        // A card without a button is a waiter's, who may only hurry the cooks or send a dish back.
        const bool allowed = card && (card->step || step == CookStep::Rush || step == CookStep::Remake);
        action->setEnabled(allowed && !card->ticketsFor(step, m_board.chosenLine()).empty());
    }
    m_back->setEnabled(m_board.page() > 0);
    m_forward->setEnabled(m_board.page() + 1 < m_board.pageCount());
    m_page->setText(tr("%1 / %2").arg(m_board.page() + 1).arg(m_board.pageCount()));

    const auto beyond = m_board.cardsBeyond();
    const auto late =
        std::ranges::count(beyond, Tone::Danger, [](const TicketCard& one) { return one.timer.tone; });
    m_beyond->setText(Wording::dotted({beyond.empty() ? QString() : tr("%1 more").arg(beyond.size()),
                                       late > 0 ? tr("%1 late").arg(late) : QString()}));
    m_beyond->setTone(late > 0 ? Tone::Danger : Tone::Neutral);
}

} // namespace tiffin::ui
