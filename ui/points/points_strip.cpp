#include "ui/points/points_strip.h"

#include "ui/forms/page.h"
#include "ui/points/point_words.h"
#include "ui/points/points_feed.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace tiffin::ui {

PointsStrip::PointsStrip(PointsFeed& feed)
    : m_feed(feed),
      m_news(new Label),
      m_balance(new Label({}, TextStyle::Strong)),
      m_checkInState(new Label),
      m_checkIn(makeFormButton("checkIn", tr("Check in"), Icon::Door, Variant::Primary))
{
    setObjectName("pointsStrip");
    setFixedHeight(38);
    m_news->setObjectName("pointsNews");
    m_news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_checkIn->setToolTip(tr("Confirm that you have opened today"));
    m_checkIn->setFixedHeight(30);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(12);
    row->addSpacing(34);
    row->addWidget(m_balance);
    row->addWidget(m_news, 1);
    row->addWidget(m_checkInState);
    row->addWidget(m_checkIn);
    m_checkInState->setContentsMargins(0, 0, 8, 0);

    connect(m_checkIn, &QPushButton::clicked, this, &PointsStrip::checkInAsked);
    connect(&feed, &PointsFeed::changed, this, &PointsStrip::presentNews);
    connect(&feed.client(), &Client::viewReset, this, [this] { m_openingOf = {}; });
    connect(&feed.client(), &Client::eventApplied, this, [this](const Event& event) {
        event.forEachPut<City>([this](const City&) { m_openingOf = {}; });
        event.forEachPut<Restaurant>([this](const Restaurant& changed) {
            if (changed.id == m_openingOf)
                m_openingOf = {};
        });
    });
}

void PointsStrip::present(const Restaurant& restaurant)
{
    const auto& view = m_feed.client().view();
    const auto now = m_feed.client().now();
    if (std::exchange(m_openingOf, restaurant.id) != restaurant.id || now >= m_opening.holdsUntil)
        m_opening = hours::dueOpening(hours::CityHours(view.city()), view.city(), restaurant, now);
    const auto& rules = view.city().settings.points;
    const auto* card = view.rows<Scorecard>().find(restaurant.id);
    const bool checkedIn = card && card->checkedInFor >= m_opening.day.toString(Qt::ISODate);
    m_checkIn->setVisible(!checkedIn && m_opening.opens && !m_opening.isTooEarly(now, rules));
    m_checkInState->setText(describeCheckIn(checkedIn));
    m_checkInState->setTone(!checkedIn && m_opening.overdue(now, rules) ? Tone::Warning : Tone::Neutral);
}

QString PointsStrip::describeCheckIn(bool checkedIn) const
{
    const auto& view = m_feed.client().view();
    const auto& rules = view.city().settings.points;
    const auto now = m_feed.client().now();
    const auto clock = [&](Time time) { return Wording::clock(time, view.city()); };
    if (checkedIn)
        return tr("Checked in at %1").arg(clock(*view.rows<Scorecard>().at(m_openingOf).checkedInAt));
    if (!m_opening.opensAt)
        return m_opening.opens ? tr("Not checked in today") : QString();
    if (m_opening.isTooEarly(now, rules))
        return tr("Check in from %1").arg(clock(*m_opening.opensAt - rules.checkInBefore));
    return m_opening.overdue(now, rules)
               ? tr("Not checked in since opening at %1").arg(clock(*m_opening.opensAt))
               : tr("Check in by %1").arg(clock(*m_opening.opensAt + rules.checkInGrace));
}

void PointsStrip::presentNews()
{
    m_balance->setText(tr("Points this month: %1").arg(PointWords::number(m_feed.points().balance)));
    const auto& entries = m_feed.entries();
    if (entries.empty()) {
        m_news->setText(tr("Points appear here as you earn them."));
        return m_news->setTone(Tone::Neutral);
    }
    const auto& last = entries.front();
    const auto earlier = std::ranges::find_if(entries, [&](const PointEntry& entry) {
        return entry.at != last.at || entry.orderNumber != last.orderNumber;
    });
    const std::vector latest(std::make_reverse_iterator(earlier), entries.rend());
    m_news->setText(PointWords::news(latest));
    const bool allDone =
        std::ranges::all_of(latest, [](const PointEntry& entry) { return isDone(entry.reason); });
    const bool earned = std::ranges::any_of(latest, [](const PointEntry& entry) { return entry.points > 0; });
    m_news->setTone(allDone ? std::optional(earned ? Tone::Good : Tone::Neutral) : std::nullopt);
}

void PointsStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, rect(), 8, theme().panel, theme().line);
    paintIcon(painter, Icon::Trophy,
              QStyle::visualRect(layoutDirection(), rect(), {12, height() / 2 - 9, 18, 18}),
              theme().ink(Tone::Warning));
}

} // namespace tiffin::ui
