#include "ui/alerts/alert_rows.h"

#include "ui/alerts/alert_words.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace tiffin::ui {

namespace {

constexpr int alertLine = 17;

} // namespace

AlertRows::AlertRows(const Desk& desk, QWidget* parent)
    : RowList(4 * alertLine + 12, parent),
      m_desk(desk),
      m_keys([this](RowId id) { return describe(id); }, this)
{
    RowList::setModel(&m_keys);
    setObjectName("alerts");
    setAccessibleName(tr("What needs you now"));
}

void AlertRows::setAlerts(std::vector<Alert> alerts)
{
    std::map<QString, RowId> known;
    for (const auto& [id, row] : m_rows)
        known[row.alert.key] = id;
    const auto lastKnown = m_lastId;
    std::vector<RowId> ids;
    ids.reserve(alerts.size());
    for (auto& alert : alerts) {
        const auto found = known.find(alert.key);
        ids.push_back(found != known.end() ? found->second : RowId{++m_lastId.value});
        m_rows[ids.back()] = rowOf(std::move(alert));
    }
    m_keys.setKeys(ids);
    // Of several that come at once, the most pressing.
    const auto fresh = std::ranges::find_if(ids, [lastKnown](RowId id) { return id > lastKnown; });
    if (fresh != ids.end() && !m_rows.at(*fresh).alert.snoozedUntil && !m_desk.client().isRewound())
        announce(this, Wording::dotted({m_rows.at(*fresh).title, m_rows.at(*fresh).extent}));
    std::erase_if(m_rows, [&](const auto& entry) { return std::ranges::count(ids, entry.first) == 0; });
    viewport()->update();
}

AlertRows::Row AlertRows::rowOf(Alert alert) const
{
    const AlertWords words(m_desk, alert);
    Row row{{}, words.icon(), words.tone(), words.title(), words.extent(), words.claimant()};
    if (m_desk.client().isRewound()) {
        row.action = tr("Since %1").arg(m_desk.clock(alert.since));
    } else if (alert.snoozedUntil) {
        row.action = tr("Bring it back");
        row.effect = tr("Snoozed until %1").arg(m_desk.clock(*alert.snoozedUntil));
    } else if (alert.remedies.empty()) {
        row.action = tr("Snooze");
        row.effect = tr("Nothing more would help for now");
    } else {
        row.action = words.actionOf(alert.remedies.front());
        row.effect = words.effectOf(alert.remedies.front());
    }
    row.alert = std::move(alert);
    return row;
}

const Alert* AlertRows::picked() const
{
    const auto found = m_rows.find(m_picked);
    return found == m_rows.end() ? nullptr : &found->second.alert;
}

void AlertRows::pickAt(int row)
{
    row = std::min(row, m_keys.rowCount() - 1);
    if (row < 0)
        return;
    pick(row, Pick::Only);
    reveal(row);
}

void AlertRows::unpick()
{
    m_picked = {};
    viewport()->update();
}

void AlertRows::pick(int row, Pick /*how*/)
{
    m_picked = m_keys.keyAt(row);
    viewport()->update();
    emit pickedByUser();
}

void AlertRows::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Down || key == Qt::Key_PageDown) && picked() && pickedRow() == m_keys.rowCount() - 1)
        emit endPassed(1);
    else if ((key == Qt::Key_Up || key == Qt::Key_PageUp) && pickedRow() == 0)
        emit endPassed(-1);
    else
        RowList::keyPressEvent(event);
}

void AlertRows::paintRow(QPainter& painter, const QRect& box, int row) const
{
    constexpr int side = 28;
    const auto& shown = m_rows.at(m_keys.keyAt(row));
    Strip whole(painter, box.adjusted(0, 6, 0, -6));
    auto badge = whole.take(side, 10);
    badge.setRect(badge.x(), badge.y() + 3, side, side);
    // What cannot wait is filled, so that it differs in more than its colour.
    const bool pressing = shown.alert.urgency == Urgency::Now;
    paintBox(painter, badge, 7, pressing ? theme().ink(shown.tone) : theme().wash(shown.tone));
    paintIcon(painter, shown.icon, centred(badge, 16, 16),
              pressing ? theme().onInk : theme().ink(shown.tone));

    const auto words = whole.rest();
    const auto line = [&](int number) {
        return Strip(painter, {words.x(), words.y() + number * alertLine, words.width(), alertLine});
    };
    line(0).text(shown.title, TextStyle::Strong, theme().text);
    auto second = line(1);
    if (!shown.claimant.isEmpty()) {
        second.endText(shown.claimant.left(16), TextStyle::Small, theme().ink(Tone::Info))
            .endIcon(Icon::Flag, theme().ink(Tone::Info), 12);
    }
    second.text(shown.extent, TextStyle::Small, theme().mutedText);
    const auto ink = shown.alert.remedies.empty() ? theme().text : theme().ink(Tone::Accent);
    line(2).text(shown.action, TextStyle::Small, ink);
    line(3).text(shown.effect, TextStyle::Caption, theme().mutedText);
}

QString AlertRows::describe(RowId id) const
{
    const auto& row = m_rows.at(id);
    return Wording::dotted({row.title, row.extent, row.claimant, row.action, row.effect});
}

} // namespace tiffin::ui
