#include "ui/shell/about_dialog.h"

#include "core/user_folders.h"
#include "ui/sharing/copy_field.h"

#include <QPushButton>

namespace tiffin::ui {

AboutDialog::AboutDialog(QWidget* parent) : FormDialog(tr("About Tiffin"), tr("Close"), parent)
{
    cancelButton().hide();
    connect(this, &FormDialog::submitted, this, &QDialog::accept);
    addParagraph(tr("Version %1, on Qt %2.").arg(QCoreApplication::applicationVersion(), qVersion()));

    const auto addFolder = [this](const char* name, const QString& label, const QString& folder) {
        form().addRow(label, new CopyField(name, label, folder));
    };
    form().addHeading(tr("Folders on this computer"));
    addFolder("settingsFolder", tr("Settings"), settingsFolder());
    addFolder("dataFolder", tr("Data"), dataFolder());
    addFolder("logFolder", tr("Log"), logFolder());
    if (const QDir docs(QCoreApplication::applicationDirPath() + "/../share/doc/tiffin"); docs.exists())
        addFolder("manualFolder", tr("Manual and licences"), docs.canonicalPath());

    form().addHeading(tr("Credits"));
    addParagraph(
        tr("Tiffin uses Qt under the LGPL 3, Qt Charts under the GPL 3, and other free libraries whose "
           "notices are installed with it. Street maps are © OpenStreetMap contributors."));
}

} // namespace tiffin::ui
