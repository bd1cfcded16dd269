#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

namespace tiffin::test {

/// Saves a widget in both themes, if TIFFIN_TEST_SCREENSHOTS names a folder. `look` lets it catch up with
/// each.
inline void savePictures(QWidget& widget, const QString& name, const std::function<void()>& look = [] {})
{
    const auto folder = qEnvironmentVariable("TIFFIN_TEST_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    const auto before = ui::theme().kind;
    for (const auto kind :
         {before == ui::ThemeKind::Dark ? ui::ThemeKind::Light : ui::ThemeKind::Dark, before}) {
        ui::applyTheme(kind);
        look();
        if (!widget.grab().save(QString("%1/%2-%3.png").arg(folder, name, nameOf(kind).c_str())))
            throw std::runtime_error("No picture can be saved in " + folder.toStdString());
    }
}

} // namespace tiffin::test
