#include "ui/insights/filter_strip.h"

#include "client/client.h"
#include "core/local_text.h"
#include "protocol/zone.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/insights/name_filter.h"
#include "ui/insights/report_choice.h"
#include "ui/widgets/date_field.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateEdit>
#include <QPushButton>

namespace tiffin::ui {

namespace {

constexpr std::array<std::pair<int, int>, 6> partsOfDay{
    {{0, 24}, {5, 11}, {11, 15}, {15, 18}, {18, 22}, {22, 5}}};

template <typename Key>
auto unlessZero(std::int64_t id)
{
    return id == 0 ? std::nullopt : std::optional(Key{id});
}

} // namespace

template <typename Change>
void FilterStrip::change(Change alter)
{
    auto filters = m_choice.filters();
    alter(filters);
    m_choice.setFilters(filters);
}

FilterStrip::FilterStrip(ReportChoice& choice, bool withPeriod, QWidget* parent)
    : QWidget(parent),
      m_choice(choice),
      m_withPeriod(withPeriod),
      m_when(new QHBoxLayout),
      m_whose(new QHBoxLayout),
      m_period(new QComboBox),
      m_first(new QDateEdit),
      m_last(new QDateEdit),
      m_hours(new QComboBox),
      m_zone(new QComboBox),
      m_clear(makeIconButton("clearFilters", Icon::Close, tr("Clear the filters")))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addLayout(m_when);
    row->addLayout(m_whose, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addPeriod();
    addHours();
    addNames();
    m_when->setAlignment(Qt::AlignLeading);
    m_whose->addWidget(m_clear);
    m_whose->addStretch();
    setFocusProxy(withPeriod ? m_period : m_hours);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        setFocus();
        change([](auto& filters) { filters.narrowing = {}; });
    });
    connect(&choice, &ReportChoice::changed, this, &FilterStrip::present);
    present();
}

void FilterStrip::showEvent(QShowEvent*)
{
    present();
}

void FilterStrip::resizeEvent(QResizeEvent*)
{
    arrange();
}

void FilterStrip::addTail(QWidget* tail)
{
    m_whose->addWidget(tail);
}

void FilterStrip::arrange()
{
    constexpr int roomForDays = 1040;
    const bool crowded = !m_first->isHidden() && width() < roomForDays;
    static_cast<QBoxLayout*>(layout())->setDirection(crowded ? QBoxLayout::TopToBottom
                                                             : QBoxLayout::LeftToRight);
}

void FilterStrip::add(QBoxLayout* half, QWidget* control, const char* name, const QString& meaning)
{
    control->setObjectName(name);
    control->setAccessibleName(meaning);
    control->setToolTip(meaning);
    control->setFixedHeight(32);
    half->addWidget(control);
}

void FilterStrip::addPeriod()
{
    for (int index = 0; index < std::ssize(namesOf<ReportPeriod>()); ++index)
        m_period->addItem(titleOf(static_cast<ReportPeriod>(index)));
    m_period->setMinimumWidth(126);
    add(m_when, m_period, "period", tr("Period"));
    add(m_when, m_first, "firstDay", tr("First day"));
    add(m_when, m_last, "lastDay", tr("Last day"));
    m_period->setVisible(m_withPeriod);
    connect(m_period, &QComboBox::activated, this, [this](int index) {
        change([&](auto& filters) {
            filters.days = m_choice.days();
            filters.period = static_cast<ReportPeriod>(index);
        });
    });
    for (auto* day : {m_first, m_last}) {
        day->setCalendarPopup(true);
        day->setKeyboardTracking(false);
        setPattern(day, datePattern(DateForm::Date));
        day->setMinimumWidth(122);
        connect(day, &QDateEdit::dateChanged, this, [this, day] { takeDays(day == m_first); });
    }
}

// The day that was not touched gives way, so that the two always make a period that can be asked for.
void FilterStrip::takeDays(bool firstMoved)
{
    constexpr int longest = ReportFilter::mostDays - 1;
    DaySpan days{m_first->date(), m_last->date()};
    if (firstMoved)
        days.last = std::clamp(days.last, days.first, days.first.addDays(longest));
    else
        days.first = std::clamp(days.first, days.last.addDays(-longest), days.last);
    change([&](auto& filters) { filters.days = days; });
}

