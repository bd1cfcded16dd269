#include "ui/restaurant/adjust_dialog.h"

#include "core/local_text.h"
#include "ui/manage/dish_dialog.h"
#include "ui/manage/fields.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

namespace tiffin::ui {

namespace {

QString titleOfChange(const Order& order, const OrderLine& line, AdjustmentKind kind)
{
    const auto title = kind == AdjustmentKind::Void ? AdjustDialog::tr("Void %1 in order %2")
                                                    : AdjustDialog::tr("Replace %1 in order %2");
    return title.arg(line.name, Wording::orderNumber(order.number));
}

} // namespace

AdjustDialog::AdjustDialog(Client& client, const Order& order, OrderLine line, AdjustmentKind kind,
                           QWidget* parent)
    : FormDialog(titleOfChange(order, line, kind),
                 kind == AdjustmentKind::Void ? tr("Void") : tr("Substitute"), parent),
      m_client(client),
      m_order(order),
      m_line(std::move(line)),
      m_portions(makeNumberField("portions", 1, m_line.quantity)),
      m_reason(new ReasonBox{AdjustmentReason::OutOfStock, AdjustmentReason::CustomerRequest,
                             AdjustmentReason::Mistake, AdjustmentReason::Quality, AdjustmentReason::Other}),
      m_sellOut(new QCheckBox(tr("Also mark it sold out until tomorrow")))
{
    setObjectName("adjustDialog");
    if (kind == AdjustmentKind::Substitution)
        addSubstitute();
    m_portions->setValue(m_line.quantity);
    form().addRow(tr("Portions"), m_portions);
    form().setRowVisible(m_portions, m_line.quantity > 1);
    form().addRow(tr("Reason"), m_reason);
    m_sellOut->setObjectName("sellOut");
    form().addRow({}, m_sellOut);
    const auto offerSellingOut = [this] {
        const auto* dish = m_client.view().dishes().find(m_line.dishId);
        const bool offered = dish && !dish->soldOut && m_reason->reason() == AdjustmentReason::OutOfStock;
        form().setRowVisible(m_sellOut, offered);
        m_sellOut->setChecked(offered);
    };
    offerSellingOut();
    connect(m_reason, &QComboBox::currentIndexChanged, this, offerSellingOut);
    connect(this, &FormDialog::submitted, this, &AdjustDialog::save);
}

void AdjustDialog::addSubstitute()
{
    m_dish = form().addRow(tr("Give instead"), new QComboBox);
    m_dish->setObjectName("substitute");
    m_dish->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto dishes = menuOf(m_client.view(), m_order.restaurantId);
    if (const auto* replaced = m_client.view().dishes().find(m_line.dishId))
        std::ranges::stable_partition(dishes,
                                      [&](const Dish* dish) { return dish->category == replaced->category; });
    // The dish itself comes last: it replaces itself only to change its options.
    std::ranges::stable_partition(dishes, [&](const Dish* dish) { return dish->id != m_line.dishId; });
    for (const auto* dish : dishes) {
        if (dish->isAvailable())
            m_dish->addItem(Wording::dotted({dish->name, Wording::money(dish->price)}),
                            qlonglong{dish->id.value});
    }
    m_options = form().addRow(tr("Options"), new QWidget);
    (new QVBoxLayout(m_options))->setContentsMargins(0, 6, 0, 0);
    m_options->layout()->setSpacing(0);

    const bool cash = m_order.payment == Payment::CashDue;
    m_samePrice = form().addRow(
        {}, new QCheckBox(tr("Charge no more than before")),
        cash ? QString() : tr("The order is paid, so a dearer dish never costs the customer more."));
    m_samePrice->setObjectName("samePrice");
    m_samePrice->setChecked(true);
    m_samePrice->setEnabled(cash);
    connect(m_dish, &QComboBox::currentIndexChanged, this, &AdjustDialog::listOptions);
    listOptions();
}

void AdjustDialog::listOptions()
{
    qDeleteAll(m_options->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const auto* dish = m_client.view().dishes().find(chosenDish());
    form().setRowVisible(m_options, dish && !dish->optionGroups.empty());
    if (!dish)
        return;
    form().setHint(m_dish,
                   dish->allergens.empty() ? QString() : tr("Contains %1").arg(joinList(dish->allergens)));
    for (const auto& group : dish->optionGroups) {
        const auto range = group.least == group.most ? localNumber(group.most)
                                                     : tr("%1 to %2").arg(group.least).arg(group.most);
        m_options->layout()->addWidget(mutedLabel(tr("%1: choose %2").arg(group.name, range)));
        for (const auto& option : group.options) {
            auto text = Wording::dotted(
                {option.name, option.price.minor > 0 ? u'+' + Wording::money(option.price) : QString()});
            auto* box = new QCheckBox(text.replace(u'&', "&&"));
            box->setProperty("option", option.name);
            box->setChecked(std::ranges::count(m_line.options, option.name) > 0);
            m_options->layout()->addWidget(box);
        }
    }
}

DishId AdjustDialog::chosenDish() const
{
    return {m_dish->currentData().toLongLong()};
}

void AdjustDialog::save()
{
    AdjustLine command{m_order.id, m_line.lineNumber,  m_portions->value(),
                       {},         m_reason->reason(), m_order.adjustments};
    if (m_dish) {
        if (!form().check(bool(chosenDish()), m_dish, tr("No other dish is on sale.")))
            return;
        command.substitute = {chosenDish(), {}, m_samePrice->isChecked()};
        for (const auto* box : m_options->findChildren<QCheckBox*>()) {
            if (box->isChecked())
                command.substitute->options.push_back(box->property("option").toString());
        }
    }
    const auto staff = Actor::restaurant(m_order.restaurantId);
    send(m_client, staff, command, [this, staff](const Adjustment&) {
        if (m_sellOut->isChecked())
            m_client.send(staff, SellOut{m_line.dishId, true, true});
    });
}

} // namespace tiffin::ui
