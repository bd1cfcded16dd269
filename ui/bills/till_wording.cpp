#include "ui/bills/till_wording.h"

#include "core/local_text.h"
#include "ui/forms/percent_field.h"
#include "ui/manage/fields.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

QString TillWording::of(PaymentMethod method)
{
    return std::array{tr("Cash"), tr("Card"), tr("Other")}.at(static_cast<std::size_t>(method));
}

QString TillWording::of(AdjustmentReason reason)
{
    const std::array words{tr("Out of stock"),       tr("The customer asked"), tr("Our mistake"),
                           tr("A dish was missing"), tr("Poor quality"),       tr("It was late"),
                           tr("It was cancelled"),   tr("Another reason")};
    return words.at(static_cast<std::size_t>(reason));
}

QString TillWording::of(ItemReason reason)
{
    const std::array words{tr("The guest asked"), tr("Our mistake"),  tr("Out of stock"),  tr("A long wait"),
                           tr("Poor quality"),    tr("On the house"), tr("Another reason")};
    return words.at(static_cast<std::size_t>(reason));
}

QString TillWording::percent(Rate rate)
{
    return tr("%1%").arg(PercentField::spelled(rate));
}

QString TillWording::portions(int quantity, const QString& name, const std::vector<QString>& options)
{
    const auto count = localNumber(quantity);
    return options.empty() ? tr("%1 × %2").arg(count, name)
                           : tr("%1 × %2 (%3)").arg(count, name, joinList(options));
}

QString TillWording::less(Money amount)
{
    return Wording::money(amount * -1);
}

} // namespace tiffin::ui
