#include "ui/zones/conditions_bar.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/forms/drop_menu.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"
#include "ui/zones/condition_dialog.h"
#include "ui/zones/zone_words.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr int barGap = 6;
constexpr int barChipHeight = 22;
constexpr int mostBarRows = 3;

bool isBarKey(int key)
{
    return key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Delete || key == Qt::Key_Plus ||
           key == Qt::Key_Equal || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

class ConditionsBar::Button final : public QAbstractButton {
public:
    explicit Button(QWidget* bar) : QAbstractButton(bar)
    {
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

    void setChip(const Chip& chip)
    {
        m_chip = chip;
        setAccessibleName(chip.text);
        update();
    }
    QSize sizeHint() const override { return {chipWidth(m_chip, barChipHeight), barChipHeight}; }

protected:
    bool event(QEvent* event) override
    {
        // The screen's own Delete cancels an order.
        if (event->type() == QEvent::ShortcutOverride && isBarKey(static_cast<QKeyEvent*>(event)->key())) {
            event->accept();
            return true;
        }
        return QAbstractButton::event(event);
    }
    void keyPressEvent(QKeyEvent* event) override
    {
        isBarKey(event->key()) ? event->ignore() : QAbstractButton::keyPressEvent(event);
    }
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintChip(painter, rect(), m_chip);
        if (hasFocus())
            paintBox(painter, rect(), 5, Qt::transparent, theme().text);
    }

private:
    Chip m_chip;
};

ConditionsBar::ConditionsBar(DispatchView& view) : QWidget(&view), m_view(view), m_more(new Button(this))
{
    setObjectName("conditionsBar");
    setAccessibleName(tr("Conditions in force"));
    setAttribute(Qt::WA_StyledBackground);
    setVariant(this, Variant::Panel);
    hide();
    m_more->setObjectName("moreConditions");
    connect(m_more, &QAbstractButton::clicked, this, &ConditionsBar::listOverflow);
    view.desk().keepFresh(&view, 250ms, [bar = QPointer(this)] {
        if (bar)
            bar->refresh();
    });
}

QStringList ConditionsBar::texts() const
{
    QStringList texts;
    for (const auto& entry : m_entries)
        texts << entry.chip.text;
    return texts;
}

std::vector<ConditionsBar::Entry> ConditionsBar::entries() const
{
    const auto& desk = m_view.desk();
    std::vector<Entry> entries;
    std::vector<Entry> planners;
    for (const auto& zone : desk.view().rows<Zone>()) {
        if (zone.isPaused(desk.now()))
            entries.push_back(
                {zone.id, {tr("%1 paused").arg(zone.name), Icon::Pause, Tone::Danger}, *zone.pausedUntil});
    }
    for (const auto& condition : desk.view().rows<Condition>()) {
        auto chip = ZoneWords::effectOf(condition);
        chip.text = ZoneWords::of(condition, desk.view());
        (condition.setBy.role == Role::Planner ? planners : entries)
            .push_back({condition.id, chip, condition.until});
    }
    entries.insert(entries.end(), planners.begin(), planners.end());
    for (auto& entry : entries)
        entry.chip.text = Wording::dotted({entry.chip.text, ZoneWords::until(entry.until, desk)});
    return entries;
}

void ConditionsBar::refresh()
{
    auto fresh = entries();
    if (fresh == m_entries)
        return;
    const int before = focused();
    // The keyboard stays with its condition as others come and go.
    const auto kept =
        before < 0 ? fresh.end() : std::ranges::find(fresh, m_entries[before].subject, &Entry::subject);
    const auto after =
        kept == fresh.end() ? std::min<std::ptrdiff_t>(before, std::ssize(fresh) - 1) : kept - fresh.begin();
    m_entries = std::move(fresh);
    if (before >= 0 && after < 0)
        m_view.setFocus();
    while (m_buttons.size() < m_entries.size()) {
        auto* button = m_buttons.emplace_back(new Button(this));
        button->setToolTip(tr("Enter changes its end, + adds 15 minutes, and Delete lifts it."));
        connect(button, &QAbstractButton::clicked, this,
                [this, index = m_buttons.size() - 1] { open(m_entries[index]); });
    }
    setFocusProxy(m_buttons.front());
    arrange();
    setVisible(!m_entries.empty());
    if (after >= 0)
        m_buttons[after]->setFocus();
}

void ConditionsBar::arrange()
{
    constexpr int roomForMore = 100;
    QRect box(barGap, 0, 0, barChipHeight);
    const auto put = [&](Button* button, int keptFree) {
        const int wanted = std::min(button->sizeHint().width(), width() - 2 * barGap - keptFree);
        const bool lastRow = box.bottom() >= (mostBarRows - 1) * (barChipHeight + barGap);
        if (box.left() > barGap && box.left() + wanted + barGap + (lastRow ? keptFree : 0) > width()) {
            if (lastRow)
                return false;
            box.moveTo(barGap, box.bottom() + 1 + barGap);
        }
        box.setWidth(wanted);
        button->setGeometry(QStyle::visualRect(layoutDirection(), rect(), box));
        box.moveLeft(box.right() + 1 + barGap);
        return true;
    };
    std::size_t shown = 0;
    for (; shown < m_entries.size(); ++shown) {
        m_buttons[shown]->setChip(m_entries[shown].chip);
        if (!put(m_buttons[shown], shown + 1 < m_entries.size() ? roomForMore : 0))
            break;
    }
    for (std::size_t index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setVisible(index < shown);
    m_more->setChip({tr("%n more", nullptr, static_cast<int>(m_entries.size() - shown)), Icon::More});
    m_more->setVisible(shown < m_entries.size() && put(m_more, 0));
    setFixedHeight(box.bottom() + 1 + barGap);
}

int ConditionsBar::focused() const
{
    const auto found = std::ranges::find_if(m_buttons, &QWidget::hasFocus);
    return found == m_buttons.end() ? -1 : static_cast<int>(found - m_buttons.begin());
}

bool ConditionsBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutDirectionChange)
        arrange();
    return QWidget::event(event);
}

