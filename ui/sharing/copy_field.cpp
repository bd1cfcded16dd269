#include "ui/sharing/copy_field.h"

#include "ui/forms/form_dialog.h"
#include "ui/forms/page.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

CopyField::CopyField(const char* name, const QString& description, const QString& text)
    : m_line(new QLineEdit), m_copy(makeFormButton("copy", tr("Copy"), Icon::Copy))
{
    m_line->setObjectName(name);
    m_line->setAccessibleName(description);
    m_line->setReadOnly(true);
    m_line->setLayoutDirection(Qt::LeftToRight);
    setFocusProxy(m_copy);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_line, 1);
    row->addWidget(m_copy);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_line->text());
        m_copy->setIcon(themedIcon(Icon::Check, Tone::Good));
    });
    setText(text);
}

void CopyField::setText(const QString& text)
{
    if (text == m_line->text())
        return;
    m_line->setText(text);
    m_line->setCursorPosition(0);
    m_copy->setIcon(themedIcon(Icon::Copy));
}

void showSecretOnce(const QString& title, const QString& advice, const QString& secret, QWidget* parent)
{
    auto* dialog = new FormDialog(title, CopyField::tr("Done"), parent);
    dialog->setObjectName("secretDialog");
    dialog->setMinimumWidth(620);
    dialog->cancelButton().hide();
    dialog->addParagraph(advice);
    dialog->form().addWide(new CopyField("secret", title, secret));
    QObject::connect(dialog, &FormDialog::submitted, dialog, &QDialog::accept);
    // After the dialog that asked for it has closed.
    QMetaObject::invokeMethod(dialog, &QDialog::open, Qt::QueuedConnection);
}

} // namespace tiffin::ui
