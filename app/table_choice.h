#pragma once

#include "app/command.h"
#include "protocol/table_kind.h"
#include "workspaces/back_office.h"

/// The arguments that `import` and `export` share.
namespace tiffin::app {

void declareTableChoice(Arguments& arguments, const QString& kinds = {});
TableKind chosenKind(const Arguments& arguments);
Result<std::unique_ptr<workspaces::BackOffice>> openChosenCity(const Arguments& arguments);

} // namespace tiffin::app
