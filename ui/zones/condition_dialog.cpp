#include "ui/zones/condition_dialog.h"

#include "core/local_text.h"
#include "ui/dispatch/desk.h"
#include "ui/manage/fields.h"
#include "ui/widgets/wording.h"
#include "ui/zones/end_field.h"
#include "ui/zones/zone_words.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

namespace tiffin::ui {
namespace {

/// In metres.
double radiusUnit()
{
    return usesMiles() ? metresInMile : 1000;
}

} // namespace
namespace {

void listGrounds(QComboBox& field, const LiveView& view, std::optional<ZoneId> chosen)
{
    field.setObjectName("ground");
    field.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& zone : view.rows<Zone>())
        field.addItem(zone.name, qlonglong{zone.id.value});
    field.model()->sort(0);
    field.insertItem(0, ConditionDialog::tr("The whole city"), qlonglong{0});
    field.setCurrentIndex(std::max(0, field.findData(qlonglong{chosen.value_or(ZoneId()).value})));
}

/// `moveEnd` makes the command for a new end, and `lifting` is the one for ending it at once.
template <class MoveEnd, Message Lifting>
void askForEnd(Desk& desk, FormDialog* dialog, std::optional<Time> present, MoveEnd moveEnd,
               const QString& liftVerb, Lifting lifting)
{
    dialog->setObjectName("endDialog");
    auto* end = new EndField(desk, dialog->form());
    QObject::connect(dialog, &FormDialog::submitted, dialog,
                     [&desk, dialog, end, moveEnd, hold = desk.holdTime()] {
                         if (const auto until = end->checkedEnd())
                             dialog->send(desk.client(), Actor::dispatcher(), moveEnd(*until));
                     });
    if (present) {
        end->setEnd(*present);
        auto* lift = dialog->addButton(liftVerb);
        lift->setObjectName("lift");
        QObject::connect(lift, &QPushButton::clicked, dialog, [&desk, dialog, lifting] {
            dialog->send(desk.client(), Actor::dispatcher(), lifting);
        });
    }
    dialog->open();
    end->setFocus();
}

} // namespace

ConditionDialog::ConditionDialog(Desk& desk, const SetCondition& draft, QWidget* parent)
    : FormDialog(tr("Set a condition"), {}, parent),
      m_desk(desk),
      m_kind(form().addRow(tr("What"), new QComboBox)),
      m_ground(form().addRow(tr("Where"), new QComboBox))
{
    setObjectName("conditionDialog");
    m_kind->setObjectName("kind");
    for (std::size_t index = 0; index < namesOf<ConditionKind>().size(); ++index) {
        const auto each = static_cast<ConditionKind>(index);
        m_kind->addItem(themedIcon(ZoneWords::iconOf(each)), ZoneWords::verb(each));
    }
    m_kind->setCurrentIndex(static_cast<int>(draft.kind));
    listGrounds(*m_ground, desk.view(), draft.zoneId);
    addMeasures(draft);
    m_end = new EndField(desk, form());
    if (draft.until > desk.now())
        m_end->setEnd(draft.until);
    m_cause = form().addText("cause", tr("Cause"), draft.label,
                             tr("Customers may see it when an order is refused."));
    m_cause->setMaxLength(60);
    m_cause->setPlaceholderText(tr("Such as Rain"));
    showKind();
    m_kind->setFocus();
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ConditionDialog::showKind);
    connect(this, &FormDialog::submitted, this, [this, hold = desk.holdTime()] { save(); });
}

