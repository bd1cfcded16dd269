#include "ui/restaurant/hours_page.h"

#include "core/local_text.h"
#include "hours/business_day.h"
#include "hours/opening_hours.h"
#include "protocol/directory.h"
#include "ui/forms/hours_field.h"
#include "ui/restaurant/holiday_dialog.h"
#include "ui/restaurant/week_field.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace tiffin::ui {

HoursPage::HoursPage(Client& client)
    : FormPage(tr("Hours and holidays"), {}),
      m_client(client),
      m_week(new WeekField(client.view().city())),
      m_holidays(new ListPanel("holidays", tr("Find a holiday"),
                               {{tr("Holiday")}, {tr("Days")}, {tr("Open"), 120}})),
      m_refresher(this, 250ms, [this] { refresh(); })
{
    auto* save = makeFormButton("saveHours", tr("Save the week"), {}, Variant::Primary);
    m_week->addRow({}, sideBySide({save}));
    auto* week = scrollingAround(m_week);
    m_week->setContentsMargins({});
    week->setFixedWidth(400);
    auto* row = new QHBoxLayout;
    row->setSpacing(20);
    row->addWidget(week);
    row->addWidget(m_holidays, 1);
    body().addLayout(row, 1);
    setUpHolidays();
    connect(save, &QPushButton::clicked, this, &HoursPage::saveWeek);
    followRows<Restaurant, City>(m_refresher, client);
}

void HoursPage::setRestaurant(RestaurantId restaurant)
{
    if (std::exchange(m_restaurant, restaurant) == restaurant)
        return;
    m_saved.reset();
    m_refresher.refreshNow();
}

void HoursPage::setUpHolidays()
{
    auto* add = makeFormButton("addHoliday", tr("Add holiday"), Icon::Plus);
    connect(add, &QPushButton::clicked, this, [this] { editHoliday({}); });
    m_holidays->searchInPlace();
    m_holidays->addTool(add);
    m_holidays->addEdit("editHoliday", [this](std::int64_t id) { editHoliday(m_listed.at(id - 1)); });
    m_holidays->addRemove("removeHoliday", tr("Remove"),
                          [this](std::int64_t id) { removeHoliday(m_listed.at(id - 1)); });
    m_holidays->table().setEmptyState(
        {Icon::Calendar, tr("No holidays of its own"),
         tr("Add the days on which it is closed, or open at other times than usual.")});
}

void HoursPage::refresh()
{
    const auto* restaurant = m_client.view().restaurants().find(m_restaurant);
    if (!restaurant)
        return;
    setSubtitle(hours::CityHours(m_client.view().city()).describe(*restaurant, m_client.now()));
    if (std::exchange(m_saved, restaurant->openingHours) != restaurant->openingHours)
        m_week->hours().setText(restaurant->openingHours);
    m_listed = restaurant->holidays;
    std::vector<RecordRow> rows;
    rows.reserve(m_listed.size());
    for (const auto& holiday : m_listed)
        rows.push_back(rowOf(holiday, std::ssize(rows) + 1));
    m_holidays->table().setRows(std::move(rows));
}

RecordRow HoursPage::rowOf(const Holiday& holiday, std::int64_t id) const
{
    const auto first = QDate::fromString(holiday.firstDay, Qt::ISODate);
    const auto last = QDate::fromString(holiday.lastDay, Qt::ISODate);
    auto days = localDate(last, holiday.yearly ? DateForm::Day : DateForm::Date);
    if (first != last)
        days = tr("%1 to %2").arg(localDate(first, DateForm::Day), days);
    return {id,
            {{holiday.name.isEmpty() ? tr("Holiday") : holiday.name},
             {.text = holiday.yearly ? tr("%1, every year").arg(days) : days, .rank = first.toJulianDay()},
             holiday.times.isEmpty() ? RecordCell{tr("Closed"), Tone::Neutral} : RecordCell{holiday.times}}};
}

void HoursPage::saveWeek()
{
    const auto text = m_week->hours().text();
    if (const auto read = hours::OpeningHours::parse(text); !read)
        return toast().refuse(read.error());
    m_client.send(
        Actor::restaurant(m_restaurant), EditRestaurant{.restaurantId = m_restaurant, .openingHours = text},
        this, [this](const Result<Restaurant>& saved) {
            if (saved)
                toast().tell(saved->openingHours.isEmpty() ? tr("Saved. With no hours, it is always open.")
                                                           : tr("The hours are saved."));
            else
                toast().refuse(saved.error());
        });
}

void HoursPage::editHoliday(const std::optional<Holiday>& before)
{
    const auto tomorrow = hours::businessDayAt(m_client.now(), {}, m_client.view().city())
                              .date.addDays(1)
                              .toString(Qt::ISODate);
    auto* dialog = new HolidayDialog(before ? tr("Edit the holiday") : tr("Add a holiday"),
                                     before.value_or(Holiday{{}, tomorrow, tomorrow}), this);
    connect(dialog, &FormDialog::submitted, this,
            [this, dialog, before] { replaceHoliday(*dialog, before, dialog->holiday()); });
    dialog->open();
}

void HoursPage::removeHoliday(const Holiday& holiday)
{
    auto* dialog = new ConfirmDialog(
        tr("Remove the holiday?"), tr("The usual hours apply on %1.").arg(rowOf(holiday, 0).cells.at(1).text),
        tr("Remove holiday"), this);
    connect(dialog, &FormDialog::submitted, this,
            [this, dialog, holiday] { replaceHoliday(*dialog, holiday, {}); });
    dialog->open();
}

void HoursPage::replaceHoliday(FormDialog& dialog, const std::optional<Holiday>& before,
                               const std::optional<Holiday>& after)
{
    auto holidays = m_listed;
    if (before)
        std::erase(holidays, *before);
    if (after)
        holidays.push_back(*after);
    // The later of two counts, so a special day inside a longer closure holds.
    std::ranges::stable_sort(holidays, {}, &Holiday::firstDay);
    dialog.send(m_client, Actor::restaurant(m_restaurant),
                EditRestaurant{.restaurantId = m_restaurant, .holidays = holidays},
                [this](const Restaurant&) { m_refresher.refreshNow(); });
}

} // namespace tiffin::ui
