#include "ui/points/rules_dialog.h"

#include "ui/manage/fields.h"
#include "ui/points/point_words.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tiffin::ui {
namespace {

constexpr int numberWidth = 96;

} // namespace

PointRulesDialog::PointRulesDialog(Client& client, QWidget* parent)
    : FormDialog(tr("Task values"), tr("Save"), parent),
      m_rules(client.present().view().city().settings.points)
{
    addParagraph(tr("Changes apply from now on. Points already earned stay as they are."));
    addTasks();
    form().addHeading(tr("Margins"));
    addMargin("checkInBefore", tr("Check in from"), &PointSettings::checkInBefore, tr("before opening"));
    addMargin("checkInGrace", tr("Check in by"), &PointSettings::checkInGrace, tr("after opening"));
    addMargin("prepTolerance", tr("Ready within"), &PointSettings::prepTolerance, tr("of the time given"));
    addMargin("courierWait", tr("Hand over within"), &PointSettings::courierWait,
              tr("of the courier's arrival"));
    auto* alerts = form().addRow({}, new QCheckBox(tr("Alert dispatchers to a missed check-in")));
    alerts->setObjectName("alertsMissedCheckIns");
    alerts->setChecked(m_rules.alertsMissedCheckIns);
    connect(alerts, &QCheckBox::toggled, this, [this](bool on) { m_rules.alertsMissedCheckIns = on; });
    connect(this, &FormDialog::submitted, this,
            [this, &client] { send(client, Actor::dispatcher(), SetPointRules{m_rules}); });
}

void PointRulesDialog::addTasks()
{
    for (const auto task : pointTasks) {
        auto& value = m_rules.*valueOfTask(task);
        const auto makeField = [task](const char* part, int number, const QString& spoken) {
            auto* field = makeNumberField((nameOf(task) + part).c_str(), 0, SetPointRules::mostPoints);
            field->setValue(number);
            field->setFixedWidth(numberWidth);
            field->setAccessibleName(spoken.arg(PointWords::of(task)));
            return field;
        };
        const bool daily = !isAboutOrder(task);
        auto* points = makeField("_points", daily ? std::min(value.points, value.dailyCap) : value.points,
                                 tr("Points for %1"));
        connect(points, &QSpinBox::valueChanged, this,
                [&value, daily](int number) { value = {number, daily ? number : value.dailyCap}; });
        const auto words = [](const QString& text) { return mutedLabel(text, TextStyle::Body); };
        if (daily) {
            form().addRow(PointWords::of(task), sideBySide({points, words(tr("a day"))}));
            continue;
        }
        auto* cap = makeField("_cap", value.dailyCap, tr("Daily cap of %1"));
        connect(cap, &QSpinBox::valueChanged, this, [&value](int number) { value.dailyCap = number; });
        form().addRow(PointWords::of(task),
                      sideBySide({points, words(tr("each, up to")), cap, words(tr("a day"))}));
    }
}

void PointRulesDialog::addMargin(const char* name, const QString& label, Seconds PointSettings::* margin,
                                 const QString& hint)
{
    auto* field = makeNumberField(name, 0, 240, tr("min"));
    field->setFixedWidth(numberWidth);
    field->setValue(static_cast<int>(m_rules.*margin / 1min));
    connect(field, &QSpinBox::valueChanged, this,
            [this, margin](int minutes) { m_rules.*margin = minutes * 1min; });
    form().addRow(label, sideBySide({field, mutedLabel(hint, TextStyle::Body)}));
}

} // namespace tiffin::ui
