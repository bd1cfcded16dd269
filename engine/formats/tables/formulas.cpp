#include "formats/tables/formulas.h"

#include <QRegularExpression>

namespace tiffin::formats {

QString guardAgainstFormulas(QString text)
{
    static const QRegularExpression start("(^\\s*|[;\\t])('*[-=+@])");
    return text.replace(start, "\\1'\\2");
}

QString guardApostrophes(QString text)
{
    static const QRegularExpression start("(^\\s*|[;\\t])('+[-=+@])");
    return text.replace(start, "\\1'\\2");
}

QString removeFormulaGuards(QString text)
{
    static const QRegularExpression guarded("(^\\s*|[;\\t])'('*[-=+@])");
    return text.contains(u'\'') ? text.replace(guarded, "\\1\\2") : text;
}

} // namespace tiffin::formats
