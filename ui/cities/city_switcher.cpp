#include "ui/cities/city_switcher.h"

#include "ui/cities/cities_overview.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QMenu>
#include <QPainter>

namespace tiffin::ui {

namespace {

/// The rest are found in the overview and the palette.
constexpr std::size_t mostCitiesInMenus = 12;

QString asMenuText(QString name)
{
    return name.replace("&", "&&");
}

} // namespace

CitySwitcher::CitySwitcher(CityList& cities, QWidget& window, QMenu& workspaceMenu)
    : m_cities(cities),
      m_window(window),
      m_workspaceMenu(workspaceMenu),
      m_overview(new QAction(themedIcon(Icon::Globe), tr("All cities…"), &window))
{
    setObjectName("citySwitcher");
    setAccessibleName(tr("Switch city"));
    setAttribute(Qt::WA_Hover);
    setFixedHeight(42);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &CitySwitcher::fillMenu);
    m_overview->setObjectName("allCities");
    m_overview->setShortcut(Qt::CTRL | Qt::Key_0);
    connect(m_overview, &QAction::triggered, this, &CitySwitcher::openOverview);
    m_workspaceMenu.insertAction(m_workspaceMenu.actions().value(0), m_overview);
    // A key in the workspace's menu works only while that is open.
    addAction(m_overview);
    connect(&cities, &CityList::changed, this, &CitySwitcher::followList);
    followList();
}

void CitySwitcher::followList()
{
    const auto& entries = m_cities.entries();
    for (const auto& [city, way] : m_ways)
        way->setEnabled(false);
    for (const auto& entry : entries) {
        if (entry.id == m_cities.shown()) {
            m_name = entry.name;
            continue;
        }
        auto*& way = m_ways[entry.id];
        if (!way) {
            way = new QAction(themedIcon(Icon::Pin), tr("Show %1").arg(asMenuText(entry.name)), this);
            connect(way, &QAction::triggered, this, [this, id = entry.id] { m_cities.choose(id); });
            if (entries.size() <= mostCitiesInMenus) {
                way->setObjectName("showCity");
                m_workspaceMenu.insertAction(m_overview, way);
            } else {
                m_window.addAction(way);
            }
        }
        way->setEnabled(entry.state == CityState::Running);
    }
    const int lost = m_cities.count(CityState::Unreachable);
    m_caption = lost > 0 ? tr("%n unreachable", nullptr, lost)
                         : tr("%n cities", nullptr, static_cast<int>(entries.size()));
    setAccessibleDescription(Wording::dotted({m_name, m_caption}));
    setToolTip(plainToolTip(accessibleDescription()));
    update();
}

void CitySwitcher::fillMenu()
{
    menu()->clear();
    for (const auto& entry : m_cities.entries() | std::views::take(mostCitiesInMenus)) {
        const auto chip = CityList::chipOf(entry.state);
        const bool shown = entry.id == m_cities.shown();
        const auto note = entry.figures ? tr("%n live", nullptr, entry.figures->liveOrders) : chip.text;
        const auto icon =
            entry.figures ? themedIcon(shown ? Icon::Check : Icon::Pin, shown ? Tone::Accent : Tone::Neutral)
                          : themedIcon(chip.icon, chip.tone);
        menu()
            ->addAction(icon, asMenuText(entry.name) + u'\t' + note, this,
                        [this, id = entry.id] { m_cities.choose(id); })
            ->setEnabled(entry.state == CityState::Running);
    }
    menu()->addSeparator();
    menu()->addAction(m_overview);
}

void CitySwitcher::openOverview()
{
    auto* overview = m_window.findChild<CitiesOverview*>();
    if (!overview)
        overview = new CitiesOverview(m_cities, &m_window);
    overview->show();
    overview->activateWindow();
}

void CitySwitcher::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (underMouse() || isDown() || hasFocus())
        paintBox(painter, rect(), 6, theme().hover, hasFocus() ? theme().ink(Tone::Accent) : QColor());
    const auto colour =
        m_cities.count(CityState::Unreachable) > 0 ? theme().ink(Tone::Danger) : theme().mutedText;
    if (width() < height())
        return paintIcon(painter, Icon::Globe, centred(rect(), 18, 18), colour);
    const int middle = height() / 2 + 2;
    const int room = width() - 26;
    const auto style = widthOf(m_name, TextStyle::Title) > room ? TextStyle::Strong : TextStyle::Title;
    Strip line(painter, {5, middle - 20, width() - 8, 20});
    Strip(painter, line.take(std::min(room, widthOf(m_name, style) + 1), 4))
        .text(m_name, style, theme().text);
    line.icon(Icon::ChevronDown, theme().mutedText, 12);
    Strip(painter, {5, middle, width() - 8, 15}).text(m_caption, TextStyle::Caption, colour);
}

} // namespace tiffin::ui
