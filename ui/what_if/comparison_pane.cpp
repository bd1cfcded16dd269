#include "ui/what_if/comparison_pane.h"

#include "client/what_if_comparison.h"
#include "core/local_text.h"
#include "ui/forms/record_table.h"
#include "ui/insights/chart_card.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QDate>
#include <QHeaderView>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

#include <set>

namespace tiffin::ui {
namespace {

enum ComparisonColumn : std::uint8_t { ChangedColumn = 4, DifferenceColumn, UpshotColumn };

RecordCell cellFor(Upshot upshot)
{
    const auto words = wordsFor(upshot);
    switch (upshot) {
    case Upshot::Better:
        return {words, Tone::Good, Icon::CheckCircle};
    case Upshot::Worse:
        return {words, Tone::Danger, Icon::Alert};
    case Upshot::Higher:
        return {words, Tone::Info, Icon::ArrowUp};
    case Upshot::Lower:
        return {words, Tone::Info, Icon::ArrowDown};
    case Upshot::None:
    case Upshot::Same:
    case Upshot::WithinError:
        break;
    }
    return {words, Tone::Neutral};
}

Series seriesByHour(Series series, const DayFigures& figures, const std::set<Time>& hours,
                    Reading (*read)(const HourFigures&))
{
    for (const auto from : hours) {
        const auto hour = std::ranges::find(figures.hours, from, &HourFigures::from);
        series.values.push_back(read(hour == figures.hours.end() ? HourFigures() : *hour));
    }
    return series;
}

} // namespace

QString wordsForDay(QDate date)
{
    return localDate(date, DateForm::NamedDate);
}

ComparisonPane::ComparisonPane()
    : m_scroll(new QScrollArea),
      m_title(new Label({}, TextStyle::Title)),
      m_conclusion(new Label),
      m_figures(new RecordTable({{.title = tr("Figure"), .leastShare = 220},
                                 minorColumn(tr("Real day"), 116, Qt::AlignRight),
                                 {tr("Unchanged"), 116, Qt::AlignRight},
                                 minorColumn(tr("Model's error"), 124, Qt::AlignRight),
                                 {tr("Changed"), 116, Qt::AlignRight},
                                 {tr("Difference"), 120, Qt::AlignRight},
                                 {tr("Verdict"), 132}})),
      m_waits(new ChartCard),
      m_losses(new ChartCard),
      m_notes(mutedLabel()),
      m_columns(new QHBoxLayout),
      m_charts(new QHBoxLayout)
{
    speakPaintedWords(this);
    m_conclusion->setObjectName("whatIfConclusion");
    m_conclusion->setWordWrap(true);
    m_notes->setObjectName("whatIfNotes");
    m_notes->setWordWrap(true);
    m_figures->setObjectName("whatIfFigures");
    m_figures->setAccessibleName(tr("The real day beside its re-runs"));
    m_figures->setSortingEnabled(false);
    connect(m_figures->horizontalScrollBar(), &QScrollBar::rangeChanged, this, &ComparisonPane::fitFigures);
    m_figures->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (auto* chart : {m_waits, m_losses}) {
        chart->setMinimumHeight(260);
        m_charts->addWidget(chart, 1);
    }
    auto* figures = new QVBoxLayout;
    figures->addWidget(m_figures);
    figures->addWidget(m_notes);
    figures->addStretch();
    m_columns->setSpacing(14);
    m_columns->addLayout(figures);
    m_columns->addLayout(m_charts);

    auto* content = new QWidget;
    auto* lines = new QVBoxLayout(content);
    lines->setContentsMargins({});
    lines->setSpacing(4);
    lines->addWidget(m_title);
    lines->addWidget(m_conclusion);
    lines->addSpacing(6);
    lines->addLayout(m_columns, 1);
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    m_scroll->hide();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_scroll);
}

void ComparisonPane::setEmptyState(EmptyState state)
{
    m_empty = std::move(state);
    update();
}

