#pragma once

#include "tests/promises/promise.h"

/// What this build offers to other programs, found by asking it and by running it.
namespace tiffin::test {

/// Each command with its flags, and the exit code, JSON and columns of an example of each use.
Promises presentCommands();
/// Of an OpenAPI document: each route with its parameters, body and reply.
Promises routesIn(const QJsonObject& document);
Promises presentRoutes();
/// Each code with its HTTP status, and the fields of a problem.
Promises presentErrors();
/// Public events, which webhooks send too.
Promises presentEvents();
/// The columns that imports read.
Promises presentImports();

} // namespace tiffin::test
