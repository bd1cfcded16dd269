#include "ui/dining/line_dialog.h"

#include "core/local_text.h"
#include "ui/dining/choice_row.h"
#include "ui/dining/dining_words.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tiffin::ui {
namespace {

QStringList countedAfter(const QString& zero, int count)
{
    QStringList texts{zero};
    for (int number = 1; number <= count; ++number)
        texts << localNumber(number);
    return texts;
}

} // namespace

QStringList seatChoices(int guests)
{
    return countedAfter(LineDialog::tr("Table"), guests);
}

QStringList courseChoices()
{
    return countedAfter(DiningWords::course(0), dining_limits::courses);
}

LineDialog::LineDialog(Dish dish, const RoundLine& line, int guests, const QString& verb, QWidget* parent)
    : FormDialog(dish.name, verb, parent),
      m_dish(std::move(dish)),
      m_seat(new ChoiceRow("lineSeat", tr("Seat"))),
      m_course(new ChoiceRow("lineCourse", tr("Course")))
{
    form().setLabelWidth(84);
    if (!m_dish.allergens.empty())
        addParagraph(tr("Contains %1.").arg(localList(m_dish.allergens)))->setTone(Tone::Warning);
    for (const auto& group : m_dish.optionGroups)
        addGroup(group, line);
    m_quantity = new QSpinBox;
    m_quantity->setObjectName("quantity");
    m_quantity->setRange(1, dining_limits::portions);
    m_quantity->setValue(line.quantity);
    form().addRow(tr("Quantity"), withSteppers(m_quantity));
    m_seat->setChoices(seatChoices(guests));
    m_seat->choose(std::min(line.seat, guests));
    m_course->setChoices(courseChoices());
    m_course->choose(line.course);
    form().addRow(tr("Seat"), m_seat);
    form().addRow(tr("Course"), m_course);
    m_note = form().addText("lineNote", tr("Note"), line.note);
    m_note->setMaxLength(200);
    connect(this, &FormDialog::submitted, this, &LineDialog::give);
}

void LineDialog::addGroup(const OptionGroup& group, const RoundLine& line)
{
    constexpr int across = 2;
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (const auto& option : group.options) {
        const auto surcharge = option.price == Money() ? QString() : "  +" + Wording::money(option.price);
        auto* button = makeTouchButton(option.name, option.name + surcharge);
        button->setCheckable(true);
        connect(button, &QPushButton::toggled, holder,
                [this, holder, button, single = group.most == 1](bool on) {
                    form().clearErrors();
                    setVariant(button, on ? Variant::Primary : Variant::Plain);
                    for (auto* other : holder->findChildren<QPushButton*>()) {
                        if (on && single && other != button)
                            other->setChecked(false);
                    }
                });
        const int index = grid->count();
        grid->addWidget(button, index / across, index % across);
        button->setChecked(std::ranges::count(line.options, option.name) > 0);
        if (index == 0)
            holder->setFocusProxy(button);
    }
    m_groups.push_back(form().addRow(group.name, holder));
}

void LineDialog::give()
{
    RoundLine line{m_dish.id,        m_quantity->value(), {}, m_note->text().trimmed(),
                   m_seat->chosen(), m_course->chosen()};
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        const auto& group = m_dish.optionGroups[index];
        int chosen = 0;
        for (const auto* button : m_groups[index]->findChildren<QPushButton*>()) {
            if (button->isChecked()) {
                line.options.push_back(button->objectName());
                ++chosen;
            }
        }
        form().check(chosen >= group.least && chosen <= group.most, m_groups[index],
                     chosen < group.least ? tr("Choose at least %1.").arg(group.least)
                                          : tr("Choose no more than %1.").arg(group.most));
    }
    if (form().hasErrors())
        return;
    emit lineGiven(line);
    accept();
}

} // namespace tiffin::ui