void ConditionsBar::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int index = focused();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        std::vector<Button*> reachable;
        std::ranges::copy_if(m_buttons, std::back_inserter(reachable), &QWidget::isVisible);
        const auto from = index < 0 ? std::ssize(reachable) : index;
        if (m_more->isVisible())
            reachable.push_back(m_more);
        const int step = (key == Qt::Key_Right) == isLeftToRight() ? 1 : -1;
        reachable[std::clamp<std::ptrdiff_t>(from + step, 0, std::ssize(reachable) - 1)]->setFocus();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        index < 0 ? listOverflow() : open(m_entries[index]);
    } else if (index >= 0 && isBarKey(key)) {
        // A Delete that is held down must not go on to the next condition.
        if (!event->isAutoRepeat())
            moveEnd(m_entries[index], key == Qt::Key_Delete
                                          ? std::nullopt
                                          : std::optional<Time>(m_entries[index].until + 15min));
    } else {
        event->ignore();
    }
}

void ConditionsBar::open(const Entry& entry)
{
    auto& desk = m_view.desk();
    if (const auto* id = std::get_if<ZoneId>(&entry.subject)) {
        if (const auto* zone = desk.view().rows<Zone>().find(*id))
            openZonePause(desk, *zone, &m_view);
    } else if (const auto* condition =
                   desk.view().rows<Condition>().find(std::get<ConditionId>(entry.subject))) {
        openConditionEnd(desk, *condition, &m_view);
    }
}

void ConditionsBar::moveEnd(const Entry& entry, std::optional<Time> until)
{
    const auto told = [this, until, text = entry.chip.text](const Result<Done>& done) {
        if (!done)
            m_view.toast().refuse(done.error());
        else if (!until)
            m_view.toast().tell(tr("Lifted: %1").arg(text));
        refresh();
    };
    auto& desk = m_view.desk();
    if (const auto* zone = std::get_if<ZoneId>(&entry.subject))
        desk.ask(PauseZone{*zone, until}, this, told);
    else if (until)
        desk.ask(ExtendCondition{std::get<ConditionId>(entry.subject), *until}, this, told);
    else
        desk.ask(LiftCondition{std::get<ConditionId>(entry.subject)}, this, told);
}

void ConditionsBar::listOverflow()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (const auto& entry = m_entries[index]; m_buttons[index]->isHidden())
            menu->addAction(themedIcon(entry.chip.icon, entry.chip.tone),
                            QString(entry.chip.text).replace(u'&', "&&"), this,
                            [this, entry] { open(entry); });
    }
    dropMenu(*menu, *m_more);
}

} // namespace tiffin::ui
