#include "app/table_choice.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct TableChoiceText {
    Q_DECLARE_TR_FUNCTIONS(TableChoice)
};

} // namespace

void declareTableChoice(Arguments& arguments, const QString& kinds)
{
    arguments.addPositional(
        "KIND", kinds.isEmpty() ? TableChoiceText::tr("restaurants, menu, couriers or orders") : kinds);
    arguments.addOption("db", "DB", TableChoiceText::tr("A SQLite file or a postgresql:// URL"));
    arguments.addOption("city", "ID", TableChoiceText::tr("The city, where the workspace has several"));
}

TableKind chosenKind(const Arguments& arguments)
{
    const auto kind = enumNamed<TableKind>(arguments.positional(0).toStdString());
    if (!kind)
        throw WrongCall{TableChoiceText::tr("KIND is restaurants, menu, couriers or orders, not '%1'.")
                            .arg(arguments.positional(0))};
    if (arguments.has("restaurant") && kind != TableKind::Menu && kind != TableKind::Orders)
        throw WrongCall{TableChoiceText::tr("--restaurant is for a menu or orders.")};
    return *kind;
}

Result<std::unique_ptr<workspaces::BackOffice>> openChosenCity(const Arguments& arguments)
{
    if (!arguments.has("db"))
        throw WrongCall{TableChoiceText::tr("Name the database with --db.")};
    const auto city = arguments.whole("city", 1, std::numeric_limits<int>::max());
    return workspaces::BackOffice::open(arguments.text("db"),
                                        city ? std::optional(CityId{*city}) : std::nullopt);
}

} // namespace tiffin::app
