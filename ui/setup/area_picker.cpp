#include "ui/setup/area_picker.h"

#include "core/search_key.h"
#include "geo/coordinates.h"
#include "ui/forms/record_table.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace tiffin::ui {
namespace {

/// The rows that are no settlement. Any other's id is its index in the survey.
enum AreaRow : std::int64_t { WholeFile = -1, BusiestPart = -2, TypedPoint = -3 };

RecordRow plainAreaRow(AreaRow id, const QString& name, const QString& remark)
{
    return {id, {{name}, {remark, Tone::Neutral}, {}}};
}

RecordRow settlementRow(std::int64_t id, const formats::Settlement& place,
                        const formats::Settlement* landmark)
{
    const std::array kinds{AreaPicker::tr("City"), AreaPicker::tr("Town"), AreaPicker::tr("District"),
                           AreaPicker::tr("Village")};
    const auto& kind = kinds[static_cast<std::size_t>(place.kind)];
    return {id,
            {{place.name},
             {landmark ? AreaPicker::tr("%1 near %2").arg(kind, landmark->name) : kind, Tone::Neutral},
             {place.population > 0 ? QLocale().toString(place.population) : QString(),
              Tone::Neutral,
              {},
              place.population}}};
}

} // namespace

AreaPicker::AreaPicker(QWidget* parent)
    : QWidget(parent),
      m_places(new RecordTable({{tr("Area")}, {tr("Kind")}, {tr("Population"), 110, Qt::AlignRight}})),
      m_search(makeSearchField(tr("Find your town, or paste coordinates"), m_places)),
      m_radius(new QSpinBox)
{
    m_places->setObjectName("places");
    m_places->setAccessibleName(tr("Area"));
    m_places->setMinimumHeight(130);
    m_places->setEmptyState({Icon::Search, tr("The file has no such town"), tr("Try a larger one nearby.")});
    m_search->setObjectName("placeSearch");
    m_search->setMaximumWidth(QWIDGETSIZE_MAX);
    m_radius->setObjectName("radius");
    m_radius->setAccessibleName(tr("Kilometres each way"));
    m_radius->setRange(1, static_cast<int>(formats::MapArea::largestRadius.value / 1000));
    m_radius->setValue(static_cast<int>(formats::MapArea::usualRadius.value / 1000));
    m_radius->setSuffix(tr(" km"));
    setFocusProxy(m_search);

    auto* tools = new QHBoxLayout;
    tools->addWidget(m_search, 1);
    tools->addSpacing(8);
    tools->addWidget(new Label(tr("Reach each way")));
    tools->addWidget(m_radius);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(tools);
    column->addWidget(m_places, 1);

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        list();
        if (m_places->records().rowCount() > 0 && !m_search->text().isEmpty())
            m_places->choose(m_places->records().idAt(0));
    });
    connect(m_places, &RecordTable::chosenChanged, this,
            [this] { m_radius->setEnabled(m_places->chosen() != WholeFile); });
}

void AreaPicker::setSurvey(formats::OsmSurvey survey, const QString& city)
{
    m_places->setRows({});
    m_survey = std::move(survey);
    m_city = city;
    m_search->clear();
    list();
    if (m_survey.isCitySized || m_survey.settlements.empty() || !m_survey.named(city).empty())
        m_places->choose(m_places->records().idAt(0));
}

bool AreaPicker::hasChoice() const
{
    return m_places->chosen().has_value();
}

std::optional<formats::MapArea> AreaPicker::area() const
{
    const auto chosen = m_places->chosen().value_or(WholeFile);
    if (chosen == WholeFile)
        return std::nullopt;
    const Metres radius{m_radius->value() * 1000.0};
    if (chosen >= 0)
        return formats::MapArea{m_survey.settlements[static_cast<std::size_t>(chosen)].location, radius};
    const auto typed = geo::findCoordinates(m_search->text());
    return formats::MapArea{typed ? typed->location : m_survey.busiest, radius};
}

void AreaPicker::list()
{
    std::vector<RecordRow> rows;
    const auto typed = m_search->text().trimmed();
    if (geo::findCoordinates(typed))
        rows.push_back(plainAreaRow(TypedPoint, tr("Around these coordinates"), {}));
    else if (typed.isEmpty() && m_survey.isCitySized)
        rows.push_back(
            plainAreaRow(WholeFile, tr("Everything in the file"), tr("It is the size of one city")));
    else if (typed.isEmpty() && m_survey.settlements.empty())
        rows.push_back(plainAreaRow(BusiestPart, tr("Where most is mapped"), tr("The file names no towns")));
    for (const auto* place : matching())
        rows.push_back(settlementRow(idOf(place), *place, m_survey.landmarkOf(*place)));
    m_places->setRows(std::move(rows));
}

/// Those of that very name, and then the largest that contain it.
std::vector<const formats::Settlement*> AreaPicker::matching() const
{
    constexpr std::size_t mostListed = 60;
    const auto key = searchKey(m_search->text().simplified());
    auto found = m_survey.named(key.isEmpty() ? m_city : key);
    for (const auto& place : m_survey.settlements) {
        if (found.size() >= mostListed)
            break;
        if (std::ranges::any_of(place.keys, [&](const QString& name) { return name.contains(key); }) &&
            std::ranges::find(found, &place) == found.end())
            found.push_back(&place);
    }
    return found;
}

} // namespace tiffin::ui
