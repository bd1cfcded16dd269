#include "ui/dispatch/mode_switch.h"

#include "protocol/interventions.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QPainter>
#include <QRadioButton>

namespace tiffin::ui {

namespace {

/// The id of the choice that a zone has besides the three modes.
constexpr int asTheCity = 3;

QString meaningOf(DispatchMode mode)
{
    switch (mode) {
    case DispatchMode::Automatic:
        return ModeDialog::tr("The planner offers trips to couriers by itself.");
    case DispatchMode::SuggestOnly:
        return ModeDialog::tr("The planner's trips wait under Suggestions until a dispatcher approves them.");
    case DispatchMode::Off:
        break;
    }
    return ModeDialog::tr("Nothing is planned. An order gets a courier only when a dispatcher assigns one.");
}

} // namespace

ModeButton::ModeButton(Desk& desk, QWidget* parent) : QPushButton(parent), m_desk(desk)
{
    setObjectName("dispatchMode");
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    desk.keepFresh(this, 1s, [this] { refresh(); });
    refresh();
}

void ModeButton::refresh()
{
    const auto city = m_desk.view().city().settings.dispatchMode;
    std::vector<const Zone*> others;
    m_mode = city;
    for (const auto& zone : m_desk.view().rows<Zone>()) {
        if (zone.dispatchMode.value_or(city) == city)
            continue;
        others.push_back(&zone);
        m_mode = std::max(m_mode, *zone.dispatchMode);
    }
    auto words = city == DispatchMode::Automatic     ? tr("Automatic dispatch")
                 : city == DispatchMode::SuggestOnly ? tr("Suggest only")
                                                     : tr("Dispatch is off");
    if (others.size() == 1 && city == DispatchMode::Automatic)
        words = tr("%1 in %2", "a mode and a zone").arg(Phrases::of(m_mode), others.front()->name);
    else if (!others.empty() && city == DispatchMode::Automatic)
        words = tr("Not automatic in %n zone(s)", nullptr, static_cast<int>(others.size()));
    else if (!others.empty())
        words = tr("%1, but for %n zone(s)", nullptr, static_cast<int>(others.size())).arg(words);
    setText(words);
    update();
    m_desk.askSuggestions();
}

QSize ModeButton::sizeHint() const
{
    return {std::min(widthOf(text(), TextStyle::Strong) + 42, 250), 28};
}

void ModeButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    const bool automatic = m_mode == DispatchMode::Automatic;
    const auto ink = theme().ink(automatic                     ? Tone::Good
                                 : m_mode == DispatchMode::Off ? Tone::Danger
                                                               : Tone::Warning);
    const auto fill = !automatic ? ink : underMouse() ? theme().hover : QColor();
    paintBox(painter, rect(), 6, fill, hasFocus() ? theme().text : QColor());
    Strip(painter, rect().adjusted(8, 0, -8, 0))
        .icon(automatic                     ? Icon::Bolt
              : m_mode == DispatchMode::Off ? Icon::Pause
                                            : Icon::Flag,
              automatic ? ink : theme().onInk, 16)
        .text(text(), automatic ? TextStyle::Small : TextStyle::Strong,
              automatic ? theme().text : theme().onInk);
}

ModeDialog::ModeDialog(Desk& desk, QWidget* parent)
    : FormDialog(tr("Automatic dispatch"), tr("Set"), parent),
      m_desk(desk),
      m_grounds(new QComboBox),
      m_modes(new QButtonGroup(this))
{
    m_grounds->setObjectName("ground");
    m_grounds->addItem(tr("The whole city"));
    for (const auto& zone : desk.view().rows<Zone>())
        m_grounds->addItem(
            Wording::dotted({zone.name, zone.dispatchMode ? Phrases::of(*zone.dispatchMode) : QString()}),
            qlonglong{zone.id.value});
    form().addRow(tr("Where"), m_grounds, tr("An order follows the zone of its restaurant."));
    form().setRowVisible(m_grounds, m_grounds->count() > 1);

    auto* choices = new QWidget;
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    for (int id = 0; id <= asTheCity; ++id) {
        auto* choice = new QRadioButton(id == asTheCity ? tr("As the city")
                                                        : Phrases::of(static_cast<DispatchMode>(id)));
        column->addWidget(choice);
        m_modes->addButton(choice, id);
    }
    form().addRow(tr("Mode"), choices);
    m_effect = addParagraph({});
    followGround();
    m_modes->checkedButton()->setFocus();

    connect(m_grounds, &QComboBox::currentIndexChanged, this, &ModeDialog::followGround);
    connect(m_modes, &QButtonGroup::idToggled, this, &ModeDialog::explain);
    connect(this, &FormDialog::submitted, this,
            [this] { send(m_desk.client(), Actor::dispatcher(), SetDispatchMode{zone(), mode()}); });
    connect(this, &QDialog::accepted, &desk, &Desk::acted);
}

std::optional<ZoneId> ModeDialog::zone() const
{
    const ZoneId id{m_grounds->currentData().toLongLong()};
    return id ? std::optional(id) : std::nullopt;
}

std::optional<DispatchMode> ModeDialog::mode() const
{
    const int id = m_modes->checkedId();
    return id == asTheCity ? std::nullopt : std::optional(static_cast<DispatchMode>(id));
}

void ModeDialog::followGround()
{
    const auto* ground = m_desk.view().rows<Zone>().find(zone());
    const auto present = ground ? ground->dispatchMode : m_desk.view().city().settings.dispatchMode;
    m_modes->button(asTheCity)->setVisible(zone().has_value());
    m_modes->button(present ? static_cast<int>(*present) : asTheCity)->setChecked(true);
    explain();
}

void ModeDialog::explain()
{
    const auto& view = m_desk.view();
    const auto ground = zone();
    const auto waiting = std::ranges::count_if(view.orders(), [&](const Order& order) {
        const auto* restaurant = view.restaurants().find(order.restaurantId);
        return order.needsCourier() && restaurant &&
               (!ground || m_desk.zones().covers(*ground, restaurant->location));
    });
    m_effect->setText(meaningOf(mode().value_or(view.city().settings.dispatchMode)) + u' ' +
                      tr("Still without a courier there: %n order(s). Trips already given go on.", nullptr,
                         static_cast<int>(waiting)));
}

} // namespace tiffin::ui
