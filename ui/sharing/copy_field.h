#pragma once

#include <QCoreApplication>
#include <QWidget>

class QLineEdit;
class QPushButton;

namespace tiffin::ui {

/// A line that cannot be edited, and a button that copies it.
class CopyField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CopyField)

public:
    /// `name` is the line's object name.
    CopyField(const char* name, const QString& description, const QString& text = {});

    void setText(const QString& text);

private:
    QLineEdit* m_line;
    QPushButton* m_copy;
};

/// Opens a dialog with a secret that will not be shown again.
void showSecretOnce(const QString& title, const QString& advice, const QString& secret, QWidget* parent);

} // namespace tiffin::ui
