#include "formats/escpos.h"
#include "tests/fuzz/target.h"
#include "ui/forms/typed_amounts.h"
#include "ui/ordering/typed_line.h"
#include "ui/ordering/typed_time.h"

#include <QTimeZone>

namespace tiffin::fuzz {
namespace {

Trial typedAmounts()
{
    return {{"12,50", "\u20ac 1 234,50", "1,23,456.5 EUR", "8.875 %"},
            "' \u066b \u066c",
            [](const QByteArray& input) {
                const auto text = QString::fromUtf8(input);
                const auto euro = someCity().currency;
                for (const auto language : {QLocale::English, QLocale::German, QLocale::Arabic}) {
                    if (const auto amount = ui::readTypedMoney(text, euro, language)) {
                        require(amount->minor >= 0, "no typed amount is negative");
                        require(ui::readTypedMoney(amount->toDecimal(), euro, language) == amount,
                                "a typed amount reads back");
                    }
                }
                const auto rate = ui::readTypedPercent(text).value_or(Rate());
                require(rate >= 0_percent && rate <= 100_percent, "a percentage is from 0 to 100");
            }};
}

Trial typedTimes()
{
    return {{"19:30", "7.30pm", "tomorrow 12", "fri 18:00", "2026-10-25 03:30", "+45"},
            "today am min h 24",
            [zone = QTimeZone("Europe/Helsinki")](const QByteArray& input) {
                for (const auto language : {QLocale::English, QLocale::Arabic}) {
                    const auto times =
                        ui::readTypedTime(QString::fromUtf8(input), someEvening, zone, language);
                    require(std::ranges::is_sorted(times), "the soonest time is first");
                    require(times.empty() || times.front() >= someEvening, "no typed time is past");
                }
            }};
}

Trial typedLines()
{
    const std::vector<Dish> dishes{
        {.id = {1}, .name = "Pizza", .optionGroups = {{"Size", 1, 1, {{"Large"}, {"Small"}}}}},
        {.id = {2}, .name = "7 Up", .category = "Drinks"},
        {.id = {3}, .name = "Salt, pepper squid"}};
    return {{"2 pizza, large, cut in eight", "7 up x2", "3 \u00d7 salt, pepper squid, hot"},
            "small drinks *",
            [dishes](const QByteArray& input) {
                const std::array menu{dishes.data(), &dishes[1], &dishes[2]};
                for (const auto& line : ui::readTypedLine(QString::fromUtf8(input), menu)) {
                    require(line.quantity >= 1 && line.quantity <= 999, "a quantity is from 1 to 999");
                    require(line.options.size() <= 1, "no group has more than its most");
                    const auto written = ui::writeTypedLine(line, dishes.at(line.itemId.value - 1));
                    const auto again = ui::readTypedLine(written, menu);
                    require(!again.empty() && again[0].itemId == line.itemId &&
                                again[0].quantity == line.quantity && again[0].options == line.options,
                            "a line reads back");
                }
            }};
}

/// What is left of a job without the commands that the encoder itself gives, with its image bands skipped.
QByteArray printedTextOf(QByteArrayView job)
{
    static constexpr std::pair<std::string_view, int> commands[]{
        {"\x1b@", 2}, {"\x1c.", 2},    {"\x1bt", 3}, {"\x1b\x45", 3},
        {"\x1d!", 3}, {"\x1d\x42", 3}, {"\x1dv0", 9}};
    QByteArray text;
    while (!job.isEmpty()) {
        const auto* command =
            std::ranges::find_if(commands, [&](const auto& one) { return job.startsWith(one.first); });
        if (command == std::end(commands))
            text += job.front();
        job = job.sliced(command == std::end(commands) ? 1 : command->second);
    }
    return text;
}

Trial slips()
{
    return {{"Paneer tikka with a long name that wraps\f12,50 \u20ac", "\u0634\u0627\u064a\f\u0663",
             "\x1b@\x1dV\x10\x14\f\n"},
            "",
            [](const QByteArray& input) {
                Slip slip;
                for (std::size_t style = 0; style < namesOf<SlipStyle>().size(); ++style) {
                    slip.add(static_cast<SlipStyle>(style), QString::fromUtf8(partOf(input, 0)),
                             QString::fromUtf8(partOf(input, 1)), static_cast<int>(input.size() % 20));
                }
                const Printer printer{.columns = 32, .codePage = static_cast<CodePage>(input.size() % 6)};
                const auto draw = [](const SlipLine&, int) { return formats::escpos::Raster{1, "\xff"}; };
                const auto job = formats::escpos::encode(slip, printer, draw);
                constexpr int feedAndCut = 7;
                require(job.count("\x1b@") == 1, "no text resets the printer");
                for (const auto& row : printedTextOf(job.chopped(feedAndCut)).split('\n')) {
                    require(row.size() <= printer.columns, "a row fits the paper");
                    require(std::ranges::none_of(row, [](uchar byte) { return byte < ' ' || byte == 0x7f; }),
                            "no control byte reaches a printer");
                }
            }};
}

} // namespace

std::vector<Target> typedTargets()
{
    return {{"typed-amounts", typedAmounts},
            {"typed-times", typedTimes},
            {"typed-lines", typedLines},
            {"slips", slips}};
}

} // namespace tiffin::fuzz
