#include "ui/points/period_picker.h"

#include "protocol/local_time.h"
#include "ui/forms/page.h"
#include "ui/points/point_words.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiffin::ui {

PeriodPicker::PeriodPicker(const Client& client, QWidget* parent)
    : QWidget(parent),
      m_client(client),
      m_title(new Label({}, TextStyle::Strong)),
      m_later(makeFormButton("laterBoard", {}, Icon::ChevronRight, Variant::Quiet))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (const auto span : {BoardSpan::Week, BoardSpan::Month}) {
        const bool week = span == BoardSpan::Week;
        auto* segment = makeFormButton(week ? "weekBoard" : "monthBoard", week ? tr("Week") : tr("Month"), {},
                                       Variant::Segment);
        segment->setCheckable(true);
        segment->setAutoExclusive(true);
        segment->setChecked(week);
        connect(segment, &QPushButton::clicked, this, [this, span] { pick(span, m_day); });
        row->addWidget(segment);
    }
    auto* earlier = makeFormButton("earlierBoard", {}, Icon::ChevronLeft, Variant::Quiet);
    earlier->setAccessibleName(tr("The period before"));
    m_later->setAccessibleName(tr("The period after"));
    m_title->setAlignment(Qt::AlignCenter);
    m_title->setMinimumWidth(120);
    row->addStretch();
    row->addWidget(earlier);
    row->addWidget(m_title);
    row->addWidget(m_later);
    connect(earlier, &QPushButton::clicked, this, [this] { pick(m_span, period().first.addDays(-1)); });
    connect(m_later, &QPushButton::clicked, this, [this] { pick(m_span, period().last.addDays(1)); });
    present();
}

QDate PeriodPicker::yesterday() const
{
    return localTime(m_client.view().city(), m_client.now()).date().addDays(-1);
}

void PeriodPicker::pick(BoardSpan span, std::optional<QDate> day)
{
    m_span = span;
    m_day = day && BoardPeriod::around(*day, span).last < yesterday() ? day : std::nullopt;
    present();
    emit picked();
}

void PeriodPicker::present()
{
    m_title->setText(PointWords::of(period(), m_span));
    m_later->setEnabled(m_day.has_value());
}

} // namespace tiffin::ui
