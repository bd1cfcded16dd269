#include "app/desktop/what_if_section.h"

#include "scenarios/what_if.h"
#include "ui/what_if/what_if_page.h"

namespace tiffin::app {

ui::Section whatIfSection(Client& client)
{
    return {.name = "whatIf",
            .title = QCoreApplication::translate("WhatIfSection", "What if"),
            .icon = ui::Icon::Flask,
            .make = [&client] { return new ui::WhatIfPage(client, scenarios::runWhatIfAside); },
            .forDispatchers = true};
}

} // namespace tiffin::app