void FilterStrip::addHours()
{
    m_hours->addItem(tr("All hours"));
    for (const auto& [from, to] : std::span(partsOfDay).subspan(1))
        m_hours->addItem(hoursOf(from, to));
    m_hours->setMinimumWidth(122);
    add(m_when, m_hours, "hours", tr("Hours of the day"));
    connect(m_hours, &QComboBox::activated, this, [this](int index) {
        change([&](auto& filters) {
            std::tie(filters.narrowing.fromHour, filters.narrowing.toHour) =
                partsOfDay[static_cast<std::size_t>(index)];
        });
    });
}

void FilterStrip::addNames()
{
    m_zone->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_zone->setMinimumWidth(100);
    m_zone->setMaximumWidth(170);
    add(m_whose, m_zone, "zone", tr("Zone of the drop-off"));
    connect(m_zone, &QComboBox::activated, this, [this] {
        const auto zone = unlessZero<ZoneId>(m_zone->currentData().toLongLong());
        change([&](auto& filters) { filters.narrowing.zoneId = zone; });
    });
    m_restaurant = new NameFilter(tr("All restaurants"), Icon::Restaurant, [this] {
        std::vector<NameFilter::Named> names;
        for (const auto& restaurant : m_choice.client().view().restaurants())
            names.push_back({restaurant.id.value, restaurant.name, restaurant.address});
        return names;
    });
    m_courier = new NameFilter(tr("All couriers"), Icon::Courier, [this] {
        std::vector<NameFilter::Named> names;
        for (const auto& courier : m_choice.client().view().couriers())
            names.push_back({courier.id.value, courier.name, Wording::of(courier.vehicle)});
        return names;
    });
    add(m_whose, m_restaurant, "restaurant", tr("Restaurant"));
    add(m_whose, m_courier, "courier", tr("Courier"));
    for (auto* field : {m_restaurant, m_courier}) {
        m_whose->setStretchFactor(field, 1);
        field->setHidden(m_choice.ownRestaurant().has_value());
    }
    connect(m_restaurant, &NameFilter::chosen, this, [this](std::int64_t id) {
        change([&](auto& filters) { filters.narrowing.restaurantId = unlessZero<RestaurantId>(id); });
    });
    connect(m_courier, &NameFilter::chosen, this, [this](std::int64_t id) {
        change([&](auto& filters) { filters.narrowing.courierId = unlessZero<CourierId>(id); });
    });
}

void FilterStrip::present()
{
    const auto& view = m_choice.client().view();
    const auto period = m_choice.filters().period;
    const auto& narrowing = m_choice.filters().narrowing;
    m_period->setCurrentIndex(static_cast<int>(period));
    for (auto* day : {m_first, m_last}) {
        const QSignalBlocker quiet(day);
        day->setMaximumDate(m_choice.today());
        day->setDate(day == m_first ? m_choice.days().first : m_choice.days().last);
        day->setVisible(m_withPeriod && period == ReportPeriod::ChosenDays);
    }
    const auto part = std::ranges::find(partsOfDay, std::pair(narrowing.fromHour, narrowing.toHour));
    m_hours->setCurrentIndex(static_cast<int>(part - partsOfDay.begin()));

    m_zone->clear();
    m_zone->addItem(tr("All zones"), 0);
    for (const auto& zone : view.rows<Zone>())
        m_zone->addItem(zone.name, qlonglong{zone.id.value});
    m_zone->setCurrentIndex(narrowing.zoneId ? m_zone->findData(qlonglong{narrowing.zoneId->value}) : 0);
    m_zone->setVisible(m_zone->count() > 1);

    m_restaurant->showChosen(narrowing.restaurantId ? Wording::restaurant(*narrowing.restaurantId, view)
                                                    : QString());
    m_courier->showChosen(narrowing.courierId ? Wording::courier(*narrowing.courierId, view) : QString());
    m_clear->setVisible(narrowing != ReportFilter());
    arrange();
}

} // namespace tiffin::ui
