#include "ui/setup/path_field.h"

#include "ui/widgets/icons.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace tiffin::ui {

PathField::PathField(const char* name, Purpose purpose, const QString& filter, QWidget* parent)
    : QWidget(parent), m_line(new QLineEdit)
{
    m_line->setObjectName(name);
    m_line->setLayoutDirection(Qt::LeftToRight);
    setFocusProxy(m_line);
    auto* button = new QPushButton(themedIcon(Icon::Folder), tr("Browse…"));
    button->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_line, 1);
    row->addWidget(button);
    connect(m_line, &QLineEdit::editingFinished, this, &PathField::chosen);
    connect(button, &QPushButton::clicked, this, [this, purpose, filter] { browse(purpose, filter); });
}

QString PathField::path() const
{
    auto text = m_line->text().trimmed();
    if (text.startsWith("file://"))
        return QUrl(text).toLocalFile();
    if (text.isEmpty() || text.contains("://"))
        return text;
    if (text.startsWith("~/"))
        text.replace(0, 1, QDir::homePath());
    return QFileInfo(text).absoluteFilePath();
}

void PathField::browse(Purpose purpose, const QString& filter)
{
    const auto usual =
        purpose == Purpose::Open ? QStandardPaths::DownloadLocation : QStandardPaths::DocumentsLocation;
    const bool hasFile = !path().isEmpty() && !path().contains("://");
    auto* dialog = new QFileDialog(this, {}, hasFile ? path() : QStandardPaths::writableLocation(usual),
                                   filter + ";;" + tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(purpose == Purpose::Save ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(purpose == Purpose::Open ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    if (purpose == Purpose::Folder) {
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
    }
    // Nothing is ever overwritten.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
        m_line->setText(file);
        m_line->setFocus();
        emit chosen();
    });
    dialog->open();
}

} // namespace tiffin::ui