void ConditionDialog::addMeasures(const SetCondition& draft)
{
    m_extra = form().addRow(tr("Longer by"), makeNumberField("extra", 1, 180, tr("min")));
    m_extra->setValue(draft.extra > 0s ? static_cast<int>(draft.extra / 1min) : 15);
    m_slowdown = form().addRow(tr("Slower by"), makeNumberField("slowdown", 1, 100, tr("%")));
    m_slowdown->setValue(
        draft.slowdown > Rate() ? static_cast<int>(draft.slowdown.millionths / (1_percent).millionths) : 30);
    m_radius = new QDoubleSpinBox;
    m_radius->setObjectName("radius");
    m_radius->setDecimals(1);
    m_radius->setRange(0.1, std::floor(300'000 / radiusUnit()));
    m_radius->setSingleStep(0.5);
    m_radius->setSuffix(u' ' + (usesMiles() ? tr("mi", "miles") : tr("km")));
    m_radius->setButtonSymbols(m_extra->buttonSymbols());
    m_radius->setFixedWidth(m_extra->minimumWidth());
    m_radius->setValue(draft.radius > 0_m ? draft.radius.value / radiusUnit() : 2);
    form().addRow(tr("Within"), m_radius);
}

ConditionKind ConditionDialog::kind() const
{
    return static_cast<ConditionKind>(m_kind->currentIndex());
}

void ConditionDialog::showKind()
{
    const std::array meanings{tr("New deliveries are promised later, and count as late later."),
                              tr("Plans, estimates and quotes allow for it at once."),
                              tr("Drop-offs farther from their restaurant in a straight line are refused."),
                              tr("New deliveries to or from there are refused. Collections go on."),
                              tr("Routes, plans and estimates go round it.")};
    const bool road = kind() == ConditionKind::RoadClosed;
    form().setHint(m_kind, meanings[static_cast<std::size_t>(kind())]);
    form().setRowVisible(m_extra, kind() == ConditionKind::LongerQuotes);
    form().setRowVisible(m_slowdown, kind() == ConditionKind::SlowTravel);
    form().setRowVisible(m_radius, kind() == ConditionKind::ShorterRadius);
    for (const auto* field : std::initializer_list<QWidget*>{m_ground, m_end, m_cause})
        form().setRowVisible(field, !road);
    primaryButton().setText(road ? tr("Choose the road") : ZoneWords::verb(kind()));
}

void ConditionDialog::save()
{
    if (kind() == ConditionKind::RoadClosed) {
        accept();
        emit roadAsked();
        return;
    }
    const auto until = m_end->checkedEnd();
    if (!until)
        return;
    const ZoneId zone{m_ground->currentData().toLongLong()};
    send(m_desk.client(), Actor::dispatcher(),
         SetCondition{.kind = kind(),
                      .zoneId = zone ? std::optional(zone) : std::nullopt,
                      .label = m_cause->text(),
                      .extra = 1min * m_extra->value(),
                      .slowdown = {m_slowdown->value() * (1_percent).millionths},
                      .radius = {std::round(m_radius->value() * radiusUnit())},
                      .until = *until});
}

void openConditionEnd(Desk& desk, const Condition& condition, QWidget* parent)
{
    auto* dialog = new FormDialog(ZoneWords::of(condition, desk.view()), ConditionDialog::tr("Save"), parent);
    dialog->addParagraph(ConditionDialog::tr("Set at %1 by %2.")
                             .arg(desk.hours().writeTime(condition.setAt, desk.now()),
                                  Wording::of(condition.setBy, desk.view())));
    const auto id = condition.id;
    askForEnd(
        desk, dialog, condition.until, [id](Time until) { return ExtendCondition{id, until}; },
        ConditionDialog::tr("Lift now"), LiftCondition{id});
}

void openZonePause(Desk& desk, const Zone& zone, QWidget* parent)
{
    const bool paused = zone.isPaused(desk.now());
    auto* dialog = new FormDialog(
        (paused ? ConditionDialog::tr("%1 is paused") : ConditionDialog::tr("Pause %1")).arg(zone.name),
        paused ? ConditionDialog::tr("Save") : ConditionDialog::tr("Pause"), parent);
    dialog->addParagraph(
        ConditionDialog::tr("New deliveries to it are refused. Those already placed go on."));
    const auto id = zone.id;
    askForEnd(
        desk, dialog, paused ? zone.pausedUntil : std::nullopt,
        [id](Time until) { return PauseZone{id, until}; }, ConditionDialog::tr("Resume now"), PauseZone{id});
}

} // namespace tiffin::ui
