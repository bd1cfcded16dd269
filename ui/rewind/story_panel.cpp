#include "ui/rewind/story_panel.h"

#include "core/local_text.h"
#include "core/stock_names.h"
#include "protocol/local_time.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/page.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/dispatch/phrases.h"
#include "ui/rewind/leg_strip.h"
#include "ui/rewind/rewinder.h"
#include "ui/rewind/story_words.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"
#include "ui/zones/zone_words.h"

#include <QBoxLayout>
#include <QPushButton>

#include <map>

namespace tiffin::ui {

StoryPanel::StoryPanel(Desk& desk, Rewinder& rewinder, OrderId order)
    : m_desk(desk),
      m_rewinder(rewinder),
      m_order(order),
      m_title(new Label(tr("Why was it late?"), TextStyle::Title)),
      m_subject(mutedLabel()),
      m_strip(new LegStrip(desk)),
      m_sheet(new Sheet)
{
    setObjectName("story");
    setVariant(this, Variant::Panel);
    setAttribute(Qt::WA_StyledBackground);
    m_title->setObjectName("storyTitle");
    m_sheet->setObjectName("storySteps");
    m_sheet->setAccessibleName(tr("Where the order's minutes went"));
    auto* close = makeIconButton("closeStory", Icon::Close, tr("Close (Esc)"));
    auto* names = new QVBoxLayout;
    names->setSpacing(2);
    names->addWidget(m_title);
    names->addWidget(m_subject);
    auto* head = new QHBoxLayout;
    head->setContentsMargins(14, 10, 6, 4);
    head->addLayout(names, 1);
    head->addWidget(close, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_strip);
    column->addWidget(m_sheet, 1);
    setFocusProxy(m_sheet);

    connect(close, &QPushButton::clicked, this, &StoryPanel::dismissed);
    connect(m_strip, &LegStrip::picked, this, &StoryPanel::jumpTo);
    connect(&desk.selection(), &Selection::changed, this, &StoryPanel::followSelection);
    desk.keepFresh(this, 250ms, [this] {
        constexpr Millis betweenAsking = 5s;
        if (m_story && m_story->order.isLive() && m_sinceAsked.hasExpired(betweenAsking.count()))
            ask();
        refresh();
    });
    ask();
}

void StoryPanel::followSelection()
{
    const auto& orders = m_desk.selection().orders();
    if (orders.size() != 1)
        emit dismissed();
    else if (std::exchange(m_order, orders.front()) != orders.front())
        ask();
}

void StoryPanel::ask()
{
    m_sinceAsked.start();
    m_desk.ask(GetOrderStory{m_order}, this, [this, asked = m_order](Result<OrderStory> story) {
        if (asked != m_order)
            return;
        m_story = story ? std::optional(std::move(*story)) : std::nullopt;
        m_sheet->setEmptyState(std::nullopt);
        if (story)
            return refresh();
        m_strip->hide();
        m_sheet->setRows({});
        m_sheet->setEmptyState(
            EmptyState{Icon::Alert, tr("Its story could not be read"), story.error().message});
    });
}

void StoryPanel::jumpTo(Time moment)
{
    m_desk.selection().selectOrder(m_order);
    m_rewinder.jumpTo(moment);
}

SheetRow StoryPanel::rowOf(const OrderLeg& leg)
{
    const auto name = StoryWords::of(leg.kind);
    const bool shown = m_desk.client().isRewound() && m_desk.now() >= leg.from && m_desk.now() < leg.until;
    return {.kind = SheetRow::Kind::Item,
            .text = name.text,
            .detail = Wording::dotted(
                {m_desk.clock(leg.from),
                 leg.allowed > 0s ? tr("%1 allowed").arg(Wording::duration(leg.allowed)) : QString(),
                 shown ? tr("on show") : QString()}),
            .value = Wording::duration(leg.until - leg.from),
            .remark = leg.overrun() >= 1min ? tr("%1 over").arg(Wording::duration(leg.overrun())) : QString(),
            .icon = name.icon,
            .tone = toneOf(leg, *m_story),
            .hint = tr("Rewind to when this began"),
            .act = [this, from = leg.from] { jumpTo(from); }};
}

/// What befell the order besides its legs, oldest first.
SheetRows StoryPanel::incidents()
{
    const auto& story = *m_story;
    const auto& view = m_desk.client().present().view();
    std::multimap<Time, SheetRow> byTime;
    const auto add = [&](Time at, const Chip& what, const QString& detail) {
        byTime.emplace(at, SheetRow{.kind = SheetRow::Kind::Item,
                                    .text = what.text,
                                    .detail = detail,
                                    .value = m_desk.clock(at),
                                    .icon = what.icon,
                                    .tone = what.tone,
                                    .hint = tr("Rewind to this"),
                                    .act = [this, at] { jumpTo(at); }});
    };
    for (const auto& spell : story.assignments) {
        const auto courier = StoryWords::nameOf(spell.courierId, story);
        if (spell.acceptedAt)
            add(*spell.acceptedAt, {tr("Taken by %1").arg(courier), Icon::Courier}, {});
        else if (spell.outcome == AssignmentEnd::Declined || spell.outcome == AssignmentEnd::Lapsed)
            add(spell.madeAt, {tr("Offered to %1").arg(courier), Icon::CloseCircle, Tone::Warning},
                spell.outcome == AssignmentEnd::Declined ? tr("Declined") : tr("No answer"));
    }
    if (story.courierArrivedAt && story.order.readyAt > *story.courierArrivedAt + 1min)
        add(*story.courierArrivedAt, {tr("The courier waited for the food"), Icon::Hourglass},
            Wording::duration(*story.order.readyAt - *story.courierArrivedAt));
    for (const auto& done : story.interventions)
        add(done.at, {deedOf(done, story.order, m_desk), Icon::Pin, Tone::Accent},
            Wording::dotted({Wording::of(done.actor, view), Phrases::of(done.motive)}));
    for (const auto& condition : story.conditions)
        add(std::max(condition.setAt, story.order.startAt), ZoneWords::effectOf(condition),
            Wording::dotted({tr("Condition in force"), shownName(condition.label)}));
    SheetRows rows;
    for (auto& [at, row] : byTime)
        rows.push_back(std::move(row));
    return rows;
}

void StoryPanel::refresh()
{
    if (!m_story)
        return;
    const auto& story = *m_story;
    const auto number = Wording::orderNumber(story.order.number);
    const auto late = Wording::duration(story.lateBy());
    m_title->setText(!story.isLate()        ? tr("Where the minutes of %1 went").arg(number)
                     : story.order.isLive() ? tr("Why %1 is %2 late").arg(number, late)
                                            : tr("Why %1 was %2 late").arg(number, late));
    m_subject->setText(Wording::dotted(
        {localDate(localTime(m_desk.view().city(), story.order.placedAt).date(), DateForm::NamedDay),
         Wording::of(story.order.status), story.restaurantName}));
    m_strip->present(story);

    SheetRows rows{story.isLate() ? calloutRow(StoryWords::verdictOn(story), Tone::Danger,
                                               StoryWords::causeOf(story).icon)
                                  : calloutRow(StoryWords::verdictOn(story), Tone::Good, Icon::CheckCircle)};
    if (!story.legs.empty()) {
        rows.push_back(headingRow(tr("Where the minutes went"),
                                  tr("%1 of %2")
                                      .arg(Wording::duration(story.endedAt - story.order.startAt),
                                           Wording::duration(story.order.targetAt - story.order.startAt))));
    }
    for (const auto& leg : story.legs)
        rows.push_back(rowOf(leg));
    if (story.order.readyInferred)
        rows.push_back(noteRow(tr("Nobody marked the food ready, so the kitchen's time is inferred.")));
    if (const auto others = incidents(); !others.empty()) {
        rows.push_back(headingRow(tr("Along the way")));
        rows.insert(rows.end(), others.begin(), others.end());
    }
    rows.push_back(noteRow(tr("Choose a step to see the console as it was then.")));
    m_sheet->setRows(std::move(rows));
}

} // namespace tiffin::ui
