#include "ui/cities/cities_overview.h"

#include "ui/forms/page.h"
#include "ui/insights/headline_row.h"
#include "ui/manage/list_panel.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiffin::ui {

namespace {

RecordCell cityCount(int count, std::optional<Tone> toneIfAny = {})
{
    return {QLocale().toString(count), count == 0 ? Tone::Neutral : toneIfAny, {}, count};
}

RecordCell plannerOf(const CityEntry& city)
{
    if (city.servers == 0)
        return {CitiesOverview::tr("The only server"), Tone::Neutral};
    if (city.planner.isEmpty())
        return {CitiesOverview::tr("Being chosen"), Tone::Warning};
    return {city.servers == 1
                ? city.planner
                : CitiesOverview::tr("%1, of %n servers", nullptr, city.servers).arg(city.planner)};
}

RecordRow rowOfCity(const CityEntry& city, bool shown)
{
    const auto chip = CityList::chipOf(city.state);
    RecordRow row{city.id.value,
                  {{city.name, shown ? std::optional(Tone::Accent) : std::nullopt},
                   {chip.text, chip.tone, chip.icon, static_cast<int>(city.state)}}};
    const RecordCell unknown{QString(QChar(0x2013)), Tone::Neutral, {}, -1};
    if (!city.figures) {
        constexpr std::size_t columns = 9;
        row.cells.resize(columns, unknown);
        return row;
    }
    const auto& figures = *city.figures;
    const RecordCell worst{
        Wording::duration(figures.worstLateness), Tone::Warning, {}, figures.worstLateness.count()};
    row.cells.insert(row.cells.end(),
                     {cityCount(figures.liveOrders), cityCount(figures.lateOrders, Tone::Warning),
                      figures.lateOrders > 0 ? worst : unknown, cityCount(figures.withoutCourier),
                      cityCount(figures.couriersOnShift), cityCount(figures.couriersFree), plannerOf(city)});
    return row;
}

} // namespace

CitiesOverview::CitiesOverview(CityList& cities, QWidget* parent)
    : Dialog(parent),
      m_cities(cities),
      m_page(new FormPage(tr("All cities"), {})),
      m_totals(new HeadlineRow),
      m_list(new ListPanel("cities", tr("Find a city or a server"),
                           {{tr("City")},
                            {tr("State"), 130},
                            {tr("Orders"), 84, Qt::AlignRight},
                            {tr("Late"), 68, Qt::AlignRight},
                            {tr("At worst"), 100, Qt::AlignRight},
                            {tr("No courier"), 112, Qt::AlignRight},
                            {tr("On shift"), 96, Qt::AlignRight},
                            {tr("Free"), 68, Qt::AlignRight},
                            {tr("Planned by")}}))
{
    setObjectName("citiesOverview");
    setWindowTitle(tr("All cities"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1140, 620).boundedTo(parent->size() - QSize(40, 40)));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_page);
    m_page->body().addWidget(m_totals);
    m_page->body().addWidget(m_list, 1);
    connect(m_page->addButton("close", tr("Close")), &QPushButton::clicked, this, &QDialog::reject);

    const auto showCity = [this](std::int64_t id) {
        if (m_cities.choose({id}))
            accept();
        else
            m_page->toast().refuse({ErrorCode::Unreachable, tr("Only a city that is running can be shown.")});
    };
    m_list->searchInPlace();
    m_list->addRowTool(makeFormButton("showChosenCity", tr("Show city"), Icon::ArrowRight), showCity);
    connect(&m_list->table(), &RecordTable::opened, this, showCity);
    m_list->table().setEmptyState(
        {Icon::Globe, tr("No city has answered yet"), tr("Add one with tiffin init.")});
    connect(&cities, &CityList::changed, this, &CitiesOverview::present);
    present();
    m_list->table().choose(cities.shown().value);
    m_list->table().setFocus();
    cities.refresh();
}

void CitiesOverview::present()
{
    auto entries = m_cities.entries();
    std::ranges::stable_sort(entries, std::greater(), &CityEntry::state);
    std::vector<RecordRow> rows;
    rows.reserve(entries.size());
    for (const auto& entry : entries)
        rows.push_back(rowOfCity(entry, entry.id == m_cities.shown()));
    m_list->table().setRows(std::move(rows));
    m_page->setSubtitle(m_cities.fault().isEmpty()
                            ? tr("Live figures. The totals count only the cities that are running.")
                            : tr("These figures are out of date. %1").arg(m_cities.fault()));
    presentTotals();
}

void CitiesOverview::presentTotals()
{
    CityFigures total;
    for (const auto& entry : m_cities.entries()) {
        const auto figures = entry.figures.value_or(CityFigures());
        total.liveOrders += figures.liveOrders;
        total.lateOrders += figures.lateOrders;
        total.worstLateness = std::max(total.worstLateness, figures.worstLateness);
        total.withoutCourier += figures.withoutCourier;
        total.couriersOnShift += figures.couriersOnShift;
        total.couriersFree += figures.couriersFree;
    }
    const auto all = static_cast<int>(m_cities.entries().size());
    const int lost = m_cities.count(CityState::Unreachable);
    m_totals->present(
        {{tr("Cities running"),
          tr("%1 of %2").arg(locale().toString(m_cities.count(CityState::Running)), locale().toString(all)),
          lost > 0 ? tr("%n unreachable", nullptr, lost) : tr("None is unreachable"),
          lost > 0 ? Tone::Danger : Tone::Neutral},
         {tr("Live orders"), locale().toString(total.liveOrders),
          tr("%n without a courier", nullptr, total.withoutCourier)},
         {tr("Late"), locale().toString(total.lateOrders),
          total.lateOrders > 0 ? tr("By %1 at worst").arg(Wording::duration(total.worstLateness)) : QString(),
          Tone::Warning,
          tr("Deliveries that are expected after their target, by more than their city allows.")},
         {tr("Couriers on shift"), locale().toString(total.couriersOnShift),
          tr("%n free", nullptr, total.couriersFree)}});
}

} // namespace tiffin::ui
