#include "ui/forms/percent_field.h"

#include "ui/forms/typed_amounts.h"

namespace tiffin::ui {

PercentField::PercentField(const char* name, Rate rate)
{
    setObjectName(name);
    setFixedWidth(130);
    setRate(rate);
}

std::optional<Rate> PercentField::rate() const
{
    return readTypedPercent(text());
}

QString PercentField::spelled(Rate rate)
{
    return writeTypedPercent(rate);
}

} // namespace tiffin::ui
