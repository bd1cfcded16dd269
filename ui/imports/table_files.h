#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tiffin::ui {

void askTableToOpen(QWidget* parent, std::function<void(const QString& path)> chosen);
/// The path ends in .xlsx or .csv, as the person chooses. `name` is suggested, without an ending.
void askWhereToSaveTable(QWidget* parent, const QString& name,
                         std::function<void(const QString& path)> chosen);

} // namespace tiffin::ui
