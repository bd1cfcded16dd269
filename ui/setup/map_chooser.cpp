#include "ui/setup/map_chooser.h"

#include "geo/address_style.h"
#include "ui/forms/form.h"
#include "ui/forms/job.h"
#include "ui/setup/area_picker.h"
#include "ui/setup/path_field.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace tiffin::ui {
namespace {

QWidget* makeMapSources()
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setOpenExternalLinks(true);
    label->setTextInteractionFlags(Qt::TextBrowserInteraction);
    label->setContentsMargins(14, 10, 14, 10);
    setVariant(label, Variant::Card);
    const auto write = [label] {
        const auto link = [](const QString& site) {
            return QString("<a href='https://%1/' style='color: %2'>%1</a>")
                .arg(site, theme().ink(Tone::Accent).name());
        };
        label->setText(
            MapChooser::tr("Maps are free from OpenStreetMap. Download your region's .osm.pbf file from %1, "
                           "or just your city's from %2. Tiffin keeps the part that you choose, so the "
                           "file can be deleted afterwards.")
                .toHtmlEscaped()
                .arg(link("download.geofabrik.de"), link("extract.bbbike.org")));
    };
    write();
    onThemeChange(label, write);
    return label;
}

} // namespace

MapChooser::MapChooser(Job& job, QWidget* parent)
    : QWidget(parent),
      m_job(job),
      m_form(new Form),
      m_file(new PathField("mapFile", PathField::Purpose::Open,
                           tr("OpenStreetMap extracts (*.pbf *.osm *.gz *.bz2 *.xml)"))),
      m_area(new AreaPicker)
{
    m_form->setLabelWidth(60);
    m_form->addRow(tr("Map file"), m_file);
    m_file->line().setAccessibleName(tr("Map file"));
    setFocusProxy(m_file);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(makeMapSources());
    column->addWidget(m_form);
    column->addWidget(m_area, 1);
    column->addStretch();
    m_area->hide();

    connect(m_file, &PathField::chosen, this, &MapChooser::survey);
    connect(&m_file->line(), &QLineEdit::textChanged, this, [this] {
        m_job.abandon();
        m_surveyed.clear();
        m_form->clearErrors();
        m_area->hide();
        emit fileChanged();
    });
}

void MapChooser::setCity(const City& city)
{
    const bool changed = city.name != m_city.name || city.country != m_city.country;
    m_city = city;
    if (changed) {
        m_surveyed.clear();
        survey();
    }
}

bool MapChooser::hasFile() const
{
    return !m_file->path().isEmpty();
}

void MapChooser::load()
{
    if (!m_form->check(hasFile(), m_file, tr("Choose the map's file.")))
        return;
    survey();
    if (m_area->isHidden())
        m_loadAsked = true;
    else if (!m_job.isRunning())
        read();
}

void MapChooser::survey()
{
    const bool isInHand = m_file->path() == m_surveyed && (m_job.isRunning() || !m_area->isHidden());
    if (!hasFile() || isInHand)
        return;
    m_surveyed = m_file->path();
    m_loadAsked = false;
    m_map.reset();
    m_area->hide();
    m_form->clearErrors();
    m_job.start([path = m_surveyed](const Progress& progress) { return formats::surveyOsm(path, progress); },
                [this](Result<formats::OsmSurvey> survey) {
                    if (!survey)
                        return complain(survey.error());
                    const bool goOn = m_loadAsked && survey->isCitySized;
                    m_area->setSurvey(std::move(*survey), m_city.name);
                    m_area->show();
                    if (goOn)
                        read();
                });
}

void MapChooser::read()
{
    m_form->clearErrors();
    if (!m_form->check(m_area->hasChoice(), m_file, tr("This file covers a region. Choose your town below.")))
        return m_area->setFocus();
    const auto area = m_area->area();
    if (m_map && area == m_areaOfMap)
        return emit loaded(m_map);
    m_job.start(
        [path = m_surveyed, area, country = m_city.country](const Progress& progress) {
            auto map = formats::readOsm(path, area, progress);
            if (map)
                geo::localizeAddresses(*map, country);
            return map;
        },
        [this, area](Result<geo::StreetMap> map) {
            if (!map)
                return complain(map.error());
            m_map = std::make_shared<geo::StreetMap>(std::move(*map));
            m_areaOfMap = area;
            emit loaded(m_map);
        });
}

void MapChooser::complain(const Error& error)
{
    m_form->check(error.code == ErrorCode::Stopped, m_file, error.message);
}

} // namespace tiffin::ui
