#include "ui/zones/road_closer.h"

#include "core/search_key.h"
#include "protocol/zones.h"
#include "ui/forms/suggestions.h"
#include "ui/map/map_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"
#include "ui/zones/end_field.h"
#include "ui/zones/map_tool.h"
#include "ui/zones/picture.h"

#include <QPushButton>

namespace tiffin::ui {

class RoadCloser::Picker final : public MapTool {
public:
    explicit Picker(RoadCloser& panel) : MapTool(panel.view().map(), &panel), m_panel(panel) {}

    void paintGround(QPainter& painter, const map::Camera& camera) override
    {
        Picture picture;
        for (const auto& stretch : m_panel.m_picked)
            picture.strokes.push_back({stretch.lines, Tone::Danger, 5, Qt::SolidLine, true});
        paintPicture(painter, picture, camera);
    }

protected:
    void click() override
    {
        if (const auto stretch = geo::stretchAt(*m_panel.m_map, cursor(), reach(16)))
            m_panel.toggle(*stretch);
    }

private:
    RoadCloser& m_panel;
};

RoadCloser::RoadCloser(DispatchView& view)
    : SidePanel(view, tr("Close a road"), tr("Close road")),
      m_map(view.desk().client().streetMap()),
      m_picker(new Picker(*this)),
      m_street(form().addText("street", tr("Street"))),
      m_suggestions(new Suggestions(m_street)),
      m_end(new EndField(view.desk(), form())),
      m_summary(addNote("picked", tr("Name a street to close all of it, or pick stretches on the map.")))
{
    setObjectName("roadCloser");
    QSet<QString> seen;
    for (const auto& street : m_map->streets)
        seen.insert(street.name);
    seen.remove({});
    for (const auto& name : seen)
        m_streets.emplace(searchKey(name), name);

    auto* pick = new QPushButton(tr("Pick on the map"));
    pick->setObjectName("pickOnMap");
    form().addWide(sideBySide({pick}));
    addKeys({{tr("Click, Space"), tr("Pick or drop a block, or a whole bridge")},
             {tr("Arrows"), tr("Move the crosshair; finely with Shift")},
             {tr("Enter"), tr("Come back here")}});
    addNote(
        "reach",
        tr("Doors on a closed road are still reached on foot, and so is a place with no other way to it."));
    setFocusProxy(m_street);

    connect(pick, &QPushButton::clicked, &view.map(), qOverload<>(&QWidget::setFocus));
    connect(m_picker, &MapTool::finished, m_end, qOverload<>(&QWidget::setFocus));
    connect(m_street, &QLineEdit::textEdited, this, &RoadCloser::suggest);
    connect(m_suggestions, &Suggestions::taken, this, &RoadCloser::take);
}

void RoadCloser::suggest()
{
    constexpr std::size_t mostOffered = 7;
    const auto words = searchKey(m_street->text()).split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<QString, QString>> found;
    std::ranges::copy_if(m_streets, std::back_inserter(found), [&](const auto& street) {
        return !words.empty() &&
               std::ranges::all_of(words, [&](const QString& word) { return street.first.contains(word); });
    });
    std::ranges::stable_partition(found,
                                  [&](const auto& street) { return street.first.startsWith(words.front()); });

    m_offered.clear();
    for (auto street = found.begin(); street != found.end() && m_offered.size() < mostOffered; ++street)
        std::ranges::move(geo::streetsNamed(*m_map, street->second), std::back_inserter(m_offered));
    std::vector<Suggestion> rows;
    rows.reserve(m_offered.size());
    for (const auto& stretch : m_offered)
        rows.push_back({stretch.name, districtOf(stretch), Wording::distance(stretch.length())});
    m_suggestions->offer(std::move(rows));
}

QString RoadCloser::districtOf(const geo::StreetStretch& stretch) const
{
    const auto middle = boxAround(stretch.lines).centre();
    const auto nearest = std::ranges::min_element(m_map->districts, {}, [&](const geo::District& district) {
        return geo::squaredDistance(district.centre, middle);
    });
    return nearest == m_map->districts.end() ? QString() : nearest->name;
}

void RoadCloser::take(int row, bool byTab)
{
    const auto stretch = m_offered[row];
    m_street->clear();
    toggle(stretch);
    view().map().reveal(boxAround(stretch.lines));
    if (!byTab)
        m_end->setFocus();
}

void RoadCloser::toggle(const geo::StreetStretch& stretch)
{
    // A click on any span of a bridge gives all of them, in another order.
    const auto isSame = [&](const geo::StreetStretch& other) {
        return std::ranges::is_permutation(other.lines, stretch.lines);
    };
    if (std::erase_if(m_picked, isSame) == 0)
        m_picked.push_back(stretch);
    Metres length;
    for (const auto& picked : m_picked)
        length.value += picked.length().value;
    form().clearErrors();
    m_summary->setTone(m_picked.empty() ? std::optional(Tone::Neutral) : std::nullopt);
    m_summary->setText(m_picked.empty()
                           ? tr("Nothing is picked.")
                           : tr("To close: %1").arg(Wording::dotted({names(), Wording::distance(length)})));
    emit m_picker->changed();
}

QString RoadCloser::names() const
{
    constexpr qsizetype longest = 60;
    QStringList names;
    for (const auto& stretch : m_picked) {
        const auto spare = stretch.bridge ? tr("A bridge") : tr("An unnamed road");
        names << (stretch.name.isEmpty() ? spare : stretch.name);
    }
    names.removeDuplicates();
    const auto all = names.join(", ");
    return all.size() <= longest ? all : all.left(longest - 1) + u'…';
}

void RoadCloser::submit()
{
    if (!form().check(m_street->text().trimmed().isEmpty(), m_street,
                      tr("Choose a street from the list, or clear this.")) ||
        !form().check(!m_picked.empty(), m_street, tr("Name a street, or pick one on the map.")))
        return;
    const auto until = m_end->checkedEnd();
    if (!until)
        return;
    SetCondition closure{.kind = ConditionKind::RoadClosed, .label = names(), .until = *until};
    for (const auto& stretch : m_picked) {
        for (const auto& line : stretch.lines)
            closure.roads.push_back(m_map->projection.lineToGlobe(line));
    }
    send(std::move(closure), tr("Routes now go round the closure."));
}

} // namespace tiffin::ui
