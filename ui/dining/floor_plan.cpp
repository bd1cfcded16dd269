#include "ui/dining/floor_plan.h"

#include "ui/dining/dining_words.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>

namespace tiffin::ui {
namespace {

constexpr double areaGap = 10;
constexpr double areaCaption = 28;
constexpr double largestSquare = 30;

} // namespace

class FloorPlan::TableButton : public QAbstractButton {
public:
    explicit TableButton(QWidget* parent) : QAbstractButton(parent) { setFocusPolicy(Qt::NoFocus); }

    void present(const PlanTable& table, const QRectF& top, double square, bool current)
    {
        const double reach = chairReach * square + 2;
        setGeometry(top.adjusted(-reach, -reach, reach, reach).toAlignedRect());
        const Look look{table.face, top.translated(-pos()), square, current, table.dimmed};
        if (look == m_look)
            return;
        m_look = look;
        setObjectName("table" + table.face.name);
        setAccessibleName(
            Wording::dotted({DiningWords::table(table.face.name), table.face.word, table.face.time}));
        setToolTip(plainToolTip(accessibleName()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const auto& face = m_look.face;
        if (!m_look.dimmed)
            return paintTable(painter, m_look.top, m_look.square, face, m_look.current);
        // Its shape fades, and its name stays legible.
        painter.setOpacity(0.3);
        paintTable(painter, m_look.top, m_look.square,
                   {.tone = face.tone, .shape = face.shape, .seats = face.seats}, m_look.current);
        painter.setOpacity(1);
        paintText(painter, m_look.top.toRect(), face.name, fontOf(TextStyle::Body), theme().mutedText,
                  Qt::AlignHCenter);
    }

private:
    struct Look {
        TableFace face;
        QRectF top;
        double square = 1;
        bool current = false;
        bool dimmed = false;

        bool operator==(const Look&) const = default;
    };

    Look m_look;
};

FloorPlan::FloorPlan(QWidget* parent) : QWidget(parent)
{
    speakPaintedWords(this);
    setObjectName("floorPlan");
    setFocusPolicy(Qt::StrongFocus);
}

void FloorPlan::setTables(std::vector<PlanTable> tables)
{
    m_tables = std::move(tables);
    const auto isListed = [this](TableId id) { return std::ranges::count(m_tables, id, &PlanTable::id) > 0; };
    for (auto entry = m_buttons.begin(); entry != m_buttons.end();) {
        if (isListed(entry->first)) {
            ++entry;
            continue;
        }
        entry->second->hide();
        entry->second->deleteLater();
        entry = m_buttons.erase(entry);
    }
    for (const auto& table : m_tables) {
        if (auto*& button = m_buttons[table.id]; !button) {
            button = new TableButton(this);
            button->show();
            connect(button, &QAbstractButton::clicked, this, [this, id = table.id] {
                setCurrent(id);
                emit tapped();
            });
        }
    }
    if (!isListed(m_current))
        m_current = m_tables.empty() ? TableId() : m_tables.front().id;
    arrange();
}

void FloorPlan::setCurrent(TableId table)
{
    if (table == m_current || !m_buttons.contains(table))
        return;
    m_current = table;
    arrange();
    emit currentChanged();
}

double FloorPlan::scaleFor(std::size_t across) const
{
    double scale = largestSquare;
    double squaresDown = 0;
    double pixelsDown = height() + areaGap;
    for (std::size_t first = 0; first < m_areas.size(); first += across) {
        const auto row = std::span(m_areas).subspan(first, std::min(across, m_areas.size() - first));
        double squaresAcross = 0;
        double tallest = 0;
        for (const auto& area : row) {
            squaresAcross += area.extent.width();
            tallest = std::max(tallest, area.extent.height());
        }
        scale = std::min(scale, (width() - areaGap * static_cast<double>(row.size() - 1)) / squaresAcross);
        squaresDown += tallest;
        pixelsDown -= areaGap + areaCaption;
    }
    return std::max(1.0, std::min(scale, pixelsDown / squaresDown));
}

/// The areas' panels share out all the room, in proportion to their plans.
void FloorPlan::placeAreas(std::size_t across)
{
    std::vector<std::span<Area>> rows;
    for (std::size_t first = 0; first < m_areas.size(); first += across)
        rows.push_back(std::span(m_areas).subspan(first, std::min(across, m_areas.size() - first)));
    const auto needDown = [this](std::span<Area> row) {
        const auto heightOf = [](const Area& area) { return area.extent.height(); };
        return heightOf(*std::ranges::max_element(row, {}, heightOf)) * m_square + areaCaption + areaGap;
    };
    double down = 0;
    for (const auto row : rows)
        down += needDown(row);
    double top = 0;
    for (const auto row : rows) {
        const double rowHeight = needDown(row) * (height() + areaGap) / down;
        double squares = 0;
        for (const auto& area : row)
            squares += area.extent.width();
        double left = 0;
        for (auto& area : row) {
            const double share = area.extent.width() / squares;
            area.box = {left, top, share * (width() - areaGap * static_cast<double>(row.size() - 1)),
                        rowHeight - areaGap};
            left = area.box.right() + areaGap;
        }
        top += rowHeight;
    }
}

void FloorPlan::arrange()
{
    constexpr double margin = chairReach + 0.6;
    m_areas.clear();
    for (const auto& table : m_tables) {
        auto area = std::ranges::find(m_areas, table.area, &Area::name);
        if (area == m_areas.end())
            area = m_areas.insert(area, {table.area});
        area->extent |= boxOf(table.spot, {}, 1).adjusted(-margin, -margin, margin, margin);
    }
    std::size_t best = 1;
    for (std::size_t across = 2; across <= m_areas.size(); ++across)
        best = scaleFor(across) >= scaleFor(best) ? across : best;
    m_square = m_areas.empty() ? 1 : scaleFor(best);
    placeAreas(best);

    m_tops.clear();
    for (const auto& table : m_tables) {
        const auto& area = *std::ranges::find(m_areas, table.area, &Area::name);
        const auto origin =
            area.box.adjusted(0, areaCaption, 0, 0).center() - area.extent.center() * m_square;
        m_tops.push_back(boxOf(table.spot, origin, m_square));
        m_buttons.at(table.id)->present(table, m_tops.back(), m_square, table.id == m_current);
    }
    // The plan keeps the keyboard, so it is the one to tell a screen reader which table is chosen.
    const auto name = Wording::dotted(
        {tr("Floor plan"), m_current ? m_buttons.at(m_current)->accessibleName() : QString()});
    if (name != accessibleName())
        setAccessibleName(name);
    update();
}

void FloorPlan::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void FloorPlan::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (const auto& area : m_areas) {
        paintBox(painter, area.box, 8, theme().panel, theme().line);
        const auto caption =
            QRectF(area.box.left() + 12, area.box.top() + 6, area.box.width() - 24, areaCaption - 6);
        paintText(painter, caption.toRect(), area.name, fontOf(TextStyle::Heading), theme().mutedText);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(markOf(Tone::Accent, theme()), m_square / 4, Qt::SolidLine, Qt::RoundCap));
    std::map<VisitId, QPointF> lastTable;
    for (std::size_t index = 0; index < m_tables.size(); ++index) {
        if (const auto visit = m_tables[index].visit) {
            if (lastTable.contains(*visit))
                painter.drawLine(lastTable[*visit], m_tops[index].center());
            lastTable[*visit] = m_tops[index].center();
        }
    }
}

void FloorPlan::goToTyped(const QString& digit)
{
    constexpr int pauseThatEndsANumber = 1000;
    const auto named = [this](const QString& number) {
        const auto exact =
            std::ranges::find(m_tables, number, [](const PlanTable& table) { return table.face.name; });
        return exact != m_tables.end() ? exact : std::ranges::find_if(m_tables, [&](const PlanTable& table) {
            return table.face.name.contains(number);
        });
    };
    const bool goesOn = m_sinceTyped.isValid() && !m_sinceTyped.hasExpired(pauseThatEndsANumber);
    m_typed = goesOn && named(m_typed + digit) != m_tables.end() ? m_typed + digit : digit;
    m_sinceTyped.start();
    if (const auto table = named(m_typed); table != m_tables.end())
        setCurrent(table->id);
}

void FloorPlan::keyPressEvent(QKeyEvent* event)
{
    const auto from =
        static_cast<std::size_t>(std::ranges::find(m_tables, m_current, &PlanTable::id) - m_tables.begin());
    const auto direction = directionOf(event->key());
    if (event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9) {
        goToTyped(QString(QChar(event->key())));
        return;
    }
    m_sinceTyped.invalidate();
    if (m_current && !direction.isNull())
        setCurrent(m_tables[boxToward(m_tops, from, direction).value_or(from)].id);
    else if (m_current && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit entered();
    else
        QWidget::keyPressEvent(event);
}

} // namespace tiffin::ui
