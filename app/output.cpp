#include "app/output.h"

#include "app/command.h"
#include "core/local_text.h"

#include <cstdio>

namespace tiffin::app {

void print(const QString& text)
{
    std::puts(withoutDirectionMarks(text).toLocal8Bit().constData());
    std::fflush(stdout);
}

void printJson(const QByteArray& json)
{
    std::puts(json.constData());
}

void print(const Figures& figures)
{
    qsizetype width = 0;
    for (const auto& [name, value] : figures)
        width = std::max(width, name.size());
    for (const auto& [name, value] : figures)
        print(name.leftJustified(width + 2) + value);
}

void tell(const QString& sentence)
{
    std::fprintf(stderr, "%s\n", withoutDirectionMarks(sentence).toLocal8Bit().constData());
}

int fail(const Error& error)
{
    tell(error.message);
    return exitFailed;
}

QString decimal(std::optional<double> value, int places, const QString& unit)
{
    return value ? localDecimal(QString::number(*value, 'f', places)) + unit : QStringLiteral("-");
}

} // namespace tiffin::app
