#pragma once

#include "protocol/table_kind.h"

#include <QObject>

class QAction;
class QWidget;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// "Import…", which opens an ImportDialog over `parent`. Its object name is "import_" and the kind's name.
QAction* importAction(Client& client, TableKind kind, QWidget* parent);
/// "Export…", which opens an ExportDialog over `parent`. Its object name is "export_" and the kind's name.
QAction* exportAction(Client& client, TableKind kind, QWidget* parent);

} // namespace tiffin::ui
