#include "ui/setup/save_step.h"

#include "ui/forms/form.h"
#include "ui/setup/map_preview.h"
#include "ui/setup/path_field.h"
#include "ui/setup/regions.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tiffin::ui {
namespace {

QString unusedFileFor(const QString& city)
{
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    if (!folder.exists())
        folder = QDir::home();
    const auto words = city.toLower().split(QRegularExpression("[^\\p{L}\\p{M}\\p{N}]+"), Qt::SkipEmptyParts);
    const QString stem = "tiffin-" + words.join(u'-').left(40);
    QString name = stem + ".db";
    for (int number = 2; folder.exists(name); ++number)
        name = stem + u'-' + QString::number(number) + ".db";
    return folder.filePath(name);
}

Label* addFact(QBoxLayout* column, const QString& title)
{
    auto* fact = new Label;
    fact->setWordWrap(true);
    column->addWidget(mutedLabel(title, TextStyle::Heading));
    column->addWidget(fact);
    column->addSpacing(12);
    return fact;
}

QString describeStreetMap(const geo::StreetMap* map)
{
    if (!map)
        return SaveStep::tr("None, so rides are timed by the straight line");
    const QLocale locale;
    return SaveStep::tr("%1 × %2 km\nAddresses: %3")
        .arg(locale.toString(map->bounds.width() / 1000, 'f', 1),
             locale.toString(map->bounds.height() / 1000, 'f', 1),
             locale.toString(qulonglong{map->addresses.size()}));
}

} // namespace

SaveStep::SaveStep(const QString& database, QWidget* parent)
    : QWidget(parent),
      m_place(new Form),
      m_file(new PathField("workspaceFile", PathField::Purpose::Save, tr("Tiffin workspaces (*.db)"))),
      m_preview(new MapPreview)
{
    m_place->setLabelWidth(60);
    m_place->addRow(tr("Save as"), m_file);
    m_file->line().setAccessibleName(tr("Save as"));
    setFocusProxy(m_file);

    auto* facts = new QVBoxLayout;
    facts->setSpacing(3);
    m_city = addFact(facts, tr("City"));
    m_money = addFact(facts, tr("Delivery fee"));
    m_map = addFact(facts, tr("Street map"));
    m_restaurants = addFact(facts, tr("Restaurants"));
    facts->addStretch();
    auto* summary = new QHBoxLayout;
    summary->setSpacing(20);
    summary->addLayout(facts, 2);
    summary->addWidget(m_preview, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(18);
    column->addLayout(summary, 1);
    column->addWidget(m_place);

    connect(&m_file->line(), &QLineEdit::textChanged, this, &SaveStep::explainPlace);
    m_file->line().setText(database);
}

void SaveStep::present(const WorkspacePlan& plan)
{
    const auto& city = plan.city;
    if (m_file->line().text() == m_suggested) {
        m_suggested = unusedFileFor(city.name);
        m_file->line().setText(m_suggested);
    }
    explainPlace();
    m_city->setText(tr("%1, %2\n%3").arg(city.name, regions::nameOfCountry(city.country), city.timeZone));
    m_money->setText(Wording::money(city.settings.deliveryFee));
    m_map->setText(describeStreetMap(plan.map.get()));
    m_restaurants->setText(plan.eateries.empty() ? tr("None yet; you add them next")
                                                 : tr("%1 from the map").arg(plan.eateries.size()));
    std::vector<geo::Point> marks(plan.eateries.size());
    std::ranges::transform(plan.eateries, marks.begin(), &geo::Eatery::point);
    m_preview->setMap(plan.map, std::move(marks));
}

QString SaveStep::database() const
{
    return m_file->path();
}

void SaveStep::complain(const QString& problem)
{
    m_place->check(false, m_file, problem);
}

void SaveStep::explainPlace()
{
    m_place->clearErrors();
    m_place->setHint(m_file,
                     QFileInfo(database()).isFile()
                         ? tr("That file exists. If it is a workspace, the city is added to it.")
                         : tr("A file on this computer, outside synced folders, or a postgresql:// URL."));
}

} // namespace tiffin::ui
