#include "ui/dining/summons_bar.h"

#include "ui/dining/dining_words.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"

#include <QAbstractButton>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr int summonsHeight = 38;
constexpr int summonsGap = 6;

QString wordsFor(const Summons& summons, const Party& party)
{
    switch (summons.need) {
    case Need::Serve:
        return SummonsBar::tr("%1 ready").arg(party.readyItems().size());
    case Need::Answer:
        return SummonsBar::tr("calls");
    case Need::Bill:
        return SummonsBar::tr("wants the bill");
    case Need::Fire:
        return SummonsBar::tr("fire course %1").arg(nextHeldCourse(party.items).value_or(1));
    }
    return {};
}

} // namespace

class SummonsBar::SummonsButton : public QAbstractButton {
public:
    explicit SummonsButton(QWidget* parent) : QAbstractButton(parent) { setFocusPolicy(Qt::TabFocus); }

    VisitId visit() const { return m_visit; }

    /// Gives the width that it needs.
    int present(const Summons& summons, const Party& party, Time now)
    {
        const auto minutes = std::chrono::floor<std::chrono::minutes>(now - summons.since).count();
        m_visit = summons.visit;
        m_chip = DiningWords::chipOf(summons.need);
        m_table = SummonsBar::tr("%1:").arg(party.visit.tables);
        m_words = wordsFor(summons, party);
        m_wait = minutes > 0 ? SummonsBar::tr("%1 min").arg(minutes) : QString();
        setAccessibleName(SummonsBar::tr("Table %1: %2").arg(party.visit.tables, m_words));
        update();
        return 54 + widthOf(m_table, TextStyle::Title) + widthOf(m_words, TextStyle::Strong) +
               (m_wait.isEmpty() ? 0 : widthOf(m_wait, TextStyle::Small) + 6);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const auto ink = theme().ink(m_chip.tone);
        paintBox(painter, rect(), 8, theme().wash(m_chip.tone), blend(theme().card, ink, 0.5));
        Strip(painter, rect().adjusted(10, 0, -6, 0))
            .icon(m_chip.icon, ink, 16)
            .text(m_table, TextStyle::Title, theme().text)
            .text(m_words, TextStyle::Strong, ink)
            .text(m_wait, TextStyle::Small, theme().mutedText);
    }

private:
    VisitId m_visit;
    Chip m_chip;
    QString m_table;
    QString m_words;
    QString m_wait;
};

SummonsBar::SummonsBar(QWidget* parent) : QWidget(parent), m_rest(mutedLabel({}, TextStyle::Body, this))
{
    setFixedHeight(summonsHeight);
}

void SummonsBar::present(const Room& room, Time now)
{
    constexpr int roomForTheRest = 70;
    // A button keeps its meaning between its press and its release.
    if (std::ranges::any_of(m_buttons, &QAbstractButton::isDown))
        return;
    const auto place = [this](QWidget* part, int left, int width) {
        part->setGeometry(QStyle::visualRect(layoutDirection(), rect(), {left, 0, width, summonsHeight}));
    };
    const auto summonses = room.summonses();
    m_texts.clear();
    int left = 0;
    int leftOut = 0;
    for (std::size_t index = 0; index < summonses.size(); ++index) {
        if (index == m_buttons.size()) {
            auto* button = m_buttons.emplace_back(new SummonsButton(this));
            connect(button, &QAbstractButton::clicked, this,
                    [this, button] { emit picked(button->visit()); });
        }
        auto* button = m_buttons[index];
        const int needed = button->present(summonses[index], *room.party(summonses[index].visit), now);
        const bool fits = leftOut == 0 && left + needed <= width() - roomForTheRest;
        m_texts << button->accessibleName();
        place(button, left, needed);
        button->setVisible(fits);
        left += fits ? needed + summonsGap : 0;
        leftOut += fits ? 0 : 1;
    }
    for (auto* spare : std::span(m_buttons).subspan(summonses.size()))
        spare->hide();
    m_rest->setText(summonses.empty()
                        ? tr("No table is waiting. Dishes that are ready and guests who call appear here.")
                        : tr("%1 more").arg(leftOut));
    m_rest->setVisible(summonses.empty() || leftOut > 0);
    place(m_rest, left + 4, width() - left - 4);
}

} // namespace tiffin::ui