void ComparisonPane::present(const WhatIfQuestion& question, const WhatIfAnswer& answer)
{
    m_title->setText(
        tr("%1, with %2")
            .arg(wordsForDay(QDate::fromString(question.day->day, Qt::ISODate)), wordsFor(question.change)));
    m_conclusion->setText(conclusionOf(answer));
    const QStringList method{tr("The model's error is the widest gap among the real day and two unchanged "
                                "re-runs with different luck.")};
    m_notes->setText((method + answer.notes).join(u'\n'));
    presentFigures(answer);
    presentHours(question.day->city, answer);
    m_scroll->show();
    update();
}

void ComparisonPane::presentFigures(const WhatIfAnswer& answer)
{
    std::vector<RecordRow> rows;
    for (const auto& figure : compare(answer, Wording::money)) {
        rows.push_back({std::ssize(rows),
                        {{figure.title},
                         {figure.real},
                         {figure.unchanged},
                         {figure.error, Tone::Neutral},
                         {figure.changed},
                         {figure.difference},
                         cellFor(figure.upshot)}});
    }
    m_figures->setRows(std::move(rows));
    for (const auto column : {ChangedColumn, DifferenceColumn, UpshotColumn})
        m_figures->setColumnHidden(column, !answer.changed);
    fitFigures();
}

/// The table shows every row, and they grow with the room.
void ComparisonPane::fitFigures()
{
    constexpr int forTheWords = 190;
    const int rows = std::max(1, m_figures->records().total());
    m_figures->verticalHeader()->setDefaultSectionSize(std::clamp((height() - forTheWords) / rows, 27, 52));
    const auto* sideways = m_figures->horizontalScrollBar();
    m_figures->setFixedHeight(m_figures->horizontalHeader()->sizeHint().height() +
                              (sideways->maximum() > 0 ? sideways->sizeHint().height() : 0) +
                              m_figures->verticalHeader()->length() + 2 * m_figures->frameWidth());
}

void ComparisonPane::presentHours(const City& city, const WhatIfAnswer& answer)
{
    using Shape = Series::Shape;
    std::vector<std::pair<Series, const DayFigures*>> runs{
        {{tr("Real day"), Shape::Bars, Tone::Neutral}, &answer.baseline.real},
        {{tr("Unchanged"), Shape::Bars, Tone::Accent}, &answer.baseline.unchanged}};
    if (answer.changed)
        runs.push_back({{tr("Changed"), Shape::Bars, Tone::Warning}, &*answer.changed});
    std::set<Time> hours;
    for (const auto& [series, figures] : runs) {
        for (const auto& hour : figures->hours)
            hours.insert(hour.from);
    }

    Chart waits{tr("Click to door by hour"), tr("The mean, by the hour in which orders came in"), tr("Hour")};
    Chart losses{tr("Cancelled or undelivered by hour"), tr("The share of each hour's orders"), tr("Hour")};
    for (const auto from : hours)
        waits.categories.push_back({Wording::clock(from, city)});
    losses.categories = waits.categories;
    for (const auto& [series, figures] : runs) {
        waits.series.push_back(seriesByHour(series, *figures, hours, [](const HourFigures& hour) {
            return Reading::minutes(hour.clickToDoorMean);
        }));
        losses.series.push_back(seriesByHour(series, *figures, hours, [](const HourFigures& hour) {
            return Reading::share(hour.orders > 0 ? std::optional(1.0 * hour.undelivered / hour.orders)
                                                  : std::nullopt);
        }));
    }
    m_waits->present(waits);
    m_losses->present(losses);
}

void ComparisonPane::paintEvent(QPaintEvent* /*event*/)
{
    if (m_scroll->isHidden()) {
        QPainter painter(this);
        paintEmptyState(painter, rect(), m_empty);
    }
}

void ComparisonPane::resizeEvent(QResizeEvent* /*event*/)
{
    const bool wide = width() >= 1400;
    m_columns->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_charts->setDirection(wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_figures->setMinimumWidth(wide ? 940 : 0);
    m_columns->setStretch(1, 1);
    fitFigures();
}

} // namespace tiffin::ui
